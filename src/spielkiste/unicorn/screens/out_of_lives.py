"""When the lives are used up: afresh, or on from the checkpoint."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, closing
from spielkiste.shell.widgets.layout import REST, Panel, row_of, rows

PANEL = Panel.centred(860, 400)
CHOICES, EXPLANATIONS = rows(PANEL.body.moved(0, 8), 72, REST, gap=12)


class OutOfLivesWays(NamedTuple):
    go_on: Callable[[], object] | None  # once there is a checkpoint
    again: Callable[[], object]
    show_me: Callable[[], object] | None
    assists: Callable[[], object]
    world_map: Callable[[], object]


class OutOfLives(Dialog):
    """Going on has the focus, since it is the choice that throws nothing away."""

    def __init__(self, app: App, ways: OutOfLivesWays) -> None:
        super().__init__(app)
        self._ways = ways

    def _choices(self) -> list[tuple[Entry, str]]:
        """Each with what it means."""
        ways = self._ways
        again = Entry("again", _("Try again"), ways.again, "restart")
        if ways.go_on is None:
            return [(again, _("The level starts afresh. If it is too hard, the assists make it easier."))]
        go_on = Entry("go-on", _("Go on"), closing(self.app, ways.go_on), "flag")
        return [
            (go_on, _("From the last checkpoint, with new lives. The run then counts as one with assists.")),
            (again, _("The level starts afresh.")),
        ]

    def build(self) -> None:
        ways = self._ways
        choices = [entry for entry, _meaning in self._choices()]
        self.add_buttons(row_of(len(choices), CHOICES, gap=24), choices, first_is_primary=True)
        others = [
            Entry("assists", _("Assists"), ways.assists, "heart"),
            Entry("map", _("Level select"), ways.world_map, "map"),
        ]
        if ways.show_me:
            others.insert(0, Entry("show", _("Show me"), ways.show_me, "hint"))
        self.add_buttons(PANEL.buttons(len(others), 260), others)

    def back(self) -> None:
        self._ways.world_map()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("No lives left"))
        choices = self._choices()
        for place, (_entry, meaning) in zip(row_of(len(choices), EXPLANATIONS, gap=24), choices, strict=True):
            canvas.paragraph(meaning, place, BODY, MIDDLE)
