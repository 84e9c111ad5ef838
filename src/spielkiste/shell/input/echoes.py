"""The one rule for presses: a press belongs to the screen or turn in which it began.

What is held when a new one opens does not act on it, and neither does the second half of a double press.
"""

import math

from spielkiste.geometry import Point

ECHO_TICKS = 21  # a double click is quicker than this, and reading a new screen is slower
SAME_SPOT = 16  # logical pixels
SAME_SPOT_FOR_A_FINGER = 40

Switch = tuple[object, ...]  # one physical key, button or direction of an axis


class Echoes:
    def __init__(self) -> None:
        self._now = 0
        self._last_down: dict[Switch, tuple[int, Point]] = {}  # when, and where
        self._deaf_until: dict[Switch, int] = {}  # the tick until which a press of it is an echo
        self._must_stop_first = False

    def tick(self) -> None:
        self._now += 1

    def begin_anew(self, by_itself: bool) -> None:
        """On a screen that nobody asked for, a player may still be hammering a button, and must first stop."""
        recent = [switch for switch, (tick, _at) in self._last_down.items() if self._now - tick < ECHO_TICKS]
        self._deaf_until = dict.fromkeys(recent, self._now + ECHO_TICKS)
        self._must_stop_first = by_itself

    def forget(self) -> None:
        self._last_down = {}
        self._deaf_until = {}

    def is_echo(self, switch: Switch, at: Point = (0, 0), same_spot: float = SAME_SPOT) -> bool:
        """Call for every press. One of another button, or a click elsewhere, shows that the player has moved on."""
        is_echo = False
        if self._now < self._deaf_until.get(switch, 0):
            _tick, last_at = self._last_down[switch]
            is_echo = math.dist(last_at, at) < same_spot
        self._last_down[switch] = self._now, at
        if self._must_stop_first:
            if is_echo:
                self._deaf_until[switch] = self._now + ECHO_TICKS
        elif not is_echo:
            self._deaf_until = {}
        return is_echo
