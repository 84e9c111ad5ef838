"""What stands on a level's ground, seen in one way for all kinds: its class on a map, its points and its settings."""

from dataclasses import replace
from typing import Any, NamedTuple

from spielkiste.unicorn.play.tiled.objects import ATTACK, COUNT, PHASE, SPEED, WIDTH
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Sign, Thing, Yard
from spielkiste.unicorn.rules.properties import Property
from spielkiste.unicorn.rules.terrain import Area, Cell, Point
from spielkiste.unicorn.rules.toy import PointToy, RectangleToy, TileToy, Toy
from spielkiste.unicorn.rules.toys import kinds as toys


class Item(NamedTuple):
    """A thing on its tile."""

    cell: Cell
    thing: Thing


Object = Patrol | Platform | Sign | Toy | Yard  # what a map keeps on an object layer
Part = Item | Object


def objects_of(level: Level) -> list[Object]:
    return [*level.patrols, *level.platforms, *level.signs, *level.toys, *level.yards]


def class_of(part: Part) -> str:
    match part:
        case Item():
            return part.thing.value
        case Patrol():
            return KINDS[part.kind].map_class
        case Platform():
            return "platform"
        case Sign():
            return "sign"
        case Yard():
            return part.kind
        case Toy():
            return toys.name_of(part)


def foot_of(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 1.0


def points_of(part: Part) -> list[Point]:
    """The first is where it stands. A rectangle has two opposite corners, and a boss the two ends of its yard."""
    match part:
        case Item() | TileToy():
            return [foot_of(part.cell)]
        case Patrol() | Platform():
            return list(part.path)
        case Sign():
            return [part.at]
        case Yard():
            y = part.start[1]
            return [part.start, (part.left, y), (part.right, y)]
        case RectangleToy():
            return [(part.area.left, part.area.top), (part.area.right, part.area.bottom)]
        case Toy():
            return [part.middle]


def with_points(part: Part, points: list[Point]) -> Part:
    """They are rounded as a map's are when it is read, since a stamp tells 5 from 5.0."""
    points = [(round(x + 0.0, 3), round(y + 0.0, 3)) for x, y in points]
    xs, ys = [x for x, _y in points], [y for _x, y in points]
    cell = round(xs[0] - 0.5), round(ys[0] - 1)
    match part:
        case Item():
            return part._replace(cell=cell)
        case TileToy():
            return replace(part, cell=cell)
        case Patrol() | Platform():
            return replace(part, path=tuple(points))
        case Sign():
            return replace(part, at=points[0])
        case Yard():
            return part._replace(start=points[0], left=min(xs), right=max(xs))
        case RectangleToy():
            return replace(part, area=Area(min(xs), min(ys), max(xs), max(ys)))
        case PointToy():
            return replace(part, foot=points[0])
    raise TypeError(part)


def moved(part: Part, right: float, down: float) -> Part:
    return with_points(part, [(x + right, y + down) for x, y in points_of(part)])


def settings_of(part: Part) -> tuple[Property, ...]:
    """Each is a field of the part, and a property on a map. A sign has words and a picture instead."""
    match part:
        case Patrol() if KINDS[part.kind].comes_in_groups:
            return (COUNT,)
        case Platform():
            return WIDTH, SPEED
        case Yard():
            return PHASE, ATTACK
        case Toy():
            return toys.kind_of(part).properties
    return ()


def value_in(part: Part, setting: Property) -> float | str:
    value: float | str = getattr(part, setting.name)
    return value


def with_value(part: Part, setting: Property, value: float | str) -> Part:
    """A number gets the type that the map reader gives it."""
    if not isinstance(value, str):
        value = int(value) if setting in (COUNT, PHASE) else float(value)
    change: dict[str, Any] = {setting.name: value}
    if isinstance(part, Item | Yard):
        return part._replace(**change)
    return replace(part, **change)
