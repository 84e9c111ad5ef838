"""With real dice: the dialogs in which points are entered, and entries put right."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from spielkiste.kniffel.play.announcements import five_alike_question
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.wishes import Correct, Wish
from spielkiste.kniffel.play.words import box_icon, box_name
from spielkiste.kniffel.rules.boxes import Box, possible_points
from spielkiste.kniffel.rules.game import Enter, Question
from spielkiste.kniffel.rules.rule_sets import RuleSet
from spielkiste.kniffel.screens.box_chooser import BoxChooser
from spielkiste.kniffel.screens.fingers import TARGET, needs_large_targets
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import RIGHT, Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, Message, cancel_entry, closing
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, centred_in, columns, grid_of, rows
from spielkiste.shell.widgets.table import ICON_IN_CELL, Column, Icon, Index, Row, Table

ACROSS = 8  # the most keys in a row
KEY_SIZE = 76
KEY_GAP = 10
BOX_LIST_WIDTH = 280
CORRECTIONS_PANEL = Panel.centred(1000, 650)


class PointsDialog(Dialog):
    """Has a key for each number of points that a box can hold. Given several boxes, it lists them to choose from.

    On a phone the list's rows would be too low, so a button leads to the chooser instead.
    """

    def __init__(self, app: App, rules: RuleSet, boxes: list[Box], entered: Callable[[Enter], object]) -> None:
        super().__init__(app)
        self._rules = rules
        self._boxes = boxes
        self._box = boxes[0]
        self._entered = entered
        self._has_large_targets = needs_large_targets(app)
        self._pitch = TARGET + KEY_GAP if self._has_large_targets else KEY_SIZE
        most = max(len(possible_points(box, rules.sides)) for box in boxes)
        list_width = BOX_LIST_WIDTH + GAP if len(boxes) > 1 else 0
        height = max(math.ceil(most / ACROSS) * self._pitch, 300 if list_width else 0)
        self._panel = Panel.around(list_width + ACROSS * self._pitch, height + GAP)
        listed, self._keys = columns(self._panel.body, list_width, REST)
        self._index = Index(columns(listed, BOX_LIST_WIDTH)[0], "boxes", list(map(box_name, boxes)), self._turn_to)

    @property
    def spoken(self) -> list[str]:
        return [_("How many points for {box}?").format(box=box_name(self._box))]

    def build(self) -> None:
        possible = possible_points(self._box, self._rules.sides)
        across = min(ACROSS, len(possible))
        down = math.ceil(len(possible) / ACROSS)
        places = grid_of(across, down, centred_in(self._keys, across * self._pitch, down * self._pitch), KEY_GAP)
        for place, points in zip(places, possible, strict=False):
            enter = closing(self.app, partial(self._entered, Enter(self._box, points)))
            self.add_button(place, Entry(f"{points} points", str(points), enter))
        if len(self._boxes) > 1 and self._has_large_targets:
            place = centred_in(self._index.rect, height=TARGET)
            self.add_button(place, Entry("boxes", _("Another box"), self._open_chooser, "grid"))
        elif len(self._boxes) > 1:
            self.add(self._index, _("Choose a box"))
        self.add_button(self._panel.buttons(1)[0], cancel_entry(self.back))

    def _open_chooser(self) -> None:
        def choose(box: Box) -> None:
            self._turn_to(self._boxes.index(box))

        self.app.push(BoxChooser(self.app, self._rules, dict.fromkeys(self._boxes), choose))

    def _turn_to(self, row: int) -> None:
        self._box = self._boxes[row]
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, box_name(self._box))


class FiveAlike(Message):
    """Asks what the points of an entry leave open. Escape means no; correcting the entry asks again."""

    def __init__(self, app: App, match: Match, question: Question, want: Callable[[Wish, int], object]) -> None:
        self._deny = partial(want, Correct.answering(question, five_alike=False), question.seat)
        affirm = partial(want, Correct.answering(question, five_alike=True), question.seat)
        answers = [Entry("no", _("No"), self._deny, "cross"), Entry("yes", _("Yes"), affirm, "check")]
        super().__init__(app, _("Extra Kniffel"), five_alike_question(match, question), answers)

    def back(self) -> None:
        self.app.pop()
        self._deny()


class Corrections(Dialog):
    """Asks whose entry is wrong, and which. It begins with the player who has played last."""

    def __init__(self, app: App, match: Match, want: Callable[[Wish, int], object]) -> None:
        super().__init__(app)
        self._match = match
        self._want = want
        self._names = {seat: match.players[seat].name for seat in match.seats_with_entries}

        def turns_since_playing(seat: int) -> int:
            return (match.game.seat - 1 - seat) % len(match.players)

        self._seat = min(self._names, key=turns_since_playing)
        self._has_large_targets = needs_large_targets(app)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs("box-"), Canvas.icon_need("pencil", ICON_IN_CELL)]

    def build(self) -> None:
        whose_height = TARGET if self._has_large_targets else CONTROL_HEIGHT
        row_height = TARGET if self._has_large_targets else 46
        whose, entries = rows(CORRECTIONS_PANEL.body, whose_height, REST, gap=GAP)
        self.add(Choice(whose, "player", self._names, self._seat, self._turn_to), _("Players"))
        filled = self._match.game.cards[self._seat].filled
        newest_first = list(filled)
        newest_first.reverse()

        def row(index: int) -> Row:
            box = newest_first[index]
            return Icon(box_icon(box), coloured=True, zoom=1), box_name(box), str(filled[box]), Icon("pencil")

        def choose(index: int) -> None:
            self._ask(newest_first[index])

        heads = [Column("", 1), Column("", 9), Column("", 2, RIGHT), Column("", 1)]
        table = Table(entries, "entries", heads, len(filled), row, chosen=choose, row_height=row_height)
        self.focus = self.add(table, _("Which box is wrong?"))
        self.add_back_button(CORRECTIONS_PANEL.buttons(1)[0])

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self.rebuild()

    def _ask(self, box: Box) -> None:
        def correct(entry: Enter) -> None:
            self._want(Correct(box, entry), self._seat)

        card = self._match.game.cards[self._seat]
        self.app.replace(PointsDialog(self.app, card.rules, [box, *card.open_boxes], correct))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, CORRECTIONS_PANEL, _("Which box is wrong?"))


def correction_entry(app: App, match: Match, want: Callable[[Wish, int], object]) -> Entry:
    is_possible = bool(match.seats_with_entries)
    return Entry("correct", _("Correct"), lambda: app.push(Corrections(app, match, want)), "pencil", is_possible)
