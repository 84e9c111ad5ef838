"""Asks the route bot whether a level can be won, in slices that keep the window alive."""

import gc
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum, auto
from typing import NamedTuple

from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.play.bot.openers import plates_of, targets_of
from spielkiste.unicorn.play.bot.search import Bot, has_finished, recorded
from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.play.editing.trail import Trail, spot_on_sheet
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn
from spielkiste.work import Work

# In steps without coming any nearer.
PATIENCE = 300
PATIENCE_ON_A_WAY = 3000  # where its chart shows one, which then only takes good timing
MORE_PATIENCE = 4000
MOST_STATES = 20_000  # that it may hold and still search on; each takes a few kilobytes
AT_A_GATE = 5  # tiles
_NEVER = 1_000_000_000


class Answer(Enum):
    WON = auto()
    STUCK = auto()
    GATE_STAYS_SHUT = auto()  # stuck, and on its way is a gate that nothing opens
    TAKES_TWO = auto()  # likewise, but plates open it


class Finding(NamedTuple):
    answer: Answer
    recording: Recording
    ticks: int  # of the recording, up to the goal or as far as the robot came
    trail: Trail
    spot: Point  # on the sheet: where it last had a footing


class Robot:
    """It searches until it has a `finding`. It must be closed."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.finding: Finding | None = None
        self._compass = Compass(page.level)
        self._search = Bot().begin(Step(Game(page.level), None))
        self._work = Work(self._setting_out())
        self._until_closed = ExitStack()
        self._until_closed.enter_context(_without_full_collections())

    @property
    def furthest(self) -> Unicorn:
        """In the level's own tiles."""
        return self._search.nearest.game.leader.unicorn

    @property
    def can_search_on(self) -> bool:
        is_stuck = self.finding is not None and self.finding.answer is not Answer.WON
        return is_stuck and bool(self._search.queue) and len(self._search.seen) < MOST_STATES

    def go_on(self) -> None:
        """For one slice."""
        if self.finding is None and self._work.go_on():
            self.finding = self._work.result()

    def search_on(self) -> None:
        self.finding = None
        self._work = Work(self._finding(MORE_PATIENCE))

    def close(self) -> None:
        self._work.cancel()
        self._search.queue.clear()
        self._search.seen.clear()
        self._until_closed.close()

    def _setting_out(self) -> Generator[None, None, Finding]:
        yield from self._compass.surveying(self.page.level.goals)
        return (yield from self._finding(PATIENCE))

    def _finding(self, patience: int) -> Generator[None, None, Finding]:
        last = yield from self._searching(patience)
        if last is None and patience < PATIENCE_ON_A_WAY and self._compass.knows_a_way(self._search.nearest.game):
            last = yield from self._searching(PATIENCE_ON_A_WAY)
        answer = Answer.WON if last else self._why_it_is_stuck()
        last = last or self._search.nearest
        yield
        recording = recorded(last, Recording(self.page.level))
        trail = Trail(self.page)
        game = recording.start()
        footing = game.leader.unicorn.centre
        while game.tick < last.game.tick:
            yield
            recording.step(game)
            trail.note(game)
            if game.leader.unicorn.mode is not Mode.AIR:
                footing = game.leader.unicorn.centre
        return Finding(answer, recording, game.tick, trail, spot_on_sheet(self.page, footing))

    def _searching(self, patience: int) -> Generator[None, None, Step | None]:
        return Bot(patience=patience).searching_on(self._search, self._compass, has_finished)

    def _why_it_is_stuck(self) -> Answer:
        game = self._search.nearest.game
        gate = self._compass.barred_gate_ahead(game)
        if not any(distance(cell, game.leader.unicorn.foot) < AT_A_GATE for cell in gate):
            return Answer.STUCK
        plates = len(plates_of(game.level, gate))
        if plates > 1:
            return Answer.TAKES_TWO
        return Answer.STUCK if plates or targets_of(game.level, gate) else Answer.GATE_STAYS_SHUT


@contextmanager
def _without_full_collections() -> Iterator[None]:
    """A search holds a great many objects and no cycles, so a full collection frees nothing and stalls the screen."""
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, _NEVER)
    try:
        yield
    finally:
        gc.set_threshold(young, middle, old)
