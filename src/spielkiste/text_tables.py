"""Lines up what a command prints in columns, with no borders and no colour."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

WIDEST_LINE = 1000  # wider than any row, so that none is wrapped, whatever the terminal's width


class TextColumn(NamedTuple):
    least_width: int = 0
    justify: Literal["left", "right"] = "left"
    gap_before: int = 0


def lined_up(columns: Sequence[TextColumn], rows: Iterable[Sequence[str]]) -> list[str]:
    """One line for each row. A cell is never read as markup."""
    # Only now, so that a command that prints JSON need not wait for rich.
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Table
    from rich.text import Text

    table = Table.grid()
    for column in columns:
        table.add_column(justify=column.justify, min_width=column.gap_before + column.least_width)
    for row in rows:
        cells = zip(row, columns, strict=True)
        table.add_row(*(Padding(Text(cell), (0, 0, 0, column.gap_before)) for cell, column in cells))
    console = Console(width=WIDEST_LINE, color_system=None)
    with console.capture() as capture:
        console.print(table)
    return [line.rstrip() for line in capture.get().splitlines()]
