"""The QR code with which a phone or a tablet finds this computer."""

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.serving.network import NetworkError
from spielkiste.serving.server import Server
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK, INK, WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, rows

QUIET_ZONE = 3  # the white margin, in the code's own squares
BUTTON_SIZE = 400, 46


class Invitation:
    """The code, and beneath it the address in two lines. If the computer has several, a button steps through them."""

    def __init__(self, server: Server, area: Rect) -> None:
        self._server = server
        self._sticker = Sticker()
        self._has_a_choice = len(server.addresses) > 1
        self._area, self._below = rows(area, REST, BUTTON_SIZE[1] + 8 if self._has_a_choice else 0)

    def add_to(self, form: Form) -> None:
        """Call while the form builds its widgets."""
        if self._has_a_choice:
            addresses = self._server.addresses
            number = addresses.index(self._server.address) + 1
            label = _("Try another address ({number}/{count})").format(number=number, count=len(addresses))
            entry = Entry("address", label, lambda: self._step(form), "shuffle")
            form.add_button(centred_in(self._below, *BUTTON_SIZE), entry)

    def _step(self, form: Form) -> None:
        try:
            self._server.move_to_next_address()
        except NetworkError as error:
            refuse(form.app, str(error))
            return
        form.rebuild()

    def draw(self, canvas: Canvas) -> None:
        self._sticker.draw(canvas, self._area, self._server.url, self._paint)

    def _paint(self, canvas: Canvas, area: Rect) -> None:
        square, server, secret = rows(area, REST, 30, 30)
        lines = list(self._server.qr_code().matrix_iter(border=QUIET_ZONE))
        side_in_pixels = int(min(square.size) * canvas.scale / len(lines))  # whole, so that the edges are sharp
        side = side_in_pixels / canvas.scale
        code = centred_in(square, side * len(lines), side * len(lines))
        canvas.fill(code, WHITE, 12)
        for row, line in enumerate(lines):
            for column, is_dark in enumerate(line):
                if is_dark:
                    canvas.fill(Rect(code.left + column * side, code.top + row * side, side, side), INK)
        tail = self._server.access.secret + "/"
        canvas.label(self._server.url.removesuffix(tail), server, NOTE.coloured(FAINT_INK), MIDDLE)
        canvas.label(tail, secret, NOTE.coloured(FAINT_INK), MIDDLE)
