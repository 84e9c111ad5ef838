"""Going through many files, a piece at a time."""

import os
from collections.abc import Iterator
from typing import IO

from spielkiste.storage.text import MEGABYTE

_COST_OF_A_FILE = 20_000  # opening one takes about as long as copying so many bytes


class Meter:
    """How far the copying of so many files and bytes has come."""

    def __init__(self, count: int, size: int) -> None:
        self._total = size + count * _COST_OF_A_FILE
        self._done = 0

    @property
    def share(self) -> float:
        """From 0 to 1."""
        if self._total == 0:
            return 1
        return min(1, self._done / self._total)

    def count_file(self) -> None:
        self._done += _COST_OF_A_FILE

    def count_bytes(self, count: int) -> None:
        self._done += count


def pieces_of(file: IO[bytes]) -> Iterator[bytes]:
    while piece := file.read(MEGABYTE // 4):
        yield piece


def files_at(path: str, name: str, follow_links: bool, above: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    """The file, or all within the folder, each with its path and its name. Raises OSError.

    A link that is not followed, or that leads nowhere, counts as a file. `above` holds the folders that the search is
    already within, so that a link back to one of them is not followed for ever.
    """
    if not os.path.isdir(path) or (os.path.islink(path) and not follow_links):
        yield path, name
    elif (real := os.path.realpath(path)) not in above:
        for child in sorted(os.listdir(path)):  # noqa: PTH208  (tens of thousands of Path objects would be slow)
            yield from files_at(f"{path}{os.sep}{child}", f"{name}/{child}", follow_links, (*above, real))
