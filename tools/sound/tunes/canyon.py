"""The canyon: a whistled western in A minor, at a gallop."""

from ..drums import brush, high_block, kick, low_block, snare, tom
from ..instruments import banjo, guitar, horn, strings, upright_bass, whistle
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "Am | Am | C | D | Am | G | "
OPEN_CHORDS = CHORDS + "F | E7"
CLOSED_CHORDS = CHORDS + "F G | Am"

THEME = """
    A4 - - B4 C5 - E5 -  | A5 - - - - - G5 E5  | G5 - - E5 C5 - E5 G5 | F#5 - - - D5 - - .
    A4 - - B4 C5 - E5 A5 | B5 - - A5 G5 - D5 - |
"""
OPEN = "F5 - A5 - C6 - A5 - | G#5 - - - E5 - - ."
CLOSED = "C6 - A5 F5 G5 - B5 - | A5 - - - - - . ."
VARIATION = """
    A4 - A4 B4 C5 D5 E5 - | A5 - - - C6 B5 A5 E5 | G5 - - E5 C6 - B5 G5 | A5 - F#5 - D5 - - .
    A4 - A4 B4 C5 E5 A5 C6 | D6 - - B5 G5 - B5 - | C6 - A5 C6 D6 - B5 G5 | A5 - - - - - . .
"""
COUNTER = """
    E4 - - -  | . . C4 D4 E4 - - - | E4 - G4 -  | A4 - - - . A4 F#4 D4
    E4 - - C4 | D4 - G4 -          | A4 - B4 D5 | C5 - - B4 A4 - E4 .
"""

BRIDGE_CHORDS = "F | C | G | C | F | C Am | Dm | E7"
BRIDGE = """
    A4 - - C5 F5 - - -   | E5 - - C5 G4 - - .  | B4 - - C5 D5 - G4 - | E5 - D5 - C5 - - .
    A4 - - C5 F5 - A5 -  | G5 - E5 - C5 - E5 - | F5 - - E5 D5 - A4 - | B4 - - - G#4 - B4 .
"""

CHASE_CHORDS = "Am | G | F | E7 | Am | G | F | E7"
CHASE = """
    A4 C5 E5 A4 C5 E5 D5 C5 | G4 B4 D5 G4 B4 D5 C5 B4 | F4 A4 C5 F4 A4 C5 B4 A4 | G#4 B4 E5 - E4 - . .
    A4 C5 E5 A5 E5 C5 E5 A5 | G5 D5 B4 G5 D5 B4 D5 G5 | F5 C5 A4 F5 C5 A4 C5 F5 | E5 - D5 - B4 - G#4 -
"""

BASS = Pattern(upright_bass, "B - . B 5 - . . | B - . . B - 5 .", "E2", level=-3, echo=0.25)
GALLOP = Pattern(guitar, "x . x x x . x x x . x x x . x x", "G3", level=-9, pan=-0.45, echo=0.5)
HOOVES = [
    Rhythm(low_block, "X . . x X . . x X . . x X . . x", level=-16, pan=0.5),
    Rhythm(high_block, ". . x . . . x . . . x . . . x .", level=-20, pan=0.6),
    Rhythm(kick, "X . X .", level=-13, echo=0.2),
]
BRUSH = Rhythm(brush, ". X . X", level=-15, pan=-0.1)
SNARE = Rhythm(snare, "o . o o X . o o o . o o X . o o", level=-14, pan=-0.1)

TUNE = Tune(
    tempo=132,
    room=1.7,
    sections=[
        Section(OPEN_CHORDS, [Melody(whistle, THEME + OPEN, level=-2, echo=1.4), BASS, GALLOP, BRUSH, *HOOVES]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(guitar, THEME + CLOSED, pan=0.1),
                Melody(horn, COUNTER, level=-8, pan=0.4),
                BASS,
                GALLOP,
                BRUSH,
                *HOOVES,
            ],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(horn, BRIDGE, level=-2, pan=0.15),
                Pattern(banjo, "a b c a b c a c", "G3", level=-8, pan=-0.45),
                Pattern(strings, "x x", "C4", level=-13, pan=0.3),
                BASS,
                SNARE,
                *HOOVES,
            ],
        ),
        Section(
            CHASE_CHORDS,
            [
                Melody(banjo, CHASE, level=-1, pan=0.15),
                Pattern(guitar, "x - - x - - x -", "E3", level=-7, pan=-0.45),
                Rhythm(tom, "X | X | X | . . . . X x X x", level=-10),
                BASS,
                *HOOVES,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(whistle, VARIATION, level=-2, echo=1.4),
                Melody(banjo, VARIATION, octave=-1, level=-9, pan=-0.2),
                Melody(horn, COUNTER, level=-8, pan=0.4),
                BASS,
                GALLOP,
                SNARE,
                *HOOVES,
            ],
        ),
    ],
)
