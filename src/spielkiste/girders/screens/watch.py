"""Watching recorded moves."""

from collections.abc import Iterable

from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens.board_screen import BoardScreen
from spielkiste.girders.screens.view import SCROLL_STEP
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Press
from spielkiste.shell.widgets.button import Entry


class Watch(BoardScreen):
    def __init__(self, app: App, stage: Stage, moves: Iterable[TimedMove], until: int | None = None) -> None:
        self._timeline = Timeline(stage.level, moves)
        self._until = until  # the tick at which it pauses, once
        super().__init__(app, stage)

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    @property
    def caption(self) -> str:
        if self.app.input.by_touch:
            if self.game.over:
                return _("The replay is over. The cross goes back.")
            return _("You are watching a replay. The cross goes back.")
        if self.game.over:
            line = _("The replay is over. {key} goes back.")
        else:
            line = _("You are watching a replay. {key} goes back.")
        return line.format(key=self.app.key_cap("back"))

    def build(self) -> None:
        super().build()
        self.add_tool("end", Entry("back", _("Back"), self.back, "cross", shortcut="back"))

    def press(self, press: Press) -> None:
        if press.means("back") or press.means("girders.end"):
            self.back()
            return
        for name in press.actions & DIRECTIONS.keys():
            right, down = DIRECTIONS[name]
            self.board.view.scroll_by(-SCROLL_STEP * right, -SCROLL_STEP * down)
        super().press(press)

    def tick(self) -> None:
        if self._until is not None and self.game.tick >= self._until:
            self.paused = True
            self._until = None
        super().tick()
