"""Before a game: how many play, what they are called, and with which dice."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.play.players import Player, Strength, name_fault
from spielkiste.kniffel.play.words import RULE_BLURBS, RULE_NAMES, STRENGTH_NAMES, computer_name
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.kniffel.screens.look import THEME, avatar
from spielkiste.locale import _
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.text import clean_name

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.menu import MainMenu

PANEL = centred(1000, 650, 378)
LEFT, FIELDS = PANEL.left + 40, PANEL.left + 160


class Setup(Form):
    def __init__(self, menu: "MainMenu") -> None:
        super().__init__(menu.app, THEME)
        self._menu = menu
        last = menu.club.saves.value
        self._count = len(last.players) or 2
        self._players = last.players + [Player("")] * (MOST_PLAYERS - len(last.players))
        self._rules = last.rules

    def build(self) -> None:
        counts = {count: str(count) for count in range(1, MOST_PLAYERS + 1)}
        self.add(Choice(FRect(FIELDS, PANEL.top + 48, 800, 46), "count", counts, self._count, self._set_count))
        for seat, player in enumerate(self._players[: self._count]):
            field = TextField(
                FRect(FIELDS, _row_top(seat), 246, 46), f"name {seat + 1}", player.name, partial(self._rename, seat),
                entered=partial(self._focus_on, f"name {seat + 2}"), placeholder=_default_name(seat, player),
            )  # fmt: skip
            self.add(field)
            kinds = {None: _("Human")} | {strength: _(name) for strength, name in STRENGTH_NAMES.items()}
            rect = FRect(FIELDS + 258, _row_top(seat), 542, 46)
            self.add(Choice(rect, f"kind {seat + 1}", kinds, player.computer, partial(self._set_kind, seat)))
        rules = {rules: _(name) for rules, name in RULE_NAMES.items()}
        self.add(Choice(FRect(FIELDS, PANEL.top + 454, 800, 46), "rules", rules, self._rules, self._set_rules))
        start, back = footer_of(PANEL, 2, 300)
        self.add(Button(start, _("Start game"), self._start, "dice", primary=True))
        self.add_back_button(back)

    def _focus_on(self, name: str) -> None:
        by_name = {widget.name: widget for widget in self.widgets}
        self.move_focus(by_name.get(name, by_name["rules"]))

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
        players: list[Player] = []
        for seat, player in enumerate(self._players[: self._count]):
            name = clean_name(player.name) or _default_name(seat, player)
            if fault := name_fault(name, (other.name for other in players)):
                self.app.audio.play("refuse")
                self.app.notify(fault)
                self._focus_on(f"name {seat + 1}")
                return
            players.append(replace(player, name=name))
        self._menu.sit_down(self._menu.club.start(players, self._rules))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Who is playing?"))
        label = Style(24, Face.HEADING)
        canvas.text(_("Players"), LEFT, PANEL.top + 71, label, width=112)
        for seat, player in enumerate(self._players):
            alpha = 1 if seat < self._count else 0.2
            canvas.picture(avatar(seat, player), FIELDS - 44, _row_top(seat) + 23, zoom=0.75, alpha=alpha)
        canvas.text(_("Variant"), LEFT, PANEL.top + 477, label, width=112)
        sides = RULE_SETS[self._rules].sides
        canvas.picture(f"d{sides}-{sides}", FIELDS + 24, PANEL.top + 532, zoom=0.5)
        canvas.text(_(RULE_BLURBS[self._rules]), FIELDS + 58, PANEL.top + 532, Style(20, colour=FAINT_INK), width=740)


def _row_top(seat: int) -> float:
    return PANEL.top + 112 + 55 * seat


def _default_name(seat: int, player: Player) -> str:
    return computer_name(seat) if player.computer else _("Player {number}").format(number=seat + 1)
