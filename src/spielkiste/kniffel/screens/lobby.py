"""The code for the phones to scan, and the seats as they fill."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.phones.host import NO_PHONE_YET, Host
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.players import Player, portrait_of, seated
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.seats import seat_picker
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import BODY, NOTE, STRONG, SUBHEADING
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, INK, WELL, WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, refuse
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, column_of, columns, inset, rows

PANEL = Panel.centred(1200, 670)
INVITATION, _RIGHT = columns(PANEL.body, 500, REST, gap=30)
SEATS, NOTE_PLACE = rows(_RIGHT, 360, REST, gap=10)
CODE_PANEL = Panel.centred(620, 670)
QUIET_ZONE = 3  # modules


class Lobby(Form):
    def __init__(self, app: App, host: Host, cancelled: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self._host, self._gathering, self._cancelled = host, host.table.gathering, cancelled
        self._shown: list[Player] = []
        self._version = ""
        self._code = Sticker()

    def build(self) -> None:
        self._shown, self._version = seated(self._gathering.players, self.app.family), self._host.version
        start, add, back = PANEL.buttons(3, 340)
        self.add_button(start, Entry("start", _("Start game"), self._host.table.start, "dice", bool(self._shown)), True)
        self.add_button(
            add, Entry("add", _("Seat without phone"), self._ask_who, "person-add", self._gathering.has_room)
        )
        self.add_back_button(back)
        for place, player in zip(column_of(MOST_PLAYERS, SEATS, gap=6), self._shown, strict=False):
            remove = Entry(f"remove {player.name}", _("Remove"), partial(self._remove, player.name), "cross")
            self.add_button(columns(inset(place, 5), REST, 50)[1], remove, icon_only=True)

    def back(self) -> None:
        self._cancelled()
        super().back()

    def _ask_who(self) -> None:
        self.app.push(seat_picker(self.app, self._shown, self._add))

    def _add(self, player: Player) -> None:
        try:
            self._gathering.add_without_phone(player)
        except SeatError as error:
            refuse(self.app, str(error))
        self.rebuild()

    def _remove(self, name: str) -> None:
        self._gathering.remove(name)
        self.rebuild()

    def tick(self) -> None:
        super().tick()
        if self._version != self._host.version:
            phones = sum(player.phone is not None for player in self._shown)
            self.rebuild(keep_focus=bool(self._shown))
            if sum(player.phone is not None for player in self._shown) > phones:
                self.app.audio.play("turn")

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("With phones"))
        self._code.draw(canvas, INVITATION, self._host.url, partial(paint_invitation, self._host))
        for seat, place in enumerate(column_of(MOST_PLAYERS, SEATS, gap=6)):
            canvas.plate(place, WELL, alpha=1 if seat < len(self._shown) else 0.4)
            if seat < len(self._shown):
                _draw_seat(canvas, place, seat, self._shown[seat])
        if self._host.is_suspiciously_quiet:
            canvas.paragraph(_(NO_PHONE_YET), NOTE_PLACE, STRONG.coloured(BAD), MIDDLE, 0.5)
        else:
            note = _("Scan the code with a phone in the same Wi-Fi, and tap your face or type a name.")
            canvas.paragraph(note, NOTE_PLACE, BODY, MIDDLE, 0.5)


class CodeDialog(Dialog):
    """During a game, for a phone that has lost the page."""

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._host, self._code = host, Sticker()

    def build(self) -> None:
        self.add_back_button(CODE_PANEL.buttons(1)[0])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, CODE_PANEL, _("Code for phones"))
        self._code.draw(canvas, CODE_PANEL.body, self._host.url, partial(paint_invitation, self._host))


def paint_invitation(host: Host, canvas: Canvas, area: Rect) -> None:
    """The QR code on whole pixels, and beneath it the address in two lines."""
    square, server, secret = rows(area, REST, 30, 30)
    modules = list(host.qr_code().matrix_iter(border=QUIET_ZONE))
    side = int(min(square.size) * canvas.scale / len(modules)) / canvas.scale
    code = centred_in(square, side * len(modules), side * len(modules))
    canvas.fill(code, WHITE, 12)
    for row, line in enumerate(modules):
        for column, is_dark in enumerate(line):
            if is_dark:
                canvas.fill(Rect(code.left + column * side, code.top + row * side, side, side), INK)
    tail = host.table.access.secret + "/"
    canvas.label(host.url.removesuffix(tail), server, NOTE.coloured(FAINT_INK), MIDDLE)
    canvas.label(tail, secret, NOTE.coloured(FAINT_INK), MIDDLE)


def _draw_seat(canvas: Canvas, place: Rect, seat: int, player: Player) -> None:
    portrait, name, device, _remove = columns(place, 64, REST, 44, 60)
    canvas.picture(portrait_of(seat, player), *portrait.centre, zoom=0.75)
    canvas.label(player.name, name, SUBHEADING, may_elide=True)
    if not player.computer:
        canvas.icon("phone" if player.phone else "keyboard", *device.centre, GOOD if player.phone else FAINT_INK)
