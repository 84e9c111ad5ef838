"""SDL's virtual joysticks, which send real events under the dummy video driver too."""

import ctypes
from pathlib import Path

import pygame
import pytest

LIBRARIES = list(Path(pygame.__file__).parents[1].glob("pygame_ce.libs/libSDL2-2*"))
UNKNOWN, MAPPED = 0, 1  # SDL's types of joystick


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((field, ctypes.c_uint16) for field in ("version", "type", "axes", "buttons", "hats")),
        *((field, ctypes.c_uint16) for field in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualGamepads:
    """Unplugs what is left when its `with` block ends."""

    def __init__(self, driver):
        if not LIBRARIES:
            pytest.skip("the virtual gamepad needs the SDL library of the Linux wheel")
        self._driver = driver
        self._sdl = ctypes.CDLL(str(LIBRARIES[0]))
        self._sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        self._plugged = []

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.unplug(*self._plugged)

    def plug_in(self, name, kind=MAPPED, axes=6, buttons=15, hats=0):
        """Returns its number. Gamepads of one name are of one make."""
        description = Description(1, kind, axes, buttons, hats, name=name.encode())
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        gamepad = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._plugged.append(gamepad)
        self._driver.wait(2)
        return gamepad

    def unplug(self, *gamepads):
        for gamepad in gamepads:
            numbers = [self._sdl.SDL_JoystickGetDeviceInstanceID(i) for i in range(self._sdl.SDL_NumJoysticks())]
            self._sdl.SDL_JoystickDetachVirtual(numbers.index(gamepad))
            self._plugged.remove(gamepad)
            self._driver.wait(2)

    def set(self, gamepad, part, index, value):
        """The part is "Button", "Axis" or "Hat"."""
        self._driver.app.input.echoes.forget()
        joystick = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(gamepad))
        getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(joystick, index, value)
        self._driver.wait(2)

    def press(self, gamepad, button, ticks=0):
        self.set(gamepad, "Button", button, 1)
        self._driver.wait(ticks)
        self.set(gamepad, "Button", button, 0)
