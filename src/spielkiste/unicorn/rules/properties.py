"""The properties that an author can give to an object on a map, with their defaults and limits."""

from typing import NamedTuple


class Number(NamedTuple):
    name: str
    default: float
    low: float
    high: float


class Choice(NamedTuple):
    """One of a few words."""

    name: str
    default: str
    options: tuple[str, ...]


Property = Number | Choice
