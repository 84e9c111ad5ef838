"""Before a game: how many play, what they are called, and with which dice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spielkiste.kniffel.play.evening import BestOf, Terms
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.lineup import Lineup
from spielkiste.kniffel.play.players import GUEST_PORTRAIT, Player, Strength, portrait_of
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_BLURBS, RULE_NAMES, STRENGTH_NAMES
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
from spielkiste.shell.widgets.faces import FaceButton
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

PANEL = Panel.centred(1200, 670)
_LABELS, _FIELDS = columns(inset(PANEL.body, 10, 0), 144, REST, gap=8)
_HEIGHTS = 44, 294, 44, REST, 44
COUNT, _SEATS, RULES, BLURB, _TERMS = rows(_FIELDS, *_HEIGHTS, gap=12)
COUNT_LABEL, _PORTRAITS, RULES_LABEL, _UNUSED, TERMS_LABEL = rows(_LABELS, *_HEIGHTS, gap=12)
SEATS = column_of(MOST_PLAYERS, _SEATS, gap=6)
PORTRAITS = column_of(MOST_PLAYERS, _PORTRAITS.moved(40, 0), gap=6)
WHICH_DICE, LENGTH = columns(_TERMS, 420, REST, gap=GAP)


class SetupWays(NamedTuple):
    start: Callable[[list[Player], RulesName, Terms], object]
    with_phones: Callable[[Gathering], object]


class Setup(Form):
    """It begins with the lineup, the rules and the terms that it is given."""

    def __init__(self, app: App, lineup: Lineup, rules: RulesName, terms: Terms, ways: SetupWays) -> None:
        super().__init__(app, THEME)
        self._lineup = lineup
        self._rules = rules
        self._terms = terms
        self._ways = ways

    def build(self) -> None:
        counts = {count: str(count) for count in range(1, MOST_PLAYERS + 1)}
        self.add(Choice(COUNT, "count", counts, self._lineup.count, self._set_count))
        for seat, player in enumerate(self._lineup.players()):
            self._add_seat(seat, portrait_of(seat, player))
        rules = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(RULES, "rules", rules, self._rules, self._set_rules))
        terms = self._terms
        dice = {False: _("On screen"), True: _("Real dice")}
        self.add(Choice(WHICH_DICE, "dice", dice, terms.real_dice, self._set_real_dice))
        lengths = {best_of: _(name) for best_of, name in BEST_OF_NAMES.items()}
        self.add(Choice(LENGTH, "length", lengths, terms.best_of, self._set_length))
        entries = [Entry("start", _("Start game"), self._start, "dice")]
        if self.app.device.traits.can_serve:
            entries.append(Entry("phones", _("With phones"), self._invite_phones, "phone", not terms.real_dice))
        entries.append(Entry("back", _("Back"), self.back, "back"))
        self.add_buttons(PANEL.buttons(len(entries), 300), entries, first_is_primary=True)

    def _add_seat(self, seat: int, portrait: str) -> None:
        player = self._lineup.typed[seat]
        name, kind = columns(SEATS[seat], 270, REST, gap=12)
        field = TextField(
            name, f"name {seat + 1}", player.name, partial(self._lineup.rename, seat),
            entered=partial(self._focus_on_name, seat + 1), placeholder=self._lineup.default_name(seat),
        )  # fmt: skip
        self.add(field)
        face = Entry(f"face {seat + 1}", "", partial(self._pick_face, seat), portrait)
        self.add(FaceButton(centred_in(PORTRAITS[seat], PORTRAITS[seat].height), face))
        kinds = {None: _("Human")} | {strength: _(name) for strength, name in STRENGTH_NAMES.items()}
        self.add(Choice(kind, f"kind {seat + 1}", kinds, player.computer, partial(self._set_kind, seat)))

    def _pick_face(self, seat: int) -> None:
        others = self._lineup.players()
        del others[seat]
        self.app.push(seat_picker(self.app, others, partial(self._seat, seat)))

    def _seat(self, seat: int, player: Player) -> None:
        self._lineup.typed[seat] = player
        self.rebuild()
        if not (player.name or player.computer):
            self._focus_on_name(seat)

    def _focus_on_name(self, seat: int) -> None:
        """After the last seat comes the choice of rules."""
        self.move_focus(self.widget(f"name {seat + 1}") or self.widget("rules"))

    def _set_count(self, count: int) -> None:
        self._lineup.count = count
        self.rebuild()

    def _set_kind(self, seat: int, computer: Strength | None) -> None:
        self._lineup.set_kind(seat, computer)
        self.rebuild()

    def _set_rules(self, rules: RulesName) -> None:
        self._rules = rules

    def _set_real_dice(self, real_dice: bool) -> None:
        self._terms = replace(self._terms, real_dice=real_dice)
        self.rebuild()

    def _set_length(self, best_of: BestOf) -> None:
        self._terms = replace(self._terms, best_of=best_of)
        self.rebuild()

    def _start(self) -> None:
        if self._check_names():
            self._ways.start(self._lineup.players(), self._rules, self._terms)

    def _invite_phones(self) -> None:
        """Seats without a name are left out, since each phone brings a seat of its own."""
        if self._check_names():
            self._ways.with_phones(Gathering(self._lineup.chosen_players(), self._rules, self._terms.best_of))

    def _check_names(self) -> bool:
        """True if all are allowed. Otherwise it tells the player, and moves the focus to the first bad name."""
        fault = self._lineup.first_fault()
        if fault:
            self.app.audio.play("refuse")
            self.app.notify(fault.message)
            self._focus_on_name(fault.seat)
        return fault is None

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Who is playing?"))
        canvas.label(_("Players"), COUNT_LABEL, SUBHEADING)
        for place in PORTRAITS[self._lineup.count :]:
            canvas.picture(GUEST_PORTRAIT, *place.centre, zoom=0.6875, alpha=0.2)
        canvas.label(_("Variant"), RULES_LABEL, SUBHEADING)
        canvas.label(_("Dice"), TERMS_LABEL, SUBHEADING)
        sides = RULE_SETS[self._rules].sides
        die, words = columns(BLURB, CONTROL_HEIGHT, REST, gap=10)
        canvas.picture(f"d{sides}-{sides}", *die.centre, zoom=0.5)
        canvas.label(_(RULE_BLURBS[self._rules]), words, BODY.coloured(FAINT_INK))
