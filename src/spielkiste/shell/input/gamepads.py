"""Opens gamepads as they come, and turns their buttons, sticks and d-pads into buttons that go down and up."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from spielkiste.locale import _
from spielkiste.shell.input.echoes import Switch
from spielkiste.shell.input.events import Interrupted, Notice
from spielkiste.storage.text import excerpt

# A stick presses at the first and lets go at the second, so that it does not flutter between them.
AXIS_PRESS, AXIS_RELEASE = 16000, 11000
AXIS_END = 32767

BUTTON_NAMES = ("A", "B", "X", "Y", "Select", "Guide", "Start", "L3", "R3", "LB", "RB", "up", "down", "left", "right")
_AXES = {0: ("left", "right"), 1: ("up", "down"), 4: ("", "LT"), 5: ("", "RT")}

# For a gamepad that SDL has no mapping for. Nearly all agree on the first stick and the d-pad, but not on the buttons.
_PLAIN_AXES = (0, 1)
_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3")
_FEW_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "Select", "Start", "L3")  # for one with no more than these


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
        self._mapped: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}  # those without a mapping
        self._at_rest: dict[Switch, float] = {}  # where each of their axes lies when nobody touches it
        pygame.joystick.init()
        controller.init()

    def translate(self, event: pygame.Event) -> Iterator[Down | Up | Notice | Interrupted]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._open_mapped(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._mapped.pop(event.instance_id, None):
                    gone.quit()
                self.unplugged.add(event.instance_id)
                yield Interrupted()
            case pygame.CONTROLLERBUTTONDOWN:
                yield from _button_down(event, BUTTON_NAMES)
            case pygame.CONTROLLERBUTTONUP:
                yield Up((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                yield from _tilt(event.instance_id, event.axis, _AXES[event.axis], event.value)
            case pygame.JOYDEVICEADDED:
                yield from self._open_plain(event.device_index)
            case pygame.JOYDEVICEREMOVED if event.instance_id in self._plain:
                self._plain.pop(event.instance_id).quit()
                self.unplugged.add(event.instance_id)
                yield Interrupted()
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP | pygame.JOYAXISMOTION | pygame.JOYHATMOTION:
                if event.instance_id in self._plain:  # SDL sends these for the others too
                    yield from self._translate_plain(event)

    def _open_mapped(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            gamepad = controller.Controller(index)
            joystick = gamepad.as_joystick()
            self._mapped[joystick.get_instance_id()] = gamepad
            self.makes[joystick.get_instance_id()] = joystick.get_guid()

    def _open_plain(self, index: int) -> Iterator[Notice]:
        """Only if SDL has no mapping for it."""
        try:
            if controller.is_controller(index):
                return
            joystick = pygame.Joystick(index)
        except pygame.error:  # it may be gone again already
            return
        if joystick.get_numbuttons() == 0:  # no gamepad, but pedals or a laptop's tilt sensor
            joystick.quit()
            return
        self._plain[joystick.get_instance_id()] = joystick
        self.makes[joystick.get_instance_id()] = joystick.get_guid()
        message = _(
            "The gamepad “{name}” is unknown, so its buttons may be mixed up. "
            "If it has a switch for XInput, use that. Or set the buttons under Options, Controls."
        )
        yield Notice(message.format(name=excerpt(joystick.get_name() or "?")))

    def _translate_plain(self, event: pygame.Event) -> Iterator[Down | Up]:
        gamepad = event.instance_id
        match event.type:
            case pygame.JOYBUTTONDOWN:
                has_few = self._plain[gamepad].get_numbuttons() <= len(_FEW_PLAIN_BUTTONS)
                yield from _button_down(event, _FEW_PLAIN_BUTTONS if has_few else _PLAIN_BUTTONS)
            case pygame.JOYBUTTONUP:
                yield Up((gamepad, event.button))
            case pygame.JOYHATMOTION if event.hat == 0:
                right, up = event.value
                yield from _tilt(gamepad, "hat x", ("left", "right"), right * AXIS_END)
                yield from _tilt(gamepad, "hat y", ("down", "up"), up * AXIS_END)
            case pygame.JOYAXISMOTION if event.axis in _PLAIN_AXES:
                value = event.value * AXIS_END
                at_rest = self._at_rest.setdefault((gamepad, event.axis), value)  # SDL reports that first
                # A pedal or a throttle rests at one end, and would hold a direction for ever.
                if abs(at_rest) < AXIS_RELEASE:
                    yield from _tilt(gamepad, event.axis, _AXES[event.axis], value)


def _button_down(event: pygame.Event, names: tuple[str, ...]) -> Iterator[Down]:
    if event.button < len(names):
        yield Down((event.instance_id, event.button), f"pad:{names[event.button]}", event.instance_id)


def _tilt(gamepad: int, axis: int | str, names: tuple[str, str], value: float) -> Iterator[Down | Up]:
    """An axis is two buttons, one at each end."""
    for sign, name in zip((-1, 1), names, strict=True):
        switch = gamepad, axis, sign
        if name and value * sign > AXIS_PRESS:
            yield Down(switch, f"pad:{name}", gamepad)
        elif value * sign < AXIS_RELEASE:
            yield Up(switch)
