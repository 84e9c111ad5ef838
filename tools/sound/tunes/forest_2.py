"""Deeper in the candy forest: a jig in D."""

from ..drums import brush, high_block, kick, shaker, tom, triangle
from ..instruments import bell, clarinet, flute, guitar, harp, marimba, pizzicato, strings, upright_bass
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "D | G D | Bm | E7 A | D | G Gm | "
OPEN_CHORDS = CHORDS + "D/A Bm | Em A7"
CLOSED_CHORDS = CHORDS + "D/A A7 | D"

THEME = """
    A4 - D5 F#5 - D5 A5 - - F#5 - .  | G5 A5 B5 D6 - B5 A5 - - F#5 - .
    F#5 - B4 D5 - F#5 B5 - - F#5 - . | G#5 A5 B5 E5 - G#5 A5 - - E5 C#5 B4
    A4 - D5 F#5 - A5 D6 - - A5 - .   | B5 C#6 D6 G5 - B5 Bb5 - - G5 - .
"""
OPEN = "A5 - F#5 D5 - F#5 B5 - A5 F#5 - D5 | E5 F#5 G5 B4 - E5 C#5 - - . . ."
CLOSED = "A5 - F#5 D5 - F#5 G5 - E5 C#5 - E5 | D5 - - F#5 - A4 D5 - - . . ."
VARIATION = """
    A4 D5 E5 F#5 E5 D5 A5 B5 A5 F#5 - A5  | G5 A5 B5 D6 C#6 B5 A5 F#5 A5 D6 - .
    F#5 B4 C#5 D5 E5 F#5 B5 C#6 D6 B5 - A5 | G#5 A5 B5 E6 D6 B5 C#6 - A5 E5 C#5 B4
    A4 D5 E5 F#5 G5 A5 D6 E6 F#6 D6 - A5  | B5 C#6 D6 G6 - D6 Bb5 - D6 G5 - Bb5
    A5 D6 A5 F#5 G5 A5 G5 A5 G5 E5 - C#5  | D5 - F#5 A5 - F#5 D5 - - . . .
"""
COUNTER = """
    F#4 - - A4 | B4 - A4 D5 | D5 - - B4     | B4 D5 C#5 -
    D5 - A4 F#4 | G4 B4 D5 Bb4 | A4 - G4 A4 | F#4 - - .
"""

# On tiptoe under the trees.
BRIDGE_CHORDS = "Bm | F#m | G | D | Em | Bm | C | A7"
BRIDGE = """
    B4 . . D5 . . F#5 - E5 D5 - B4 | C#5 - - A4 - - F#4 - - . . . | G4 . . B4 . . D5 - E5 G5 - E5 | F#5 - D5 .
    E5 . . G5 . . B5 - A5 G5 - E5  | F#5 - - D5 - - B4 - - . . .  | C5 - E5 G5 - E5 C5 - E5 G5 - - | A5 G5 E5 C#5
"""
ECHOES = """
    . | . . . . . . . F#5 A5 C#6 - . | . | . . . . . . A5 D6 E6 F#6 - .
    . | . . . . . . . B5 D6 F#6 - .  | . | .
"""

BASS = Pattern(upright_bass, "B - . 5 - . B - . 5 - . | B - . . . B B - . 5 - .", "F2", level=-3, echo=0.25)
LILT = Pattern(guitar, ". . x x - . . . x x - .", "A3", level=-9, pan=-0.45)
SHAKER = Rhythm(shaker, "X o x X o x X o x X o x", level=-20, pan=0.5)
DRUMS = [
    Rhythm(kick, "X . X .", level=-12, echo=0.2),
    Rhythm(tom, ". . o x . . . . o x . . | . . o x . . . . o X x x", level=-15, pan=0.2),
    Rhythm(brush, ". X . X", level=-15, pan=-0.1),
    SHAKER,
]

TUNE = Tune(
    tempo=108,
    room=1.2,
    sections=[
        Section(OPEN_CHORDS, [Melody(flute, THEME + OPEN, level=-2, pan=0.1), BASS, LILT, *DRUMS]),
        Section(
            CLOSED_CHORDS,
            [Melody(marimba, THEME + CLOSED), Melody(clarinet, COUNTER, level=-9, pan=0.45), BASS, LILT, *DRUMS],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(clarinet, BRIDGE, level=-2, pan=-0.2),
                Melody(bell, ECHOES, level=-5, pan=0.45),
                Pattern(pizzicato, "a . b c . b a . b c . b", "F#3", level=-8, pan=0.25),
                Pattern(strings, "x", "A3", level=-14, pan=-0.3),
                Rhythm(high_block, ". . . x . . . . x x . .", level=-17, pan=-0.5),
                BASS,
                SHAKER,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(flute, VARIATION, level=-3, pan=0.1),
                Melody(marimba, VARIATION, octave=-1, level=-6, pan=-0.2),
                Melody(harp, COUNTER, level=-8, pan=0.45),
                Rhythm(triangle, "x | .", level=-22, pan=-0.6),
                BASS,
                LILT,
                *DRUMS,
            ],
        ),
    ],
)
