"""Turns device events into the events that scenes hear, and remembers what is held."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import pygame
from msgspec.structs import replace

from spielkiste.geometry import Point
from spielkiste.shell.input import events
from spielkiste.shell.input.controls import DIRECTIONS, Controls, InputDevice, label_of
from spielkiste.shell.input.echoes import Echoes, Switch
from spielkiste.shell.input.events import Event, Press
from spielkiste.shell.input.gamepads import Down, Gamepads, Up
from spielkiste.shell.input.keyboard import printed_instead, sources_of_key

REPEAT_DELAY, REPEAT_INTERVAL = 22, 4  # ticks


class Input:
    def __init__(self, controls: Controls, to_logical: Callable[[Point], Point]) -> None:
        self.controls = controls
        self.device = InputDevice.MOUSE  # the one last used
        self.pointer: Point = (-1000, -1000)
        self.pointer_held = False
        self._to_logical = to_logical
        self._held: dict[Switch, Press] = {}
        self._from_before: dict[Switch, Press] = {}  # held, but pressed for an earlier screen or turn
        self.echoes = Echoes()
        self._ticks_held = 0
        self.gamepads = Gamepads()
        self._printed_instead = printed_instead()

    @property
    def busy(self) -> bool:
        return bool(self._held) or self.pointer_held

    @property
    def mouse(self) -> Point | None:
        """Where the pointer is, unless keys or a gamepad were used after it."""
        return self.pointer if self.device is InputDevice.MOUSE else None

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
            case _:
                yield from self._gamepad(event)

    def _key_press(self, event: pygame.Event) -> Iterator[Press]:
        own, *stand_ins = sources_of_key(event.key, getattr(event, "scancode", 0))
        self._printed_instead |= dict.fromkeys(stand_ins, own)
        # A key that the player has bound under its own name keeps that meaning.
        source = own if self.controls.actions_of(own) or not stand_ins else stand_ins[0]
        yield from self._press(_switch_of(event), source, modifiers=event.mod)

    def _pointer(self, event: pygame.Event) -> Iterator[Event]:
        self.device, self.pointer = InputDevice.MOUSE, self._to_logical(event.pos)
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
        for change in self.gamepads.translate(event):
            match change:
                case Down(switch, source, gamepad):
                    yield from self._press(switch, source, gamepad)
                case Up(switch):
                    self._release(switch)
                case events.Interrupted():
                    yield self._interrupt()
                case events.Notice():
                    yield change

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
