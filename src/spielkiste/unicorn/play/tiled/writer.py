"""Writes a level as a Tiled map, which reads back as exactly that level."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from spielkiste.unicorn.play.tiled.labels import NO_LABEL, Label
from spielkiste.unicorn.play.tiled.limits import HIGHEST
from spielkiste.unicorn.play.tiled.parts import Object, class_of, objects_of, points_of, settings_of, value_in
from spielkiste.unicorn.play.tiled.reader import GROUNDS
from spielkiste.unicorn.play.tiled.source import EMPTY, KIT
from spielkiste.unicorn.rules.level import Level, Sign
from spielkiste.unicorn.rules.toy import RectangleToy, TileToy

TILESET = KIT / "candy.tsx"
TILESET_PICTURE = KIT / "candy.png"  # Tiled looks for it beside the map; the game does not need it
SIDE = 48  # of a tile, in pixels

_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'
_SEAL = "<!-- Spielkiste {checksum} -->"
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def format_map(level: Level, label: Label = NO_LABEL) -> str:
    """The tileset is part of it, so that the one file is the whole level."""
    layers = _tile_layers(level)
    objects = objects_of(level)
    root = _element(
        "map", version="1.8", orientation="orthogonal", renderorder="right-down",
        width=level.width, height=level.height, tilewidth=SIDE, tileheight=SIDE, infinite=0,
        nextlayerid=len(layers) + 2, nextobjectid=len(objects) + 1,
    )  # fmt: skip
    _add_properties(root, {"theme": level.theme} | level.look._asdict() | label.cleaned()._asdict())
    root.append(_tileset())
    for number, (name, rows) in enumerate(layers.items(), 1):
        layer = _element("layer", id=number, name=name, width=level.width, height=level.height)
        SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        root.append(layer)
    group = _element("objectgroup", id=len(layers) + 1, name="objects")
    group.extend([_object(each, number) for number, each in enumerate(objects, 1)])
    root.append(group)
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode")
    return f"{_DECLARATION}\n{_seal_of(body)}\n{body}\n"


def is_as_written(text: str) -> bool:
    """Whether `format_map` wrote it, and no other program has changed it since."""
    lines = text.strip().replace("\r\n", "\n").split("\n", 2)
    return len(lines) == 3 and lines[1] == _seal_of(lines[2])


def _seal_of(body: str) -> str:
    return _SEAL.format(checksum=hashlib.sha256(body.encode(errors="replace")).hexdigest()[:16])


@cache
def _tileset() -> Element:
    tileset = ElementTree.parse(TILESET).getroot()
    del tileset.attrib["version"]
    tileset.set("firstgid", "1")
    return tileset


@cache
def _numbers() -> dict[str, str]:
    """Of the tiles, by class."""
    return {tile.attrib["type"]: str(int(tile.attrib["id"]) + 1) for tile in _tileset().findall("tile")}


def _tile_layers(level: Level) -> dict[str, list[str]]:
    """By name, each as its rows. Things that share a tile need a layer each."""
    layers = {"ground": [_ground_row(row) for row in level.rows]}
    for depth in range(max(map(len, level.things.values()), default=0)):
        name = f"things {depth + 1}" if depth else "things"
        layers[name] = _thing_rows(level, depth)
    return layers


@lru_cache(maxsize=HIGHEST)  # the editor writes after every stroke, which leaves most rows as they were
def _ground_row(row: bytes) -> str:
    numbers = {int(ground): _numbers()[name] for name, ground in GROUNDS.items()}
    with_commas = {0: f"{EMPTY},"} | {ground: f"{number}," for ground, number in numbers.items()}
    return row.decode().translate(with_commas).removesuffix(",")


def _thing_rows(level: Level, depth: int) -> list[str]:
    empty = [str(EMPTY)] * level.width
    filled: dict[int, list[str]] = defaultdict(empty.copy)
    for (column, row), things in level.things.items():
        if depth < len(things):
            filled[row][column] = _numbers()[things[depth]]
    rows = [",".join(empty)] * level.height
    for row, numbers in filled.items():
        rows[row] = ",".join(numbers)
    return rows


def _object(thing: Object, number: int) -> Element:
    (x, y), *others = points_of(thing)
    if isinstance(thing, TileToy):
        x, y = thing.middle
    element = _element("object", id=number, type=class_of(thing), x=_pixels(x), y=_pixels(y))
    _add_properties(element, _properties_of(thing))
    steps = [(_pixels(other_x - x), _pixels(other_y - y)) for other_x, other_y in others]
    if isinstance(thing, RectangleToy):
        width, height = steps[0]
        element.attrib |= {"width": width, "height": height}
    elif steps:
        SubElement(element, "polyline", points=" ".join(["0,0", *map(",".join, steps)]))
    else:
        SubElement(element, "point")
    return element


def _properties_of(thing: Object) -> dict[str, float | str]:
    if isinstance(thing, Sign):
        translations = {f"text_{language}": text for language, text in thing.translations.items()}
        return {"text": thing.text, "picture": thing.picture, **translations}
    return {setting.name: value_in(thing, setting) for setting in settings_of(thing)}


def _add_properties(owner: Element, values: Mapping[str, float | str]) -> None:
    """An empty text is left out."""
    properties = Element("properties")
    for name, value in sorted(values.items()):
        if not isinstance(value, str):
            properties.append(_element("property", name=name, type=type(value).__name__, value=value))
        elif value:
            properties.append(_element("property", name=name, value=_NOT_IN_XML.sub("", value)))
    if len(properties):
        owner.append(properties)


def _pixels(tiles: float) -> str:
    return f"{tiles * SIDE:.4f}".rstrip("0").removesuffix(".")


def _element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})
