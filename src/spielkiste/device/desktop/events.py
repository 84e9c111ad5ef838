"""Turns SDL's events into ours."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from spielkiste.device import events
from spielkiste.device.desktop import keyboard
from spielkiste.device.desktop.gamepads import Gamepads
from spielkiste.device.desktop.window import Window
from spielkiste.device.events import MOUSE, DeviceEvent

_MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)


def translate(event: pygame.Event, window: Window, gamepads: Gamepads) -> Iterator[DeviceEvent]:
    match event.type:
        case pygame.KEYDOWN:
            yield keyboard.key_down(event)
        case pygame.KEYUP:
            yield keyboard.key_up(event)
        case pygame.KEYMAPCHANGED:
            yield events.LayoutChanged()
        case pygame.TEXTINPUT:
            yield events.TextTyped(event.text)
        case pygame.FINGERDOWN:
            yield events.PointerPressed(_pointer_of(event), window.point_at_share(event.x, event.y))
        case pygame.FINGERMOTION:
            yield events.PointerMoved(_pointer_of(event), window.point_at_share(event.x, event.y))
        case pygame.FINGERUP:
            yield events.PointerReleased(_pointer_of(event), window.point_at_share(event.x, event.y))
        case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if getattr(event, "touch", False):
            pass  # SDL reports the first finger once more, as the mouse
        case pygame.MOUSEMOTION:
            yield events.PointerMoved(MOUSE, window.to_painter(event.pos))
        case pygame.MOUSEBUTTONDOWN if event.button in _MOUSE_BUTTONS:
            yield events.PointerPressed(MOUSE, window.to_painter(event.pos), event.button == pygame.BUTTON_RIGHT)
        case pygame.MOUSEBUTTONUP if event.button in _MOUSE_BUTTONS:
            yield events.PointerReleased(MOUSE, window.to_painter(event.pos))
        case pygame.MOUSEWHEEL:
            yield events.Scrolled(-event.precise_y, event.precise_x)
        case pygame.DROPFILE:
            yield events.FileDropped(Path(event.file))
        case pygame.WINDOWFOCUSLOST | pygame.WINDOWFOCUSGAINED:
            yield events.FocusChanged(event.type == pygame.WINDOWFOCUSGAINED)
        case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWRESTORED:
            yield events.RedrawNeeded()
        case pygame.QUIT | pygame.WINDOWCLOSE:
            yield events.CloseAsked()
        case _:
            yield from gamepads.translate(event)


def _pointer_of(finger: pygame.Event) -> int:
    """SDL's numbers for fingers may begin with the one that the mouse has."""
    return MOUSE + 1 + abs(int(finger.finger_id))
