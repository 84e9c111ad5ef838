"""The phones that have come to a table, with a seat or without."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from spielkiste.kniffel.play.match import Match

SILENT_SECONDS = 14  # a phone that is awake asks more often than this
MOST_PHONES = 64  # beyond so many, the most silent one that has no name is forgotten

Clock = Callable[[], float]  # in seconds


@dataclass
class Visitor:
    last_heard: float
    is_watching: bool = False
    result: Match | None = None  # the game whose end this phone still shows, although the table has moved on
    lost_name: str = ""  # of the seat that somebody else has taken from it


class Visitors:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.by_phone: dict[str, Visitor] = {}

    def hear(self, phone: str, named: Collection[str | None]) -> None:
        """`named` are the phones that have a seat or wait for one."""
        self.by_phone.setdefault(phone, Visitor(0)).last_heard = self._clock()
        if len(self.by_phone) > MOST_PHONES:
            nameless = [other for other in self.by_phone if other not in named]
            del self.by_phone[min(nameless, key=lambda other: self.by_phone[other].last_heard)]

    def is_present(self, phone: str | None) -> bool:
        if phone not in self.by_phone:
            return False
        return self._clock() - self.by_phone[phone].last_heard < SILENT_SECONDS

    def begin_afresh(self, phone: str, is_watching: bool) -> None:
        """Whoever presses something has seen all that was kept for them."""
        self.by_phone[phone] = Visitor(self._clock(), is_watching)

    def drop_results(self) -> None:
        """There is a newer one."""
        for visitor in self.by_phone.values():
            visitor.result = None

    def note_loss(self, phone: str | None, name: str) -> None:
        if phone in self.by_phone:
            self.by_phone[phone].lost_name = name
