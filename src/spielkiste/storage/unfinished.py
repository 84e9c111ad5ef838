"""Work that can be resumed, such as a game in progress, kept so that two running copies both keep theirs."""

from copy import copy
from typing import Generic, Protocol, Self, TypeVar

from spielkiste.storage.store import Store, overwrite


class Work(Protocol):
    """A stored dataclass. Only the newest work is offered; that of other copies waits its turn beneath it."""

    waiting: list[Self]

    @property
    def is_unfinished(self) -> bool: ...


W = TypeVar("W", bound=Work)


class WorkInProgress(Generic[W]):
    """Takes the place of one stored work, and from then on replaces nothing but its own last state."""

    def __init__(self, store: Store[W], instead_of: W | None) -> None:
        self._store = store
        self._last = None if instead_of is None else without_waiting(instead_of)

    def keep(self, work: W) -> None:
        old, new = self._last, without_waiting(work)
        self._last = new

        def put_on_top(stored: W) -> None:
            pile = [new, *(other for other in (without_waiting(stored), *stored.waiting) if other not in (old, new))]
            top, *waiting = [each for each in pile if each.is_unfinished] or [new]
            overwrite(stored, top)
            stored.waiting = waiting

        self._store.change(put_on_top)


def without_waiting(work: W) -> W:
    """A copy without the work that waits beneath it."""
    work = copy(work)
    work.waiting = []
    return work
