"""The parts of Tiled's format that the game reads, with their limits and the defaults for what may be absent."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

Size = Annotated[int, Meta(ge=0, le=1_000_000)]
TileSide = Annotated[int, Meta(ge=1, le=100_000)]
Offset = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
Gid = Annotated[int, Meta(ge=0, lt=2**32)]


class Property(Struct):
    name: str
    value: Any = ""


class Classed(Struct, kw_only=True):
    """Tiled 1.9 writes `class` where versions before and after write `type`."""

    type: str = ""
    class_: str = field(default="", name="class")

    @property
    def class_name(self) -> str:
        return self.class_ or self.type


class Vertex(Struct, frozen=True):
    x: Pixels = 0
    y: Pixels = 0


class Tile(Classed):
    id: Size
    properties: list[Property] = []


class Tileset(Struct):
    firstgid: Gid = 1
    source: str = ""
    tilewidth: Size = 0
    tileheight: Size = 0
    objectalignment: str = ""
    tileoffset: Vertex = Vertex()
    tiles: list[Tile] = []


class Text(Struct):
    text: str = ""


class Object(Classed):
    name: str = ""
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    polyline: list[Vertex] = []
    polygon: list[Vertex] = []
    ellipse: bool = False
    text: Text | None = None
    properties: list[Property] = []


class Template(Struct):
    object: dict[str, Any]
    tileset: Tileset | None = None


class Chunk(Struct):
    width: Size
    height: Size
    data: str | list[Gid]
    x: Offset = 0
    y: Offset = 0


class Layer(Struct):
    type: str
    name: str = ""
    width: Size = 0
    height: Size = 0
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str = "csv"
    compression: str = ""
    data: str | list[Gid] = ""
    chunks: list[Chunk] = []
    objects: list[dict[str, Any]] = []  # checked as an Object once its template is filled in
    layers: list["Layer"] = []


class Map(Struct):
    width: Size
    height: Size
    tilewidth: TileSide
    tileheight: TileSide
    orientation: str = "orthogonal"
    infinite: bool = False
    class_: str = field(default="", name="class")
    layers: list[Layer] = []
    tilesets: list[Tileset] = []
    properties: list[Property] = []


class PropertyType(Struct):
    name: str = ""
    members: list[Property] = []  # a class's defaults


class Project(Struct):
    property_types: list[PropertyType] = field(default_factory=list, name="propertyTypes")
