"""A desktop computer as a `Device`."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import pygame

from spielkiste.device.desktop import keyboard
from spielkiste.device.desktop.events import translate
from spielkiste.device.desktop.gamepads import Gamepads
from spielkiste.device.desktop.graphics import DesktopGraphics
from spielkiste.device.desktop.images import surface_of
from spielkiste.device.desktop.lettering import DesktopLettering
from spielkiste.device.desktop.sound import DesktopSound
from spielkiste.device.desktop.window import Window
from spielkiste.device.elements import Mirror
from spielkiste.device.events import DeviceEvent, RedrawNeeded
from spielkiste.device.protocol import FINGERTIP, Image, Painter, PixelSize, Traits


class Desktop:
    """It answers every callback at once."""

    def __init__(self, size: PixelSize | None = None) -> None:
        """Opens the window. Raises NoDisplayError."""
        self.window = Window(size)
        self.traits = Traits()
        self.graphics = DesktopGraphics()
        self.lettering = DesktopLettering()
        self.sound = DesktopSound()
        self.woken = threading.Event()
        self._gamepads = Gamepads()
        self._has_shown = False
        pygame.event.clear(pygame.DROPFILE)  # macOS hands the command's arguments over as dropped files

    def take_events(self) -> Iterator[DeviceEvent]:
        """All that has happened since the last call."""
        for event in pygame.event.get():
            yield from translate(event, self.window, self._gamepads)
        if self.window.is_settling:
            yield RedrawNeeded()

    def set_icon(self, icon: Image) -> None:
        self.window.set_icon(surface_of(icon))

    def close(self) -> None:
        """Closes the window, and silences the tune."""
        self.sound.set_tune_volume(0)
        self.window.close()

    def screen(self) -> Painter:
        self.window.follow_size(at_once=not self._has_shown)
        return self.window.painter

    def fingertip(self) -> float:
        return self.window.to_painter((FINGERTIP, 0))[0]

    def mirror(self, mirror: Mirror) -> None:
        """SDL has no way to a screen reader."""

    def show(self, is_moving: bool) -> None:
        self._has_shown = True
        self.window.show(is_moving)

    def set_full_screen(self, full: bool) -> None:
        self.window.set_full_screen(full)

    def keep_awake(self, awake: bool) -> None:
        pygame.display.set_allow_screensaver(not awake)

    def wake(self) -> None:
        self.woken.set()

    def stand_in_keys(self) -> Mapping[str, str]:
        return keyboard.stand_in_keys()

    def copy_text(self, text: str, copied: Callable[[bool], object]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:  # on Windows, only one program at a time can open the clipboard
            copied(False)
        else:
            copied(True)

    def paste_text(self, pasted: Callable[[str | None], object]) -> None:
        try:
            text: str | None = pygame.scrap.get_text()
        except UnicodeDecodeError as error:  # an old program may offer other bytes than UTF-8
            text = error.object.decode(errors="replace")
        except pygame.error:
            text = None
        pasted(text)

    def pick_file(self, suffixes: Sequence[str], picked: Callable[[Path], object]) -> bool:
        """SDL has no picker, and the system's could not be worked with a gamepad."""
        return False

    def download(self, file: Path) -> None:
        """The file is in the player's folders already."""


def shut_down() -> None:
    """Call before Python ends, so that the mixer's thread ends first."""
    pygame.quit()
