"""The search and the polish together, run for a slice of time at each call."""

import math
import time
from collections.abc import Generator, Iterator

from spielkiste.girders.play.phrases import minis_saved
from spielkiste.girders.play.solver.polish import Polisher
from spielkiste.girders.play.solver.proofs import proof_against, why_impossible
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import _, ngettext

COIN_STEPS = 100_000  # how long it goes on looking for coins, if it is asked to
PLANS_TO_TRY = 4  # at most so many winning plans are polished, in the hope of one that forgives a late move
SPARE_CHOICES = 201  # the search for such a plan gets as many choices as the first one took, and these


class Solver:
    """Call `work_for` until it is `finished`, or patience runs out.

    It knows at once whether the level is `impossible`, unless it `proves_later`, as a part of its work.
    """

    def __init__(self, level: Level, looks_for_coins: bool = False, proves_later: bool = False) -> None:
        self._looks_for_coins = looks_for_coins
        self._proves_later = proves_later
        self.impossible = None if proves_later else why_impossible(level)
        self._start = Game(level)
        self.search = Search(self._start)
        self.finished = self.impossible is not None
        self.seconds = 0.0
        self._polishers: list[Polisher] = []
        self._work = self._steps()

    @property
    def moves(self) -> list[TimedMove] | None:
        """The best plan so far."""
        best = min(self._polishers, key=lambda plan: (not plan.has_slack, len(plan.moves)), default=None)
        return best.moves if best else None

    @property
    def has_slack(self) -> bool:
        return any(plan.has_slack for plan in self._polishers)

    @property
    def progress(self) -> str:
        return _("Searching: {seconds} s, {positions}, {saved}").format(
            seconds=int(self.seconds),
            positions=ngettext("{n} position", "{n} positions", self.search.states),
            saved=minis_saved(self.search.attempts.most_saved, self._start.total),
        )

    @property
    def failure(self) -> str:
        """What to say when there are no moves."""
        return _("impossible: {why}").format(why=self.impossible) if self.impossible else _("none found")

    def work_for(self, seconds: float) -> None:
        start = time.monotonic()
        try:
            while not self.finished and time.monotonic() - start < seconds:
                next(self._work)
        except StopIteration:
            self.finished = True
        self.seconds += time.monotonic() - start

    def _steps(self) -> Iterator[None]:
        if self._proves_later:
            self.impossible = yield from proof_against(self._start.level)
            if self.impossible:
                return
        plans = self.search.plans()
        yield from self._solve(plans)
        if self._looks_for_coins:
            last_step = self.search.steps + COIN_STEPS
            for _plan in plans:
                if not self.search.attempts.coins_not_reached or self.search.steps >= last_step:
                    return
                yield

    def _solve(self, plans: Iterator[list[TimedMove] | None]) -> Iterator[None]:
        most_choices = math.inf  # until there is a plan
        for plan in plans:
            yield
            choices = self.search.choices_followed
            if plan is not None:
                if not self._polishers:
                    most_choices = 2 * choices + SPARE_CHOICES
                polisher = Polisher(self._start, plan)
                self._polishers.append(polisher)
                yield from polisher.work()
            if self.has_slack or len(self._polishers) == PLANS_TO_TRY or choices > most_choices:
                return


def first_plan(search: Search, steps: int) -> Generator[None, None, Polisher | None]:
    """It gives up after so many steps and not after a time, so that it finds the same on every machine."""
    for plan in search.plans():
        if plan is not None:
            return Polisher(search.start, plan)
        yield
        if search.steps >= steps:
            break
    return None
