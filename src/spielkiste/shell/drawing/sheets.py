"""The pictures as they ship: WebP files in a zip for each sheet, and an index. `tools.art` makes them."""

import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

SHELL_PICTURES = Path(__file__).parents[1] / "pictures"


class Picture(NamedTuple):
    name: str
    sheet: Path
    size: tuple[float, float]  # in logical pixels; the file has two or four times as many

    def content(self) -> bytes:
        return _opened(self.sheet).read(f"{self.name}.webp")


@cache
def pictures_in(folder: Path) -> dict[str, Picture]:
    index = msgspec.json.decode((folder / "index.json").read_bytes(), type=dict[str, tuple[str, float, float]])
    sheets = {sheet: folder / f"{sheet}.zip" for sheet, _width, _height in index.values()}
    return {name: Picture(name, sheets[sheet], (width, height)) for name, (sheet, width, height) in index.items()}


@cache
def _opened(sheet: Path) -> zipfile.ZipFile:
    return zipfile.ZipFile(sheet)
