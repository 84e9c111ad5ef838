"""Looks for the way from wherever the unicorn is, one leg after the other, in slices that keep the window alive."""

from collections import deque
from collections.abc import Generator
from contextlib import suppress
from functools import partial

from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.judging import way_left
from spielkiste.unicorn.play.bot.moves import BEAT, Step
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, has_finished
from spielkiste.unicorn.play.hand.strides import Stride, strides_to
from spielkiste.unicorn.rules import soap
from spielkiste.unicorn.rules.buttons import ASSISTS, Button, Buttons
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.work import SLICE_SECONDS, Work

LEG = 12  # tiles
LONGEST_LEG = 30 * SECOND  # or the bot might ask a child to stand about for minutes
# The cost of a press in tiles, and the patience in steps. Thrift makes the way easy, but hard places slow to solve.
ATTEMPTS = (4.5, 150), (1.0, 4000)
TICKS_AHEAD = 900  # with so much of the way known, it rests
SLICE_ON_THE_WAY = 0.003  # seconds of a tick in which the game runs too


class Scout:
    """Its `strides` hold only as long as the game is given exactly their scripts."""

    def __init__(self, level: Level) -> None:
        self.strides: deque[Stride] = deque()
        self._compass = Compass(level)
        self._survey = self._compass.surveying(level.goals)
        self._looking = Work(self._survey)
        self._work: Work[None] | None = None

    @property
    def is_lost(self) -> bool:
        """All strides are used up, and no more will come."""
        return not self.strides and self._work is None

    def look_around(self) -> None:
        """For a tick in which it is not needed, so that it knows the level when it is."""
        self._looking.go_on(SLICE_ON_THE_WAY)

    def set_out(self, game: Game, assists: Buttons) -> None:
        self.strides.clear()
        # The other assists only matter after a fall, and the way has none.
        self._work = Work(self._scouting(game.copy(), assists & {Button.SHIELD}))

    def go_on(self, is_game_waiting: bool) -> None:
        if self._work is None or sum(len(stride.script) for stride in self.strides) > TICKS_AHEAD:
            return
        if self._work.go_on(SLICE_SECONDS if is_game_waiting else SLICE_ON_THE_WAY):
            self._work = None

    def _scouting(self, game: Game, assists: Buttons) -> Generator[None, None, None]:
        for _pause in self._survey:
            yield
        while not has_finished(game):
            last = yield from self._leg_from(game, assists)
            if last is None:
                return
            self.strides.extend(strides_to(last))
            game = last.game

    def _leg_from(self, game: Game, assists: Buttons) -> Generator[None, None, Step | None]:
        ends_the_leg = partial(self._is_a_rest_within, way_left(game, self._compass) - LEG)
        for cost_of_a_press, patience in ATTEMPTS:
            bot = Bot(patience=patience, assists=assists, cost_of_a_press=cost_of_a_press)
            with suppress(NoRouteError):
                return (yield from bot.searching(Step(game, None), self._compass, ends_the_leg, LONGEST_LEG))
        return None

    def _is_a_rest_within(self, way: float, game: Game) -> bool:
        """Whether the unicorn is at the goal, or at most so far from it on firm ground."""
        if has_finished(game):
            return True
        is_riding = game.leader.unicorn.riding is not None
        return not is_riding and way_left(game, self._compass) <= way and can_rest(game)


def can_rest(game: Game) -> bool:
    """Whether the unicorn is on foot, and would come to a safe stop if all buttons were let go."""
    if game.leader.unicorn.mode is not Mode.GROUND:
        return False
    ahead = game.copy()
    for _tick in range(BEAT):
        ahead.step(game.leader.held & ASSISTS)
    return soap.stands_safely(ahead.leader.unicorn, ahead.world)
