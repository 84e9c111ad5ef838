"""What scenes hear of the player. Positions are in logical pixels."""

from dataclasses import dataclass
from pathlib import Path

Point = tuple[float, float]


@dataclass(frozen=True)
class Press:
    source: str
    actions: frozenset[str]
    repeat: bool = False  # sent again because it is being held
    shift: bool = False
    control: bool = False

    def means(self, action: str) -> bool:
        """True once for each real press."""
        return action in self.actions and not self.repeat


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class PointerMove:
    at: Point


@dataclass(frozen=True)
class PointerDown:
    at: Point
    secondary: bool = False


@dataclass(frozen=True)
class PointerUp:
    at: Point


@dataclass(frozen=True)
class Wheel:
    at: Point
    down: float
    right: float = 0


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Interrupted:
    """The window lost its focus, or a gamepad was unplugged."""


Event = Press | Typed | PointerMove | PointerDown | PointerUp | Wheel | Dropped | Interrupted
