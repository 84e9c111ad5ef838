"""Sets each seat's head start."""

import math
from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.head_starts import STEP
from spielkiste.kniffel.play.lineup import Lineup
from spielkiste.kniffel.play.players import Player, portrait_of
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, NOTE, SUBHEADING
from spielkiste.shell.theme import FAINT_INK, GOOD, INK, WELL
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import REST, Panel, columns, grid_of, inset, rows

SEAT_SIZE = (540, 92)
SEAT_GAP = 12
WORDS_HEIGHT = 96


def suggestion_entry(lineup: Lineup, rules: RulesName, followed: Callable[[], object]) -> Entry:
    def follow() -> None:
        lineup.follow_suggestion(rules)
        followed()

    return Entry("suggestion", _("Even it out"), follow, "hint", lineup.has_new_suggestion(rules))


class HeadStarts(Dialog):
    """It changes the lineup at once."""

    def __init__(self, app: App, lineup: Lineup, rules: RulesName) -> None:
        super().__init__(app)
        self._lineup = lineup
        self._rules = rules
        self._suggested = lineup.suggested_head_starts(rules)
        width, height = SEAT_SIZE
        down = math.ceil(lineup.count / 2)
        self._panel = Panel.around(2 * width + SEAT_GAP, down * (height + SEAT_GAP) + WORDS_HEIGHT)
        seats, self._words = rows(self._panel.body, REST, WORDS_HEIGHT, gap=SEAT_GAP)
        self._places = grid_of(2, down, seats, gap=SEAT_GAP)

    def build(self) -> None:
        for seat, player in enumerate(self._lineup.players()):
            _face, _name, less, _figure, more = _parts_of(self._places[seat])
            fewer_points = partial(self._set, seat, player.head_start - STEP)
            more_points = partial(self._set, seat, player.head_start + STEP)
            label = _("Less head start for {name}").format(name=player.name)
            self.add(StepButton(less, Entry(f"less {seat + 1}", label, fewer_points, "minus"), icon_only=True))
            label = _("More head start for {name}").format(name=player.name)
            self.add(StepButton(more, Entry(f"more {seat + 1}", label, more_points, "plus"), icon_only=True))
        entries = [Entry("done", _("Done"), self.back, "check")]
        if self._suggested:
            entries.append(suggestion_entry(self._lineup, self._rules, self.rebuild))
        self.add_buttons(self._panel.buttons(len(entries), 300), entries, first_is_primary=True)
        self.focus = self.widget("done")

    def _set(self, seat: int, points: int) -> None:
        self._lineup.set_head_start(seat, points)
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Head start"))
        for seat, player in enumerate(self._lineup.players()):
            self._draw_seat(canvas, seat, player)
        canvas.paragraph(self._explanation(), self._words, BODY, MIDDLE, 0.5)

    def _draw_seat(self, canvas: Canvas, seat: int, player: Player) -> None:
        canvas.plate(self._places[seat], WELL)
        face, name, _less, figure, _more = _parts_of(self._places[seat])
        canvas.picture(portrait_of(seat, player), *face.centre)
        if suggested := self._suggested.get(seat):
            name, beneath = rows(name, REST, 34)
            canvas.label(_("Suggested: {points}").format(points=suggested), beneath, NOTE.coloured(GOOD))
        canvas.label(player.name, name, SUBHEADING)
        canvas.label(f"+{player.head_start}", figure, HEADING.coloured(INK if player.head_start else FAINT_INK), MIDDLE)

    def _explanation(self) -> str:
        effect = _("A head start counts for who wins, but not for the high scores.")
        if self._suggested:
            return effect + "\n" + _("The suggestion comes from your recent games of this variant.")
        return effect + "\n" + _("One is suggested once a few games of this variant show a gap between you.")


class StepButton(Button):
    """The name stands beside it, so its label is only for a screen reader."""

    @property
    def tip(self) -> str:
        return ""


def _parts_of(place: Rect) -> list[Rect]:
    """The face, the name, the button for less, the figure, and the button for more."""
    return columns(inset(place, 8), 68, REST, 76, 84, 76, gap=4)
