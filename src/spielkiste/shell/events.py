"""What scenes hear of the player. Positions are in logical pixels."""

from pathlib import Path

from msgspec import Struct

Point = tuple[float, float]


class Press(Struct, frozen=True):
    source: str
    actions: frozenset[str]
    repeat: bool = False  # sent again because it is being held
    shift: bool = False
    control: bool = False

    def means(self, action: str) -> bool:
        """True once for each real press."""
        return action in self.actions and not self.repeat


class Typed(Struct, frozen=True):
    text: str


class PointerMove(Struct, frozen=True):
    at: Point


class PointerDown(Struct, frozen=True):
    at: Point
    secondary: bool = False


class PointerUp(Struct, frozen=True):
    at: Point


class Wheel(Struct, frozen=True):
    at: Point
    down: float
    right: float = 0


class Dropped(Struct, frozen=True):
    path: Path


class Interrupted(Struct, frozen=True):
    """The window lost its focus, or a gamepad was unplugged."""


Event = Press | Typed | PointerMove | PointerDown | PointerUp | Wheel | Dropped | Interrupted
