"""Plays a tune and mixes it into a stereo loop."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .dsp import Rng, Signal, after, gain, mix, reverb, samples
from .master import finish_music, loudness
from .notation import bars, hertz
from .score import Note, Part, Rhythm, Tune

ECHO = 0.26
STRUM_SECONDS = 0.009
LATEST_SECONDS = 0.006
TAKES = 3


def _player(rng: Rng, part: Part) -> Callable[[Note, float], Signal]:
    """Sounds a part's notes. A few takes of each are enough not to sound like a machine."""

    @cache
    def take(number: int, pitches: tuple[int, ...], seconds: float) -> Signal:
        if isinstance(part, Rhythm):
            return part.drum(rng)
        sounds = [part.instrument(rng, hertz(pitch), seconds) for pitch in pitches]
        return mix(*(after(index * STRUM_SECONDS, sound) for index, sound in enumerate(sounds)))

    return lambda note, seconds: take(int(rng.integers(TAKES)), tuple(note.pitches), round(seconds, 2))


def _accent(tune: Tune, note: Note) -> float:
    """The first beat of a bar is the strongest, and what falls between beats the lightest."""
    if note.step.start.denominator == 1:
        return 1
    return 0.9 if (note.step.start * tune.beats).denominator == 1 else 0.8


def play(rng: Rng, tune: Tune, chords: str, part: Part) -> Signal:
    """One part through one section, brought to its level."""
    player = _player(rng, part)
    played = []
    for note in part.notes(chords):
        start, end = (tune.seconds(float(bar)) for bar in (note.step.start, note.step.start + note.step.length))
        force = note.force * _accent(tune, note) * rng.uniform(0.9, 1)
        played.append((samples(start + rng.uniform(0, LATEST_SECONDS)), force * player(note, end - start)))
    track = np.zeros(max(at + len(sound) for at, sound in played))
    for at, sound in played:
        track[at : at + len(sound)] += sound
    return track * (gain(part.level) / loudness(track))


def _add_wrapped(loop: Signal, at: int, sound: Signal) -> None:
    """What rings past the end of the loop is heard at its start, which hides the seam."""
    head, tail = sound[: len(loop) - at], sound[len(loop) - at :]
    loop[at : at + len(head)] += head
    loop[: len(tail)] += tail


def length_of(tune: Tune) -> int:
    """In samples."""
    return samples(tune.seconds(sum(len(bars(section.chords)) for section in tune.sections)))


def perform(tune: Tune, rng: Rng) -> Signal:
    """The whole tune, with a column for each channel."""
    first_bars = np.cumsum([0, *(len(bars(section.chords)) for section in tune.sections[:-1])])
    starts = [samples(tune.seconds(bar)) for bar in first_bars]
    left, right = np.zeros((2, length_of(tune)))
    for start, section in zip(starts, tune.sections, strict=True):
        tracks = [(part, play(rng, tune, section.chords, part)) for part in section.parts]
        send = mix(*(ECHO * part.echo * track for part, track in tracks))
        for channel, side in ((left, -1), (right, 1)):
            dry = mix(*(np.sqrt(1 + side * part.pan) * track for part, track in tracks))
            _add_wrapped(channel, start, mix(dry, reverb(rng, send, tune.room)))
    return finish_music(np.column_stack([left, right]))
