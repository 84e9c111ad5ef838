"""Before a game: how many play, what they are called, and with which dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.players import Player, Strength, portrait_of, seated
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_BLURBS, RULE_NAMES, STRENGTH_NAMES, computer_name
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.seats import seat_picker
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, SUBHEADING
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.faces import FaceButton, face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    CONTROL_HEIGHT,
    GAP,
    REST,
    Panel,
    centred_in,
    column_of,
    columns,
    inset,
    rows,
)
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.family import GUEST_FACE, numbered_name
from spielkiste.storage.text import clean_name, name_fault

PANEL = Panel.centred(1200, 670)
_LABELS, _FIELDS = columns(inset(PANEL.body, 10, 0), 144, REST, gap=8)
_HEIGHTS = 44, 294, 44, REST, 44
COUNT, _SEATS, RULES, BLURB, _TERMS = rows(_FIELDS, *_HEIGHTS, gap=12)
COUNT_LABEL, _PORTRAITS, RULES_LABEL, _UNUSED, TERMS_LABEL = rows(_LABELS, *_HEIGHTS, gap=12)
SEATS, PORTRAITS = column_of(MOST_PLAYERS, _SEATS, gap=6), column_of(MOST_PLAYERS, _PORTRAITS.moved(40, 0), gap=6)
WHICH_DICE, LENGTH = columns(_TERMS, 420, REST, gap=GAP)


class SetupWays(NamedTuple):
    start: Callable[[list[Player], RulesName, Terms], object]
    with_phones: Callable[[Gathering], object]


class Setup(Form):
    """It offers the players, the rules and the terms that it is given."""

    def __init__(self, app: App, offered: list[Player], rules: RulesName, terms: Terms, ways: SetupWays) -> None:
        super().__init__(app, THEME)
        self._terms, self._ways = terms, ways
        players = [Player(each.name, each.computer) for each in offered] or self._first_players()
        self._count = len(players)
        self._players = players + [Player("")] * (MOST_PLAYERS - len(players))
        self._rules = rules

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
        terms, dice = self._terms, {False: _("On screen"), True: _("Real dice")}
        self.add(Choice(WHICH_DICE, "dice", dice, terms.real_dice, lambda real: self._set_terms(real_dice=real)))
        lengths = {best_of: _(name) for best_of, name in BEST_OF_NAMES.items()}
        self.add(Choice(LENGTH, "length", lengths, terms.best_of, lambda best_of: self._set_terms(best_of=best_of)))
        start, phones, back = PANEL.buttons(3, 300)
        self.add_button(start, Entry("start", _("Start game"), self._start, "dice"), primary=True)
        self.add_button(phones, Entry("phones", _("With phones"), self._invite_phones, "phone", not terms.real_dice))
        self.add_back_button(back)

    def _add_seat(self, seat: int, player: Player) -> None:
        name, kind = columns(SEATS[seat], 270, REST, gap=12)
        field = TextField(
            name, f"name {seat + 1}", player.name, partial(self._rename, seat),
            entered=partial(self._focus_on, f"name {seat + 2}"), placeholder=_default_name(seat, player),
        )  # fmt: skip
        self.add(field)
        face = Entry(f"face {seat + 1}", "", partial(self._pick_face, seat), portrait_of(seat, self._seated()[seat]))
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
        others = [player for other, player in enumerate(self._seated()) if other != seat]
        self.app.push(seat_picker(self.app, others, partial(self._seat, seat)))

    def _seat(self, seat: int, player: Player) -> None:
        self._players[seat] = player
        self.rebuild()
        if not (player.name or player.computer):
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

    def _set_terms(self, **changes: Any) -> None:
        self._terms = replace(self._terms, **changes)
        self.rebuild()

    def _start(self) -> None:
        if self._names_are_fine():
            self._ways.start(self._seated(), self._rules, self._terms)

    def _invite_phones(self) -> None:
        """A seat that nobody has been named for is left out, since each phone brings its own."""
        if self._names_are_fine():
            named = [seat for seat in range(self._count) if self._players[seat].computer or self._players[seat].name]
            self._ways.with_phones(
                Gathering([self._seated()[seat] for seat in named], self._rules, self._terms.best_of)
            )

    def _names_are_fine(self) -> bool:
        """If not, it says so, and goes to the first that is not."""
        players = self._seated()
        for seat, player in enumerate(players):
            if fault := name_fault(player.name, (other.name for other in players[:seat])):
                self.app.audio.play("refuse")
                self.app.notify(fault)
                self._focus_on(f"name {seat + 1}")
                return False
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Who is playing?"))
        canvas.label(_("Players"), COUNT_LABEL, SUBHEADING)
        for place in PORTRAITS[self._count :]:
            canvas.picture(face_picture(GUEST_FACE), *place.centre, zoom=0.6875, alpha=0.2)
        canvas.label(_("Variant"), RULES_LABEL, SUBHEADING)
        canvas.label(_("Dice"), TERMS_LABEL, SUBHEADING)
        sides, (die, words) = RULE_SETS[self._rules].sides, columns(BLURB, CONTROL_HEIGHT, REST, gap=10)
        canvas.picture(f"d{sides}-{sides}", *die.centre, zoom=0.5)
        canvas.label(_(RULE_BLURBS[self._rules]), words, BODY.coloured(FAINT_INK))


def _default_name(seat: int, player: Player) -> str:
    return computer_name(seat) if player.computer else numbered_name(seat + 1)
