"""Work that can be resumed, such as a game in progress. If two running copies each leave some, both are kept."""

from copy import copy
from typing import Generic, Protocol, Self, TypeVar

from spielkiste.storage.store import Store, overwrite


class Work(Protocol):
    """A stored dataclass. The newest work is offered first, and that of other copies is in `waiting`."""

    waiting: list[Self]

    @property
    def is_unfinished(self) -> bool: ...


W = TypeVar("W", bound=Work)


class WorkInProgress(Generic[W]):
    """Saves one piece of work. Each save replaces its own last state (at first `instead_of`), never another copy's."""

    def __init__(self, store: Store[W], instead_of: W | None) -> None:
        self._store = store
        self._last = None if instead_of is None else without_waiting(instead_of)

    def is_overtaken(self) -> bool:
        """Another copy has gone on with this work since it was last saved here, or has given it up."""
        if self._last is None or not self._last.is_unfinished:
            return False
        stored = self._store.reload()
        return self._last not in (without_waiting(stored), *stored.waiting)

    def keep(self, work: W) -> None:
        old = self._last
        new = without_waiting(work)
        self._last = new

        def put_on_top(stored: W) -> None:
            pile = [new]
            for other in (without_waiting(stored), *stored.waiting):
                if other not in (old, new):
                    pile.append(other)
            unfinished = [each for each in pile if each.is_unfinished]
            top = unfinished.pop(0) if unfinished else new
            overwrite(stored, top)
            stored.waiting = unfinished

        self._store.change(put_on_top)


def without_waiting(work: W) -> W:
    """A copy without the work that waits beneath it."""
    work = copy(work)
    work.waiting = []
    return work
