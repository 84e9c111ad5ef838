"""Where things lie on the set-up screen."""

from typing import NamedTuple

from spielkiste.geometry import BOTTOM, Rect
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.screens.fingers import TARGET
from spielkiste.kniffel.screens.head_start_badge import BADGE_SIZE
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, column_of, columns, grid_of, inset, rows

PANEL = Panel.centred(1200, 670)
_LABELS, _FIELDS = columns(inset(PANEL.body, 10, 0), 144, REST, gap=8)


class SeatPlaces(NamedTuple):
    face: Rect
    name: Rect
    head_start: Rect
    kind: Rect | None  # human or computer; without it, only the face leads to that choice


class SetupLayout:
    """With large targets the seats lie in two rows, and have no room for their kind."""

    def __init__(self, has_large_targets: bool) -> None:
        heights = (TARGET, 2 * TARGET + 8, TARGET, REST, TARGET) if has_large_targets else (44, 294, 44, REST, 44)
        first_row, seats, self.rules, self.blurb, terms = rows(_FIELDS, *heights, gap=12)
        self.count_label, beside_seats, self.rules_label, _unused, self.terms_label = rows(_LABELS, *heights, gap=12)
        self.count, self.head_start, self.suggestion = columns(first_row, REST, 230, 230, gap=12)
        self.which_dice, self.length = columns(terms, 420, REST, gap=GAP)
        self.hint = beside_seats if has_large_targets else None
        self.seats = _seats_in_two_rows(seats) if has_large_targets else _seats_in_a_column(seats, beside_seats)


def _seats_in_a_column(area: Rect, beside: Rect) -> list[SeatPlaces]:
    lines = column_of(MOST_PLAYERS, area, gap=6)
    portraits = column_of(MOST_PLAYERS, beside.moved(40, 0), gap=6)
    seats = []
    for line, portrait in zip(lines, portraits, strict=True):
        name, kind = columns(line, 270, REST, gap=12)
        face = centred_in(portrait, portrait.height)
        seats.append(SeatPlaces(face, name, centred_in(face.moved(-66, 0), *BADGE_SIZE), kind))
    return seats


def _seats_in_two_rows(area: Rect) -> list[SeatPlaces]:
    seats = []
    for cell in grid_of(MOST_PLAYERS // 2, 2, area, gap=8):
        face, name = columns(cell, TARGET, REST, gap=4)
        seats.append(SeatPlaces(face, name, Rect.at(face.bottom_middle, BADGE_SIZE, BOTTOM), kind=None))
    return seats
