"""Music and effects. With no audio device, everything here is silent and harmless."""

import math
import random
import time
from contextlib import suppress
from pathlib import Path

import pygame

from spielkiste.platforms import free_mixer_from_python

SHELL_SOUNDS = Path(__file__).parents[1] / "sounds"
CHANNELS = 16
REPEAT_SECONDS = 0.045  # twenty Minis landing at once must not be twenty times as loud
HEADROOM = 0.8  # so that music and several effects together do not clip


class Audio:
    def __init__(self) -> None:
        self.folder = SHELL_SOUNDS  # of the current game
        self._takes: dict[tuple[Path, str], list[pygame.mixer.Sound]] = {}
        self._last_played: dict[str, float] = {}
        self._tune: Path | None = None
        self._effects_volume = self._music_volume = 1.0
        self._random = random.Random()
        try:
            pygame.mixer.init(44100, -16, 2, 512)
            pygame.mixer.set_num_channels(CHANNELS)
            free_mixer_from_python()
            self.available = True
        except pygame.error:
            self.available = False

    def set_volumes(self, music: int, effects: int) -> None:
        """In percent."""
        self._effects_volume = HEADROOM * effects / 100
        if self._music_volume != HEADROOM * music / 100:
            self._music_volume = HEADROOM * music / 100
            self.hush(False)

    def hush(self, hushed: bool) -> None:
        """Holds the music, which also spares the work of decoding it."""
        if self.available:
            # The music calls below wait for the mixer while holding the GIL, and the mixer needs the GIL whenever an
            # effect ends. With an effect still playing, the two can wait for each other for ever.
            pygame.mixer.stop()
            pygame.mixer.music.set_volume(self._music_volume)
            if hushed or not self._music_volume:
                pygame.mixer.music.pause()
            else:
                pygame.mixer.music.unpause()

    def play_tune(self, tune: Path) -> None:
        """In a loop. One that is playing already goes on."""
        if self.available and tune != self._tune:
            self._tune = tune
            with suppress(pygame.error, OSError):
                pygame.mixer.music.load(tune)
                pygame.mixer.music.play(-1, fade_ms=500)
                if not self._music_volume:
                    self.hush(True)

    def play(self, name: str, volume: float = 1) -> None:
        """Plays one of the takes of an effect, from the current game or else from the shell."""
        now = time.monotonic()
        if not self.available or now - self._last_played.get(name, -math.inf) < REPEAT_SECONDS:
            return
        self._last_played[name] = now
        sound = self._random.choice(self._load(self.folder, name) or self._load(SHELL_SOUNDS, name))
        sound.set_volume(self._effects_volume * volume)
        sound.play()

    def stop(self, name: str) -> None:
        for sound in self._takes.get((self.folder, name), ()):
            sound.fadeout(60)

    def _load(self, folder: Path, name: str) -> list[pygame.mixer.Sound]:
        if (folder, name) not in self._takes:
            files = [*folder.glob(f"{name}.ogg"), *folder.glob(f"{name}-[0-9].ogg")]
            self._takes[folder, name] = [pygame.mixer.Sound(file) for file in files]
        return self._takes[folder, name]
