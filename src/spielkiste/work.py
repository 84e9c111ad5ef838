"""Long work, written as a generator that pauses often: run at once, or a slice in each tick."""

import math
import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
SLICE_SECONDS = 0.008  # how much of a tick the work may take; the rest is for the window


class Work(Generic[T]):
    """At each pause, the generator may yield the share that is done, from 0 to 1."""

    _result: T  # set when the generator has returned

    def __init__(self, steps: Generator[float | None, None, T]) -> None:
        self._steps = steps
        self.share = 0.0
        self._is_done = False

    def go_on(self, seconds: float = SLICE_SECONDS) -> bool:
        """Works for about that long. Returns whether the work is done."""
        end = time.monotonic() + seconds
        try:
            while not self._is_done and time.monotonic() < end:
                if share := next(self._steps):
                    self.share = share
        except StopIteration as stop:
            self._result = stop.value
            self._is_done = True
        return self._is_done

    def result(self) -> T:
        """Does all the work that is left, and returns what the generator returned."""
        self.go_on(math.inf)
        return self._result

    def cancel(self) -> None:
        """Stops unfinished work, and lets the generator clean up."""
        self._steps.close()
