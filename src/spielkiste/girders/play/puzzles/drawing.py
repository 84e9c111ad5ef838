"""Letters by their cells, from which both generators put their levels together."""

from spielkiste.girders.rules.level import Cell

BLANK = "."  # left for the scenery to fill; an empty tile is air that a Mini needs
WAY = ">"  # where the Mini comes in or goes out

Drawing = dict[Cell, str]


def drawn(text: str) -> Drawing:
    """Without the blanks."""
    return {
        (column, row): letter
        for row, letters in enumerate(text.split())
        for column, letter in enumerate(letters)
        if letter != BLANK
    }


def width_of(drawing: Drawing) -> int:
    return 1 + max(column for column, _row in drawing)


def height_of(drawing: Drawing) -> int:
    return 1 + max(row for _column, row in drawing)


def moved(drawing: Drawing, across: int, down: int) -> Drawing:
    return {(column + across, row + down): letter for (column, row), letter in drawing.items()}


def mirrored(drawing: Drawing) -> Drawing:
    last = width_of(drawing) - 1
    return {(last - column, row): letter for (column, row), letter in drawing.items()}
