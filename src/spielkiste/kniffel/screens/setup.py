"""Before a game: how many play, what they are called, and with which dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from spielkiste.kniffel.play.players import Player, Strength, seated
from spielkiste.kniffel.play.saves import Save
from spielkiste.kniffel.play.words import RULE_BLURBS, RULE_NAMES, STRENGTH_NAMES, computer_name
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.kniffel.screens.look import THEME, avatar
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.text import BODY, SUBHEADING
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.faces import FaceButton, FacePicker, face_picture, member_entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, Panel, centred_in, column_of, columns, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.family import GUEST_FACE, numbered_name
from spielkiste.storage.text import clean_name, name_fault

PANEL = Panel.centred(1200, 650)
_LABELS, _FIELDS = columns(inset(PANEL.body, 10, 0), 144, REST, gap=8)
_HEIGHTS = 46, 328, 46, REST
COUNT, _SEATS, RULES, BLURB = rows(_FIELDS, *_HEIGHTS, gap=14)
COUNT_LABEL, _PORTRAITS, RULES_LABEL, _UNUSED = rows(_LABELS, *_HEIGHTS, gap=14)
SEATS, PORTRAITS = column_of(MOST_PLAYERS, _SEATS, gap=9), column_of(MOST_PLAYERS, _PORTRAITS.move(20, 0), gap=9)


class Setup(Form):
    """It offers the players and rules of the `last` game."""

    def __init__(self, app: App, last: Save, done: Callable[[list[Player], RulesName], object]) -> None:
        super().__init__(app, THEME)
        self._done = done
        players = [self._renamed(player) for player in last.players] or self._first_players()
        self._count = len(players)
        self._players = players + [Player("")] * (MOST_PLAYERS - len(players))
        self._rules = last.rules

    def _renamed(self, player: Player) -> Player:
        """A member may have another name by now."""
        member = self.app.family.with_id(player.member)
        return Player(member.name if member else player.name, player.computer)

    def _first_players(self) -> list[Player]:
        family = self.app.family
        others = [Player(member.name) for member in family.members if member != family.current]
        return [Player(family.current.name if others else family.current.own_name), *(others or [Player("")])[:1]]

    def build(self) -> None:
        counts = {count: str(count) for count in range(1, MOST_PLAYERS + 1)}
        self.add(Choice(COUNT, "count", counts, self._count, self._set_count))
        for seat in range(self._count):
            self._add_seat(seat, self._players[seat])
        rules = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(RULES, "rules", rules, self._rules, self._set_rules))
        start, back = PANEL.buttons(2, 300)
        self.add_button(start, Entry("start", _("Start game"), self._start, "dice"), primary=True)
        self.add_back_button(back)

    def _add_seat(self, seat: int, player: Player) -> None:
        name, kind = columns(SEATS[seat], 270, REST, gap=12)
        field = TextField(
            name, f"name {seat + 1}", player.name, partial(self._rename, seat),
            entered=partial(self._focus_on, f"name {seat + 2}"), placeholder=_default_name(seat, player),
        )  # fmt: skip
        self.add(field)
        face = Entry(f"face {seat + 1}", "", partial(self._pick_face, seat), avatar(seat, self._seated()[seat]))
        self.add(FaceButton(centred_in(PORTRAITS[seat], PORTRAITS[seat].height), face))
        kinds = {None: _("Human")} | {strength: _(name) for strength, name in STRENGTH_NAMES.items()}
        self.add(Choice(kind, f"kind {seat + 1}", kinds, player.computer, partial(self._set_kind, seat)))

    def _seated(self) -> list[Player]:
        named = [
            replace(each, name=clean_name(each.name) or _default_name(seat, each))
            for seat, each in enumerate(self._players)
        ]
        return seated(named[: self._count], self.app.family)

    def _pick_face(self, seat: int) -> None:
        taken = {player.member for other, player in enumerate(self._seated()) if other != seat}
        picks = [
            member_entry(member, partial(self._seat, seat, Player(member.name)), member.id not in taken)
            for member in self.app.family.members
        ]
        picks.append(Entry("guest", _("Guest"), partial(self._seat_guest, seat), face_picture(GUEST_FACE)))
        for strength, name in STRENGTH_NAMES.items():
            computer = Player("", strength)
            picks.append(Entry(strength, _(name), partial(self._seat, seat, computer), avatar(seat, computer)))
        self.app.push(FacePicker(self.app, _("Who is playing?"), picks))

    def _seat(self, seat: int, player: Player) -> None:
        self._players[seat] = player
        self.rebuild()

    def _seat_guest(self, seat: int) -> None:
        self._seat(seat, Player(""))
        self._focus_on(f"name {seat + 1}")

    def _focus_on(self, name: str) -> None:
        self.move_focus(self.widget(name) or self.widget("rules"))

    def _set_count(self, count: int) -> None:
        self._count = count
        self.rebuild()

    def _set_rules(self, rules: RulesName) -> None:
        self._rules = rules

    def _set_kind(self, seat: int, computer: Strength | None) -> None:
        player = self._players[seat]
        self._players[seat] = Player("" if player.name == _default_name(seat, player) else player.name, computer)
        self.rebuild()

    def _rename(self, seat: int, name: str) -> None:
        self._players[seat] = replace(self._players[seat], name=name)

    def _start(self) -> None:
        players = self._seated()
        for seat, player in enumerate(players):
            if fault := name_fault(player.name, (other.name for other in players[:seat])):
                self.app.audio.play("refuse")
                self.app.notify(fault)
                self._focus_on(f"name {seat + 1}")
                return
        self._done(players, self._rules)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Who is playing?"))
        canvas.label(_("Players"), COUNT_LABEL, SUBHEADING)
        for place in PORTRAITS[self._count :]:
            canvas.picture(face_picture(GUEST_FACE), *place.center, zoom=0.75, alpha=0.2)
        canvas.label(_("Variant"), RULES_LABEL, SUBHEADING)
        sides, (die, words) = RULE_SETS[self._rules].sides, columns(BLURB, CONTROL_HEIGHT, REST, gap=10)
        canvas.picture(f"d{sides}-{sides}", *die.center, zoom=0.5)
        canvas.label(_(RULE_BLURBS[self._rules]), words, BODY.coloured(FAINT_INK))


def _default_name(seat: int, player: Player) -> str:
    return computer_name(seat) if player.computer else numbered_name(seat + 1)
