"""A map together with its tilesets, templates and project, as a flat list of painted tiles and objects."""

import os
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, TypeVar

import msgspec

from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.text import excerpt
from spielkiste.unicorn.play.campaign import LEVELS
from spielkiste.unicorn.play.tiled import limits, schema
from spielkiste.unicorn.play.tiled.documents import Document, load_document
from spielkiste.unicorn.play.tiled.limits import MapError
from spielkiste.unicorn.play.tiled.shapes import Shape, shape_of, tile_shape
from spielkiste.unicorn.play.tiled.tile_data import tile_numbers
from spielkiste.unicorn.rules.terrain import Point

T = TypeVar("T")
Properties = dict[str, object]

KIT = LEVELS / "kit"
EMPTY = 0  # the number of no tile
WITHOUT_FLIPS = 0x0FFFFFFF  # the top four bits of a tile's number say how it is flipped


class Patch(NamedTuple):
    """A rectangle of a tile layer."""

    left: int
    top: int
    width: int
    numbers: list[int]  # in reading order

    def cell(self, index: int) -> tuple[int, int]:
        return self.left + index % self.width, self.top + index // self.width


class MapObject(NamedTuple):
    class_name: str
    shape: Shape
    own: Properties  # set on the object or its template
    inherited: Properties  # from its tile, or from its class in the project
    name: str = ""


class Tilesets:
    """Finds a tile by its number in a map or a template."""

    def __init__(self, by_first_number: dict[int, schema.Tileset]) -> None:
        self._tilesets = by_first_number
        self._firsts = sorted(by_first_number)
        self._tiles = {first: {tile.id: tile for tile in by_first_number[first].tiles} for first in self._firsts}

    def find(self, number: int) -> tuple[schema.Tileset, schema.Tile]:
        """It belongs to the last tileset that starts at or before it, even if an earlier one has grown since."""
        number &= WITHOUT_FLIPS
        index = bisect_right(self._firsts, number)
        if not index:
            return schema.Tileset(), schema.Tile(id=0)
        first = self._firsts[index - 1]
        return self._tilesets[first], self._tiles[first].get(number - first) or schema.Tile(id=0)


class MapSource:
    """Raises MapError, or FileError for the map or a file that it links to."""

    def __init__(self, path: Path, is_copy: bool = False, document: Document | None = None) -> None:
        """With a `document`, the map is not read from its path, and belongs to no project."""
        self._path = path
        self._is_copy = is_copy
        self._documents: dict[Path, Document] = {}
        self._tilesets_of_templates: dict[Path, Tilesets] = {}
        self.warnings: list[str] = []
        is_a_file = document is None
        if document is None:
            document = self._load(path)
        if document.get("type", "map") != "map" or "width" not in document:
            raise MapError(_("this is not a Tiled map"))
        self.header = _checked(document, schema.Map)
        if self.header.orientation != "orthogonal":
            raise MapError(_("the map must be orthogonal, not {kind}").format(kind=excerpt(self.header.orientation)))
        if not self.header.infinite:
            limits.check_size(self.header.width, self.header.height)
        self.tilesets = self._read_tilesets(self.header.tilesets, path.parent)
        self._defaults = self._read_class_defaults() if is_a_file else {}
        self._layers = list(_flattened(self.header.layers, 0, 0))
        limits.OBJECTS.check(sum(len(layer.objects) for layer, _offset in self._layers))
        chunks = [chunk for layer, _offset in self._layers for chunk in self._chunks(layer)]
        self.tile_count = sum(chunk.width * chunk.height for chunk in chunks)
        limits.TILES.check(self.tile_count)

    @property
    def files(self) -> list[Path]:
        """All that were read."""
        return list(self._documents)

    @property
    def properties(self) -> Properties:
        return self._defaults.get(self.header.class_, {}) | _by_name(self.header.properties)

    def patches(self) -> Iterator[Patch]:
        """One at a time, since a layer can be large."""
        for layer, (x, y) in self._layers:
            left, top = round(x / self.header.tilewidth), round(y / self.header.tileheight)
            for chunk in self._chunks(layer):
                limits.check_size(chunk.width, chunk.height)
                yield Patch(left + chunk.x, top + chunk.y, chunk.width, tile_numbers(layer, chunk))

    def objects(self) -> Iterator[MapObject]:
        for layer, offset in self._layers:
            for raw in layer.objects:
                yield self._object(raw, offset)

    def painted_object(self, number: int, column: int, row: int) -> MapObject:
        """For a tile of an object's class that is painted into a tile layer."""
        _tileset, tile = self.tilesets.find(number)
        return MapObject(tile.class_name, tile_shape(column, row), {}, self._inherited(tile.class_name, tile))

    def _chunks(self, layer: schema.Layer) -> list[schema.Chunk]:
        """Only an infinite map has chunks. The layer of any other counts as one."""
        chunks = layer.chunks
        if layer.data and not chunks:
            chunks = [schema.Chunk(layer.width or self.header.width, layer.height or self.header.height, layer.data)]
        return [chunk for chunk in chunks if chunk.width and chunk.height]

    def _object(self, raw: Document, offset: Point) -> MapObject:
        """As in Tiled, the object counts before its template, that before its tile, and that before its class."""
        tilesets = self.tilesets
        from_template = schema.Object()
        if raw.get("template"):
            file = self._linked(self._path.parent, str(raw["template"]))
            template = _checked(self._load(file), schema.Template)
            if template.tileset and "gid" not in raw:
                if file not in self._tilesets_of_templates:
                    self._tilesets_of_templates[file] = self._read_tilesets([template.tileset], file.parent)
                tilesets = self._tilesets_of_templates[file]
            from_template = _checked(template.object, schema.Object)
            raw = template.object | raw
        thing = _checked(raw, schema.Object)
        tileset, tile = tilesets.find(thing.gid)
        class_name = thing.class_name or from_template.class_name or tile.class_name
        own = _by_name(from_template.properties + thing.properties)
        if thing.text:
            own.setdefault("text", thing.text.text)
        tile_size = self.header.tilewidth, self.header.tileheight
        shape = shape_of(thing, tileset if thing.gid else None, offset, tile_size)
        return MapObject(class_name, shape, own, self._inherited(class_name, tile), thing.name)

    def _inherited(self, class_name: str, tile: schema.Tile) -> Properties:
        return self._defaults.get(class_name, {}) | _by_name(tile.properties)

    def _read_tilesets(self, listed: list[schema.Tileset], folder: Path) -> Tilesets:
        limits.LINKED_FILES.check(len(listed))
        by_first_number = {}
        for entry in listed:
            if entry.source:  # it is in a file of its own
                file = self._linked(folder, entry.source)
                by_first_number[entry.firstgid] = _checked(self._load(file), schema.Tileset)
            else:
                by_first_number[entry.firstgid] = entry
        return Tilesets(by_first_number)

    def _linked(self, folder: Path, link: str) -> Path:
        """A copy has left its folders behind. What it links to has come with it, or else may be part of our kit."""
        if not self._is_copy:
            return folder / link
        name = PureWindowsPath(link).name  # which knows both kinds of slash
        beside = self._path.parent / name
        return KIT / name if os.path.isfile(KIT / name) and not os.path.isfile(beside) else beside

    def _read_class_defaults(self) -> dict[str, Properties]:
        """From the nearest project. It may have nothing to do with this map, so a broken one only earns a warning."""
        file = _project_above(self._path)
        if file is None:
            return {}
        try:
            project = _checked(self._load(file), schema.Project)
        except (FileError, MapError):
            warning = _("The project {name} cannot be read, and is left out.")
            self.warnings.append(warning.format(name=excerpt(file.name)))
            return {}
        return {kind.name: _by_name(kind.members) for kind in project.property_types}

    def _load(self, file: Path) -> Document:
        if file not in self._documents:
            limits.LINKED_FILES.check(len(self._documents))
            self._documents[file] = load_document(file)
        return self._documents[file]


def _project_above(path: Path) -> Path | None:
    for folder in Path(os.path.abspath(path)).parents:
        with suppress(OSError):
            if projects := sorted(folder.glob("*.tiled-project")):
                return projects[0]
    return None


def _flattened(layers: list[schema.Layer], x: float, y: float) -> Iterator[tuple[schema.Layer, Point]]:
    """Out of their groups, each with its offset in pixels."""
    for layer in layers:
        offset = x + layer.offsetx, y + layer.offsety
        if layer.type == "group":
            yield from _flattened(layer.layers, *offset)
        else:
            yield layer, offset


def _by_name(properties: list[schema.Property]) -> Properties:
    return {found.name: found.value for found in properties}


def _checked(document: Document, kind: type[T]) -> T:
    try:
        return msgspec.convert(document, kind, strict=False)  # not strict, since in XML every number is text
    except (msgspec.ValidationError, RecursionError, UnicodeError) as error:
        raise MapError(_("a value is missing or wrong ({detail})").format(detail=excerpt(str(error), 120))) from error
