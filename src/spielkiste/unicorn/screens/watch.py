"""Watching a recorded run."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import PLAYED
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.look import PLUM
from spielkiste.unicorn.screens.seats import FIRST


class Watch(LevelScreen):
    def __init__(self, app: App, game: Game, recording: Recording, until: int | None = None) -> None:
        super().__init__(app, game)
        self._recording = recording
        self._until = until

    @property
    def running(self) -> bool:
        return super().running and self.game.tick != self._until

    @property
    def seats_expected(self) -> int:
        return self._recording.seats_used

    @property
    def animating(self) -> bool:
        return self.ticks_over < 2 * tuning.SECOND

    @property
    def corner_entry(self) -> Entry:
        return Entry("back", _("Back"), self.back, "cross", shortcut="back")

    def step(self) -> list[Event]:
        return self._recording.step(self.game)

    def paint_words(self, canvas: Canvas) -> None:
        if self.running:
            line = _("You are watching a replay. {key} goes back.")
        else:
            line = _("The replay is over. {key} goes back.")
        self.hud.draw_notice(canvas, line.format(key=self.app.key_cap("back")))


class ShowMe(Watch):
    """A ghost plays a stretch, and the keys that it holds are shown. Then the player is back."""

    solidity = 0.7

    def tick(self) -> None:
        super().tick()
        if self.ticks_over == tuning.SECOND:
            self.back()

    def paint_words(self, canvas: Canvas) -> None:
        held = " ".join(self.key_cap(FIRST, button) for button in PLAYED if button in self.game.leader.held)
        self.hud.draw_notice(canvas, _("Watch! {key} goes back.").format(key=self.app.key_cap("back")))
        canvas.text(held, WIDTH / 2, canvas.bounds.bottom - 110, HEADING.coloured(WHITE, PLUM).with_keys(), MIDDLE)
