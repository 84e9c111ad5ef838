"""Before a game: how many play, what they are called, and with which dice."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from spielkiste.kniffel.play.announcements import head_start_line
from spielkiste.kniffel.play.evening import BestOf, Terms
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.lineup import Lineup
from spielkiste.kniffel.play.players import GUEST_PORTRAIT, Player, Strength, portrait_of
from spielkiste.kniffel.play.words import BEST_OF_NAMES, RULE_BLURBS, RULE_NAMES, STRENGTH_NAMES
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.kniffel.screens.fingers import needs_large_targets
from spielkiste.kniffel.screens.head_start_badge import BADGE_NEED, draw_badge
from spielkiste.kniffel.screens.head_starts import HeadStarts, suggestion_entry
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.seats import seat_picker
from spielkiste.kniffel.screens.setup_layout import PANEL, SeatPlaces, SetupLayout
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, NOTE, SUBHEADING
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.faces import FACE_SIZE, FaceButton
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, columns
from spielkiste.shell.widgets.text_field import TextField

DIE_ZOOM = 0.5


class SetupWays(NamedTuple):
    start: Callable[[list[Player], RulesName, Terms], object]
    with_phones: Callable[[Gathering], object]


class SeatFace(FaceButton):
    """The name stands beside it, so its label is only for a screen reader."""

    def __init__(self, places: SeatPlaces, entry: Entry, head_start: int) -> None:
        super().__init__(places.face, entry)
        self._badge = places.head_start
        self._head_start = head_start

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if self._head_start:
            draw_badge(canvas, self._badge, self._head_start)

    @property
    def tip(self) -> str:
        return ""


class Setup(Form):
    """It begins with the lineup, the rules and the terms that it is given."""

    def __init__(self, app: App, lineup: Lineup, rules: RulesName, terms: Terms, ways: SetupWays) -> None:
        super().__init__(app, THEME)
        self._lineup = lineup
        self._rules = rules
        self._terms = terms
        self._ways = ways
        self._layout = SetupLayout(needs_large_targets(app))

    @property
    def spoken(self) -> list[str]:
        lines = [_("Who is playing?"), _(RULE_BLURBS[self._rules])]
        if head_starts := head_start_line(self._lineup.players()):
            lines.append(head_starts)
        return lines

    @property
    def _face_zoom(self) -> float:
        return min(self._layout.seats[0].face.size) / FACE_SIZE

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        faces = self.art.needs("face-", "computer-", zoom=self._face_zoom)
        dice = [Need("d6-6", DIE_ZOOM), Need("d8-8", DIE_ZOOM)]
        return [*super().needs(canvas), *faces, *dice, BADGE_NEED, Canvas.icon_need("keyboard")]

    def build(self) -> None:
        layout = self._layout
        counts = {count: str(count) for count in range(1, MOST_PLAYERS + 1)}
        self.add(Choice(layout.count, "count", counts, self._lineup.count, self._set_count), _("Number of players"))
        for seat, player in enumerate(self._lineup.players()):
            self._add_seat(seat, portrait_of(seat, player), player.head_start)
        rules = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(layout.rules, "rules", rules, self._rules, self._set_rules), _("Variant"))
        terms = self._terms
        dice = {False: _("On screen"), True: _("Real dice")}
        self.add(Choice(layout.which_dice, "dice", dice, terms.real_dice, self._set_real_dice), _("Dice"))
        lengths = {best_of: _(name) for best_of, name in BEST_OF_NAMES.items()}
        self.add(Choice(layout.length, "length", lengths, terms.best_of, self._set_length), _("Length"))
        entries = [Entry("start", _("Start game"), self._start, "dice")]
        if self.app.device.traits.can_serve:
            entries.append(Entry("phones", _("With phones"), self._invite_phones, "phone", not terms.real_dice))
        entries.append(Entry("back", _("Back"), self.back, "back"))
        self.add_buttons(PANEL.buttons(len(entries), 300), entries, first_is_primary=True)
        head_start = Entry("head-start", _("Head start"), self._ask_for_head_starts, "flag", self._lineup.count > 1)
        self.add_button(layout.head_start, head_start)
        self.add_button(layout.suggestion, suggestion_entry(self._lineup, self._rules, self._show_head_starts))

    def _add_seat(self, seat: int, portrait: str, head_start: int) -> None:
        player = self._lineup.typed[seat]
        places = self._layout.seats[seat]
        number = seat + 1
        field = TextField(
            places.name, f"name {number}", player.name, partial(self._rename, seat),
            entered=partial(self._focus_on_name, seat + 1), placeholder=self._lineup.default_name(seat),
        )  # fmt: skip
        self.add(field, _("Name of player {number}").format(number=number))
        face = Entry(f"face {number}", "", partial(self._pick_face, seat), portrait)
        kinds = {None: _("Human")} | {strength: _(name) for strength, name in STRENGTH_NAMES.items()}
        label = _("Player {number} ({kind}): choose who plays").format(number=number, kind=kinds[player.computer])
        self.add(SeatFace(places, face, head_start), label)
        if places.kind:
            kind = Choice(places.kind, f"kind {number}", kinds, player.computer, partial(self._set_kind, seat))
            self.add(kind, _("Player {number}: human or computer").format(number=number))

    def _rename(self, seat: int, name: str) -> None:
        """The form is not built anew while somebody types."""
        self._lineup.rename(seat, name)
        if suggestion := self.widget("suggestion"):
            suggestion.enabled = self._lineup.has_new_suggestion(self._rules)

    def _ask_for_head_starts(self) -> None:
        self.app.push(HeadStarts(self.app, self._lineup, self._rules))

    def _show_head_starts(self) -> None:
        self.rebuild()
        self.focus = self.widget("head-start")

    def _offer_to_the_family(self, first_seat: int) -> None:
        """Asks who takes each empty seat from that one on, for as long as the answer is somebody of the family."""
        seat = self._lineup.seat_to_offer(first_seat)
        if seat is None:
            return

        def seat_and_go_on(player: Player) -> None:
            self._seat(seat, player)
            if player.name:
                self._offer_to_the_family(seat + 1)

        self.app.push(seat_picker(self.app, self._lineup.players(), seat_and_go_on))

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
        first_new_seat = self._lineup.count
        self._lineup.count = count
        self.rebuild()
        self._offer_to_the_family(first_new_seat)

    def _set_kind(self, seat: int, computer: Strength | None) -> None:
        self._lineup.set_kind(seat, computer)
        self.rebuild()

    def _set_rules(self, rules: RulesName) -> None:
        self._rules = rules
        self.rebuild()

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
        layout = self._layout
        self.draw_panel(canvas, PANEL, _("Who is playing?"))
        canvas.label(_("Players"), layout.count_label, SUBHEADING)
        if layout.hint:
            canvas.paragraph(_("Tap a face to seat a computer."), layout.hint, NOTE.coloured(FAINT_INK), valign=0.5)
        for places in layout.seats[self._lineup.count :]:
            canvas.picture(GUEST_PORTRAIT, *places.face.centre, zoom=self._face_zoom, alpha=0.2)
        canvas.label(_("Variant"), layout.rules_label, SUBHEADING)
        canvas.label(_("Dice"), layout.terms_label, SUBHEADING)
        sides = RULE_SETS[self._rules].sides
        die, words = columns(layout.blurb, CONTROL_HEIGHT, REST, gap=10)
        canvas.picture(f"d{sides}-{sides}", *die.centre, zoom=DIE_ZOOM)
        canvas.label(_(RULE_BLURBS[self._rules]), words, BODY.coloured(FAINT_INK))
