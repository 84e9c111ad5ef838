"""Watching recorded moves."""

from collections.abc import Iterable

from spielkiste.girders.play.packs import Stage
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.theatre import LAST_TOOL, Theatre
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.events import Press
from spielkiste.shell.widgets.button import Button


class Watch(Theatre):
    def __init__(self, app: App, stage: Stage, moves: Iterable[TimedMove], until: int | None = None) -> None:
        super().__init__(app, stage, moves)
        self._until = until

    @property
    def caption(self) -> str:
        over, running = _("The replay is over. {key} goes back."), _("You are watching a replay. {key} goes back.")
        line = over if self.game.over else running
        return line.format(key=self.app.key_cap("back"))

    def build(self) -> None:
        super().build()
        self.add(Button(LAST_TOOL, _("Back"), self.back, "cross", icon_only=True, shortcut="back"))

    def press(self, press: Press) -> None:
        if press.means("back") or press.means("girders.end"):
            self.back()
            return
        for name in press.actions & DIRECTIONS.keys():
            self.board.view.scroll_by(-60 * DIRECTIONS[name][0], -60 * DIRECTIONS[name][1])
        super().press(press)

    def tick(self) -> None:
        if self._until is not None and self.game.tick >= self._until:
            self.paused, self._until = True, None
        super().tick()
