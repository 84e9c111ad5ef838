"""Turns the times of frames into ticks."""

from spielkiste.shell.scene import TICKS_PER_SECOND

MOST_TICKS_PER_FRAME = 5  # a slow machine slows the game down rather than jumping ahead
_ROUNDING = 1e-6  # or a frame that lasts exactly one tick could come out just short of it


class Clock:
    def __init__(self) -> None:
        self.between = 0.0  # how far time has gone from the last tick to the next, from 0 to 1
        self._last_frame: float | None = None

    def stop(self) -> None:
        """The time until the next frame is not game time. That frame gets one tick."""
        self._last_frame = None

    def ticks_due(self, now: float) -> int:
        if self._last_frame is None:
            owed = 1.0
        else:
            owed = min(self.between + (now - self._last_frame) * TICKS_PER_SECOND, MOST_TICKS_PER_FRAME)
        self._last_frame = now
        ticks = int(owed + _ROUNDING)
        self.between = max(0, owed - ticks)
        return ticks
