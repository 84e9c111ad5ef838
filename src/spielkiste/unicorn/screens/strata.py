"""Thick ground darkens in layers, which follow its outline."""

from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Ground

BLOCK = 2  # tiles side by side that share a picture, which also makes the layers' slopes gentle
DEPTHS = 2, 3, 5  # how many blocks from the nearest air each layer's corners lie
# A block's shape is the sum of its corners that lie in the layer. Each is given with the step to it.
_CORNERS = ((1, 0, 0), (2, 1, 0), (4, 1, 1), (8, 0, 1))


class Strata:
    """It keeps each row of corners as the bits of one number, so that even the largest level is measured at once."""

    def __init__(self, level: Level) -> None:
        self._width = -(-level.width // BLOCK)
        self._height = level.height
        airy = [_blocks_with_air(row) for row in level.rows]
        shallow = [above | below for above, below in zip([0, *airy], [*airy, 0], strict=True)]
        shallow = [row | row << 1 for row in shallow]
        self._above_layer: list[list[int]] = []
        for depth in range(2, max(DEPTHS) + 1):
            shallow = _spread(shallow)
            if depth in DEPTHS:
                self._above_layer.append(shallow)

    def at(self, block: int, row: int) -> tuple[int, int] | None:
        """The deepest layer that reaches into a block, and its shape there. None near the surface."""
        found = None
        for layer in range(len(DEPTHS)):
            shape = sum(bit for bit, dx, dy in _CORNERS if self._is_in(layer, block + dx, row + dy))
            if not shape:
                break
            found = layer, shape
        return found

    def _is_in(self, layer: int, corner: int, row: int) -> bool:
        """The edge of the map goes on beyond it."""
        corners = self._above_layer[layer][max(0, min(self._height, row))]
        return not corners >> max(0, min(self._width, corner)) & 1


def _blocks_with_air(row: bytes) -> int:
    blocks = {column // BLOCK for column, tile in enumerate(row) if tile != Ground.GROUND}
    return sum(1 << block for block in blocks)


def _spread(rows: list[int]) -> list[int]:
    """By one step in every direction."""
    wide = [0, *(row << 1 | row | row >> 1 for row in rows), 0]
    return [wide[index] | wide[index + 1] | wide[index + 2] for index in range(len(rows))]
