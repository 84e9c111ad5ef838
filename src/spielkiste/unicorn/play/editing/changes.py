"""Changes to a level. Each gives a new level, in the order that the map reader would give it, and checks nothing."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from spielkiste.unicorn.play.tiled.parts import Item, Part, class_of, moved, objects_of
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Sign, Thing, Yard
from spielkiste.unicorn.rules.terrain import Cell, Ground
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys.kinds import TOYS

_GOING_ON = Ground.GROUND, Ground.CHOCOLATE, Ground.SYRUP  # beyond an edge, when the level grows
_BEYOND_THE_EDGE = bytes(tile if tile in _GOING_ON else Ground.AIR for tile in range(256))


class Growth(NamedTuple):
    """How many tiles are added at each edge, or cut off."""

    left: int = 0
    top: int = 0
    right: int = 0
    bottom: int = 0


def painted(level: Level, cells: Iterable[Cell], ground: Ground) -> Level:
    changed: dict[int, bytearray] = {}
    for column, row in cells:
        if level.rows[row][column] != ground:
            if row not in changed:
                changed[row] = bytearray(level.rows[row])
            changed[row][column] = ground
    if not changed:
        return level
    rows = tuple(bytes(changed[row]) if row in changed else tiles for row, tiles in enumerate(level.rows))
    return replace(level, rows=rows)


def with_things(level: Level, things: dict[Cell, tuple[Thing, ...]]) -> Level:
    """They take the place of what is on their tiles."""
    if all(level.things.get(cell, ()) == kinds for cell, kinds in things.items()):
        return level
    merged = level.things | things
    return replace(level, things={cell: merged[cell] for cell in sorted(merged) if merged[cell]})


def with_part(level: Level, part: Part) -> Level:
    if isinstance(part, Item):
        return with_things(level, {part.cell: (part.thing,)})
    return _with_objects(level, [*objects_of(level), part])


def with_parts(level: Level, parts: list[Part]) -> Level:
    level = with_things(level, {part.cell: (part.thing,) for part in parts if isinstance(part, Item)})
    return _with_objects(level, [*objects_of(level), *(part for part in parts if not isinstance(part, Item))])


def without_parts(level: Level, parts: list[Part]) -> Level:
    """Of two objects that are alike, only the very one that is named goes."""
    items = {part for part in parts if isinstance(part, Item)}
    others = {
        cell: tuple(each for each in level.things[cell] if Item(cell, each) not in items) for cell, _thing in items
    }
    level = with_things(level, others)
    doomed = set(map(id, parts))
    objects = objects_of(level)
    kept: list[Part] = [each for each in objects if id(each) not in doomed]
    return level if len(kept) == len(objects) else _with_objects(level, kept)


def replaced(level: Level, old: Part, new: Part) -> Level:
    if isinstance(old, Item):
        return with_part(without_parts(level, [old]), new)
    return _with_objects(level, [new if each is old else each for each in objects_of(level)])


def _with_objects(level: Level, objects: list[Part]) -> Level:
    toys = [each for each in objects if isinstance(each, Toy)]
    return replace(
        level,
        patrols=tuple(each for each in objects if isinstance(each, Patrol)),
        platforms=tuple(each for each in objects if isinstance(each, Platform)),
        signs=tuple(each for each in objects if isinstance(each, Sign)),
        toys=tuple(sorted(toys, key=lambda toy: list(TOYS).index(class_of(toy)))),
        yards=tuple(each for each in objects if isinstance(each, Yard)),
    )


def grown(level: Level, growth: Growth) -> Level:
    """Floors and rivers go on to the sides and downward. Above there is air."""
    left, top, right, bottom = growth
    rows = [_beyond(row[:1]) * left + row + _beyond(row[-1:]) * right for row in level.rows]
    rows = [bytes(len(rows[0]))] * top + rows + [_beyond(rows[-1])] * bottom
    return _with_parts_moved(replace(level, rows=tuple(rows)), left, top)


def cut(level: Level, edges: Growth) -> Level:
    """No part may lie in what is cut off."""
    left, top, right, bottom = edges
    rows = tuple(row[left : level.width - right] for row in level.rows[top : level.height - bottom])
    return _with_parts_moved(replace(level, rows=rows), -left, -top)


def _with_parts_moved(level: Level, right: int, down: int) -> Level:
    if not (right or down):
        return level
    things = {(column + right, row + down): kinds for (column, row), kinds in level.things.items()}
    return _with_objects(replace(level, things=things), [moved(each, right, down) for each in objects_of(level)])


def _beyond(tiles: bytes) -> bytes:
    return tiles.translate(_BEYOND_THE_EDGE)


def is_same(one: Level, other: Level) -> bool:
    if one is other:
        return True
    has_same_tiles = one.rows == other.rows and one.things == other.things
    has_same_look = one.theme == other.theme and one.look == other.look
    return has_same_tiles and has_same_look and objects_of(one) == objects_of(other)
