"""A score notation that reads like a piano roll.

Bars end with `|` or a new line, and the steps written in a bar share its time evenly. `.` is a rest and
`-` holds the step before, also across a bar line. What any other step means depends on the line:

    melody   C5 - E5 G5 | C5+E5 - - .      notes, joined by + to sound together; C4 is middle C
    chords   C | Am7 | Dm G7 | C/E         symbols, with an optional bass note
    pattern  B . x . 5 . x >               see `Chord.pitches`
    rhythm   X . x o                       a strong, a normal and a faint stroke
"""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_NOTE = re.compile(r"([A-G][#b]?)(\d)")
_CHORD = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim7": (0, 3, 6, 9),
    "sus": (0, 5, 7),
}


@dataclass(frozen=True)
class Step:
    """A written symbol, with its start and length in bars."""

    symbol: str
    start: Fraction
    length: Fraction


def bars(line: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", line) if bar.strip()]


def steps(line: str) -> list[Step]:
    """Everything that sounds in a line, with holds joined to the steps they lengthen."""
    found: list[Step] = []
    for number, bar in enumerate(bars(line)):
        length = Fraction(1, len(bar))
        for index, symbol in enumerate(bar):
            if symbol != "-":
                found.append(Step(symbol, number + index * length, length))
            elif found:
                found[-1] = replace(found[-1], length=found[-1].length + length)
            else:
                raise ValueError("a line cannot begin with a hold")
    return [step for step in found if step.symbol != "."]


def _pitch_class(name: str) -> int:
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def midi(note: str) -> int:
    found = _NOTE.fullmatch(note)
    if found is None:
        raise ValueError(f"not a note: {note}")
    return _pitch_class(found[1]) + 12 * (int(found[2]) + 1)


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def _above(floor: int, pitch_class: int) -> int:
    return floor + (pitch_class - floor) % 12


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]
    bass: int

    @classmethod
    def parse(cls, symbol: str) -> "Chord":
        found = _CHORD.fullmatch(symbol)
        if found is None or found[2] not in _QUALITIES:
            raise ValueError(f"not a chord: {symbol}")
        return cls(_pitch_class(found[1]), _QUALITIES[found[2]], _pitch_class(found[3] or found[1]))

    def voicing(self, floor: int) -> list[int]:
        """The chord packed into the octave from `floor` up, so that changes move by small steps.

        A chord of four notes leaves its root to the bass.
        """
        return sorted(_above(floor, self.root + interval) for interval in self.intervals[-3:])

    def pitches(self, symbol: str, floor: int, following: "Chord") -> list[int]:
        """What a pattern's step plays, in the register that starts at `floor`.

        `x` is the whole voicing and `a` to `f` are its notes, upwards through two octaves. For bass lines
        `B` is the bass note, `3` and `5` the third and fifth, and `>` leads into the next chord from below.
        """
        voicing = self.voicing(floor)
        match symbol:
            case "x":
                return voicing
            case "a" | "b" | "c" | "d" | "e" | "f":
                octave, index = divmod("abcdef".index(symbol), 3)
                return [voicing[index] + 12 * octave]
            case "B":
                return [_above(floor, self.bass)]
            case "3" | "5":
                return [_above(floor, self.root + self.intervals[int(symbol) // 2])]
            case ">":
                return [_above(floor, following.bass) - 1]
        raise ValueError(f"not a pattern step: {symbol}")
