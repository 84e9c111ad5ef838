"""Turns device events into the events that scenes hear, and remembers what is held."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from spielkiste.device import events as reported
from spielkiste.device.protocol import Device
from spielkiste.geometry import Point
from spielkiste.shell.input import events
from spielkiste.shell.input.controls import DIRECTIONS, ESCAPE, Controls, InputDevice, label_of
from spielkiste.shell.input.echoes import SAME_SPOT, SAME_SPOT_FOR_A_FINGER, Echoes, Switch
from spielkiste.shell.input.events import NOWHERE, Event, Press
from spielkiste.shell.input.gamepads import Down, Gamepads, Up

# In ticks.
REPEAT_DELAY = 22
REPEAT_INTERVAL = 4

_CONTROL_KEYS = "key:Left Ctrl", "key:Right Ctrl"


class Input:
    def __init__(self, machine: Device, controls: Controls, to_logical: Callable[[Point], Point]) -> None:
        self.controls = controls
        self.device = InputDevice.TOUCH if machine.traits.is_touched else InputDevice.MOUSE  # the one last used
        self.pointer: Point = NOWHERE  # where a pointer was last seen
        self.pointers_down: set[int] = set()
        self.echoes = Echoes()
        self.gamepads = Gamepads()
        self._machine = machine
        self._to_logical = to_logical
        self._held: dict[Switch, Press] = {}
        self._from_before: dict[Switch, Press] = {}  # held, but pressed for an earlier screen or turn
        self._ticks_held = 0
        self._stand_ins = dict(machine.stand_in_keys())

    @property
    def pointer_held(self) -> bool:
        return bool(self.pointers_down)

    @property
    def busy(self) -> bool:
        return bool(self._held) or self.pointer_held

    @property
    def mouse(self) -> Point | None:
        """Where the mouse is, unless another device was used after it."""
        return self.pointer if self.device is InputDevice.MOUSE else None

    @property
    def by_touch(self) -> bool:
        """A finger was used last. Then nothing hovers, and no key is named."""
        return self.device is InputDevice.TOUCH

    @property
    def by_keys(self) -> bool:
        """The keyboard or a gamepad was used last."""
        return self.device in (InputDevice.KEYBOARD, InputDevice.GAMEPAD)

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
        self._held = {}
        self.pointers_down.clear()
        self.echoes.begin_anew(by_itself)

    def adopt(self, finger: int) -> None:
        """For a finger that has been down since before this screen opened. Its lifting is now reported after all."""
        self.pointers_down.add(finger)

    def label_of(self, source: str) -> str:
        """As the player's keyboard has it."""
        kind, _colon, name = source.partition(":")
        if kind == InputDevice.KEYBOARD and name in self._stand_ins:
            return label_of(f"key:{self._stand_ins[name]}")
        return label_of(source)

    def repeats(self) -> Iterator[Press]:
        """Call once a tick: repeats the input that was pressed last, while it is held."""
        self._ticks_held += 1
        self.echoes.tick()
        if self._held and self._ticks_held >= REPEAT_DELAY and self._ticks_held % REPEAT_INTERVAL == 0:
            press = next(reversed(self._held.values()))
            yield replace(press, repeat=True)

    def translate(self, event: reported.DeviceEvent) -> Iterator[Event]:
        match event:
            case reported.KeyDown():
                yield from self._key_down(event)
            case reported.KeyUp(place):
                self._release(("key", place))
            case reported.LayoutChanged():
                self._stand_ins = dict(self._machine.stand_in_keys())
            case reported.TextTyped(text):
                yield events.Typed(text)
            case reported.PointerMoved() | reported.PointerPressed() | reported.PointerReleased():
                yield from self._pointer(event)
            case reported.PointerCancelled(pointer) if pointer in self.pointers_down:
                self.pointers_down.remove(pointer)
                yield events.PointerUp(NOWHERE, pointer)
            case reported.ElementFocused() | reported.ElementPressed() | reported.ElementEdited():
                yield event
            case reported.Scrolled(down, right, control):
                holds_control = any(press.source in _CONTROL_KEYS for press in self.held)
                yield events.Wheel(self.pointer, down, right, control or holds_control)
            case reported.BackAsked() if not self.echoes.is_echo(("back",)):  # as Escape, but no sign of a keyboard
                yield Press(ESCAPE, self.controls.actions_of(ESCAPE))
            case reported.FocusChanged(has_focus=False):
                yield self._interrupt()
            case _ if isinstance(event, reported.GamepadEvent):
                yield from self._gamepad(event)

    def _key_down(self, key: reported.KeyDown) -> Iterator[Press]:
        source = f"key:{key.name}"
        if key.stands_in_for is not None:
            self._stand_ins[key.stands_in_for] = key.name
            if not self.controls.actions_of(source):  # a key that the player has bound keeps that meaning
                source = f"key:{key.stands_in_for}"
        # With the Command or Windows key, a letter is meant for the desktop.
        is_for_desktop = key.command and len(key.name) == 1
        actions = frozenset() if is_for_desktop else self.controls.actions_of(source)
        press = Press(source, actions, shift=key.shift, control=key.control or key.command)
        yield from self._press(("key", key.place), press)

    def _pointer(
        self, event: reported.PointerMoved | reported.PointerPressed | reported.PointerReleased
    ) -> Iterator[Event]:
        self.device = InputDevice.MOUSE if event.pointer == reported.MOUSE else InputDevice.TOUCH
        self.pointer = at = self._to_logical(event.at)
        match event:
            case reported.PointerMoved(pointer):
                yield events.PointerMove(at, pointer)
            case reported.PointerPressed(pointer, secondary=secondary):
                # Not by the pointer's id, since a finger has a new one at every tap.
                same_spot = SAME_SPOT_FOR_A_FINGER if self.by_touch else SAME_SPOT
                if not self.echoes.is_echo(("pointer", secondary), at, same_spot):
                    self.pointers_down.add(pointer)
                    yield events.PointerDown(at, secondary, pointer)
            case reported.PointerReleased(pointer) if pointer in self.pointers_down:
                self.pointers_down.remove(pointer)
                yield events.PointerUp(at, pointer)

    def _gamepad(self, event: reported.GamepadEvent) -> Iterator[Event]:
        for change in self.gamepads.translate(event):
            match change:
                case Down(switch, source, gamepad):
                    yield from self._press(switch, Press(source, self.controls.actions_of(source), gamepad))
                case Up(switch):
                    self._release(switch)
                case events.Interrupted():
                    yield self._interrupt()
                case events.Notice():
                    yield change

    def _press(self, switch: Switch, press: Press) -> Iterator[Press]:
        if switch in self._held or switch in self._from_before:
            return
        self.device = press.device
        # Arrows only move the focus, and are often pressed in quick succession.
        if press.actions.isdisjoint(DIRECTIONS) and self.echoes.is_echo(switch):
            self._from_before[switch] = press
        else:
            self._held[switch] = press
            self._ticks_held = 0
            yield press

    def _release(self, switch: Switch) -> None:
        self._held.pop(switch, None)
        self._from_before.pop(switch, None)

    def _interrupt(self) -> Event:
        self._held = {}
        self._from_before = {}
        self.pointers_down.clear()
        return events.Interrupted()
