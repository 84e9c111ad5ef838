"""Work that can be resumed, such as a game in progress. If two running copies each leave some, both are kept."""

from copy import copy
from typing import Generic, Protocol, Self, TypeVar

from spielkiste.storage.sharing.joining import Versions
from spielkiste.storage.store import Store, encoded, overwrite


class Work(Protocol):
    """A stored dataclass. The newest work is offered first, and that of other copies is in `waiting`."""

    waiting: list[Self]

    @property
    def is_unfinished(self) -> bool: ...

    @property
    def can_go_on(self) -> bool:
        """It is unfinished, or it is finished for now and may be added to."""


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
        return self._last not in pile_of(self._store.reload())

    def keep(self, work: W) -> None:
        old = self._last
        new = without_waiting(work)
        self._last = new

        def put_on_top(stored: W) -> None:
            others = [other for other in pile_of(stored) if other not in (old, new)]
            overwrite(stored, _stacked([new, *others]))

        self._store.change(put_on_top)


def joined_piles(piles: Versions[W]) -> W:
    """A tablet's work goes on top, in place of the states that it has gone on from or given up."""
    states = piles.each(lambda stored: {encoded(work): work for work in pile_of(stored)})
    added = {key: work for key, work in states.sent.items() if key not in states.base}
    kept = {key: work for key, work in states.stored.items() if key in states.sent or key not in states.base}
    pile = list((added | kept).values())
    return _stacked(pile) if pile else type(piles.stored)()


def pile_of(stored: W) -> list[W]:
    return [without_waiting(stored), *stored.waiting]


def _stacked(pile: list[W]) -> W:
    """The first that is unfinished, or else the first of all. Beneath it wait the others that can go on."""
    first, *others = sorted(pile, key=lambda work: not work.is_unfinished)
    top = copy(first)
    top.waiting = [work for work in others if work.can_go_on]
    return top


def without_waiting(work: W) -> W:
    """A copy without the work that waits beneath it."""
    work = copy(work)
    work.waiting = []
    return work
