"""Hands a map's layers to pytiled-parser in a form that it can take.

The library would open linked files without limits, unpack layers of any size, and fail on absent attributes, so
templates and tilesets are resolved here, tile data is unpacked here, and every key that it asks for is filled in.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
import pytiled_parser
from pytiled_parser.parsers.json import layer as layer_parser

from spielkiste.locale import _
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.tiled import schema
from spielkiste.unicorn.play.tiled.documents import HIGHEST, MOST_TILES, WIDEST, Document, load_document
from spielkiste.unicorn.play.tiled.tile_data import MapError, tile_numbers

T = TypeVar("T")

MOST_OBJECTS = 2000
MOST_LINKED_FILES = 50
WITHOUT_FLIPS = 0x0FFFFFFF


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= WIDEST and 1 <= height <= HIGHEST):
        cause = _("the map has {width} × {height} tiles, and at most {widest} × {highest} are allowed")
        raise MapError(cause.format(width=width, height=height, widest=WIDEST, highest=HIGHEST))


class MendedMap:
    """Raises MapError, or FileError for the map or a file that it links to."""

    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self._linked: dict[Path, Document] = {}
        self._tiles = self._objects = 0
        document = load_document(path)
        if document.get("type", "map") != "map" or "width" not in document:
            raise MapError(_("this is not a Tiled map"))
        self.header = _checked(document, schema.Map)
        if self.header.orientation != "orthogonal":
            raise MapError(_("the map must be orthogonal, not {kind}").format(kind=excerpt(self.header.orientation)))
        if not self.header.infinite:
            check_size(self.header.width, self.header.height)
        self.classes = self._tile_classes(self.header.tilesets, self._folder)

    def layers(self) -> Iterator[pytiled_parser.Layer]:
        """Out of their groups, with the groups' offsets added. One at a time, since a layer can be large."""
        return self._flattened(self.header.layers, 0, 0)

    def _flattened(self, layers: list[schema.Layer], x: float, y: float) -> Iterator[pytiled_parser.Layer]:
        for layer in layers:
            offset = {"offsetx": x + layer.offsetx, "offsety": y + layer.offsety}
            if layer.type == "group":
                yield from self._flattened(layer.layers, *offset.values())
            elif layer.type in ("tilelayer", "objectgroup"):
                content = self._tile_content(layer) if layer.type == "tilelayer" else self._object_content(layer)
                raw = {"type": layer.type, "name": layer.name, "opacity": 1, "visible": True, **offset, **content}
                yield layer_parser.parse(cast(Any, raw), "utf-8")

    def _tile_content(self, layer: schema.Layer) -> Document:
        whole = schema.Chunk(layer.width or self.header.width, layer.height or self.header.height, layer.data)
        chunks = [chunk for chunk in layer.chunks or ([whole] if layer.data else []) if chunk.width and chunk.height]
        for chunk in chunks:
            check_size(chunk.width, chunk.height)
            self._tiles += chunk.width * chunk.height
        if self._tiles > MOST_TILES:
            raise MapError(_("the map holds too much"))
        return {"chunks": [msgspec.structs.asdict(chunk) | {"data": tile_numbers(layer, chunk)} for chunk in chunks]}

    def _object_content(self, layer: schema.Layer) -> Document:
        self._objects += len(layer.objects)
        if self._objects > MOST_OBJECTS:
            raise MapError(_("the map has more than {most} objects").format(most=MOST_OBJECTS))
        return {"draworder": "index", "objects": [self._mended_object(raw) for raw in layer.objects]}

    def _mended_object(self, raw: Document) -> Document:
        classes, inherited = self.classes, schema.Object()
        if raw.get("template"):
            file = self._folder / str(raw["template"])
            template = _checked(self._load(file), schema.Template)
            if template.tileset and "gid" not in raw:
                classes = self._tile_classes([template.tileset], file.parent)
            raw, inherited = template.object | raw, _checked(template.object, schema.Object)
        thing = _checked(raw, schema.Object)
        name = thing.class_ or thing.type or inherited.class_ or inherited.type
        return {
            **msgspec.to_builtins(thing),
            "id": 0,
            "name": "",
            "visible": True,
            "class": name or classes.get(thing.gid & WITHOUT_FLIPS, ""),
            "properties": {found.name: found.value for found in inherited.properties + thing.properties},
        }

    def _tile_classes(self, tilesets: list[schema.Tileset], folder: Path) -> dict[int, str]:
        classes: dict[int, str] = {}
        for tileset in tilesets:
            content = _checked(self._load(folder / tileset.source), schema.Tileset) if tileset.source else tileset
            classes |= {tileset.firstgid + tile.id: tile.class_ or tile.type for tile in content.tiles}
        return classes

    def _load(self, file: Path) -> Document:
        if file not in self._linked:
            if len(self._linked) >= MOST_LINKED_FILES:
                raise MapError(_("the map holds too much"))
            self._linked[file] = load_document(file)
        return self._linked[file]


def _checked(document: Document, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind, strict=False)  # not strict, since in XML every number is text
    except (msgspec.ValidationError, RecursionError, UnicodeError) as error:
        raise MapError(_("a value is missing or wrong ({detail})").format(detail=excerpt(str(error), 120))) from error
