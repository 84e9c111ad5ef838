"""Finds a run that collects all the sweets of a level, one after the other."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from spielkiste.unicorn.play.bot import fate
from spielkiste.unicorn.play.bot.chart import FEAT_TOLL
from spielkiste.unicorn.play.bot.compass import FAR, Compass
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, has_finished, recorded
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, Placed, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Ground

MUCH_PATIENCE = 4000  # steps of the search
# The patience, and the longest way that is tried with it: the likely ways come first, and all are tried quickly first.
ROUNDS = (400, FEAT_TOLL), (1000, FAR), (MUCH_PATIENCE, FAR)
PATIENCE_FOR_SAFETY = 400
PATIENCE_FOR_THE_GOAL = 6000
STEPS_BACK = 1, 2, 4, 8, 16  # by so many sweets, if the next is out of reach
MOST_RETURNS = 2  # for one sweet, or two that shut each other out would take turns for ever
MOST_DOOMED = 12  # touches of a sweet after which the unicorn cannot be saved


class SweetTooth:
    """`route` is any run to the goal. The sweets are fetched in the order in which it passes them."""

    def __init__(self, route: Recording) -> None:
        self.missed: list[Placed] = []
        self._level = route.level
        self._sweets = _in_passing_order(route)
        self._to_the_goal = Compass.toward(self._level, self._level.goals)
        self._trail = [Step(Game(self._level), None)]  # the start, and the step after each sweet
        self._returns: Counter[Placed] = Counter()

    def run(self) -> Recording:
        """It finishes even if some are `missed`. Raises NoRouteError."""
        while sweet := self._next_sweet():
            if not self._fetch(sweet):
                self.missed.append(sweet)
        last = Bot(patience=PATIENCE_FOR_THE_GOAL).search(self._trail[-1], self._to_the_goal, has_finished)
        self.missed = [sweet for sweet in self.missed if sweet not in last.game.taken]
        return recorded(last, Recording(self._level))

    def _next_sweet(self) -> Placed | None:
        taken = self._trail[-1].game.taken
        return next((sweet for sweet in self._sweets if sweet not in taken and sweet not in self.missed), None)

    def _fetch(self, sweet: Placed) -> bool:
        compass = Compass.toward(self._level, [sweet[0]])
        for patience, longest in ROUNDS:
            for kept, start in self._starts(sweet):
                if compass.way_left(start.game) < longest and (end := self._taking(sweet, start, compass, patience)):
                    if kept < len(self._trail):
                        self._returns[sweet] += 1
                    self._trail[kept:] = [end]
                    return True
        return False

    def _starts(self, sweet: Placed) -> Iterator[tuple[int, Step]]:
        """Each with how much of the trail leads to it. Those that cost a life come last."""
        lengths = [len(self._trail)]
        if self._returns[sweet] < MOST_RETURNS:
            lengths += sorted({max(1, len(self._trail) - back) for back in STEPS_BACK} - {*lengths}, reverse=True)
        for kept in lengths:
            yield kept, self._trail[kept - 1]
        checkpoints = set()
        for kept in lengths:
            last = self._trail[kept - 1]
            if last.game.lives > 1 and last.game.checkpoint not in checkpoints:
                checkpoints.add(last.game.checkpoint)
                yield kept, _after_retry(last)

    def _taking(self, sweet: Placed, start: Step, compass: Compass, patience: int) -> Step | None:
        """With much patience, it also pays a life for the sweet."""
        doomed: list[Game] = []

        def is_survived(game: Game) -> bool:
            if sweet not in game.taken or game.outcome is not Outcome.PLAYING:
                return False
            if len(doomed) == MOST_DOOMED:
                raise NoRouteError
            if self._can_go_on(game):
                return True
            doomed.append(game)
            return False

        bot = Bot(patience=patience, shuns=partial(_has, sweet))
        if end := _found(bot, start, compass, is_survived):
            return end
        if doomed and patience == MUCH_PATIENCE and start.game.lives > 1:
            end = _found(Bot(patience=patience), start, compass, partial(_has, sweet))
            return end and _after_retry(end)
        return None

    def _can_go_on(self, game: Game) -> bool:
        if self._to_the_goal.way_left(game) >= FAR:
            return False
        bot = Bot(patience=PATIENCE_FOR_SAFETY)
        return _found(bot, Step(game, None), self._to_the_goal, self._is_safe_or_done) is not None

    def _is_safe_or_done(self, game: Game) -> bool:
        return has_finished(game) or (fate.is_safe(game) and self._to_the_goal.way_left(game) < FAR)


def _has(sweet: Placed, game: Game) -> bool:
    return sweet in game.taken and game.outcome is Outcome.PLAYING


def _found(bot: Bot, start: Step, compass: Compass, arrived: Callable[[Game], bool]) -> Step | None:
    with suppress(NoRouteError):
        return bot.search(start, compass, arrived)
    return None


def _after_retry(step: Step) -> Step:
    """Back at the checkpoint."""
    dying = step.game.copy()
    dying.step(frozenset({Button.RETRY}))
    back = dying.copy()
    while not back.leader.unicorn.is_in_play and back.outcome is Outcome.PLAYING:
        back.step(NONE)
    return Step(back, Step(dying, step))


def _in_passing_order(route: Recording) -> list[Placed]:
    """Each sweet belongs to the moment at which the route is nearest, going round walls."""
    level = route.level
    moments: dict[Cell, int] = {}
    game = route.start()
    while game.outcome is Outcome.PLAYING and game.tick < route.last_tick:
        x, y = game.leader.unicorn.centre
        moments.setdefault((int(x), int(y)), game.tick)
        route.step(game)
    frontier = deque(moments)
    while frontier:
        column, row = cell = frontier.popleft()
        for beside in (column, row - 1), (column, row + 1), (column - 1, row), (column + 1, row):
            if beside not in moments and _is_open(level, beside):
                moments[beside] = moments[cell]
                frontier.append(beside)
    sweets = [(cell, thing) for thing in (Thing.COIN, Thing.BONBON) for cell in level.cells(thing)]
    return sorted(sweets, key=lambda sweet: moments.get(sweet[0], 0))


def _is_open(level: Level, cell: Cell) -> bool:
    return cell[1] < level.height and level.ground(*cell) != Ground.GROUND
