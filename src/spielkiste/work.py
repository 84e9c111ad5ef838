"""Long work, written as a generator that pauses often: run at once, or a slice in each tick."""

import math
import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")
SLICE_SECONDS = 0.008  # of each tick, which leaves the window the rest


class Work(Generic[T]):
    """At each pause, the generator may yield the share that is done, from 0 to 1."""

    def __init__(self, steps: Generator[float | None, None, T]) -> None:
        self._steps = steps
        self.share = 0.0
        self.results: list[T] = []  # one, when it is done

    def go_on(self, seconds: float = SLICE_SECONDS) -> bool:
        """True when it is done."""
        end = time.monotonic() + seconds
        try:
            while not self.results and time.monotonic() < end:
                self.share = next(self._steps) or self.share
        except StopIteration as stop:
            self.results.append(stop.value)
        return bool(self.results)

    def result(self) -> T:
        """Does all that is left."""
        self.go_on(math.inf)
        return self.results[0]

    def cancel(self) -> None:
        """Lets it clean up, unless it is done."""
        self._steps.close()
