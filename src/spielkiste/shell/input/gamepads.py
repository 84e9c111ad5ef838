"""Knows which gamepads have come and gone, and turns their sticks into buttons that go down and up."""

from collections.abc import Iterator
from typing import NamedTuple

from spielkiste.device.events import GamepadAxis, GamepadButton, GamepadEvent, GamepadPlugged, GamepadUnplugged
from spielkiste.locale import _
from spielkiste.shell.input.echoes import Switch
from spielkiste.shell.input.events import Interrupted, Notice
from spielkiste.storage.text import excerpt

# A stick presses beyond the first and lets go within the second, so that it does not flutter between them.
AXIS_PRESS = 0.49
AXIS_RELEASE = 0.34

# An axis is a button at each end that it has, by the sign of that end.
_ENDS = {"x": {-1: "left", 1: "right"}, "y": {-1: "up", 1: "down"}, "LT": {1: "LT"}, "RT": {1: "RT"}}


class Down(NamedTuple):
    switch: Switch
    source: str  # such as "pad:A"
    gamepad: int


class Up(NamedTuple):
    switch: Switch


class Gamepads:
    def __init__(self) -> None:
        self.unplugged: set[int] = set()  # a gamepad that comes back gets a new number
        self.makes: dict[int, str] = {}  # of every gamepad, also one that is gone; two of one model look alike

    def translate(self, event: GamepadEvent) -> Iterator[Down | Up | Notice | Interrupted]:
        match event:
            case GamepadPlugged(gamepad, make, name, is_known):
                self.makes[gamepad] = make
                if not is_known:
                    yield _notice_of_unknown(name)
            case GamepadUnplugged(gamepad):
                self.unplugged.add(gamepad)
                yield Interrupted()
            case GamepadButton(gamepad, button, is_down=True):
                yield Down((gamepad, button), f"pad:{button}", gamepad)
            case GamepadButton(gamepad, button):
                yield Up((gamepad, button))
            case GamepadAxis():
                yield from _tilt(event)


def _notice_of_unknown(name: str) -> Notice:
    message = _(
        "The gamepad “{name}” is unknown, so its buttons may be mixed up. "
        "If it has a switch for XInput, use that. Or set the buttons under Options, Controls."
    )
    return Notice(message.format(name=excerpt(name)))


def _tilt(event: GamepadAxis) -> Iterator[Down | Up]:
    for sign, button in _ENDS[event.axis].items():
        switch = event.gamepad, event.axis, sign
        if event.value * sign > AXIS_PRESS:
            yield Down(switch, f"pad:{button}", event.gamepad)
        elif event.value * sign < AXIS_RELEASE:
            yield Up(switch)
