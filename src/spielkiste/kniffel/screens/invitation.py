"""The QR code with which a phone finds the table."""

from spielkiste.geometry import Rect
from spielkiste.kniffel.phones.host import Host
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK, INK, WHITE
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, rows

PANEL = Panel.centred(620, 670)
QUIET_ZONE = 3  # the white margin, in the code's own squares


class Invitation:
    """The code, and beneath it the address in two lines."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._sticker = Sticker()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self._sticker.draw(canvas, area, self._host.url, self._paint)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        square, server, secret = rows(area, REST, 30, 30)
        lines = list(self._host.qr_code().matrix_iter(border=QUIET_ZONE))
        side_in_pixels = int(min(square.size) * canvas.scale / len(lines))  # whole, so that the edges are sharp
        side = side_in_pixels / canvas.scale
        code = centred_in(square, side * len(lines), side * len(lines))
        canvas.fill(code, WHITE, 12)
        for row, line in enumerate(lines):
            for column, is_dark in enumerate(line):
                if is_dark:
                    canvas.fill(Rect(code.left + column * side, code.top + row * side, side, side), INK)
        tail = self._host.table.access.secret + "/"
        canvas.label(self._host.url.removesuffix(tail), server, NOTE.coloured(FAINT_INK), MIDDLE)
        canvas.label(tail, secret, NOTE.coloured(FAINT_INK), MIDDLE)


class CodeDialog(Dialog):
    """Shows the code during a game, for a phone that has lost the page."""

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._invitation = Invitation(host)

    def build(self) -> None:
        self.add_back_button(PANEL.buttons(1)[0])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Code for phones"))
        self._invitation.draw(canvas, PANEL.body)
