"""Reads a Tiled map as a level, or says what is wrong with it."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import pytiled_parser
from pytiled_parser.tiled_object import TiledObject

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled import objects
from spielkiste.unicorn.play.tiled.mending import WITHOUT_FLIPS, MendedMap, check_size
from spielkiste.unicorn.play.tiled.tile_data import MapError
from spielkiste.unicorn.rules import enemy, space
from spielkiste.unicorn.rules.game import kills_at_once
from spielkiste.unicorn.rules.level import Cell, Ground, Level, Patrol, Point, Thing
from spielkiste.unicorn.rules.tuning import MOST_EXTRA_LIVES

THEMES = ("forest", "canyon", "sky")
MOST_THINGS = 50_000
MOST_CHECKPOINTS = 200

_GROUNDS = {ground.name.lower(): ground for ground in Ground if ground}
_THINGS = {thing.value: thing for thing in Thing}


@dataclass(frozen=True)
class MapFile:
    level: Level
    counts: dict[str, int]  # by class
    warnings: list[str]


def read_map(path: Path) -> MapFile:
    """Raises FileError."""
    try:
        return _Reader(MendedMap(path)).read()
    except MapError as error:
        raise DamagedFileError(path, str(error)) from error


class _Reader:
    def __init__(self, mended: MendedMap) -> None:
        self._map, self._header = mended, mended.header
        self._ground: dict[int, dict[int, Ground]] = {}  # by row, then column
        self._things: dict[Cell, tuple[Thing, ...]] = {}
        self._objects: list[tuple[TiledObject, list[Point]]] = []
        self._unknown: set[str] = set()
        self._warnings: list[str] = []

    def read(self) -> MapFile:
        for layer in self._map.layers():
            x, y = layer.offset.x / self._header.tilewidth, layer.offset.y / self._header.tileheight
            if isinstance(layer, pytiled_parser.TileLayer):
                for chunk in layer.chunks or ():
                    self._paint(chunk.data, int(chunk.coordinates.x) + round(x), int(chunk.coordinates.y) + round(y))
            elif isinstance(layer, pytiled_parser.ObjectLayer):
                for thing in layer.tiled_objects:
                    self._place(thing, x, y)
        level = self._level()
        _check_playable(level)
        if self._unknown:
            self._warnings.append(
                _("Unknown classes are ignored: {names}").format(names=excerpt(", ".join(sorted(self._unknown))))
            )
        return MapFile(level, self._counts(level), self._warnings)

    def _paint(self, rows: list[list[int]], left: int, top: int) -> None:
        for row, numbers in enumerate(rows, top):
            for column, number in enumerate(numbers, left):
                if number:
                    self._put(self._map.classes.get(number & WITHOUT_FLIPS, ""), column, row)

    def _put(self, name: str, column: int, row: int) -> None:
        if not (self._header.infinite or (0 <= column < self._header.width and 0 <= row < self._header.height)):
            return
        if name in _GROUNDS:
            painted = self._ground.setdefault(row, {})
            painted[column] = max(painted.get(column, Ground.AIR), _GROUNDS[name])
        elif name in _THINGS:
            self._things[column, row] = tuple(sorted({*self._things.get((column, row), ()), _THINGS[name]}))
            if len(self._things) > MOST_THINGS:
                raise MapError(_("the map holds too much"))
        elif name:
            self._unknown.add(name)

    def _place(self, thing: TiledObject, left: float, top: float) -> None:
        path = [
            (left + x / self._header.tilewidth, top + y / self._header.tileheight)
            for x, y in objects.path_in_pixels(thing)
        ]
        if thing.class_ in objects.CLASSES:
            self._objects.append((thing, path))
        else:
            self._put(thing.class_, int(path[0][0] // 1), int((path[0][1] - 0.01) // 1))

    def _bounds(self) -> tuple[range, range]:
        """An infinite map grows from its stated size to hold all that is painted."""
        columns = [0, self._header.width - 1, *(column for column, _row in self._things)]
        columns += [end(painted) for painted in self._ground.values() for end in (min, max)]
        rows = [0, self._header.height - 1, *self._ground, *(row for _column, row in self._things)]
        return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)

    def _level(self) -> Level:
        columns, rows = self._bounds()
        check_size(len(columns), len(rows))
        placed = objects.Objects()
        for thing, path in self._objects:
            # Rounded, so that a map reads the same on every machine and in every format.
            placed.add(thing, tuple((round(x - columns[0], 3), round(y - rows[0], 3)) for x, y in path))
        level = Level(
            tuple(bytes(self._ground.get(row, {}).get(column, 0) for column in columns) for row in rows),
            {(column - columns[0], row - rows[0]): things for (column, row), things in sorted(self._things.items())},
            platforms=tuple(placed.platforms),
            signs=tuple(placed.signs),
            theme=self._theme(),
        )
        return replace(level, patrols=tuple(_set_down(level, patrol) for patrol in placed.patrols))

    def _theme(self) -> str:
        theme = next((str(found.value) for found in self._header.properties if found.name == "theme"), "") or THEMES[0]
        if theme not in THEMES:
            warning = _("The theme “{theme}” is unknown; there are {themes}.")
            self._warnings.append(warning.format(theme=excerpt(theme), themes=", ".join(THEMES)))
        return theme if theme in THEMES else THEMES[0]

    def _counts(self, level: Level) -> dict[str, int]:
        counts = {name: sum(row.count(ground) for row in level.rows) for name, ground in _GROUNDS.items()}
        found = Counter(
            [
                *(thing.value for things in level.things.values() for thing in things),
                *(t.class_ for t, _path in self._objects),
            ]
        )
        return counts | {name: found[name] for name in (*_THINGS, *objects.CLASSES)}


def _set_down(level: Level, patrol: Patrol) -> Patrol:
    """A path drawn by hand rarely starts exactly on the floor, so one that is a little way into it is lifted out."""
    x, y = patrol.path[0]
    for foot in ((x, y), (x, y // 1), (x // 1 + 0.5, y // 1)):
        if not space.in_ground(level, *foot, enemy.HALF):
            return replace(patrol, path=(foot, *patrol.path[1:]))
    raise MapError(
        _("the enemy at {place} is inside the ground or outside the map").format(place=objects.place_of((x, y)))
    )


def _check_playable(level: Level) -> None:
    starts, checkpoints = level.cells(Thing.START), level.cells(Thing.CHECKPOINT)
    if len(starts) != 1:
        raise MapError(_("the map has more than one start") if starts else _("the map has no start"))
    if not level.cells(Thing.GOAL):
        raise MapError(_("the map has no goal"))
    if len(level.cells(Thing.LIFE)) > MOST_EXTRA_LIVES:
        raise MapError(_("the map has more than two extra lives"))
    if len(checkpoints) > MOST_CHECKPOINTS:
        raise MapError(_("the map holds too much"))
    deserted = replace(level, patrols=())
    for cell in starts + checkpoints:
        if space.standing_room(level, cell) is None:
            cause = _("the start or checkpoint at {place} has no room for the unicorn, which needs 2 × 2 tiles")
        elif kills_at_once(deserted, cell):
            cause = _("the start or checkpoint at {place} kills at once")
        else:
            continue
        raise MapError(cause.format(place=objects.place_of(cell)))
