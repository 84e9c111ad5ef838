"""The code for the phones to scan, and the seats as they fill."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.phones.host import NO_PHONE_YET, Host
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.players import Player, portrait_of, seated
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.screens.invitation import Invitation
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.seats import seat_picker
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, STRONG, SUBHEADING
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, WELL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, inset, rows

PANEL = Panel.centred(1200, 670)
INVITATION, _RIGHT = columns(PANEL.body, 500, REST, gap=30)
SEATS, NOTE_PLACE = rows(_RIGHT, 360, REST, gap=10)


class Lobby(Form):
    def __init__(self, app: App, host: Host, cancelled: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self._host = host
        self._gathering = host.table.gathering
        self._cancelled = cancelled
        self._shown: list[Player] = []
        self._version = ""
        self._invitation = Invitation(host)

    def build(self) -> None:
        self._shown = seated(self._gathering.players, self.app.family)
        self._version = self._host.version
        start, add, back = PANEL.buttons(3, 340)
        start_entry = Entry("start", _("Start game"), self._host.table.start, "dice", enabled=bool(self._shown))
        self.add_button(start, start_entry, primary=True)
        add_entry = Entry("add", _("Seat without phone"), self._ask_who, "person-add", self._gathering.has_room)
        self.add_button(add, add_entry)
        self.add_back_button(back)
        for place, player in zip(column_of(MOST_PLAYERS, SEATS, gap=6), self._shown, strict=False):
            remove = Entry(f"remove {player.name}", _("Remove"), partial(self._remove, player.name), "cross")
            _seat, right_end = columns(inset(place, 5), REST, 50)
            self.add_button(right_end, remove, icon_only=True)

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
            phones_before = self._count_phones()
            self.rebuild(keep_focus=bool(self._shown))
            if self._count_phones() > phones_before:
                self.app.audio.play("turn")

    def _count_phones(self) -> int:
        return len([player for player in self._shown if player.phone])

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("With phones"))
        self._invitation.draw(canvas, INVITATION)
        for seat, place in enumerate(column_of(MOST_PLAYERS, SEATS, gap=6)):
            canvas.plate(place, WELL, alpha=1 if seat < len(self._shown) else 0.4)
            if seat < len(self._shown):
                _draw_seat(canvas, place, seat, self._shown[seat])
        if self._host.is_suspiciously_quiet:
            canvas.paragraph(_(NO_PHONE_YET), NOTE_PLACE, STRONG.coloured(BAD), MIDDLE, 0.5)
        else:
            note = _("Scan the code with a phone in the same Wi-Fi, and tap your face or type a name.")
            canvas.paragraph(note, NOTE_PLACE, BODY, MIDDLE, 0.5)


def _draw_seat(canvas: Canvas, place: Rect, seat: int, player: Player) -> None:
    portrait, name, device, _remove = columns(place, 64, REST, 44, 60)
    canvas.picture(portrait_of(seat, player), *portrait.centre, zoom=0.75)
    canvas.label(player.name, name, SUBHEADING)
    if not player.computer:
        canvas.icon("phone" if player.phone else "keyboard", *device.centre, GOOD if player.phone else FAINT_INK)
