"""Playing the level that is being made. Every way out leads back to the editor."""

from collections.abc import Iterable

from spielkiste.locale import _, format_duration
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.tool_button import ToolButton
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.editing.trial import Trial
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.editor.keys import SHORTCUTS
from spielkiste.unicorn.screens.notice import Notice
from spielkiste.unicorn.screens.reins import Reins
from spielkiste.unicorn.screens.seats import Seats, buttons_in
from spielkiste.unicorn.screens.steered import CHEER_TICKS, Steered


class TryOut(Steered):
    run: Trial

    def __init__(self, app: App, trial: Trial, career: Career, seats: Seats, editor: Editor) -> None:
        super().__init__(app, trial, career, seats)
        self._editor = editor

    @property
    def corner_entry(self) -> Entry:
        return Entry("edit", _("Back to drawing"), self.back, "pencil", shortcut="unicorn.menu")

    @property
    def notice(self) -> Notice | None:
        return Notice(self._cheer) if self.run.has_finished else super().notice

    @property
    def _cheer(self) -> str:
        words = _("You have won your level in {time}!") if self.run.is_from_the_start else _("At the goal in {time}!")
        return words.format(time=format_duration(self.game.tick / SECOND, 1))

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        """The editor's pictures stay, so that the way back takes no loading."""
        return [*super().needs(canvas), *self._editor.needs(canvas)]

    def build(self) -> None:
        super().build()
        self.widgets.remove(self.corner_button)  # for one whose pencil grows with it
        self.corner_button = self.add(ToolButton(self.hud.corner, self.corner_entry, primary=True))
        if not self._seats.is_alone:
            below = self.hud.corner.moved(0, self.hud.corner.height + 12)
            self.add(ToolButton(below, Entry("alone", _("Go on alone"), self._go_on_alone, "people")))

    def press(self, press: Press) -> None:
        """The editor's key for a try leads back too, unless the player steers with it."""
        if SHORTCUTS["here"].matches(press) and not press.repeat and not buttons_in(press):
            self.back()
        else:
            super().press(press)

    def _start_again(self) -> None:
        self.app.audio.stop("charge")
        self.run = self.run.again()
        self.begin(self.run.game)
        self._reins = Reins(self.app.input, self._seats)

    def _follow_the_run(self) -> None:
        if self.run.can_go_on:
            self.go_on()
        elif self.game.outcome is Outcome.OUT_OF_LIVES:
            self._start_again()
        elif self.ticks_over >= CHEER_TICKS and self._is_calm:  # or the next jump would draw on the level
            self.back()

    def leave(self) -> None:
        self._editor.sheet.marks.show_trail(self.run.trail)

    def back(self) -> None:
        self.app.audio.stop("charge")
        self.app.pop()
        if self.run.has_finished:
            self.app.notify(self._cheer)
