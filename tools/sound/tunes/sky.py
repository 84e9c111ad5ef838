"""Above the clouds: 12/8 over a rippling harp. It is in C but starts on F, so it never quite lands."""

from ..drums import brush, kick, shaker, triangle
from ..instruments import clarinet, flute, harp, music_box, strings, upright_bass, vibraphone
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "F | G/F | Em | Am | Dm | "
OPEN_CHORDS = CHORDS + "G | C | C7"
CLOSED_CHORDS = CHORDS + "Fm6 | C | E7"

THEME = """
    A5 - - - - G5 F5 - - C5 - - | D5 - - - - G5 B5 - - - - . | G5 - - - - F5 E5 - - B4 - -
    C5 - - - - E5 A5 - - - - .  | F5 - - A5 - - D6 - - - - C6 |
"""
OPEN = "B5 - - D6 - - G5 - - - - F5 | E5 - - - - G5 D6 - - C6 - - | G5 - - ."
CLOSED = "C6 - - Ab5 - - F5 - - - - D5 | E5 - - G5 - - C6 - - - - - | B5 - G#5 ."
VARIATION = """
    A5 - - C6 A5 G5 F5 - - C5 - F5 | D5 - - G5 - A5 B5 - - D6 - .  | G5 - - B5 G5 F5 E5 - - B4 - E5
    C5 - - E5 - G5 A5 - - C6 - .   | F5 - A5 D6 - E6 F6 - - D6 - C6 | B5 - - D6 - B5 G5 - - - - F5
    E5 - - G5 - C6 E6 - D6 C6 - -  | Bb5 - G5 .
"""
COUNTER = "C5 - A4 - | B4 - D5 B4 | B4 - G4 - | A4 - C5 E5 | D5 - F5 A4 | "
COUNTER_OPEN = "G4 B4 D5 B4 | C5 - G4 E5 | E5 - C5 Bb4"
COUNTER_CLOSED = "Ab4 - C5 Ab4 | G4 - E5 - | D5 - B4 G#4"

BRIDGE_CHORDS = "Am | Em | Bb | F | Dm | Am | Bb | Csus C7"
BRIDGE = """
    E5 - A5 C6 - - B5 - A5 E5 - - | G5 - - - - - B4 - E5 G5 - - | F5 - Bb5 D6 - - C6 - Bb5 F5 - - | A5 - - .
    D5 - F5 A5 - - D6 - - A5 - -  | C6 - - - - B5 A5 - - E5 - - | F5 - - Bb5 - - D6 - - F6 - -    | C6 - Bb5 G5
"""

BASS = Pattern(upright_bass, "B - - - - B B - - - - .", "E2", level=-5, echo=0.4)
RIPPLE = Pattern(harp, "a b c d c b a b c e d c", "G3", level=-7, pan=-0.45)
HAZE = Pattern(strings, "x", "A3", level=-13, pan=0.35)
SHAKER = Rhythm(shaker, "X o x X o x X o x X o x", level=-22, pan=0.5)
GLINT = Rhythm(triangle, "x | .", level=-22, pan=-0.6)
PULSE = [
    Rhythm(kick, "X . . . . o X . . . . .", level=-14, echo=0.3),
    Rhythm(brush, ". x . x", level=-17, pan=0.1),
    SHAKER,
]

TUNE = Tune(
    tempo=104,
    room=2.4,
    sections=[
        Section(OPEN_CHORDS, [Melody(vibraphone, THEME + OPEN, pan=0.1), BASS, RIPPLE, HAZE, SHAKER, GLINT]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(flute, THEME + CLOSED, level=-2),
                Melody(vibraphone, COUNTER + COUNTER_CLOSED, level=-7, pan=0.45),
                BASS,
                RIPPLE,
                HAZE,
                *PULSE,
            ],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(music_box, BRIDGE, pan=0.15),
                Pattern(harp, "a - c d - c b - c e - c", "E3", level=-7, pan=-0.45),
                Pattern(strings, "x x", "C4", level=-10, pan=0.3),
                BASS,
                GLINT,
                *PULSE,
            ],
        ),
        Section(
            OPEN_CHORDS,
            [
                Melody(flute, VARIATION, level=-3),
                Melody(music_box, VARIATION, level=-8, pan=-0.25),
                Melody(clarinet, COUNTER + COUNTER_OPEN, level=-9, pan=0.45),
                BASS,
                RIPPLE,
                HAZE,
                *PULSE,
            ],
        ),
    ],
)
