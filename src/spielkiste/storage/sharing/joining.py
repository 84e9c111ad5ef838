"""Joins what a tablet has changed with what the computer has stored meanwhile."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from copy import copy
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Any, Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")
K = TypeVar("K")
H = TypeVar("H", bound=Hashable)


@dataclass(frozen=True)
class Versions(Generic[T]):
    base: T  # what the tablet began with
    sent: T  # what it has made of that
    stored: T  # what the computer has now

    def each(self, part_of: Callable[[T], U]) -> "Versions[U]":
        return Versions(part_of(self.base), part_of(self.sent), part_of(self.stored))

    @property
    def newest(self) -> T:
        """For a choice, such as a name: the tablet's counts only if the tablet has made one."""
        return self.stored if self.sent == self.base else self.sent


def newest_fields(values: Versions[T]) -> T:
    """For a dataclass of choices."""
    joined: Any = copy(values.stored)
    for field in fields(joined):
        setattr(joined, field.name, values.each(attrgetter(field.name)).newest)
    return joined  # type: ignore[no-any-return]


def newest_values(tables: Versions[dict[K, T]]) -> dict[K, T]:
    """For a dictionary from which nothing is ever removed."""
    changed = {key: value for key, value in tables.sent.items() if tables.base.get(key) != value}
    return tables.sent | tables.stored | changed


def best_values(stored: dict[K, T], sent: dict[K, T], best_of: Callable[[T, T], T]) -> dict[K, T]:
    joined = dict(stored)
    for key, value in sent.items():
        joined[key] = best_of(stored[key], value) if key in stored else value
    return joined


def union(stored: Iterable[H], sent: Iterable[H]) -> list[H]:
    return list(dict.fromkeys([*stored, *sent]))


def with_additions(lists: Versions[list[H]]) -> list[H]:
    """The stored list with all that the tablet has added. Two entries may be alike."""
    added = Counter(lists.sent) - Counter(lists.base)
    return [*lists.stored, *added.elements()]
