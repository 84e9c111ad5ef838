"""The wait while a puzzle is built."""

from collections.abc import Callable, Iterable

from spielkiste.geometry import BOTTOM
from spielkiste.girders.play.puzzles.puzzle import Puzzle
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.dialogs import Message, cancel_entry
from spielkiste.work import Work

BUILDING_SECONDS = 0.010  # in each tick, which leaves just enough to draw 60 frames a second
MINI_SPEED = 3  # pixels in a tick
MINI_MARGIN = 30


class Building(Message):
    """Gives way to the puzzle when that is ready."""

    def __init__(self, app: App, work: Work[Puzzle], play: Callable[[Puzzle], object]) -> None:
        room_for_mini = "\n\n\n"
        message = _("The puzzle is being built and tried out …") + room_for_mini
        super().__init__(app, _("Puzzles"), message, [cancel_entry()])
        self._work = work
        self._play = play
        self._age = 0

    @property
    def animating(self) -> bool:
        return True

    @property
    def read_aloud(self) -> str:
        return ""  # a small child's puzzle is there at once

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs("mini-walk")]

    def tick(self) -> None:
        super().tick()
        self._age += 1
        if self._work.go_on(BUILDING_SECONDS):
            self.app.pop()
            self._play(self._work.result())

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        body = self.panel.body
        walked = self._age * MINI_SPEED
        x = body.left + MINI_MARGIN + walked % (body.width - 2 * MINI_MARGIN)
        canvas.picture(canvas.art.frame("mini-walk", self._age / 2), x, body.bottom, BOTTOM)
