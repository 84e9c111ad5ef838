"""Opens gamepads as they come, and reports those that SDL has no mapping for in the same words as the others."""

from collections.abc import Iterator

import pygame
from pygame._sdl2 import controller

from spielkiste.device.events import (
    GAMEPAD_BUTTONS,
    GamepadAxis,
    GamepadButton,
    GamepadEvent,
    GamepadPlugged,
    GamepadUnplugged,
)

_AXES = {0: "x", 1: "y", 4: "LT", 5: "RT"}
_AXIS_END = 32767

# For a gamepad without a mapping. Nearly all agree on the first stick and the d-pad, but not on the buttons.
_PLAIN_AXES = {0: "x", 1: "y"}
_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3")
_FEW_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "Select", "Start", "L3")  # for one with no more than these
_NEAR_THE_MIDDLE = 1 / 3


class Gamepads:
    def __init__(self) -> None:
        self._mapped: dict[int, controller.Controller] = {}
        self._plain: dict[int, pygame.joystick.JoystickType] = {}  # those without a mapping
        self._at_rest: dict[tuple[int, int], float] = {}  # by gamepad and axis: its value when nobody touches it
        pygame.joystick.init()
        controller.init()

    def translate(self, event: pygame.Event) -> Iterator[GamepadEvent]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                yield from self._open_mapped(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._mapped.pop(event.instance_id, None):
                    gone.quit()
                yield GamepadUnplugged(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                yield from _button(event, GAMEPAD_BUTTONS, event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                yield GamepadAxis(event.instance_id, _AXES[event.axis], event.value / _AXIS_END)
            case pygame.JOYDEVICEADDED:
                yield from self._open_plain(event.device_index)
            case pygame.JOYDEVICEREMOVED if event.instance_id in self._plain:
                self._plain.pop(event.instance_id).quit()
                yield GamepadUnplugged(event.instance_id)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP | pygame.JOYAXISMOTION | pygame.JOYHATMOTION:
                if event.instance_id in self._plain:  # SDL sends these for the others too
                    yield from self._translate_plain(event)

    def _open_mapped(self, index: int) -> Iterator[GamepadPlugged]:
        try:
            gamepad = controller.Controller(index)
            joystick = gamepad.as_joystick()
        except pygame.error:  # it may be gone again already
            return
        self._mapped[joystick.get_instance_id()] = gamepad
        yield _plugged(joystick, is_known=True)

    def _open_plain(self, index: int) -> Iterator[GamepadPlugged]:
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
        yield _plugged(joystick, is_known=False)

    def _translate_plain(self, event: pygame.Event) -> Iterator[GamepadEvent]:
        gamepad = event.instance_id
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                has_few = self._plain[gamepad].get_numbuttons() <= len(_FEW_PLAIN_BUTTONS)
                names = _FEW_PLAIN_BUTTONS if has_few else _PLAIN_BUTTONS
                yield from _button(event, names, event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION if event.hat == 0:
                right, up = event.value
                yield GamepadButton(gamepad, "left", right < 0)
                yield GamepadButton(gamepad, "right", right > 0)
                yield GamepadButton(gamepad, "down", up < 0)
                yield GamepadButton(gamepad, "up", up > 0)
            case pygame.JOYAXISMOTION if event.axis in _PLAIN_AXES:
                at_rest = self._at_rest.setdefault((gamepad, event.axis), event.value)  # SDL reports that first
                # A pedal or a throttle rests at one end, and would hold a direction for ever.
                if abs(at_rest) < _NEAR_THE_MIDDLE:
                    yield GamepadAxis(gamepad, _PLAIN_AXES[event.axis], event.value)


def _plugged(joystick: pygame.joystick.JoystickType, is_known: bool) -> GamepadPlugged:
    return GamepadPlugged(joystick.get_instance_id(), joystick.get_guid(), joystick.get_name() or "?", is_known)


def _button(event: pygame.Event, names: tuple[str, ...], is_down: bool) -> Iterator[GamepadButton]:
    if event.button < len(names):
        yield GamepadButton(event.instance_id, names[event.button], is_down)
