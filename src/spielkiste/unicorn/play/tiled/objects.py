"""Turns a map's objects into patrols, platforms and signs."""

import math
from dataclasses import dataclass, field

from pytiled_parser import tiled_object
from pytiled_parser.tiled_object import TiledObject

from spielkiste.locale import _
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled.tile_data import MapError
from spielkiste.unicorn.rules.level import Patrol, Platform, Point, Sign

CLASSES = ("paparazzi", "hunter", "platform", "sign")
MOST_POINTS = 200
LONGEST_SIGN = 240


@dataclass
class Objects:
    patrols: list[Patrol] = field(default_factory=list)
    platforms: list[Platform] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)

    def add(self, thing: TiledObject, path: tuple[Point, ...]) -> None:
        """Raises MapError."""
        match thing.class_:
            case "hunter":
                self.patrols.append(Patrol("hunter", path))
            case "paparazzi":
                if thing.properties.get("count") in (1, "1"):
                    raise MapError(
                        _("paparazzi come in groups of two or more, but one is alone at {place}").format(
                            place=place_of(path[0])
                        )
                    )
                self.patrols.append(Patrol("paparazzo", path, int(_number(thing, path, "count", 3, 2, 20))))
            case "platform":
                self.platforms.append(
                    Platform(path, _number(thing, path, "width", 3, 1, 40), _number(thing, path, "speed", 2, 0, 12))
                )
            case "sign":
                english = str(thing.properties.get("text", ""))[:LONGEST_SIGN]
                self.signs.append(
                    Sign(path[0], {"en": english, "de": str(thing.properties.get("text_de", ""))[:LONGEST_SIGN]})
                )


def path_in_pixels(thing: TiledObject) -> list[Point]:
    """A shape that is no line counts as the point at the middle of its bottom edge."""
    if isinstance(thing, tiled_object.Polyline | tiled_object.Polygon):
        points = [(x, y) for x, y in thing.points + thing.points[:1] * isinstance(thing, tiled_object.Polygon)]
    else:
        points = [(thing.size.width / 2, 0 if isinstance(thing, tiled_object.Tile) else thing.size.height)]
    if len(points) > MOST_POINTS:
        raise MapError(_("a path has more than {most} points").format(most=MOST_POINTS))
    cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
    return [(thing.coordinates.x + x * cos - y * sin, thing.coordinates.y + x * sin + y * cos) for x, y in points]


def place_of(point: Point) -> str:
    return f"{math.floor(point[0])},{math.floor(point[1])}"


def _number(thing: TiledObject, path: tuple[Point, ...], name: str, default: float, low: float, high: float) -> float:
    text = str(thing.properties.get(name, default))
    try:
        if low <= (number := float(text.replace(",", "."))) <= high:
            return number
    except ValueError:
        pass
    cause = _("“{name}” of the {thing} at {place} must be a number from {low} to {high}, not “{value}”")
    raise MapError(
        cause.format(name=name, thing=thing.class_, place=place_of(path[0]), low=low, high=high, value=excerpt(text))
    )
