"""Watches for what changes with no event to tell of it: the day, a restore, and files from another device."""

import datetime

from spielkiste.storage import restores
from spielkiste.storage.sharing.arrivals import last_arrival

SECONDS_BETWEEN_LOOKS = 1


class Lookout:
    def __init__(self) -> None:
        self._day = datetime.date.today()
        self._restore = b""
        self._arrival = last_arrival()
        self._waited = 0.0

    def has_news(self) -> bool:
        """Once there is news, it says so until that has been noted or heeded."""
        return self.sees_a_new_day() or self.sees_a_restore() or self.sees_an_arrival()

    def has_news_after(self, seconds: float) -> bool:
        """Call as time passes. It looks only once a second."""
        self._waited += seconds
        if self._waited < SECONDS_BETWEEN_LOOKS:
            return False
        self._waited = 0
        return self.has_news()

    def sees_a_new_day(self) -> bool:
        return datetime.date.today() != self._day

    def note_the_day(self) -> None:
        self._day = datetime.date.today()

    def sees_an_arrival(self) -> bool:
        return last_arrival() != self._arrival

    def note_the_arrival(self) -> None:
        self._arrival = last_arrival()

    def sees_a_restore(self) -> bool:
        return restores.last_restore() != self._restore

    def heed_restores(self) -> None:
        restores.heed_restores()
        self._restore = restores.last_restore()
