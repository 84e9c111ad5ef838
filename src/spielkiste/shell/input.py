"""Turns device events into the events that scenes hear, and remembers what is held."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from spielkiste.shell import events
from spielkiste.shell.controls import Controls, Device, device_of
from spielkiste.shell.events import Event, Point, Press

REPEAT_DELAY, REPEAT_INTERVAL = 22, 4  # ticks
# A stick presses at the first and lets go at the second, so that it does not flutter between them.
AXIS_PRESS, AXIS_RELEASE = 16000, 11000

BUTTON_NAMES = ("A", "B", "X", "Y", "Select", "Guide", "Start", "L3", "R3", "LB", "RB", "up", "down", "left", "right")
_AXES = {0: ("left", "right"), 1: ("up", "down"), 4: ("", "LT"), 5: ("", "RT")}

_Switch = tuple[object, ...]  # one physical key, button or direction of an axis


class Input:
    def __init__(self, controls: Controls, to_logical: Callable[[Point], Point]) -> None:
        self.controls = controls
        self.device = Device.MOUSE  # the one last used
        self.pointer: Point = (-1000, -1000)
        self.pointer_held = False
        self._to_logical = to_logical
        self._held: dict[_Switch, Press] = {}
        self._ticks_held = 0
        self._gamepads: dict[int, controller.Controller] = {}
        controller.init()

    @property
    def busy(self) -> bool:
        return bool(self._held) or self.pointer_held

    @property
    def mouse(self) -> Point | None:
        """Where the pointer is, unless keys or a gamepad were used after it."""
        return self.pointer if self.device is Device.MOUSE else None

    def holds(self, action: str, device: Device | None = None) -> bool:
        return any(
            action in press.actions and device in (None, device_of(press.source)) for press in self._held.values()
        )

    def repeats(self) -> Iterator[Press]:
        """Call once a tick: repeats the input that was pressed last, while it is held."""
        self._ticks_held += 1
        if self._held and self._ticks_held >= REPEAT_DELAY and self._ticks_held % REPEAT_INTERVAL == 0:
            press = next(reversed(self._held.values()))
            yield Press(press.source, press.actions, True, press.shift, press.control)

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.KEYDOWN:
                name = pygame.key.name(event.key, use_compat=False)
                yield from self._press(
                    ("key", event.key), f"key:{name.upper() if _has_capital(name) else name}", event.mod
                )
            case pygame.KEYUP:
                self._held.pop(("key", event.key), None)
            case pygame.TEXTINPUT:
                yield events.Typed(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                yield from self._pointer(event)
            case pygame.MOUSEWHEEL:
                yield events.Wheel(self.pointer, -event.precise_y, event.precise_x)
            case pygame.DROPFILE:
                yield events.Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                yield self._interrupt()
            case _:
                yield from self._gamepad(event)

    def _pointer(self, event: pygame.Event) -> Iterator[Event]:
        self.device, self.pointer = Device.MOUSE, self._to_logical(event.pos)
        if event.type == pygame.MOUSEMOTION:
            yield events.PointerMove(self.pointer)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self.pointer_held = event.type == pygame.MOUSEBUTTONDOWN
            secondary = event.button == pygame.BUTTON_RIGHT
            yield events.PointerDown(self.pointer, secondary) if self.pointer_held else events.PointerUp(self.pointer)

    def _gamepad(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    gamepad = controller.Controller(event.device_index)
                    self._gamepads[gamepad.as_joystick().get_instance_id()] = gamepad
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._gamepads.pop(event.instance_id, None):
                    gone.quit()
                yield self._interrupt()
            case pygame.CONTROLLERBUTTONDOWN if event.button < len(BUTTON_NAMES):
                yield from self._press((event.instance_id, event.button), f"pad:{BUTTON_NAMES[event.button]}")
            case pygame.CONTROLLERBUTTONUP:
                self._held.pop((event.instance_id, event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                for sign, name in zip((-1, 1), _AXES[event.axis], strict=True):
                    switch = event.instance_id, event.axis, sign
                    if name and event.value * sign > AXIS_PRESS:
                        yield from self._press(switch, f"pad:{name}")
                    elif event.value * sign < AXIS_RELEASE:
                        self._held.pop(switch, None)

    def _press(self, switch: _Switch, source: str, modifiers: int = 0) -> Iterator[Press]:
        if switch not in self._held:
            shift, control = modifiers & pygame.KMOD_SHIFT, modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
            press = Press(source, self.controls.actions_of(source), False, bool(shift), bool(control))
            self._held[switch], self._ticks_held, self.device = press, 0, device_of(source)
            yield press

    def _interrupt(self) -> Event:
        self._held.clear()
        self.pointer_held = False
        return events.Interrupted()


def _has_capital(name: str) -> bool:
    """SDL capitalises A to Z, but not ö; and ß has no single capital."""
    return len(name.upper()) == 1
