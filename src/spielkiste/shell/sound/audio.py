"""Music, effects and the voice, at the player's volumes."""

import math
import random
import re
import time
from pathlib import Path

from spielkiste.device.protocol import Sound
from spielkiste.locale import language

SHELL_SOUNDS = Path(__file__).parents[1] / "sounds"
REPEAT_SECONDS = 0.045  # twenty Minis landing at once must not be twenty times as loud
HEADROOM = 0.8  # so that music and several effects together do not clip


class Audio:
    def __init__(self, sound: Sound) -> None:
        self.folder = SHELL_SOUNDS  # of the current game
        self._sound = sound
        self._last_played: dict[str, float] = {}
        self._takes_by_folder: dict[Path, dict[str, list[Path]]] = {}
        self._tune: tuple[Path, str] | None = None
        self._effects_volume = 1.0
        self._music_volume = 1.0
        self._random = random.Random()
        self._last_read = ""

    def set_volumes(self, music: int, effects: int) -> None:
        """In percent."""
        self._effects_volume = HEADROOM * effects / 100
        music_volume = HEADROOM * music / 100
        if music_volume != self._music_volume:
            self._music_volume = music_volume
            self._sound.set_tune_volume(music_volume)

    def hush(self, hushed: bool) -> None:
        """Holds the music, or lets it go on."""
        self._sound.set_tune_volume(0 if hushed else self._music_volume)
        if hushed:
            self.say("")

    def play_tune(self, folder: Path, name: str) -> None:
        """In a loop. One that is playing already goes on."""
        if (folder, name) != self._tune:
            self._tune = folder, name
            self._sound.play_tune(folder / f"{name}.ogg")

    def play(self, name: str, volume: float = 1) -> None:
        """Plays one of the takes of an effect, from the current game or else from the shell."""
        now = time.monotonic()
        if now - self._last_played.get(name, -math.inf) < REPEAT_SECONDS:
            return
        self._last_played[name] = now
        take = self._random.choice(self._takes(self.folder, name) or self._takes(SHELL_SOUNDS, name))
        self._sound.play_effect(take, self._effects_volume * volume)

    def stop(self, name: str) -> None:
        for take in self._takes(self.folder, name):
            self._sound.stop_effect(take)

    def read_once(self, words: str) -> None:
        """May be called in every frame. When the words go, as a sign does that one walks past, they are read on."""
        if words and words != self._last_read:
            self.say(words)
        self._last_read = words

    def say(self, words: str) -> None:
        """In place of what is being said. A device without a voice stays silent."""
        self._sound.say(words, language().replace("_", "-"), self._effects_volume / HEADROOM)

    def _takes(self, folder: Path, name: str) -> list[Path]:
        if folder not in self._takes_by_folder:
            self._takes_by_folder[folder] = _by_effect(self._sound.effects_in(folder))
        return self._takes_by_folder[folder].get(name, [])


def _by_effect(files: list[Path]) -> dict[str, list[Path]]:
    """A file such as coin-2 is a take of the effect coin, and can also be asked for by its own name."""
    takes: dict[str, list[Path]] = {}
    for file in files:
        for name in {file.stem, re.sub("-[0-9]$", "", file.stem)}:
            takes.setdefault(name, []).append(file)
    return takes
