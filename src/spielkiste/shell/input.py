"""Turns device events into the events that scenes hear, and remembers what is held."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame
from msgspec.structs import replace
from pygame._sdl2 import controller

from spielkiste.locale import _
from spielkiste.shell import events
from spielkiste.shell.controls import DIRECTIONS, Controls, Device, label_of
from spielkiste.shell.echoes import Echoes, Switch
from spielkiste.shell.events import Event, Point, Press
from spielkiste.shell.keyboard import printed_instead, sources_of_key
from spielkiste.storage.text import excerpt

REPEAT_DELAY, REPEAT_INTERVAL = 22, 4  # ticks
# A stick presses at the first and lets go at the second, so that it does not flutter between them.
AXIS_PRESS, AXIS_RELEASE = 16000, 11000
AXIS_END = 32767

BUTTON_NAMES = ("A", "B", "X", "Y", "Select", "Guide", "Start", "L3", "R3", "LB", "RB", "up", "down", "left", "right")
_AXES = {0: ("left", "right"), 1: ("up", "down"), 4: ("", "LT"), 5: ("", "RT")}

# For a gamepad that SDL has no mapping for. Nearly all agree on the first stick and the d-pad, but not on the buttons.
_PLAIN_AXES = (0, 1)
_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3")
_FEW_PLAIN_BUTTONS = ("A", "B", "X", "Y", "LB", "RB", "Select", "Start", "L3")  # for one with no more than these


class Input:
    def __init__(self, controls: Controls, to_logical: Callable[[Point], Point]) -> None:
        self.controls = controls
        self.device = Device.MOUSE  # the one last used
        self.pointer: Point = (-1000, -1000)
        self.pointer_held = False
        self._to_logical = to_logical
        self._held: dict[Switch, Press] = {}
        self._from_before: dict[Switch, Press] = {}  # held, but pressed for an earlier screen or turn
        self.echoes = Echoes()
        self._ticks_held = 0
        self._gamepads: dict[int, controller.Controller] = {}
        self._plain_gamepads: dict[int, pygame.joystick.JoystickType] = {}  # those without a mapping
        self._at_rest: dict[Switch, float] = {}  # where each of their axes lies when nobody touches it
        self.unplugged: set[int] = set()  # a gamepad that comes back gets a new number
        self.makes: dict[int, str] = {}  # of every gamepad, also one that is gone; two of one model look alike
        self._printed_instead = printed_instead()
        pygame.joystick.init()
        controller.init()

    @property
    def busy(self) -> bool:
        return bool(self._held) or self.pointer_held

    @property
    def mouse(self) -> Point | None:
        """Where the pointer is, unless keys or a gamepad were used after it."""
        return self.pointer if self.device is Device.MOUSE else None

    @property
    def held(self) -> Iterable[Press]:
        return self._held.values()

    @property
    def held_from_before(self) -> Iterable[Press]:
        return self._from_before.values()

    def holds(self, action: str) -> bool:
        return any(action in press.actions for press in self.held)

    def begin_anew(self, by_itself: bool) -> None:
        """A screen or a turn has opened. See `echoes`."""
        self._from_before |= self._held
        self._held, self.pointer_held = {}, False
        self.echoes.begin_anew(by_itself)

    def label_of(self, source: str) -> str:
        """As the player's keyboard has it."""
        return label_of(self._printed_instead.get(source, source))

    def repeats(self) -> Iterator[Press]:
        """Call once a tick: repeats the input that was pressed last, while it is held."""
        self._ticks_held += 1
        self.echoes.tick()
        if self._held and self._ticks_held >= REPEAT_DELAY and self._ticks_held % REPEAT_INTERVAL == 0:
            press = next(reversed(self._held.values()))
            yield replace(press, repeat=True)

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.KEYDOWN:
                yield from self._key_press(event)
            case pygame.KEYMAPCHANGED:
                self._printed_instead = printed_instead()
            case pygame.KEYUP:
                self._release(_switch_of(event))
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
            case pygame.JOYDEVICEADDED:
                yield from self._open_plain_gamepad(event.device_index)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP | pygame.JOYAXISMOTION | pygame.JOYHATMOTION:
                if event.instance_id in self._plain_gamepads:  # SDL sends these for the others too
                    yield from self._plain_gamepad(event)
            case pygame.JOYDEVICEREMOVED if event.instance_id in self._plain_gamepads:
                self._plain_gamepads.pop(event.instance_id).quit()
                yield self._unplug(event.instance_id)
            case _:
                yield from self._gamepad(event)

    def _key_press(self, event: pygame.Event) -> Iterator[Press]:
        own, *stand_ins = sources_of_key(event.key, getattr(event, "scancode", 0))
        self._printed_instead |= dict.fromkeys(stand_ins, own)
        # A key that the player has bound under its own name keeps that meaning.
        source = own if self.controls.actions_of(own) or not stand_ins else stand_ins[0]
        yield from self._press(_switch_of(event), source, modifiers=event.mod)

    def _pointer(self, event: pygame.Event) -> Iterator[Event]:
        self.device, self.pointer = Device.MOUSE, self._to_logical(event.pos)
        if event.type == pygame.MOUSEMOTION:
            yield events.PointerMove(self.pointer)
        elif event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            if event.type == pygame.MOUSEBUTTONUP and self.pointer_held:
                self.pointer_held = False
                yield events.PointerUp(self.pointer)
            elif event.type == pygame.MOUSEBUTTONDOWN and not self.echoes.is_echo(
                ("mouse", event.button), self.pointer
            ):
                self.pointer_held = True
                yield events.PointerDown(self.pointer, secondary=event.button == pygame.BUTTON_RIGHT)

    def _gamepad(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # it may be gone again already
                    gamepad = controller.Controller(event.device_index)
                    joystick = gamepad.as_joystick()
                    self._gamepads[joystick.get_instance_id()] = gamepad
                    self.makes[joystick.get_instance_id()] = joystick.get_guid()
            case pygame.CONTROLLERDEVICEREMOVED:
                if gone := self._gamepads.pop(event.instance_id, None):
                    gone.quit()
                yield self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button < len(BUTTON_NAMES):
                source = f"pad:{BUTTON_NAMES[event.button]}"
                yield from self._press((event.instance_id, event.button), source, event.instance_id)
            case pygame.CONTROLLERBUTTONUP:
                self._release((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                switch = event.instance_id, event.axis
                yield from self._tilt(switch, _AXES[event.axis], event.value, event.instance_id)

    def _open_plain_gamepad(self, index: int) -> Iterator[events.Notice]:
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
        self._plain_gamepads[joystick.get_instance_id()] = joystick
        self.makes[joystick.get_instance_id()] = joystick.get_guid()
        message = _(
            "The gamepad “{name}” is unknown, so its buttons may be mixed up. "
            "If it has a switch for XInput, use that. Or set the buttons under Options, Controls."
        )
        yield events.Notice(message.format(name=excerpt(joystick.get_name() or "?")))

    def _plain_gamepad(self, event: pygame.Event) -> Iterator[Press]:
        gamepad = event.instance_id
        match event.type:
            case pygame.JOYBUTTONDOWN:
                has_few = self._plain_gamepads[gamepad].get_numbuttons() <= len(_FEW_PLAIN_BUTTONS)
                names = _FEW_PLAIN_BUTTONS if has_few else _PLAIN_BUTTONS
                if event.button < len(names):
                    yield from self._press((gamepad, event.button), f"pad:{names[event.button]}", gamepad)
            case pygame.JOYBUTTONUP:
                self._release((gamepad, event.button))
            case pygame.JOYHATMOTION if event.hat == 0:
                right, up = event.value
                yield from self._tilt((gamepad, "hat x"), ("left", "right"), right * AXIS_END, gamepad)
                yield from self._tilt((gamepad, "hat y"), ("down", "up"), up * AXIS_END, gamepad)
            case pygame.JOYAXISMOTION if event.axis in _PLAIN_AXES:
                axis = gamepad, event.axis
                value = event.value * AXIS_END
                at_rest = self._at_rest.setdefault(axis, value)  # SDL reports that first
                # A pedal or a throttle rests at one end, and would hold a direction for ever.
                if abs(at_rest) < AXIS_RELEASE:
                    yield from self._tilt(axis, _AXES[event.axis], value, gamepad)

    def _tilt(self, axis: Switch, names: tuple[str, str], value: float, gamepad: int) -> Iterator[Press]:
        """An axis is two buttons, one at each end."""
        for sign, name in zip((-1, 1), names, strict=True):
            switch = *axis, sign
            if name and value * sign > AXIS_PRESS:
                yield from self._press(switch, f"pad:{name}", gamepad)
            elif value * sign < AXIS_RELEASE:
                self._release(switch)

    def _unplug(self, gamepad: int) -> Event:
        self.unplugged.add(gamepad)
        return self._interrupt()

    def _press(self, switch: Switch, source: str, gamepad: int | None = None, modifiers: int = 0) -> Iterator[Press]:
        if switch in self._held or switch in self._from_before:
            return
        shift, control = modifiers & pygame.KMOD_SHIFT, modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        # With the Command or Windows key, a letter is meant for the desktop.
        is_for_desktop = modifiers & pygame.KMOD_GUI and len(source.partition(":")[2]) == 1
        actions = frozenset() if is_for_desktop else self.controls.actions_of(source)
        press = Press(source, actions, gamepad, shift=bool(shift), control=bool(control))
        self.device = press.device
        # Arrows only move the focus, and are often pressed in quick succession.
        if press.actions.isdisjoint(DIRECTIONS) and self.echoes.is_echo(switch):
            self._from_before[switch] = press
        else:
            self._held[switch], self._ticks_held = press, 0
            yield press

    def _release(self, switch: Switch) -> None:
        self._held.pop(switch, None)
        self._from_before.pop(switch, None)

    def _interrupt(self) -> Event:
        self._held, self._from_before = {}, {}
        self.pointer_held = False
        return events.Interrupted()


def _switch_of(event: pygame.Event) -> Switch:
    """By its place, since the layout may change while it is held."""
    return "key", getattr(event, "scancode", 0) or -event.key
