"""The toy chest: a music-box waltz in C."""

from ..drums import brush, triangle
from ..instruments import clarinet, flute, harp, music_box, pizzicato, strings, upright_bass
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "C | Em | F | C | Dm | G7 | C | G7 | C | C7 | F | Fm6 | C/G | G7 | C | "
THEME = """
    E5 - G5 | B5 - G5  | A5 - - C6 A5 - | G5 - -  | F5 - A5        | G5 - - F5 D5 - | E5 G5 C5 | D5 - -
    E5 - G5 | C6 - Bb5 | A5 - - C6 F6 - | D6 - C6 | G5 - - C6 E6 - | D6 - B5        | C6 - -   | . . .
"""
ORNAMENTED = """
    E5 - G5 E5 G5 A5  | B5 - E6 - B5 G5  | A5 - F5 A5 C6 A5 | G5 - E6 - C6 G5
    F5 - A5 F5 D6 A5  | G5 - B5 G5 F5 D5 | E5 G5 C6 G5 E5 C5 | D5 - G5 F5 E5 D5
    E5 - G5 E5 G5 A5  | C6 - E6 - Bb5 -  | A5 - F5 A5 C6 F6 | D6+F5 - C6
    G5 - E5 G5 C6 E6  | D6+F5 - B5       | C6+E5 G5 E5      | D5 - G4 B4 D5 F5
"""
COUNTER = """
    G4 - - | - - B4 | C5 - -  | E5 D5 C5 | D5 - A4 | B4 - -  | C5 - G4  | B4 A4 G4
    C5 - - | E5 - - | F5 - C5 | Ab4 - -  | G4 - -  | F4 - G4 | E4 G4 C5 | G4 - .
"""
BRIDGE_CHORDS = "Am | Em | F | C | Dm | Am | D7 | G | Am | Em | F | C/E | Dm | D7 | Gsus | G7"
BRIDGE = """
    C6 B5 A5 | B5 - E5 | A5 G5 F5 | G5 - C5 | D5 E5 F5 | E5 - A5 | F#5 - - G5 A5 - | G5 - .
    C6 B5 A5 | B5 - E6 | C6 - A5  | G5 - E5 | F5 A5 D6 | C6 - A5 | G5 - -          | - F5 D5
"""

BASS = Pattern(upright_bass, "B - .", "F2", level=-4, echo=0.3)
HARP = Pattern(harp, ". x x", "G3", level=-8, pan=-0.4)
BRUSH = Rhythm(brush, ". x o | . x o | . x o | . . x o x .", level=-19, pan=0.3)
TRIANGLE = Rhythm(triangle, "x | . | . | .", level=-22, pan=0.6)
PLUCKS = Pattern(pizzicato, ". x x", "G3", level=-10, pan=-0.4)

TUNE = Tune(
    tempo=150,
    beats=3,
    room=1.8,
    sections=[
        Section(CHORDS + "G7", [Melody(music_box, THEME, pan=0.1), BASS, HARP, TRIANGLE]),
        Section(
            CHORDS + "C",
            [Melody(music_box, THEME, pan=0.1), Melody(flute, COUNTER, level=-7, pan=0.45), BASS, PLUCKS, BRUSH],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(flute, BRIDGE, level=-2, pan=0.2),
                Pattern(music_box, "a b c d c b", "E4", level=-7, pan=-0.4),
                Pattern(strings, "x", "G3", level=-13),
                BASS,
                BRUSH,
            ],
        ),
        Section(
            CHORDS + "G7",
            [
                Melody(music_box, ORNAMENTED, pan=0.1),
                Melody(clarinet, COUNTER, level=-8, pan=0.45),
                BASS,
                HARP,
                BRUSH,
                TRIANGLE,
            ],
        ),
    ],
)
