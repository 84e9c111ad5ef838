"""The assists, and whether to race a ghost."""

from collections.abc import Callable

from pygame import FRect

from spielkiste.locale import _, format_percent
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.options import draw_labels
from spielkiste.shell.text import Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.choice import Choice, switch
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, column_from, footer_of
from spielkiste.storage.store import Store
from spielkiste.unicorn.play.progress import Progress

PANEL = centred(820, 480)


class AssistsDialog(Dialog):
    def __init__(self, over: Scene, progress: Store[Progress]) -> None:
        super().__init__(over)
        self._progress = progress

    def build(self) -> None:
        assists, rows = self._progress.value.assists, column_from(FRect(PANEL.right - 410, PANEL.top + 58, 370, 48), 20)
        speeds = {speed: format_percent(speed) for speed in (50, 75, 100)}
        self.add(Choice(next(rows), "speed", speeds, assists.speed, self._setter("speed")))
        self.add(switch(next(rows), "endless_lives", assists.endless_lives, self._setter("endless_lives")))
        self.add(switch(next(rows), "no_damage", assists.no_damage, self._setter("no_damage")))
        self.add(switch(next(rows), "ghost", self._progress.value.ghost, self._set_ghost))
        self.add_back_button(footer_of(PANEL, 1)[0])

    def _setter(self, assist: str) -> Callable[[object], object]:
        return lambda value: self._progress.change(lambda progress: setattr(progress.assists, assist, value))

    def _set_ghost(self, shown: bool) -> None:
        self._progress.change(lambda progress: setattr(progress, "ghost", shown))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Assists"))
        labels = {
            "clock": _("Game speed"),
            "heart": _("Endless lives"),
            "star": _("No damage from enemies"),
            "ghost": _("Your best run as a ghost"),
        }
        draw_labels(canvas, self, PANEL, labels)
        note = _("You still unlock levels with assists on. Your high score then gets a heart.")
        canvas.paragraph(
            note, FRect(PANEL.left + 40, PANEL.top + 330, 740, 54), Style(19, colour=FAINT_INK), MIDDLE, 0.5
        )
