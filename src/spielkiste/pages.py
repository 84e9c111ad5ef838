"""A long list of levels, a page at a time."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Page(NamedTuple, Generic[T]):
    number: int  # from 0
    levels: list[T]
    all_files: list[Path]  # of every page
    last: int  # the number of the last page


def page_of(files: list[Path], number: int, per_page: int, read: Callable[[Path], T]) -> Page[T]:
    """Only its own files are read, however many there are. If there is no page of that number, it is the last."""
    last = max(len(files) - 1, 0) // per_page
    number = min(number, last)
    first = number * per_page
    return Page(number, [read(file) for file in files[first : first + per_page]], files, last)
