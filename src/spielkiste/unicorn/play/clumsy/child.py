"""One clumsy run. The child knows the way, since it asks the route bot, but it is late, dawdles and turns back."""

from collections import Counter, deque
from contextlib import suppress
from itertools import pairwise
from random import Random
from typing import NamedTuple

from spielkiste.unicorn.play.bot import fate
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.judging import way_left
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, has_finished
from spielkiste.unicorn.play.clumsy import hands
from spielkiste.unicorn.play.clumsy.hands import Script
from spielkiste.unicorn.rules.buttons import NONE, PLAYED, Button, Buttons
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.work import Work

REACTION_TICKS = 24  # until it notices that it is not where it meant to be
OFF_COURSE = 1.2  # tiles
LEG = 8  # tiles that it plans ahead
LONGEST_LEG = 30 * SECOND
PATIENCE_ON_FOOT = 3000  # steps of the search
PATIENCE_IN_THE_AIR = 150
WHIM_SHARE = 0.12  # of the moments at which it stands safely between two legs
TURNING_BACK_SHARE = 0.08
FALLS_TO_LEARN = 2  # after so many at one checkpoint, it gets every other leg right
PARTNERS_LAG = SECOND // 2, 2 * SECOND  # the other does what the leader did so many ticks ago
ALL_ASSISTS = frozenset({Button.ENDLESS, Button.SHIELD, Button.RESCUE})


class Company(NamedTuple):
    seats: int
    assists: Buttons


COMPANIES = Company(1, NONE), Company(2, NONE), Company(1, ALL_ASSISTS), Company(2, ALL_ASSISTS)


class Plan(NamedTuple):
    script: Script
    places: dict[int, Point]  # where the unicorn should be, by the ticks since the start


class Child:
    """The seed also says whether it plays alone, and whether with assists. Out of lives, it goes on."""

    def __init__(self, level: Level, compass: Compass, seed: int) -> None:
        self.game = Game(level)
        self.recording = Recording(level)
        self._falls_by_checkpoint: Counter[Cell] = Counter()
        self.is_lost = False  # it stands safely, and sees no way on
        self._compass = compass
        self._dice = Random(seed)
        self._company = COMPANIES[seed % len(COMPANIES)]
        lag = self._dice.randint(*PARTNERS_LAG)
        self._for_the_partner = deque([NONE] * lag)

    @property
    def falls(self) -> int:
        """The leader's deaths, with those that a partner or the rescue made good."""
        return self._falls_by_checkpoint.total()

    def play(self, until: int) -> None:
        """Up to about that tick, or until it has finished or is lost."""
        while self.game.outcome is Outcome.PLAYING and self.game.tick < until and not self.is_lost:
            if not self.game.leader.unicorn.is_in_play or not self.game.tick:  # a partner joins in the first tick
                self._hold(NONE)
            elif not self._has_a_whim():
                self._go_forward()

    def follow(self, route: Recording, ticks: int) -> None:
        """Is shown the way for a while, and so is no longer lost."""
        end = self.game.tick + ticks
        while self.game.outcome is Outcome.PLAYING and self.game.tick < end:
            self._step(*route.at(self.game.tick).held)
        self.is_lost = False

    def _has_a_whim(self) -> bool:
        luck = self._dice.random()
        if luck > WHIM_SHARE + TURNING_BACK_SHARE or not fate.is_safe(self.game):
            return False
        if luck < WHIM_SHARE:
            self._carry_out(Plan(hands.idle_whim(self.game.leader, self._dice), {}))
        else:
            self._turn_back()
        return True

    def _turn_back(self) -> None:
        """It walks the other way, and stops where it would fall to its death."""
        back = Button.LEFT if self.game.leader.unicorn.facing > 0 else Button.RIGHT
        for _stride in range(self._dice.randint(2, 12)):
            held = self._dice.choice([{back}, {back}, {back, Button.JUMP}])
            stride = [frozenset(held)] * (SECOND // 3)
            if not _ends_well(self.game, stride):
                return
            self._carry_out(Plan(stride, {}))

    def _go_forward(self) -> None:
        if plan := self._next_leg():
            falls_here = self._falls_by_checkpoint[self.game.checkpoint]
            takes_care = self._dice.random() < falls_here / (falls_here + FALLS_TO_LEARN)
            self._carry_out(plan if takes_care else plan._replace(script=hands.fumbled(plan.script, self._dice)))
        elif fate.is_safe(self.game):
            self.is_lost = True
        else:
            self._carry_out(Plan(hands.flailing(self._dice), {}))

    def _next_leg(self) -> Plan | None:
        aim = way_left(self.game, self._compass) - LEG

        def arrived(game: Game) -> bool:
            is_on_foot = game.leader.unicorn.mode is Mode.GROUND
            return has_finished(game) or (is_on_foot and way_left(game, self._compass) <= aim)

        is_in_the_air = self.game.leader.unicorn.mode is Mode.AIR
        patience = PATIENCE_IN_THE_AIR if is_in_the_air else PATIENCE_ON_FOOT
        bot = Bot(patience=patience, assists=self._company.assists & {Button.SHIELD})  # it never means to fall
        with suppress(NoRouteError):
            search = bot.searching(Step(self.game, None), self._compass, arrived, LONGEST_LEG)
            return _plan_to(Work(search).result())
        return None

    def _carry_out(self, plan: Plan) -> None:
        """To its end, or until the child notices that it has gone wrong."""
        leader = self.game.leader
        noticed_at = len(plan.script)
        for tick, held in enumerate(plan.script):
            if tick >= noticed_at or not leader.unicorn.is_in_play or self.game.outcome is not Outcome.PLAYING:
                return
            if tick in plan.places and distance(plan.places[tick], self.game.leader.unicorn.foot) > OFF_COURSE:
                noticed_at = min(noticed_at, tick + REACTION_TICKS)
            self._hold(held)

    def _hold(self, held: Buttons) -> None:
        self._for_the_partner.append(held)
        copied = self._for_the_partner.popleft()
        by_seat = [held if seat == self.game.leader.seat else copied for seat in range(self._company.seats)]
        first, *others = [buttons | self._company.assists for buttons in by_seat]
        self._step(first | {Button.CONTINUE}, *(buttons | {Button.PLAY} for buttons in others))

    def _step(self, *held: Buttons) -> None:
        leader = self.game.leader
        was_in_play = leader.unicorn.is_in_play
        self.recording.add(self.game.tick, *held)
        self.game.step(*held)
        if was_in_play and (leader.unicorn.mode is Mode.DYING or leader.is_being_rescued):
            self._falls_by_checkpoint[self.game.checkpoint] += 1


def _plan_to(last: Step) -> Plan:
    script: Script = []
    places = {}
    for before, after in pairwise(last.games_on_the_way()):
        steered = after.players[before.leader.seat]
        script += [steered.held.intersection(PLAYED)] * (after.tick - before.tick)
        places[len(script)] = steered.unicorn.foot
    return Plan(script, places)


def _ends_well(game: Game, stride: Script) -> bool:
    """Whether the leader is still on its feet a moment after it."""
    ahead = game.copy()
    leader = ahead.leader
    for held in stride + [NONE] * SECOND:
        ahead.step(
            *(held | {Button.PLAY} if player is leader else frozenset({Button.PLAY}) for player in ahead.players)
        )
        if not leader.unicorn.is_in_play:
            return False
    return True
