"""How much a map may hold. Each limit is far above a real level, and its refusal names it."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import ngettext
from spielkiste.storage.text import MEGABYTE

FILE_SIZE = 20 * MEGABYTE
WIDEST, HIGHEST = 2000, 500
CROWD_COLUMNS = 100  # about as far as enemies and platforms are awake


class MapError(ValueError):
    """The cause, in the player's language."""


class Limit(NamedTuple):
    most: int
    refusal: Callable[[int], str]  # words it for that number, in the language of the moment

    def check(self, count: int) -> None:
        if count > self.most:
            raise MapError(self.cause)

    @property
    def cause(self) -> str:
        within = ngettext("within {n} column", "within {n} columns", CROWD_COLUMNS)
        return self.refusal(self.most).format(within=within)


TILES = Limit(
    8 * WIDEST * HIGHEST,
    lambda most: ngettext(
        "the map has more than {n} tile over all its layers and shapes",
        "the map has more than {n} tiles over all its layers and shapes",
        most,
    ),
)
# Only the old XML encoding comes near this one, with an element for each tile.
ELEMENTS = Limit(
    300_000,
    lambda most: ngettext(
        "the file has more than {n} element; save its tile layers as CSV",
        "the file has more than {n} elements; save its tile layers as CSV",
        most,
    ),
)
LINKED_FILES = Limit(
    50,
    lambda most: ngettext(
        "the map uses more than {n} tileset or template", "the map uses more than {n} tilesets and templates", most
    ),
)
OBJECTS = Limit(
    2000, lambda most: ngettext("the map has more than {n} object", "the map has more than {n} objects", most)
)
POINTS = Limit(200, lambda most: ngettext("a path has more than {n} point", "a path has more than {n} points", most))
THINGS = Limit(
    50_000,
    lambda most: ngettext(
        "the map has more than {n} coin or other thing", "the map has more than {n} coins and other things", most
    ),
)
CHECKPOINTS = Limit(
    200, lambda most: ngettext("the map has more than {n} checkpoint", "the map has more than {n} checkpoints", most)
)
ENEMIES_TOGETHER = Limit(
    120,
    lambda most: ngettext(
        "the map has more than {n} enemy {within}", "the map has more than {n} enemies {within}", most
    ),
)
PLATFORMS_TOGETHER = Limit(
    120,
    lambda most: ngettext(
        "the map has more than {n} platform {within}", "the map has more than {n} platforms {within}", most
    ),
)
TOYS = Limit(
    200,
    lambda most: ngettext("the map has more than {n} toy or boss", "the map has more than {n} toys and bosses", most),
)


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= WIDEST and 1 <= height <= HIGHEST):
        cause = ngettext(
            "the map has {width} × {n} tile, and at most {widest} × {highest} are allowed",
            "the map has {width} × {n} tiles, and at most {widest} × {highest} are allowed",
            height,
        )
        raise MapError(cause.format(width=width, widest=WIDEST, highest=HIGHEST))
