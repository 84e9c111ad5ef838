"""The code for the phones to scan, and the seats as they fill."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.phones.host import Host
from spielkiste.kniffel.play.announcements import host_line, queue_line
from spielkiste.kniffel.play.evening import BestOf
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.players import Player, portrait_of, seated
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_NAMES
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.screens.head_start_badge import BADGE_SIZE, draw_badge
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.seats import seat_picker
from spielkiste.locale import _
from spielkiste.serving.server import Server
from spielkiste.serving.words import NOBODY_YET
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE, SUBHEADING
from spielkiste.shell.theme import BAD, FAINT_INK, GOOD, WELL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, confirm, refuse
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.invitation import Invitation
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, inset, row_of, rows

PANEL = Panel.centred(1240, 670)
_ABOVE, RULES = rows(PANEL.body, REST, 52, gap=8)
INVITATION, _RIGHT = columns(_ABOVE, 490, REST, gap=20)
_SEATS, NOTE_PLACE, LENGTH = rows(_RIGHT, 230, REST, 52, gap=8)
SEATS = [place for side in row_of(2, _SEATS, gap=8) for place in column_of(MOST_PLAYERS // 2, side, gap=6)]
CODE_PANEL = Panel.centred(620, 670)


class Lobby(Form):
    def __init__(self, app: App, host: Host, cancelled: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self._host = host
        self._table = host.table
        self._gathering = host.table.gathering
        self._cancelled = cancelled
        self._shown: list[Player] = []
        self._version = ""
        self._invitation = Invitation(host.server, INVITATION)

    def build(self) -> None:
        gathering = self._gathering
        self._shown = seated(gathering.players, self.app.family)
        self._version = self._host.version
        start, add, back = PANEL.buttons(3, 340)
        start_entry = Entry("start", _("Start game"), self._table.start, "dice", enabled=bool(self._shown))
        self.add_button(start, start_entry, primary=True)
        self.add_button(add, Entry("add", _("Seat without phone"), self._ask_who, "person-add", gathering.has_room))
        self.add_back_button(back)
        for place, player in zip(SEATS, self._shown, strict=False):
            remove = Entry(f"remove {player.name}", _("Remove"), partial(self._remove, player.name), "cross")
            _seat, right_end = columns(inset(place, 7), REST, 50)
            self.add_button(right_end, remove, icon_only=True)
        rules = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(RULES, "rules", rules, gathering.rules, self._set_rules), _("Variant"))
        lengths = {best_of: _(name) for best_of, name in BEST_OF_NAMES.items()}
        self.add(Choice(LENGTH, "length", lengths, gathering.best_of, self._set_length), _("Length"))
        self._invitation.add_to(self)

    def back(self) -> None:
        if self._count_phones():
            confirm(
                self.app,
                _("With phones"),
                _("Close the table? The phones must scan a new code later."),
                self._cancelled,
            )
        else:
            self._cancelled()

    def _set_rules(self, rules: RulesName) -> None:
        self._gathering.rules = rules

    def _set_length(self, best_of: BestOf) -> None:
        self._gathering.best_of = best_of

    def _ask_who(self) -> None:
        self.app.push(seat_picker(self.app, self._shown, self._add))

    def _add(self, player: Player) -> None:
        try:
            self._gathering.add_without_phone(player)
        except SeatError as error:
            refuse(self.app, str(error))
        self.rebuild()

    def _remove(self, name: str) -> None:
        if any(player.name == name for player in self._gathering.players):  # their phone may have been quicker
            self._table.remove(name)
        self.app.begin_anew()  # the next player has moved under the pointer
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
        self._invitation.draw(canvas)
        for seat, place in enumerate(SEATS):
            canvas.plate(place, WELL, alpha=1 if seat < len(self._shown) else 0.4)
            if seat < len(self._shown):
                self._draw_seat(canvas, place, seat)
        if self._host.server.is_suspiciously_quiet:
            canvas.paragraph(_(NOBODY_YET), NOTE_PLACE, NOTE.coloured(BAD), MIDDLE, 0.5)
        else:
            canvas.paragraph("\n".join(self._notes()), NOTE_PLACE, NOTE, MIDDLE, 0.5)

    def _notes(self) -> list[str]:
        notes = [_("Scan the code with a phone in the same Wi-Fi, and tap your face or type a name.")]
        if host := self._table.person_with(self._table.hosts_phone):
            notes.append(host_line(host.name))
        if self._gathering.queue:
            notes.append(queue_line(self._gathering.queue))
        return notes

    def _draw_seat(self, canvas: Canvas, place: Rect, seat: int) -> None:
        player = self._shown[seat]
        is_away = self._table.is_silent(player)
        portrait, name, device, _remove = columns(place, 60, REST, 34, 60)
        canvas.picture(portrait_of(seat, player), *portrait.centre, zoom=0.75, alpha=0.4 if is_away else 1)
        if is_away:
            name, beneath = rows(inset(name.union(device), 0, 4), REST, 28)
            canvas.label(_("away"), beneath, NOTE.coloured(BAD))
        elif not player.computer:
            canvas.icon("phone" if player.phone else "keyboard", *device.centre, GOOD if player.phone else FAINT_INK)
        if player.head_start:
            draw_badge(canvas, Rect.at(portrait.bottom_left, BADGE_SIZE).moved(0, -BADGE_SIZE[1]), player.head_start)
        canvas.label(player.name, name, SUBHEADING)


class CodeDialog(Dialog):
    """Shows the code during a game, for a late-comer, or a phone that has lost the page."""

    def __init__(self, app: App, server: Server) -> None:
        super().__init__(app)
        self._invitation = Invitation(server, CODE_PANEL.body)

    def build(self) -> None:
        self.add_back_button(CODE_PANEL.buttons(1)[0])
        self._invitation.add_to(self)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, CODE_PANEL, _("Code for phones"))
        self._invitation.draw(canvas)
