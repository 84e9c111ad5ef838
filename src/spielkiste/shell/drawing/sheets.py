"""The index of the pictures in a folder. `tools.art` makes it."""

from functools import cache
from pathlib import Path

import msgspec

from spielkiste.device.picture import Picture

SHELL_PICTURES = Path(__file__).parents[1] / "pictures"
EDGES_FILE = "edges.json"


class Edges(msgspec.Struct, frozen=True):
    """Of a picture beyond which the screen goes on in plain colour."""

    top_colour: str
    bottom_colour: str
    solid_height: float  # so much of its bottom has no gaps


@cache
def pictures_in(folder: Path) -> dict[str, Picture]:
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=dict[str, tuple[str, float, float]])
    sheets = {sheet: folder / f"{sheet}.zip" for sheet in {sheet for sheet, _width, _height in index.values()}}
    return {name: Picture(name, sheets[sheet], (width, height)) for name, (sheet, width, height) in index.items()}


@cache
def edges_in(folder: Path) -> dict[str, Edges]:
    return msgspec.json.decode((folder / EDGES_FILE).read_bytes(), type=dict[str, Edges])
