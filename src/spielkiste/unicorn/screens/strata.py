"""Thick ground darkens in layers, which follow its outline."""

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.screens.differences import set_bits

BLOCK = 2  # tiles side by side that share a picture, which also makes the layers' slopes gentle
DEPTHS = 2, 3, 5  # how many blocks from the nearest air each layer's corners lie
_AIR_AS_DIGITS = bytes(ord("0" if tile == Ground.GROUND else "1") for tile in range(256))


class Strata:
    """It keeps each row of corners as the bits of one number, so that even the largest level is measured at once."""

    def __init__(self, level: Level, earlier: "Strata | None" = None) -> None:
        """The rows that it shares with `earlier` are not looked through again."""
        self._width = -(-level.width // BLOCK)
        self._height = level.height
        known = earlier._airy if earlier else {}
        self._airy: dict[bytes, int] = {
            row: known[row] if row in known else _blocks_with_air(row) for row in level.rows
        }
        airy = [self._airy[row] for row in level.rows]
        shallow = [above | below for above, below in zip([0, *airy], [*airy, 0], strict=True)]
        shallow = [row | row << 1 for row in shallow]
        self._above_layer: list[list[int]] = []
        for depth in range(2, max(DEPTHS) + 1):
            shallow = _spread(shallow)
            if depth in DEPTHS:
                self._above_layer.append(shallow)

    def at(self, block: int, row: int) -> tuple[int, int] | None:
        """The deepest layer that reaches into a block, and its shape there. None near the surface."""
        # The edge of the map goes on beyond it.
        left, right = _within(block, self._width), _within(block + 1, self._width)
        top, bottom = _within(row, self._height), _within(row + 1, self._height)
        found = None
        for layer, above in enumerate(self._above_layer):
            upper, lower = ~above[top], ~above[bottom]
            # The sum of its corners that lie in the layer: 1 for the top left, and on clockwise.
            shape = (upper >> left & 1) + 2 * (upper >> right & 1) + 4 * (lower >> right & 1) + 8 * (lower >> left & 1)
            if not shape:
                break
            found = layer, shape
        return found

    def differences(self, other: "Strata") -> list[Area]:
        """The tiles whose layers are not the same in the other, which must be as high."""
        areas = []
        for ours, theirs in zip(self._above_layer, other._above_layer, strict=True):
            if ours == theirs:
                continue
            for row, (one, another) in enumerate(zip(ours, theirs, strict=True)):
                if one != another:
                    corners = set_bits(one ^ another)
                    areas.append(Area((corners.start - 1) * BLOCK, row - 1, corners.stop * BLOCK, row + 1))
        return areas


def _within(number: int, highest: int) -> int:
    if number < 0:
        return 0
    return number if number < highest else highest


def _blocks_with_air(row: bytes) -> int:
    digits = row.translate(_AIR_AS_DIGITS)
    blocks = 0
    for first in range(min(BLOCK, len(row))):
        one_of_each_block = digits[first::BLOCK]
        blocks |= int(one_of_each_block[::-1], 2)
    return blocks


def _spread(rows: list[int]) -> list[int]:
    """By one step in every direction."""
    wide = [0, *(row << 1 | row | row >> 1 for row in rows), 0]
    return [wide[index] | wide[index + 1] | wide[index + 2] for index in range(len(rows))]
