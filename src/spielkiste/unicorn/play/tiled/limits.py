"""How much a map may hold. Each limit is far above a real level, and its refusal names it."""

from typing import NamedTuple

from spielkiste.locale import _, later
from spielkiste.storage.text import MEGABYTE

FILE_SIZE = 20 * MEGABYTE
WIDEST, HIGHEST = 2000, 500
CROWD_COLUMNS = 100  # about as far as enemies and platforms are awake


class MapError(ValueError):
    """The cause, in the player's language."""


class Limit(NamedTuple):
    most: int
    refusal: str

    def check(self, count: int) -> None:
        if count > self.most:
            raise MapError(self.cause)

    @property
    def cause(self) -> str:
        return _(self.refusal).format(most=self.most, columns=CROWD_COLUMNS)


TILES = Limit(8 * WIDEST * HIGHEST, later("the map has more than {most} tiles over all its layers and shapes"))
# Only the old XML encoding comes near this one, with an element for each tile.
ELEMENTS = Limit(300_000, later("the file has more than {most} elements; save its tile layers as CSV"))
LINKED_FILES = Limit(50, later("the map uses more than {most} tilesets and templates"))
OBJECTS = Limit(2000, later("the map has more than {most} objects"))
POINTS = Limit(200, later("a path has more than {most} points"))
THINGS = Limit(50_000, later("the map has more than {most} coins and other things"))
CHECKPOINTS = Limit(200, later("the map has more than {most} checkpoints"))
ENEMIES_TOGETHER = Limit(120, later("the map has more than {most} enemies within {columns} columns"))
PLATFORMS_TOGETHER = Limit(120, later("the map has more than {most} platforms within {columns} columns"))
TOYS = Limit(200, later("the map has more than {most} toys and bosses"))


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= WIDEST and 1 <= height <= HIGHEST):
        cause = _("the map has {width} × {height} tiles, and at most {widest} × {highest} are allowed")
        raise MapError(cause.format(width=width, height=height, widest=WIDEST, highest=HIGHEST))
