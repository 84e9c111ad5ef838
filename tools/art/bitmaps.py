"""Turns the SVG sources into the bitmaps that ship: a zip of image files for each sheet, and an index of them all."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from PIL import Image

from spielkiste.device.protocol import LARGEST_SCALE
from tools.art import girders, kniffel, launcher, shell, svg, unicorn

PACKAGE = Path(__file__).parents[2] / "src" / "spielkiste"
FOLDERS = {"shell": shell, "launcher": launcher, "girders": girders, "kniffel": kniffel, "unicorn": unicorn}

SMALL_SIDE = 64  # help pages and portraits enlarge such pictures, so they get twice the detail
LARGEST_LOSSLESS_SIDE = 300  # tiles must meet without a seam, and sprites keep their outline
QUALITY = 92  # of what is larger
# By the start of the name: many frames, each seen for a moment, which would make the download much larger.
FLEETING_QUALITIES = {
    "scene-": 60,
    "interlude-": 60,
    "van": 60,
    "tower": 60,
    "airship": 60,
    "unicorn-rainbow": 85,
    "twin-rainbow": 85,
}
# The opaque pictures of the launcher's first frame. A JPEG is three times as large, and decodes four times as fast.
AS_JPEG = ("backdrop", "cover-")
BLEED = 6  # pixels


class Drawing(NamedTuple):
    name: str
    source: str
    scale: int

    @property
    def file(self) -> str:
        return f"{self.name}.jpg" if self.name.startswith(AS_JPEG) else f"{self.name}.webp"

    @property
    def digest(self) -> bytes:
        """Kept beside the bitmap, to tell when it is stale."""
        return hashlib.sha256(f"{self.scale}{self.source}".encode()).hexdigest()[:16].encode()


def sheets_of(folder: ModuleType) -> dict[str, list[Drawing]]:
    sheets: dict[str, list[Drawing]] = {}
    for name, source in sorted(folder.pictures().items()):
        detailed = name.startswith(folder.ENLARGED) or max(svg.size_of(source)) <= SMALL_SIDE
        sheet = next((sheet for sheet in folder.SHEETS if name.startswith(sheet)), "props")
        sheets.setdefault(sheet, []).append(Drawing(name, source, 2 * LARGEST_SCALE if detailed else LARGEST_SCALE))
    return sheets


def index_of(sheets: dict[str, list[Drawing]]) -> str:
    """One line to a picture: its sheet, and its width and height in logical pixels."""
    lines = [
        f'"{drawing.name}": {json.dumps([sheet, *svg.size_of(drawing.source)])}'
        for sheet, drawings in sheets.items()
        for drawing in drawings
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def stale_files(target: Path, sheets: dict[str, list[Drawing]]) -> Iterator[Path]:
    """Those that are missing, out of date or left over."""
    index = target / "index.json"
    if not index.exists() or index.read_text(encoding="utf-8") != index_of(sheets):
        yield index
    for sheet in sorted({*sheets, *(file.stem for file in target.glob("*.zip"))}):
        if _bitmaps_in(target / f"{sheet}.zip").keys() != {(each.file, each.digest) for each in sheets.get(sheet, [])}:
            yield target / f"{sheet}.zip"


def update(target: Path, sheets: dict[str, list[Drawing]]) -> Iterator[Path]:
    """Yields each file as it is written or removed."""
    target.mkdir(exist_ok=True)
    for file in list(stale_files(target, sheets)):
        if file.suffix == ".json":
            file.write_text(index_of(sheets), encoding="utf-8", newline="\n")
        elif file.stem in sheets:
            _write_sheet(file, sheets[file.stem])
        else:
            file.unlink()
        yield file


def _bitmaps_in(file: Path) -> dict[tuple[str, bytes], bytes]:
    if not file.exists():
        return {}
    with zipfile.ZipFile(file) as sheet:
        return {(entry.filename, entry.comment): sheet.read(entry) for entry in sheet.infolist()}


def _write_sheet(file: Path, drawings: list[Drawing]) -> None:
    """Unchanged pictures keep their bytes, so that git stores only those that changed."""
    old = _bitmaps_in(file)
    bitmaps = [old.get((drawing.file, drawing.digest)) or _encoded(drawing) for drawing in drawings]
    with zipfile.ZipFile(file, "w") as sheet:
        for drawing, bitmap in zip(drawings, bitmaps, strict=True):
            entry = zipfile.ZipInfo(drawing.file)
            entry.comment = drawing.digest
            sheet.writestr(entry, bitmap)


def _encoded(drawing: Drawing) -> bytes:
    image = Image.open(io.BytesIO(svg.to_png(drawing.source, drawing.scale)))
    if drawing.name.startswith(AS_JPEG):
        content = io.BytesIO()
        image.convert("RGB").save(content, "JPEG", quality=QUALITY)
        return content.getvalue()
    is_large = max(svg.size_of(drawing.source)) > LARGEST_LOSSLESS_SIDE
    # A sprite keeps its alpha even if it is opaque, or turning it would show corners.
    is_backdrop = is_large and image.getchannel("A").getextrema()[0] >= 250
    content = io.BytesIO()
    image = image.convert("RGB") if is_backdrop else _bled(image)
    fleeting = next((quality for start, quality in FLEETING_QUALITIES.items() if drawing.name.startswith(start)), None)
    image.save(content, "WEBP", lossless=not (is_large or fleeting), quality=fleeting or QUALITY, exact=True)
    return content.getvalue()


def _bled(image: Image.Image) -> Image.Image:
    """Spreads the colours into the clear pixels round them. Scaling mixes those in, and black would leave a fringe."""
    pixels = np.pad(np.array(image), ((1, 1), (1, 1), (0, 0)))
    colours, known = pixels[..., :3], pixels[..., 3] > 0
    for _step in range(BLEED):
        for axis, shift in ((0, 1), (0, -1), (1, 1), (1, -1)):
            fresh = np.roll(known, shift, axis) & ~known
            colours[fresh] = np.roll(colours, shift, axis)[fresh]
            known |= fresh
    return Image.fromarray(pixels[1:-1, 1:-1])
