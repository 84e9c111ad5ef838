"""Reads a Tiled map as a level, or says what is wrong with it."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.campaign import shipped, themes
from spielkiste.unicorn.play.tiled import limits, objects
from spielkiste.unicorn.play.tiled.checks import check_playable, set_down
from spielkiste.unicorn.play.tiled.documents import parse_document
from spielkiste.unicorn.play.tiled.labels import NO_LABEL, Label, label_in
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.omissions import Omissions, place_of, probably_meant
from spielkiste.unicorn.play.tiled.painting import GROUND_BITS, Painting
from spielkiste.unicorn.play.tiled.shapes import Span
from spielkiste.unicorn.play.tiled.source import EMPTY, MapObject, MapSource, Patch
from spielkiste.unicorn.rules.level import Level, Look, Thing
from spielkiste.unicorn.rules.terrain import Ground

GROUNDS = {ground.name.lower(): ground for ground in Ground if ground is not Ground.AIR}
THINGS = {thing.value: thing for thing in Thing}
_FILLING = (Thing.COIN, Thing.BONBON, Thing.JUMP_PAD)  # a shape is filled with these; of the others it is one
CLASSES = (*GROUNDS, *THINGS, *objects.CLASSES)
_TILES_PER_POINT = 25  # filling a row costs as much for each point of the shape as painting so many tiles


@dataclass(frozen=True)
class MapFile:
    level: Level
    counts: dict[str, int]  # by class
    warnings: list[str]
    files: list[Path]  # the map, and all that it links to
    label: Label = NO_LABEL


def read_map(path: Path, is_copy: bool = False) -> MapFile:
    """A copy lies in a folder of its own, with whatever else was picked with it. Raises FileError."""
    try:
        return _Reader(MapSource(path, is_copy)).read()
    except MapError as error:
        raise DamagedFileError(path, str(error)) from error


def parse_map(text: str, path: Path) -> MapFile:
    """For a map that links to no other file. `path` is only for the messages. Raises FileError."""
    try:
        return _Reader(MapSource(path, document=parse_document(text, path))).read()
    except MapError as error:
        raise DamagedFileError(path, str(error)) from error


def map_choices() -> dict[str, tuple[str, ...]]:
    """The properties of a map as a whole, and the words that each can be."""
    return {
        "theme": themes(),
        "sky": ("dawn", "sunset", "dusk", "night", "storm", "aurora"),
        "weather": ("petals", "sugar", "rain", "fireflies", "fizz", "leaves"),
        "landmark": tuple(stage.name for stage in shipped()),
        "tune": ("second", "boss"),
        "waiting": ("t-rex",),
        "walls": ("cake", "none"),
    }


class _Reader:
    def __init__(self, source: MapSource) -> None:
        self._source = source
        self._choices = map_choices()
        header = source.header
        self._painting = Painting(header.width, header.height, header.infinite)
        self._objects: list[MapObject] = []  # all that is more than a tile
        self._omissions = Omissions()
        self._tiles = source.tile_count
        self._painted_things = 0

    def read(self) -> MapFile:
        for patch in self._source.patches():
            self._paint(patch)
        for thing in self._source.objects():
            self._place(thing)
        painting = self._painting
        limits.check_size(len(painting.columns), len(painting.rows))
        origin = painting.columns.start, painting.rows.start
        inside = []
        for thing in self._objects:
            if self._is_inside(thing):
                inside.append(thing)
            else:
                self._omissions.outside(thing.class_name, place_of(thing.shape.path[0]))
        placed = objects.Objects(origin, self._omissions)
        for thing in inside:
            placed.add(thing)
        chosen = {name: self._choice(name) for name in self._choices}
        theme = chosen.pop("theme") or themes()[0]
        look = Look(**chosen)
        level = Level(
            painting.ground(),
            painting.things(),
            platforms=tuple(placed.platforms),
            signs=tuple(placed.signs),
            theme=theme,
            toys=tuple(placed.toys),
            look=look,
            yards=tuple(placed.yards),
        )
        if not level.things and self._omissions.has_tiles_without_class:
            raise MapError(_("the map has no start, as its tiles have no class; give them one in the tileset"))
        level = replace(level, patrols=tuple(set_down(level, patrol, origin) for patrol in placed.patrols))
        check_playable(level, origin)
        label = label_in(self._source.properties)
        warnings = self._source.warnings + self._omissions.warnings
        return MapFile(level, _counts(level, inside), warnings, self._source.files, label)

    def _paint(self, patch: Patch) -> None:
        """Whole rows at a time where it can, since a layer may have a million tiles."""
        names = {}  # the class of each tile number that occurs
        for number in set(patch.numbers):
            if number != EMPTY:
                _tileset, tile = self._source.tilesets.find(number)
                names[number] = tile.class_name
        self._paint_ground(patch, names)
        self._paint_things_and_objects(patch, names)
        self._point_out_unknown_tiles(patch, names)

    def _paint_ground(self, patch: Patch, names: dict[int, str]) -> None:
        bits = {number: GROUND_BITS[GROUNDS.get(name, Ground.AIR)] for number, name in names.items()}
        bits[EMPTY] = GROUND_BITS[Ground.AIR]
        if any(bits.values()):
            ground = bytes(map(bits.__getitem__, patch.numbers))  # `map` is much faster than a loop
            for row, start in enumerate(range(0, len(ground), patch.width), patch.top):
                self._painting.paint(row, patch.left, ground[start : start + patch.width])

    def _paint_things_and_objects(self, patch: Patch, names: dict[int, str]) -> None:
        meaningful = {number for number, name in names.items() if name in THINGS or name in objects.CLASSES}
        if meaningful:
            for index, number in enumerate(patch.numbers):
                if number in meaningful:
                    self._paint_one(number, names[number], *patch.cell(index))

    def _point_out_unknown_tiles(self, patch: Patch, names: dict[int, str]) -> None:
        """One tile for each class."""
        examples = {name: number for number, name in names.items() if name not in CLASSES}
        for name, number in examples.items():
            place = place_of(patch.cell(patch.numbers.index(number)))
            if name:
                self._omissions.unknown_class(name, place, CLASSES)
            else:
                self._omissions.tile_without_class(place)

    def _paint_one(self, number: int, name: str, column: int, row: int) -> None:
        if name in THINGS:
            self._put(THINGS[name], column, row)
        else:
            self._objects.append(self._source.painted_object(number, column, row))
            limits.OBJECTS.check(len(self._objects))

    def _place(self, thing: MapObject) -> None:
        name = thing.class_name
        place = place_of(thing.shape.cell)
        if name in objects.CLASSES:
            self._objects.append(thing)
        elif name in GROUNDS:
            self._fill_with_ground(thing, GROUNDS[name])
        elif name in THINGS and THINGS[name] in _FILLING:
            for row, left, right in self._spans(thing):
                for column in range(left, right):
                    self._put(THINGS[name], column, row)
        elif name in THINGS:
            self._put(THINGS[name], *thing.shape.cell)
        elif name:
            self._omissions.unknown_class(name, place, CLASSES)
        else:
            self._omissions.object_without_class(thing.name, place, CLASSES)

    def _fill_with_ground(self, thing: MapObject, ground: Ground) -> None:
        for row, left, right in self._spans(thing):
            self._painting.paint(row, left, bytes([GROUND_BITS[ground]]) * (right - left))
        if not self._is_inside(thing):
            self._omissions.outside(thing.class_name, place_of(thing.shape.cell))

    def _spans(self, thing: MapObject) -> list[Span]:
        left, top, right, bottom = thing.shape.bounds
        rows = math.ceil(bottom - top + 1)
        cost_of_a_row = max(math.ceil(right - left), _TILES_PER_POINT * len(thing.shape.points))
        self._tiles += rows * cost_of_a_row
        limits.TILES.check(self._tiles)
        return thing.shape.spans()

    def _put(self, thing: Thing, column: int, row: int) -> None:
        self._painted_things += 1
        limits.THINGS.check(self._painted_things)
        if not self._painting.put(thing, column, row):
            self._omissions.outside(thing.value, place_of((column, row)))

    def _is_inside(self, thing: MapObject) -> bool:
        """At least in part."""
        left, top, right, bottom = thing.shape.bounds
        columns, rows = self._painting.columns, self._painting.rows
        return right >= columns.start and left <= columns.stop and bottom >= rows.start and top <= rows.stop

    def _choice(self, wanted: str) -> str:
        """A property of the map. Empty if it is absent, or is none of the words that it can be."""
        known = self._choices[wanted]
        properties = self._source.properties
        for name in properties:
            if name not in self._choices and probably_meant(name, [wanted]):
                warning = _("The map has no use for the property “{name}”. Did you mean “{meant}”?")
                self._omissions.add(warning.format(name=excerpt(name), meant=wanted))
        value = str(properties.get(wanted) or "")
        if value and value not in known:
            warning = _("“{value}” is no {name}; there are {known}.")
            self._omissions.add(warning.format(value=excerpt(value), name=wanted, known=", ".join(known)))
            return ""
        return value


def _counts(level: Level, placed: list[MapObject]) -> dict[str, int]:
    counts = Counter(thing.value for things in level.things.values() for thing in things)
    counts.update(thing.class_name for thing in placed)
    for name, ground in GROUNDS.items():
        counts[name] = sum(row.count(ground) for row in level.rows)
    return {name: counts[name] for name in CLASSES}
