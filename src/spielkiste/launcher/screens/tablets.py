"""The code for tablets to scan. Closing this leaves the server running, so that the window can play too."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.serving.server import Server
from spielkiste.serving.words import NOBODY_YET
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, NOTE
from spielkiste.shell.theme import BAD
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, closing, confirm
from spielkiste.shell.widgets.invitation import Invitation
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, rows

PANEL = Panel.centred(1200, 670)
INVITATION, _RIGHT = columns(PANEL.body, 500, REST, gap=30)
STEPS, TROUBLE = rows(_RIGHT, REST, 120)


class TabletWays(NamedTuple):
    renew: Callable[[], object]
    stop: Callable[[], object]


class TabletDialog(Dialog):
    def __init__(self, app: App, server: Server, ways: TabletWays) -> None:
        super().__init__(app)
        self.server = server
        self._ways = ways
        self._invitation = Invitation(server, INVITATION)

    def enter(self) -> None:
        """With an errand, a resting app still draws once a second, and so says in time that nobody has come."""
        super().enter()
        self.app.set_errand(lambda: None)

    def leave(self) -> None:
        self.app.set_errand(None)

    def build(self) -> None:
        entries = [
            Entry("back", _("Leave it on"), self.back, "check"),
            Entry("renew", _("New code"), self._ask_to_renew, "restart"),
            Entry("stop", _("Turn off"), closing(self.app, self._ways.stop), "power"),
        ]
        self.add_buttons(PANEL.buttons(len(entries), 300), entries, first_is_primary=True)
        self._invitation.add_to(self)

    def _ask_to_renew(self) -> None:
        question = _("The old code then stops working, and every tablet must scan the new one. Nothing is lost.")
        confirm(self.app, _("New code"), question, self._ways.renew)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Play on a tablet"))
        self._invitation.draw(canvas)
        steps = [
            ("camera", _("Scan the code with a tablet in the same Wi-Fi, and keep the page as a bookmark.")),
            ("people", _("It plays all three games with your players. Their progress is stored on this computer.")),
            ("chest", _("You can play here meanwhile. After the next start, choose “Play on a tablet” again.")),
        ]
        for place, (icon, words) in zip(column_of(len(steps), STEPS), steps, strict=True):
            picture, text = columns(place, 56, REST, gap=8)
            canvas.icon(icon, *picture.centre, self.theme.accent)
            canvas.paragraph(words, text, BODY, 0, 0.5)
        if self.server.is_suspiciously_quiet:
            canvas.paragraph(_(NOBODY_YET), TROUBLE, NOTE.coloured(BAD), 0, 0.5)
        else:
            caution = _("Whoever has this code can change what is stored. Keep it in the family.")
            canvas.paragraph(caution, TROUBLE, NOTE, 0, 0.5)
