"""The dice table: an easy swing in F for vibraphone, clarinet, guitar, bass and brushes."""

from ..drums import brush, brush_sweep, cymbal, kick
from ..instruments import clarinet, guitar, upright_bass, vibraphone
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "F6 | D7 | Gm7 | C7 | Am7 D7 | Gm7 C7 | "
OPEN_CHORDS = CHORDS + "F6 D7 | Gm7 C7"
CLOSED_CHORDS = CHORDS + "F6 Bb7 | F6"

THEME = """
    A4 C5 . D5 - - C5 A4    | F#5 - - D5 - - . .      | Bb4 D5 . F5 - - D5 Bb4 | G5 - - E5 - - . .
    . E5 G5 E5 F#5 A5 - F#5 | G5 F5 D5 Bb4 C5 E5 - G5 |
"""
OPEN = "A5 - . F5 F#5 - D5 - | G5 - - - . . . ."
CLOSED = "F5 - . D5 F5 Ab5 G5 F5 | - - - - . . . ."
VARIATION = """
    A4 C5 D5 F5 - D5 C5 A4  | F#5+C5 - . A5+D5 - - . . | Bb4 D5 F5 A5 - F5 D5 Bb4 | G5+Bb4 - . Bb5+E5 - - . .
    C6 A5 G5 E5 F#5 A5 - C6 | Bb5 G5 F5 D5 E5 G5 - Bb5 | A5 F5 D5 C5 D5 F#5 - A5  | G5 - . D5 E5 - C5 .
"""
COUNTER = """
    F4 - - .   | . . . . . C5 A4 F#4 | G4 - - . | . . . . . Bb4 A4 G4
    C5 - - -   | Bb4 - G4 -          |
"""
COUNTER_OPEN = "F4 - F#4 - | Bb4 - G4 ."
COUNTER_CLOSED = "A4 - Ab4 F4 | A4 - . C4 D4 F4 G4 A4"

WALK = "F2 A2 C3 Eb3 | D3 A2 D3 F#2 | G2 Bb2 F3 D3 | C3 E3 C3 G2 | A2 C3 D3 F#2 | G2 Bb2 C3 E2 | "
WALK_OPEN = "F2 C3 D3 A2 | G2 Bb2 C3 G2"
WALK_CLOSED = "F2 A2 Bb2 D3 | F3 C3 A2 C3"

BRIDGE_CHORDS = "Cm7 | F7 | Bb6 | Bbm6 | Am7 | Dm7 | G7 | Gm7 C7"
BRIDGE = """
    Bb4 - - C5 Eb5 - G5 - | F5 - Eb5 C5 - - A4 - | Bb4 - - D5 F5 - G5 - | F5 - - Db5 - - . .
    G4 - - A4 C5 - E5 -   | D5 - C5 A4 - - F4 -  | G4 A4 B4 D5 - F5 E5 D5 | D5 - - - C5 - . .
"""
BRIDGE_WALK = """
    C3 G2 Eb3 C3 | F2 G2 A2 C3 | Bb2 D3 F3 D3 | Db3 Bb2 F2 Bb2
    A2 C3 E3 C3  | D3 C3 A2 F2 | G2 B2 D3 B2  | Bb2 G2 C3 E2
"""

GUITAR = Pattern(guitar, "x . x . x . x .", "F3", level=-10, pan=-0.45)
BRUSHES = [
    Rhythm(brush_sweep, "x o x o", level=-22, pan=-0.2),
    Rhythm(brush, ". . X . . . X . | . . X . . o X o", level=-15, pan=0.15),
]
RIDE = [
    Rhythm(cymbal, "x . X o x . X o", level=-20, pan=0.5),
    Rhythm(kick, "x . o .", level=-18, echo=0.2),
]


def bass(line: str) -> Melody:
    return Melody(upright_bass, line, level=-4, echo=0.25)


TUNE = Tune(
    tempo=112,
    swing=0.65,
    room=1.1,
    sections=[
        Section(
            OPEN_CHORDS,
            [
                Melody(vibraphone, THEME + OPEN, pan=0.1),
                Pattern(upright_bass, "B - - . B - - >", "F2", level=-4, echo=0.25),
                Pattern(guitar, "x - . x . . . . | . . x - . . x .", "F3", level=-8, pan=-0.45),
                *BRUSHES,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(vibraphone, THEME + CLOSED, pan=0.1),
                Melody(clarinet, COUNTER + COUNTER_CLOSED, level=-8, pan=0.45),
                bass(WALK + WALK_CLOSED),
                GUITAR,
                *BRUSHES,
            ],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(clarinet, BRIDGE, level=-2, pan=0.25),
                Pattern(vibraphone, "x - - . . . . . | . . . x - - . .", "F5", level=-11, pan=-0.2),
                bass(BRIDGE_WALK),
                GUITAR,
                *BRUSHES,
                *RIDE,
            ],
        ),
        Section(
            OPEN_CHORDS,
            [
                Melody(vibraphone, VARIATION, level=1, pan=0.1),
                Melody(clarinet, COUNTER + COUNTER_OPEN, level=-8, pan=0.45),
                bass(WALK + WALK_OPEN),
                GUITAR,
                *BRUSHES,
                *RIDE,
            ],
        ),
    ],
)
