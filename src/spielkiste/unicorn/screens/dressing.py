"""Dresses a level's meaning: iced ground with edges, corners and layers, rivers, back walls and decoration."""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import lru_cache
from math import ceil, floor, inf

from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Area, Cell, Ground
from spielkiste.unicorn.screens.differences import area_round, tiles_that_differ, widened
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.rooms import Rooms
from spielkiste.unicorn.screens.strata import BLOCK, Strata
from spielkiste.unicorn.screens.toys import murals_of
from spielkiste.unicorn.screens.walls import walls_of

Piece = tuple[str, int, int]  # a picture, and where its top left corner lies from that of its tile

RIVERS = {Ground.CHOCOLATE: "chocolate", Ground.SYRUP: "toy-syrup"}  # NAME-top stands for the surface's current frame
OVERHANG = 8  # of a ground picture beyond its tile
GLOWING = "fossil", "cave-lantern", "cave-crystal"  # mostly half clear, which run-length coding only slows down
RUN = 4  # so many plain tiles side by side are one picture, since long rows of pixels are copied much faster
LEVEL_SHAPES = 3, 12, 15  # of a layer of ground; these also come as runs
FOSSILS = 8
SYRUPS = 6  # pictures of deep syrup
CROWN = 5  # rows that a tree needs
GARLAND = 3  # tiles long
# A ground picture's number is the sum of its open sides. Each is given with the step to the neighbour there.
_TOP, _RIGHT, _BOTTOM, _LEFT = 1, 2, 4, 8
_SIDES = ((_TOP, 0, -1), (_RIGHT, 1, 0), (_BOTTOM, 0, 1), (_LEFT, -1, 0))
# Variants to choose from. One that is listed more often is seen more often.
_GROUND_VARIANTS = (0, 0, 0, 1, 2)
_WALL_VARIANTS = (0, 1, 2, 0, 1, 2, 3)
_SYRUP_VARIANTS = (*range(SYRUPS), 0, 1, 2, 3, 3)
_CORNERS = (("ne", 1, -1), ("nw", -1, -1), ("se", 1, 1), ("sw", -1, 1))
_TREE_HEIGHT = 212
_LEDGE_BY_NEIGHBOURS = {(False, False): "single", (False, True): "left", (True, False): "right", (True, True): "mid"}


class Depth(IntEnum):
    """From back to front."""

    WALL = auto()
    DECORATION = auto()
    RIVER = auto()
    GROUND = auto()
    FOSSILS = auto()


class Dressing:
    """Says which pictures go on a tile, from the tiles round it."""

    def __init__(self, level: Level, rooms: Rooms, earlier: "Dressing | None" = None) -> None:
        """It takes over from `earlier` what is still true."""
        self._level = level
        self._theme = level.theme
        self._rooms = rooms
        self._walls = walls_of(level)
        self._strata: Strata = Strata(level, earlier._strata if earlier else None)
        if earlier and has_same_parts(level, earlier._level):
            self._murals: list[tuple[Area, str]] = earlier._murals
            self._kept_clear: set[Cell] = earlier._kept_clear
        else:
            self._murals = murals_of(level)
            self._kept_clear = _tiles_to_keep_clear(level)
        # Every tile of a run asks the same.
        self._hollow_runs: dict[Cell, bool] = {}
        self._layer_at = lru_cache(maxsize=16)(self._strata.at)

    def pieces(self, depth: Depth, columns: range, rows: range) -> list[Piece]:
        """Of these tiles, row by row, and in level pixels. The columns are whole runs."""
        self._hollow_runs.clear()
        dress = {
            Depth.WALL: self._wall,
            Depth.DECORATION: self._decoration,
            Depth.RIVER: self._river,
            Depth.GROUND: self._ground,
            Depth.FOSSILS: self._fossil,
        }[depth]
        return [
            (name, column * TILE + x, row * TILE + y)
            for row in rows
            if self._may_have(depth, columns, row)
            for column in columns
            for name, x, y in dress(column, row)
        ]

    def _may_have(self, depth: Depth, columns: range, row: int) -> bool:
        """Most of a level is plain air or plain ground, which is quicker to rule out by the row."""
        tiles = self._tiles_in(columns, row)
        match depth:
            case Depth.WALL:  # it also lies behind the ground's corners at a room or a river
                is_by_a_room = any(self._may_be_indoors(columns, row + down) for down in (-1, 0, 1))
                return is_by_a_room or _has_river(self._tiles_in(range(columns.start - 1, columns.stop + 1), row))
            case Depth.DECORATION:
                if tiles.count(Ground.GROUND) == len(tiles):
                    return False
                return Ground.GROUND in self._tiles_in(columns, row + 1) or self._may_be_indoors(columns, row)
            case Depth.RIVER:
                return _has_river(tiles)
        return Ground.GROUND in tiles or Ground.LEDGE in tiles

    def _tiles_in(self, columns: range, row: int) -> bytes:
        """Beyond the edge of the map, the one tile that goes on there."""
        level = self._level
        first = max(0, min(level.width - 1, columns.start))
        return level.rows[max(0, min(level.height - 1, row))][first : max(first + 1, columns.stop)]

    def _may_be_indoors(self, columns: range, row: int) -> bool:
        """Some of these tiles, or the one on either side."""
        left, right = columns.start - 1, columns.stop + 1
        has_mural = any(
            area.top <= row + 0.5 < area.bottom and area.left < right and left < area.right
            for area, _name in self._murals
        )
        return has_mural or self._rooms.holds_any(left, right, row)

    def differences(self, other: "Dressing") -> dict[Depth, list[Area]]:
        """The other puts the same pieces on all runs that these areas leave out, taking two rows at a time."""
        level, before = self._level, other._level
        if (level.height, level.theme, level.look) != (before.height, before.theme, before.look):
            return {depth: [Area(-inf, -inf, inf, inf)] for depth in Depth}
        tiles = tiles_that_differ(level.rows, before.rows)
        if level.width != before.width:
            tiles.append(Area(min(level.width, before.width) - BLOCK, 0, inf, level.height))
        indoors = tiles_that_differ(self._rooms.rows, other._rooms.rows)
        if self._murals != other._murals:
            indoors += [area for area, _name in self._murals + other._murals]
        cleared = []
        if not has_same_parts(level, before):
            cleared = area_round((level.things.keys() ^ before.things.keys()) | (self._kept_clear ^ other._kept_clear))
        beside = widened(tiles, 1, up=1, down=1)
        areas = {
            Depth.WALL: widened(tiles + indoors, 1, up=1, down=2),
            Depth.DECORATION: widened(tiles + indoors + cleared, GARLAND - 1, up=2, down=CROWN),
            Depth.RIVER: beside,
            Depth.GROUND: beside + self._strata.differences(other._strata),
            Depth.FOSSILS: beside,
        }
        return {depth: [_on_beyond_the_edges(area, level) for area in areas[depth]] for depth in Depth}

    def hides_distance(self, column: int, row: int) -> bool:
        return self._is_ground(column, row) or self._has_wall(column, row) or self._is_deep_river(column, row)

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

    def _is_hollow_run(self, number: int, row: int) -> bool:
        if (number, row) not in self._hollow_runs:
            self._hollow_runs[number, row] = self._look_into_run(number, row)
        return self._hollow_runs[number, row]

    def _look_into_run(self, number: int, row: int) -> bool:
        """Whether one picture can be its back wall, which may then lie partly behind ground."""
        run = range(number * RUN, (number + 1) * RUN)
        rest = [column for column in run if not self._has_wall(column, row)]
        return len(rest) < RUN - 1 and all(self._is_inner_ground(column, row) for column in rest)

    def _is_inner_ground(self, column: int, row: int) -> bool:
        beside = ((column + dx, row + dy) for _bit, dx, dy in _SIDES)
        return self._is_ground(column, row) and not any(self._is_outdoors(*cell) for cell in beside)

    def _has_wall(self, column: int, row: int) -> bool:
        is_in_a_room = self._rooms.holds(column, row)
        is_indoors = is_in_a_room or (self._murals and self._mural_at(column, row))
        return bool(is_indoors) and not self._is_ground(column, row) and not self._is_deep_river(column, row)

    def _mural_at(self, column: int, row: int) -> tuple[Area, str] | None:
        return next(((area, name) for area, name in self._murals if area.holds(column + 0.5, row + 0.5)), None)

    def _is_outdoors(self, column: int, row: int) -> bool:
        return not self.hides_distance(column, row)

    def _wall(self, column: int, row: int) -> Iterator[Piece]:
        """Also behind the ground's edge, whose corners are rounded. Two runs, one on the other, share a picture."""
        wall = self._walls.course(row)
        if self._is_hollow_run(column // RUN, row):
            is_paired = self._is_hollow_run(column // RUN, row + 1 if row % 2 == 0 else row - 1)
            if column % RUN == 0 and not is_paired:
                yield f"{wall}-run-{_scatter(column, row, 3)}", 0, 0
            elif column % RUN == 0 and row % 2 == 0:
                yield f"{wall}-pair-{_scatter(column, row, 3)}", 0, 0
        elif self._has_wall(column, row) or self._is_corner_indoors(column, row):
            yield f"{wall}-{_pick(column, row, _WALL_VARIANTS)}", 0, 0

    def _is_corner_indoors(self, column: int, row: int) -> bool:
        if not self._is_ground(column, row) or (self._is_ground(column - 1, row) and self._is_ground(column + 1, row)):
            return False
        is_corner = not self._is_ground(column, row - 1) or not self._is_ground(column, row + 1)
        return is_corner and self._is_inner_ground(column, row)

    def _ground(self, column: int, row: int) -> Iterator[Piece]:
        if self._at(column, row) == Ground.LEDGE:
            left, right = (self._at(column + side, row) in (Ground.LEDGE, Ground.GROUND) for side in (-1, 1))
            yield f"{self._theme}-ledge-{_LEDGE_BY_NEIGHBOURS[left, right]}", 0, 0
        elif self._is_ground(column, row) and self._layer_at(column // BLOCK, row):
            yield from self._layer(column, row)
        elif self._is_ground(column, row):
            sides = sum(bit for bit, dx, dy in _SIDES if not self._is_ground(column + dx, row + dy))
            if self._at(column, row - 1) in RIVERS:
                sides -= _TOP  # no icing on a river bed
            yield f"{self._theme}-ground-{sides}-{_pick(column, row, _GROUND_VARIANTS)}", -OVERHANG, -OVERHANG
            for corner, dx, dy in _CORNERS:
                beside = self._is_ground(column + dx, row) and self._is_ground(column, row + dy)
                if beside and self._at(column + dx, row + dy) not in (Ground.GROUND, *RIVERS):
                    yield f"{self._theme}-corner-{corner}", -OVERHANG, -OVERHANG

    def _layer(self, column: int, row: int) -> Iterator[Piece]:
        found = self._layer_at(column // BLOCK, row)
        if found is None or column % BLOCK:
            return
        layer, shape = found
        name = f"{self._theme}-layer-{layer}-{shape}"
        is_first = column % RUN == 0
        other_half = self._layer_at(column // BLOCK + (1 if is_first else -1), row)
        if shape not in LEVEL_SHAPES or other_half != found:
            yield name, 0, 0
        elif is_first:
            yield f"{name}-run-{_scatter(column, row, 2)}", 0, 0

    def _fossil(self, column: int, row: int) -> Iterator[Piece]:
        """At most one in a patch of 6 × 4 tiles, and never in its last column or row, so that no two touch."""
        patch_column, patch_row = column // 6, row // 4
        chosen = _scatter(patch_column, patch_row, 5), _scatter(patch_row, patch_column, 3)
        if (column % 6, row % 4) == chosen and self._is_all_ground(column, row, 1):
            yield f"fossil-{_scatter(column, row + 5, FOSSILS)}", -TILE // 2, -TILE // 2

    def _river(self, column: int, row: int) -> Iterator[Piece]:
        if river := RIVERS.get(Ground(self._at(column, row))):
            picture = f"{river}-deep" if self._is_deep_river(column, row) else f"{river}-top"
            if picture == "toy-syrup-deep":
                picture += f"-{_pick(column, row, _SYRUP_VARIANTS)}"
            yield picture, 0, 0
            for side in (-1, 1):  # on under the rounded banks
                if self._is_ground(column + side, row):
                    yield picture, side * TILE, 0

    def _decoration(self, column: int, row: int) -> Iterator[Piece]:
        if self._is_ground(column, row):
            return
        if self._has_wall(column, row):
            yield from self._fittings(column, row)
        elif self._is_free_floor(column, row):
            crown = ((column + dx, row - dy) for dx in (-1, 0, 1) for dy in range(CROWN))
            is_chosen = column % 4 == 0 and _scatter(column, row + 1, 5) < 2
            if is_chosen and all(self._is_plain(*cell) and self._is_outdoors(*cell) for cell in crown):
                yield f"{self._theme}-tree-{_scatter(column, row + 2, 3)}", -TILE, TILE - _TREE_HEIGHT
            elif _scatter(column, row + 3, 4) == 0:
                yield f"{self._theme}-decor-{_scatter(column, row + 4, 6)}", 0, 2

    def _fittings(self, column: int, row: int) -> Iterator[Piece]:
        """Props and a beam hide where the wall ends."""
        mouths = [side for side in (-1, 1) if self._is_outdoors(column + side, row)]
        if mural := self._mural_at(column, row):
            yield from _mural(column, row, *mural)
        elif not mouths:
            yield from self._furniture(column, row)
        for side in mouths:
            yield self._walls.prop, side * 15, 0
        if self._is_outdoors(column, row - 1):
            yield self._walls.beam, 0, -2

    def _furniture(self, column: int, row: int) -> Iterator[Piece]:
        if self._walls.garland:
            yield from self._garland(column, row)
        elif column % 14 == 0 and self._theme == "canyon":  # against other walls it would pass for a barrier
            yield "cave-prop", 0, 0
        elif column % 7 == 4 and self._is_ground(column, row - 1) and self._is_air(column, row + 2):
            if self._is_plain(column, row) and self._is_plain(column, row + 1):
                yield "cave-lantern", -TILE, -TILE // 2
        elif column % 2 == 1 and _scatter(column, row, 4) == 0 and self._is_free_floor(column, row):
            yield f"cave-crystal-{_scatter(column, row + 1, 2)}", -TILE // 2, -TILE

    def _garland(self, column: int, row: int) -> Iterator[Piece]:
        """Under a ceiling, each joined to the next."""
        span = range(column, column + GARLAND)
        if column % GARLAND == 0 and all(self._is_ground(x, row - 1) and self._is_air(x, row) for x in span):
            yield self._walls.garland, 0, 0

    def _is_plain(self, column: int, row: int) -> bool:
        cell = column, row
        return self._is_air(*cell) and cell not in self._level.things and cell not in self._kept_clear

    def _is_free_floor(self, column: int, row: int) -> bool:
        return self._is_plain(column, row) and all(self._is_ground(column + side, row + 1) for side in (-1, 0, 1))


def ground_pictures(level: Level) -> list[str]:
    """How the names begin of all that a level of this look is dressed in, except rivers and those in GLOWING."""
    themed = (f"{level.theme}-{kind}" for kind in ("ground", "layer", "corner", "ledge", "decor", "tree"))
    return [*themed, *walls_of(level).pictures]


def has_same_parts(one: Level, other: Level) -> bool:
    """All but the tiles and the look. It is quick where one was made from the other."""
    return _parts_of(one) == _parts_of(other)


def _parts_of(level: Level) -> tuple[object, ...]:
    return level.things, level.patrols, level.platforms, level.signs, level.toys, level.yards


def _on_beyond_the_edges(area: Area, level: Level) -> Area:
    """Where it touches one, since the tiles there go on for ever."""
    return Area(
        area.left if area.left > 0 else -inf,
        area.top if area.top > 0 else -inf,
        area.right if area.right < level.width else inf,
        area.bottom if area.bottom < level.height else inf,
    )


def _has_river(tiles: bytes) -> bool:
    return Ground.CHOCOLATE in tiles or Ground.SYRUP in tiles


def _mural(column: int, row: int, area: Area, name: str) -> Iterator[Piece]:
    """A rim along its top, and signs in staggered rows below that."""
    down = floor(row + 0.5 - area.top)
    across = floor(column + 0.5 - area.left)
    if down == 0:
        yield f"{name}-rim", 0, 0
    elif down % 4 == 2 and (across + down // 4 * 3) % 6 == 1 and column + 2 <= area.right:
        yield f"{name}-sign", 0, 0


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
