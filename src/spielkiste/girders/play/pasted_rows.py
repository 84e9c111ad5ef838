"""Finds the rows of a level in a pasted text, such as a message from a chat."""

import re

from spielkiste.girders.rules.tiles import Tile
from spielkiste.storage.text import numbered_lines

_TILE_LETTERS = {tile.value for tile in Tile}
_MOST_STRAYS = 0.2  # the share of a row that may be letters and digits which are no tile
_QUOTE_MARKS = re.compile("^(> ?)+")
_CODE_FENCE = "```"
_IN_EVERY_LEVEL = ("M", "[Dd]", "[_W]")  # patterns for a Mini, a door, and air or a wall


def rows_in(text: str) -> str | None:
    """The rows, without the words above and below them or a chat's marks for a quote. None if there is no level."""
    lines = [_QUOTE_MARKS.sub("", line) for _number, line in numbered_lines(text)]
    indices = [index for index, line in enumerate(lines) if _is_row(line)]
    if not indices:
        return None
    first, last = indices[0], indices[-1]
    rows = lines[first : last + 1]
    if any(_is_prose(row) for row in rows):
        return None
    # A lone line such as "M/W/D" says too little, unless all of it is tiles.
    if len(rows) == 1 and not set(rows[0].strip()) <= _TILE_LETTERS:
        return None
    joined = "\n".join(rows)
    if not all(re.search(pattern, joined) for pattern in _IN_EVERY_LEVEL):
        return None
    return "\n" * first + joined  # so that a refusal names the line of the paste


def _is_row(line: str) -> bool:
    return bool(line.strip()) and not _is_prose(line)


def _is_prose(line: str) -> bool:
    """No vowel is a tile, so every sentence has many other letters. A row has at most a slip or two."""
    if line.strip() == _CODE_FENCE:
        return True
    signs = "".join(line.split())
    strays = [sign for sign in signs if sign.isalnum() and sign not in _TILE_LETTERS]
    return len(strays) > _MOST_STRAYS * len(signs)
