"""Dresses a level's meaning: iced ground with edges and corners, rivers, caves and decoration."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from itertools import groupby, repeat
from math import ceil, floor

from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Cell, Ground
from spielkiste.unicorn.screens.look import TILE

Piece = tuple[str, int, int]  # a picture, and where its top left corner lies from that of its tile

RIVERS = {Ground.CHOCOLATE: "chocolate", Ground.SYRUP: "toy-syrup"}  # NAME-top stands for the surface's current frame
OVERHANG = 8  # of a ground picture beyond its tile
GLOWING = "fossil", "cave-lantern", "cave-crystal"  # mostly half clear, which run-length coding only slows down
RUN = 4  # so many plain tiles side by side are one picture, since long rows of pixels are copied much faster
SHORTEST_CAVE = 100  # columns; a shorter roof is only an overhang, with the sky behind it
# A ground picture's number is the sum of its open sides. Each is given with the step to the neighbour there.
_TOP, _RIGHT, _BOTTOM, _LEFT = 1, 2, 4, 8
_SIDES = ((_TOP, 0, -1), (_RIGHT, 1, 0), (_BOTTOM, 0, 1), (_LEFT, -1, 0))
# Variants to choose from. One that is listed more often is seen more often.
_GROUND_VARIANTS = (0, 0, 0, 1, 2)
_CAVE_WALL_VARIANTS = (0, 1, 2, 0, 1, 2, 3)
_CORNERS = (("ne", 1, -1), ("nw", -1, -1), ("se", 1, 1), ("sw", -1, 1))
_TREE_HEIGHT = 212
_LEDGE_BY_NEIGHBOURS = {(False, False): "single", (False, True): "left", (True, False): "right", (True, True): "mid"}


class Depth(IntEnum):
    """From back to front."""

    CAVE = auto()
    DECORATION = auto()
    RIVER = auto()
    GROUND = auto()
    FOSSILS = auto()


class Dressing:
    """Says which pictures go on a tile, from the tiles round it."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._theme = level.theme
        self._roofs = cave_roofs(level)
        self._kept_clear = _tiles_to_keep_clear(level)
        # Every tile of a run asks the same.
        self._is_buried_run = lru_cache(maxsize=16)(self._look_round_run)
        self._is_hollow_run = lru_cache(maxsize=16)(self._look_into_run)
        # The view moves by a tile at a time, so nearly all of it was asked about before.
        self._is_covered = lru_cache(maxsize=2048)(self._hides_distance)

    @property
    def pictures(self) -> list[str]:
        """How the names of all that it may use begin, except those in GLOWING."""
        themed = (f"{self._theme}-{kind}" for kind in ("ground", "corner", "ledge", "decor", "tree"))
        rivers = [name for ground, name in RIVERS.items() if ground in self._level.grounds]
        return [*themed, *rivers, "cave-wall", "cave-run", "cave-prop"]

    def pieces(self, column: int, row: int) -> dict[Depth, Iterator[Piece]]:
        return {
            Depth.CAVE: self._cave(column, row),
            Depth.DECORATION: self._decoration(column, row),
            Depth.RIVER: self._river(column, row),
            Depth.GROUND: self._ground(column, row),
            Depth.FOSSILS: self._fossil(column, row),
        }

    def open_rows(self, columns: range, rows: range) -> range:
        """From the first to the last in which the distance shows somewhere."""
        while rows and self._is_closed(columns, rows[0]):
            rows = rows[1:]
        while rows and self._is_closed(columns, rows[-1]):
            rows = rows[:-1]
        return rows

    def _is_closed(self, columns: range, row: int) -> bool:
        return all(map(self._is_covered, columns, repeat(row)))  # `map` is much faster than a loop

    def _hides_distance(self, column: int, row: int) -> bool:
        return self._in_cave(column, row) or self._is_ground(column, row) or self._is_deep_river(column, row)

    def _is_deep_river(self, column: int, row: int) -> bool:
        return self._at(column, row) in RIVERS and self._at(column, row - 1) in (*RIVERS, Ground.GROUND)

    def _at(self, column: int, row: int) -> int:
        """The edge of the map goes on beyond it, for a window that is larger than the level."""
        level = self._level
        if 0 <= row < level.height and 0 <= column < level.width:  # twice as quick, and nearly always so
            return level.rows[row][column]
        nearest_row = max(0, min(level.height - 1, row))
        nearest_column = max(0, min(level.width - 1, column))
        return level.rows[nearest_row][nearest_column]

    def _is_air(self, column: int, row: int) -> bool:
        return self._at(column, row) == Ground.AIR

    def _is_ground(self, column: int, row: int) -> bool:
        return self._at(column, row) == Ground.GROUND

    def _is_all_ground(self, column: int, row: int, reach: int) -> bool:
        around = range(-reach, reach + 1)
        return all(self._is_ground(column + dx, row + dy) for dx in around for dy in around)

    def _look_round_run(self, number: int, row: int) -> bool:
        around = range(number * RUN - 1, (number + 1) * RUN + 1)
        return all(self._is_ground(column, row + dy) for dy in (-1, 0, 1) for column in around)

    def _look_into_run(self, number: int, row: int) -> bool:
        run = range(number * RUN, (number + 1) * RUN)
        return all(self._in_cave(column, row) and not self._is_ground(column, row) for column in run)

    def _in_cave(self, column: int, row: int) -> bool:
        return column in self._roofs and row > self._roofs[column]

    def _cave(self, column: int, row: int) -> Iterator[Piece]:
        """Also behind the ground's edge, whose corners are rounded."""
        if column not in self._roofs or self._is_buried_run(column // RUN, row):
            return
        if self._is_hollow_run(column // RUN, row):
            if column % RUN == 0:
                yield f"cave-run-{_scatter(column, row, 3)}", 0, 0
            return
        reach = (-1, 0, 1) if self._is_ground(column, row) else (0,)
        around = [(column + dx, row + dy) for dx in reach for dy in reach]
        hollows = [cell for cell in around if not self._is_ground(*cell)]
        if hollows and all(self._in_cave(*cell) for cell in hollows):
            yield f"cave-wall-{_pick(column, row, _CAVE_WALL_VARIANTS)}", 0, 0

    def _ground(self, column: int, row: int) -> Iterator[Piece]:
        if self._at(column, row) == Ground.LEDGE:
            left, right = (self._at(column + side, row) in (Ground.LEDGE, Ground.GROUND) for side in (-1, 1))
            yield f"{self._theme}-ledge-{_LEDGE_BY_NEIGHBOURS[left, right]}", 0, 0
        elif self._is_ground(column, row) and self._is_buried_run(column // RUN, row):
            if column % RUN == 0:
                yield f"{self._theme}-ground-run-{_scatter(column, row, 3)}", 0, 0
        elif self._is_ground(column, row):
            sides = sum(bit for bit, dx, dy in _SIDES if not self._is_ground(column + dx, row + dy))
            if self._at(column, row - 1) in RIVERS:
                sides -= _TOP  # no icing on a river bed
            yield f"{self._theme}-ground-{sides}-{_pick(column, row, _GROUND_VARIANTS)}", -OVERHANG, -OVERHANG
            for corner, dx, dy in _CORNERS:
                beside = self._is_ground(column + dx, row) and self._is_ground(column, row + dy)
                if beside and self._at(column + dx, row + dy) not in (Ground.GROUND, *RIVERS):
                    yield f"{self._theme}-corner-{corner}", -OVERHANG, -OVERHANG

    def _fossil(self, column: int, row: int) -> Iterator[Piece]:
        """At most one in a patch of 6 × 4 tiles, and never in its last column or row, so that no two touch."""
        patch_column, patch_row = column // 6, row // 4
        chosen = _scatter(patch_column, patch_row, 5), _scatter(patch_row, patch_column, 3)
        if (column % 6, row % 4) == chosen and self._is_all_ground(column, row, 1):
            yield f"fossil-{_scatter(column, row + 5, 5)}", -TILE // 2, -TILE // 2

    def _river(self, column: int, row: int) -> Iterator[Piece]:
        if river := RIVERS.get(Ground(self._at(column, row))):
            picture = f"{river}-deep" if self._is_deep_river(column, row) else f"{river}-top"
            yield picture, 0, 0
            for side in (-1, 1):  # on under the rounded banks
                if self._is_ground(column + side, row):
                    yield picture, side * TILE, 0

    def _decoration(self, column: int, row: int) -> Iterator[Piece]:
        if self._is_ground(column, row):
            return
        if self._in_cave(column, row):
            yield from self._cave_fittings(column, row)
        elif self._is_free_floor(column, row):
            crown = [(column + dx, row - dy) for dx in (-1, 0, 1) for dy in range(5)]
            roomy = all(self._is_air(*cell) and cell not in self._kept_clear for cell in crown)
            if roomy and column % 4 == 0 and _scatter(column, row + 1, 5) < 2:
                yield f"{self._theme}-tree-{_scatter(column, row + 2, 3)}", -TILE, TILE - _TREE_HEIGHT
            elif _scatter(column, row + 3, 4) == 0:
                yield f"{self._theme}-decor-{_scatter(column, row + 4, 6)}", 0, 2

    def _cave_fittings(self, column: int, row: int) -> Iterator[Piece]:
        open_sides = [side for side in (-1, 1) if self._is_air(column + side, row)]
        mouths = [side for side in open_sides if not self._in_cave(column + side, row)]
        if mouths:  # a prop hides where the wall ends
            yield "cave-prop", mouths[0] * 15, 0
        elif column % 14 == 0:
            yield "cave-prop", 0, 0
        elif column % 7 == 4 and self._is_ground(column, row - 1) and self._is_air(column, row + 2):
            yield "cave-lantern", -TILE, -TILE // 2
        elif column % 2 == 1 and _scatter(column, row, 3) == 0 and self._is_free_floor(column, row):
            yield f"cave-crystal-{_scatter(column, row + 1, 2)}", -TILE // 2, -TILE

    def _is_free_floor(self, column: int, row: int) -> bool:
        cell = column, row
        is_free = self._is_air(*cell) and cell not in self._level.things and cell not in self._kept_clear
        return is_free and all(self._is_ground(column + side, row + 1) for side in (-1, 0, 1))


def cave_roofs(level: Level) -> dict[int, int]:
    """For each column of a cave, the row at which its roof begins. A cave is a long hollow with ground above and below.

    The top row does not count, since some authors paint a frame round their map.
    """
    columns = [bytes(column) for column in zip(*level.rows, strict=True)]
    roofs = [column.find(Ground.GROUND, 1) for column in columns]  # −1 where there is none

    def is_hollow(column: int) -> bool:
        tiles = columns[column]
        roof = roofs[column]
        lowest_floor = tiles.rfind(Ground.GROUND)
        return roof > 0 and Ground.AIR in tiles[roof:lowest_floor]

    in_caves: dict[int, int] = {}
    for hollow, side_by_side in groupby(range(level.width), is_hollow):
        stretch = list(side_by_side)
        if hollow and len(stretch) >= SHORTEST_CAVE:
            in_caves |= {column: roofs[column] for column in stretch}
    return in_caves


def _tiles_to_keep_clear(level: Level) -> set[Cell]:
    """The tiles round all that a player must make out at a glance."""
    spots = [cell for thing in (Thing.GOAL, Thing.CHECKPOINT, Thing.JUMP_PAD) for cell in level.cells(thing)]
    feet = [sign.at for sign in level.signs] + [patrol.path[0] for patrol in level.patrols]
    spots += [(floor(x), ceil(y) - 1) for x, y in feet]
    spots += [(floor(x), floor(y)) for platform in level.platforms for x, y in platform.path]
    spots += [toy.tile for toy in level.toys if toy.tile]
    return {(column + side, row) for column, row in set(spots) for side in (-1, 0, 1)}


def _pick(column: int, row: int, variants: tuple[int, ...]) -> int:
    return variants[_scatter(column, row, len(variants))]


def _scatter(column: int, row: int, choices: int) -> int:
    """A number below `choices` that looks random, and is the same every time. The large factors only stir the bits."""
    mixed = (column * 374761393 + row * 668265263) & 0xFFFFFFFF
    mixed ^= mixed >> 13
    mixed *= 1274126177
    middle_bits = (mixed >> 11) & 0xFFFFF
    return middle_bits % choices
