"""Watching a recorded run."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.level_screen import LevelScreen


class Watch(LevelScreen):
    def __init__(self, app: App, level: Level, recording: Recording, until: int | None = None) -> None:
        super().__init__(app, Game(level))
        self._recording, self._until = recording, until

    @property
    def running(self) -> bool:
        return super().running and self.game.tick != self._until

    @property
    def animating(self) -> bool:
        return self.ticks_over < 2 * tuning.SECOND

    @property
    def corner_entry(self) -> Entry:
        return Entry("back", _("Back"), self.back, "cross", shortcut="back")

    def step(self) -> list[Event]:
        return self._recording.step(self.game)

    def paint_words(self, canvas: Canvas) -> None:
        over, running = _("The replay is over. {key} goes back."), _("You are watching a replay. {key} goes back.")
        line = running if self.running else over
        self.hud.draw_notice(canvas, line.format(key=self.app.key_cap("back")))
