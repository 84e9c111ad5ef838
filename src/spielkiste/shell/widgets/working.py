"""A bar that fills while long work with files goes on."""

from collections.abc import Callable
from typing import Generic, TypeVar

from spielkiste.geometry import Rect
from spielkiste.locale import format_percent
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, STRONG
from spielkiste.shell.theme import WELL
from spielkiste.shell.widgets.dialogs import MESSAGE_WIDTH, Dialog, cancel_entry
from spielkiste.shell.widgets.layout import REST, Panel, columns, inset, rows
from spielkiste.storage.errors import FileError
from spielkiste.work import Work

T = TypeVar("T")

PANEL = Panel.around(MESSAGE_WIDTH, 130)
WORDS, _BAR_LINE, _MARGIN = rows(PANEL.body, REST, 40, 16)
BAR, PERCENT = columns(_BAR_LINE, REST, 100)
WORK_SECONDS = 0.05  # in each tick; the window has little else to do


class Working(Dialog, Generic[T]):
    """It closes before it calls `done` or `failed`. Closing it earlier cancels the work."""

    works_unwatched = True

    def __init__(
        self, app: App, title: str, words: str, work: Work[T], *,
        done: Callable[[T], object], failed: Callable[[FileError], object],
    ) -> None:  # fmt: skip
        super().__init__(app)
        self.work = work
        self._title = title
        self._words = words
        self._done = done
        self._failed = failed
        self._is_shown = False

    @property
    def animating(self) -> bool:
        return True

    def build(self) -> None:
        self.add_button(PANEL.buttons(1)[0], cancel_entry(self.back))

    def leave(self) -> None:
        self.work.cancel()

    def tick(self) -> None:
        super().tick()
        if not self._is_shown:  # the first step may be a long one
            self._is_shown = True
            return
        try:
            is_done = self.work.go_on(WORK_SECONDS)
        except FileError as error:
            self.app.pop()
            self._failed(error)
            return
        if is_done:
            self.app.pop()
            self._done(self.work.result())

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, self._title)
        canvas.paragraph(self._words, WORDS, BODY, MIDDLE, 0.5)
        canvas.plate(BAR, WELL)
        track = inset(BAR, 6)
        filled = Rect.at(track.top_left, (max(track.height, track.width * self.work.share), track.height))
        canvas.fill(filled, self.theme.accent, 8)
        canvas.label(format_percent(int(100 * self.work.share)), PERCENT, STRONG, MIDDLE)
