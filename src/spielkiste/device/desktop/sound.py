"""Sound through SDL's mixer."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

_CHANNELS = 16
_FADE_IN_MILLISECONDS = 500
_FADE_OUT_MILLISECONDS = 60


class DesktopSound:
    def __init__(self) -> None:
        self._effects: dict[Path, pygame.Sound] = {}
        self._tune_volume = 1.0
        try:
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(_CHANNELS)
            _free_mixer_from_python()
            self.is_available = True
        except pygame.error:
            self.is_available = False

    def effects_in(self, folder: Path) -> list[Path]:
        return sorted(folder.glob("*.ogg"))

    def play_effect(self, file: Path, volume: float) -> None:
        if not self.is_available:
            return
        if file not in self._effects:
            self._effects[file] = pygame.Sound(file)
        self._effects[file].set_volume(volume)
        self._effects[file].play()

    def stop_effect(self, file: Path) -> None:
        if file in self._effects:
            self._effects[file].fadeout(_FADE_OUT_MILLISECONDS)

    def play_tune(self, file: Path) -> None:
        if not self.is_available:
            return
        with suppress(pygame.error, OSError):
            pygame.mixer.music.load(file)
            pygame.mixer.music.play(-1, fade_ms=_FADE_IN_MILLISECONDS)
            if self._tune_volume == 0:
                self.set_tune_volume(0)

    def set_tune_volume(self, volume: float) -> None:
        self._tune_volume = volume
        if not self.is_available:
            return
        # The music calls below wait for the mixer while holding the GIL, and the mixer needs the GIL whenever an
        # effect ends. With an effect still playing, the two can wait for each other for ever.
        pygame.mixer.stop()
        pygame.mixer.music.set_volume(volume)
        if volume == 0:
            pygame.mixer.music.pause()  # which also spares the work of decoding it
        else:
            pygame.mixer.music.unpause()

    def say(self, text: str, language: str, volume: float) -> None:
        """SDL has no voice."""


def _free_mixer_from_python() -> None:
    """Call once the mixer is open.

    While a window is dragged on Windows, the event pump holds the GIL. pygame's mixer asks for the GIL whenever an
    effect ends, only to drop a reference, and the music would stall until the window is let go.
    """
    if sys.platform == "win32":
        import ctypes

        ctypes.CDLL("SDL2_mixer.dll").Mix_ChannelFinished(None)
