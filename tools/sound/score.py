"""What a tune is made of: sections with chords, and the parts that play over them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

from .drums import Drum
from .instruments import Instrument
from .notation import Chord, Step, bars, midi, steps

_STROKES = {"X": 1.0, "x": 0.6, "o": 0.3}


@dataclass(frozen=True)
class Note:
    step: Step
    pitches: Sequence[int] = ()
    force: float = 1


def _filling(line: str, chords: str) -> list[Step]:
    """The line, repeated for as many bars as the chords last."""
    written, wanted = bars(line), len(bars(chords))
    if wanted % len(written):
        raise ValueError(f"{len(written)} bars do not fit into {wanted}: {line}")
    return steps("|".join(" ".join(bar) for bar in islice(cycle(written), wanted)))


@dataclass(frozen=True, kw_only=True)
class Seat:
    """A part's place in the mix: its measured level in dB (a lead is 0), and -1 for left to 1 for right."""

    level: float = 0
    pan: float = 0
    echo: float = 1


@dataclass(frozen=True)
class Melody(Seat):
    instrument: Instrument
    line: str
    octave: int = 0

    def notes(self, chords: str) -> Iterator[Note]:
        for step in _filling(self.line, chords):
            yield Note(step, [midi(note) + 12 * self.octave for note in step.symbol.split("+")])


@dataclass(frozen=True)
class Pattern(Seat):
    """An accompaniment that follows the chords, in the register above the note `floor`."""

    instrument: Instrument
    line: str
    floor: str

    def notes(self, chords: str) -> Iterator[Note]:
        changes = steps(chords)
        for step in _filling(self.line, chords):
            index = sum(change.start <= step.start for change in changes) - 1
            chord, following = (Chord.parse(changes[at % len(changes)].symbol) for at in (index, index + 1))
            # Nothing may hang over into the next chord.
            left = changes[index].start + changes[index].length - step.start
            pitches = chord.pitches(step.symbol, midi(self.floor), following)
            yield Note(replace(step, length=min(step.length, left)), pitches)


@dataclass(frozen=True)
class Rhythm(Seat):
    drum: Drum
    line: str

    def notes(self, chords: str) -> Iterator[Note]:
        for step in _filling(self.line, chords):
            yield Note(step, force=_STROKES[step.symbol])


Part = Melody | Pattern | Rhythm


@dataclass(frozen=True)
class Section:
    chords: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Tune:
    """`swing` is the share of a beat that its first half takes; `room` is the length of the echo in seconds."""

    sections: Sequence[Section]
    tempo: float
    beats: int = 4
    swing: float = 0.5
    room: float = 1.4

    def seconds(self, bar: float) -> float:
        """How long after a bar line a position, counted in bars, is played."""
        beat, fraction = divmod(bar * self.beats, 1)
        swung = 2 * (self.swing * min(fraction, 0.5) + (1 - self.swing) * max(fraction - 0.5, 0))
        return (beat + swung) * 60 / self.tempo
