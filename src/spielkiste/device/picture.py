"""A picture as it ships: a WebP or JPEG file in the zip of its sheet."""

import threading
import zipfile
from functools import cache
from pathlib import Path
from typing import NamedTuple

from spielkiste.geometry import Size

_reading = threading.Lock()


class Picture(NamedTuple):
    name: str
    sheet: Path
    size: Size  # in logical pixels; the file has two or four times as many

    def pixel_size(self, scale: float) -> tuple[int, int]:
        width, height = self.size
        return max(1, round(width * scale)), max(1, round(height * scale))

    def content(self) -> bytes:
        """Any thread may call it."""
        with _reading:
            sheet, files = _opened(self.sheet)
            return sheet.read(files[self.name])


@cache
def _opened(sheet: Path) -> tuple[zipfile.ZipFile, dict[str, str]]:
    """With the file of each picture in it."""
    opened = zipfile.ZipFile(sheet)
    return opened, {file.rpartition(".")[0]: file for file in opened.namelist()}
