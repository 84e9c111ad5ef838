"""The search and the polish together, run a slice of time at a go."""

import itertools
import time
from collections.abc import Generator, Iterator

from spielkiste.girders.play.phrases import minis_saved
from spielkiste.girders.play.solver.polish import Polisher
from spielkiste.girders.play.solver.proofs import why_impossible
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.locale import _, ngettext

COIN_STEPS = 100_000  # for which it goes on looking for coins, if it is asked to
PLANS_TO_TRY = 4  # for one that forgives a late move


class Solver:
    """Call `work_for` until it is `finished`, or patience runs out."""

    def __init__(self, level: Level, looks_for_coins: bool = False) -> None:
        self._level, self._looks_for_coins = level, looks_for_coins
        self.impossible = why_impossible(level)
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
        start = now = time.monotonic()
        while not self.finished and now - start < seconds:
            self.finished = next(self._work, True) is True
            now = time.monotonic()
        self.seconds += now - start

    def _steps(self) -> Iterator[None]:
        plans = self.search.plans()
        yield from self._solve(plans)
        if self._looks_for_coins:
            for _plan in itertools.islice(plans, COIN_STEPS):
                if not self.search.attempts.coins_not_reached:
                    return
                yield

    def _solve(self, plans: Iterator[list[TimedMove] | None]) -> Iterator[None]:
        patience = None  # once there is a plan, a better one is sought only for as long again
        for plan in plans:
            yield
            steps = self.search.choices_followed
            if plan is not None:
                patience = patience or 2 * steps + 200
                self._polishers.append(Polisher(self._start, plan))
                yield from self._polishers[-1].work()
            if self.has_slack or len(self._polishers) == PLANS_TO_TRY or (patience and steps > patience + 1):
                return


def first_plan(start: Game, steps: int, most_girders: int | None = None) -> Generator[None, None, Polisher | None]:
    """It gives up after so many steps and not after a time, so that it finds the same on every machine."""
    for plan in itertools.islice(Search(start, most_girders).plans(), steps):
        if plan is not None:
            return Polisher(start, plan)
        yield
    return None
