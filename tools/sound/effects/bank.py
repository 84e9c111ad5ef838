"""What the effect modules share: a list to register in, and a way to play short jingles."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ..dsp import Rng, Signal, after, faster, mix, reverb
from ..instruments import Instrument
from ..master import finish_effect
from ..notation import bars, hertz, midi, steps

Recipe: TypeAlias = Callable[[Rng], Signal]

# In dB from the common loudness, for what is heard often and for what is heard all the time.
SOFT = -4
TICK = -8


@dataclass(frozen=True)
class Take:
    recipe: Recipe
    level: float
    semitones: float

    def render(self, rng: Rng) -> Signal:
        return finish_effect(faster(self.recipe(rng), self.semitones), self.level)


class Bank:
    """A game's effects by file name. The recipe `fire_out` makes `fire-out`."""

    def __init__(self) -> None:
        self.takes: dict[str, Take] = {}

    def single(self, level: float = 0) -> Callable[[Recipe], Recipe]:
        return self._register(level, {"": 0})

    def varied(self, level: float = 0, semitones: float = 0.6) -> Callable[[Recipe], Recipe]:
        """Three takes, each with its own randomness and pitch."""
        return self._register(level, {"-0": 0, "-1": semitones, "-2": -semitones})

    def _register(self, level: float, shifts: dict[str, float]) -> Callable[[Recipe], Recipe]:
        def register(recipe: Recipe) -> Recipe:
            for suffix, semitones in shifts.items():
                self.takes[recipe.__name__.replace("_", "-") + suffix] = Take(recipe, level, semitones)
            return recipe

        return register


def phrase(rng: Rng, instrument: Instrument, pace: float, melody: str) -> Signal:
    """One bar of melody, at `pace` seconds a step."""
    seconds = pace * len(bars(melody)[0])
    notes = [
        after(float(step.start) * seconds, instrument(rng, hertz(midi(note)), float(step.length) * seconds))
        for step in steps(melody)
        for note in step.symbol.split("+")
    ]
    return mix(*notes)


def in_room(rng: Rng, *sounds: Signal) -> Signal:
    dry = mix(*sounds)
    return mix(dry, 0.2 * reverb(rng, dry, 0.9))
