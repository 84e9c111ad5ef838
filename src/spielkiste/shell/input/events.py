"""What scenes hear of the player. Positions are in logical pixels."""

from msgspec import Struct

from spielkiste.device.events import MOUSE, ElementEvent, ElementPressed
from spielkiste.geometry import Point
from spielkiste.shell.input.controls import InputDevice

NOWHERE: Point = (-10_000, -10_000)  # where a finger lets go that the system has taken away


class Press(Struct, frozen=True):
    """A key or a gamepad's button has gone down."""

    source: str  # such as "key:Space" or "pad:A"
    actions: frozenset[str]
    gamepad: int | None = None  # which of them; None is the keyboard
    repeat: bool = False  # sent again because it is being held
    shift: bool = False
    control: bool = False

    @property
    def device(self) -> InputDevice:
        return InputDevice.KEYBOARD if self.gamepad is None else InputDevice.GAMEPAD

    @property
    def is_paste(self) -> bool:
        return self.control and self.source == "key:V" and not self.repeat

    def step(self, back: str, forward: str) -> int:
        """−1 or 1 if it is one of these two actions, also when it repeats; otherwise 0."""
        if forward in self.actions:
            return 1
        return -1 if back in self.actions else 0

    def means(self, action: str) -> bool:
        """True once for each real press."""
        return action in self.actions and not self.repeat


class Typed(Struct, frozen=True):
    text: str


class PointerMove(Struct, frozen=True):
    at: Point
    pointer: int = MOUSE  # each finger has an id of its own


class PointerDown(Struct, frozen=True):
    at: Point
    secondary: bool = False
    pointer: int = MOUSE


class PointerUp(Struct, frozen=True):
    at: Point
    pointer: int = MOUSE


class Wheel(Struct, frozen=True):
    at: Point
    down: float
    right: float = 0
    control: bool = False  # with that key held, or a pinch on a trackpad


class Interrupted(Struct, frozen=True):
    """The window lost its focus, or a gamepad was unplugged."""


class Notice(Struct, frozen=True):
    """Something about a device that the player must be told. The app shows it, and no scene hears of it."""

    message: str


Event = Press | Typed | PointerMove | PointerDown | PointerUp | Wheel | ElementEvent | Interrupted | Notice


def is_aimed(event: Event) -> bool:
    """At something that the player sees. Going back needs no aim."""
    if isinstance(event, Press):
        return "back" not in event.actions
    return isinstance(event, PointerDown | ElementPressed)
