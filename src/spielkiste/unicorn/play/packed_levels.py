"""A level as one line of JSON, for a code. It names everything as a map does, so no table's order matters."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from spielkiste.locale import ngettext
from spielkiste.storage.level_codes import code_as_a_file, refusal, too_new
from spielkiste.storage.text import printable
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.tiled import limits, objects
from spielkiste.unicorn.play.tiled.labels import Label, label_in
from spielkiste.unicorn.play.tiled.limits import Limit, MapError
from spielkiste.unicorn.play.tiled.parts import (
    Object,
    Part,
    class_of,
    objects_of,
    points_of,
    settings_of,
    value_in,
    with_points,
    with_value,
)
from spielkiste.unicorn.play.tiled.reader import GROUNDS, THINGS, MapFile, map_choices, parse_map
from spielkiste.unicorn.play.tiled.writer import format_map
from spielkiste.unicorn.rules.level import Level, Look, Patrol, Platform, Sign, Thing, Yard
from spielkiste.unicorn.rules.properties import Choice, Property
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.toy import Toy

_STEPS_IN_A_TILE = 1000  # the map reader rounds to these
_TEXT = re.compile("text(?:_([a-z]{2,3}(?:_[A-Z]{2})?))?")  # of a sign, with the language of a translation
# Each target and plate goes through all the tiles of its gate, and a few letters can hold a million of them.
_GATE_TILES = Limit(
    10_000,
    lambda most: ngettext(
        "a code may hold at most {n} tile of gate", "a code may hold at most {n} tiles of gate", most
    ),
)

Count = Annotated[int, Meta(ge=0)]
Steps = Annotated[int, Meta(ge=-(10**12), le=10**12)]
Settings = dict[str, float | str]


class PackedObject(Struct, array_like=True, forbid_unknown_fields=True):
    name: str  # its class
    points: Annotated[list[tuple[Steps, Steps]], Meta(min_length=1)]  # each as the way from the one before
    settings: Settings


class PackedLevel(Struct, forbid_unknown_fields=True):
    width: Count
    height: Count
    properties: dict[str, str]
    # By class: how many tiles are not of it, how many are, and so on in turn, row by row from the top left.
    tiles: dict[str, list[Count]]
    objects: list[PackedObject]


def pack_level(level: Level, label: Label) -> bytes:
    properties = {"theme": level.theme} | level.look._asdict() | label.cleaned()._asdict()
    packed = PackedLevel(
        level.width,
        level.height,
        {name: value for name, value in properties.items() if value},
        _packed_tiles(level),
        [_packed_object(each) for each in objects_of(level)],
    )
    return msgspec.json.encode(packed, order="deterministic")


def unpack_level(line: bytes) -> MapFile:
    """The level is written as a map and read as one, so it passes all that a file must. Raises FileError."""
    try:
        packed = msgspec.json.decode(line, type=PackedLevel)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise too_new() from error  # its checksum is right, so it was written this way
    try:
        level = _level_from(packed)
    except MapError as error:
        raise refusal(str(error)) from error
    file = parse_map(format_map(level, label_in(packed.properties)), code_as_a_file())
    return replace(file, files=[])


def _packed_tiles(level: Level) -> dict[str, list[int]]:
    ground = b"".join(level.rows)
    grids = {name: (ground, kind.value) for name, kind in GROUNDS.items() if kind in level.grounds}
    for thing in {thing for things in level.things.values() for thing in things}:
        marks = bytearray(len(ground))
        for column, row in level.cells(thing):
            marks[row * level.width + column] = 1
        grids[thing.value] = bytes(marks), 1
    return {name: _lengths_in(grid, tile) for name, (grid, tile) in grids.items()}


def _lengths_in(grid: bytes, tile: int) -> list[int]:
    lengths = []
    end = 0
    for stretch in re.finditer(re.escape(bytes([tile])) + b"+", grid):
        lengths += [stretch.start() - end, len(stretch[0])]
        end = stretch.end()
    return lengths


def _packed_object(part: Object) -> PackedObject:
    ways = []
    last_x, last_y = 0, 0
    for x, y in points_of(part):
        steps_x, steps_y = round(x * _STEPS_IN_A_TILE), round(y * _STEPS_IN_A_TILE)
        ways.append((steps_x - last_x, steps_y - last_y))
        last_x, last_y = steps_x, steps_y
    settings: Settings
    if isinstance(part, Sign):
        texts = {"text": part.text} | {f"text_{language}": text for language, text in part.translations.items()}
        settings = {name: _plain(text) for name, text in texts.items()}
        settings["picture"] = part.picture
    else:
        settings = {setting.name: value_in(part, setting) for setting in settings_of(part)}
    return PackedObject(class_of(part), ways, {name: value for name, value in settings.items() if value != ""})


def _plain(text: str) -> str:
    """Without what would steer a terminal. Its lines stay."""
    return "\n".join(printable(line) for line in text.replace("\t", " ").split("\n"))


def _level_from(packed: PackedLevel) -> Level:
    """Each limit is checked before the work that it bounds. Raises MapError and FileError."""
    _require(packed.tiles.keys() <= GROUNDS.keys() | THINGS.keys())
    limits.check_size(packed.width, packed.height)
    limits.OBJECTS.check(len(packed.objects))
    chosen = {name: value for name, value in packed.properties.items() if name not in Label._fields}
    choices = map_choices()
    _require(all(value in choices.get(name, ()) for name, value in chosen.items()))
    theme = chosen.pop("theme", choices["theme"][0])
    parts = [_part_from(each) for each in packed.objects]
    return Level(
        _rows_of(packed),
        _things_of(packed),
        patrols=tuple(each for each in parts if isinstance(each, Patrol)),
        platforms=tuple(each for each in parts if isinstance(each, Platform)),
        signs=tuple(each for each in parts if isinstance(each, Sign)),
        theme=theme,
        toys=tuple(each for each in parts if isinstance(each, Toy)),
        look=Look(**chosen),
        yards=tuple(each for each in parts if isinstance(each, Yard)),
    )


def _rows_of(packed: PackedLevel) -> tuple[bytes, ...]:
    tiles = bytearray(packed.width * packed.height)
    for name, ground in GROUNDS.items():
        for stretch in _stretches_of(packed, name):
            _require(not any(tiles[stretch.start : stretch.stop]))
            tiles[stretch.start : stretch.stop] = bytes([ground]) * len(stretch)
    _GATE_TILES.check(tiles.count(Ground.GATE))
    return tuple(bytes(tiles[start : start + packed.width]) for start in range(0, len(tiles), packed.width))


def _things_of(packed: PackedLevel) -> dict[Cell, tuple[Thing, ...]]:
    things: dict[Cell, tuple[Thing, ...]] = {}
    count = 0
    for name, thing in THINGS.items():
        for stretch in _stretches_of(packed, name):
            count += len(stretch)
            limits.THINGS.check(count)
            for index in stretch:
                row, column = divmod(index, packed.width)
                things[column, row] = (*things.get((column, row), ()), thing)
    layers = 1 + max(map(len, things.values()), default=0)
    limits.TILES.check(layers * packed.width * packed.height)
    return things


def _stretches_of(packed: PackedLevel, name: str) -> Iterator[range]:
    """The tiles of that class, by their numbers."""
    ends = list(accumulate(packed.tiles.get(name, [])))
    _require(len(ends) % 2 == 0 and max(ends, default=0) <= packed.width * packed.height)
    return map(range, ends[0::2], ends[1::2])


def _part_from(packed: PackedObject) -> Part:
    _require(packed.name in objects.CLASSES)
    limits.POINTS.check(len(packed.points))
    part = with_points(new_part(packed.name, (0, 0)), _points_from(packed.points))
    _require(len(points_of(part)) == len(packed.points))
    if isinstance(part, Sign):
        return _sign_from(part.at, packed.settings)
    known = {setting.name: setting for setting in settings_of(part)}
    for name, value in packed.settings.items():
        _require(name in known and _can_be(known[name], value))
        part = with_value(part, known[name], value)
    return part


def _points_from(ways: Iterable[tuple[int, int]]) -> list[Point]:
    points = []
    x, y = 0, 0
    for right, down in ways:
        x, y = x + right, y + down
        points.append((x / _STEPS_IN_A_TILE, y / _STEPS_IN_A_TILE))
    return points


def _can_be(setting: Property, value: float | str) -> bool:
    if isinstance(setting, Choice):
        return value in setting.options
    return not isinstance(value, str) and setting.low <= value <= setting.high


def _sign_from(at: Point, settings: Settings) -> Sign:
    picture = str(settings.get("picture", ""))
    _require(picture in ("", *objects.SIGN_PICTURES))
    texts = {}  # by language
    for name in sorted(settings.keys() - {"picture"}):
        found = _TEXT.fullmatch(name)
        if found is None:
            raise too_new()
        texts[found[1] or ""] = _plain(str(settings[name]))
    text = texts.pop("", "")
    return Sign(at, text, texts, picture)


def _require(is_known: bool) -> None:
    """What this release would not have written comes from a later one. To leave it out would give another level."""
    if not is_known:
        raise too_new()
