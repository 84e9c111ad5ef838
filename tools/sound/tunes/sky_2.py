"""Among the stars: a music-box waltz in E flat."""

from ..drums import brush, kick, shaker, triangle
from ..instruments import bell, clarinet, flute, harp, music_box, pizzicato, strings, upright_bass, vibraphone
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "Eb | Gm | Ab | Eb | Fm | Cm | F7 | Bb7 | Eb | Eb7 | Ab | Abm | "
OPEN_CHORDS = CHORDS + "Eb/Bb | Cm | Fm | Bb7"
CLOSED_CHORDS = CHORDS + "Eb/Bb | Bb7 | Eb | Eb"

THEME = """
    Bb4 Eb5 G5 | D6 - Bb5 | C6 - - Bb5 Ab5 - | G5 - .   | Ab4 C5 F5 | C6 - G5  | A5 - - G5 F5 -   | Bb5 - .
    Bb4 Eb5 G5 | Db6 - Bb5 | C6 - - D6 Eb6 - | Cb6 - Ab5 |
"""
OPEN = "G5 - Bb5 | Eb5 - G5 | F5 - - G5 Ab5 - | D5 - ."
CLOSED = "G5 - Bb5 | Ab5 - - F5 D5 - | Eb5 - - | - - ."
VARIATION = """
    Bb4 - Eb5 F5 G5 Bb5 | D6 - - C6 Bb5 G5   | C6 - Eb6 C6 Ab5 -  | G5 - Bb5 G5 Eb5 -
    Ab4 - C5 F5 Ab5 Bb5 | C6 - - D6 Eb6 C6   | A5 - C6 A5 F5 A5   | Bb5 - Ab5 F5 D5 -
    Bb4 - Eb5 F5 G5 Bb5 | Db6 - - C6 Bb5 G5  | C6 - Ab5 C6 Eb6 -  | Eb6 - Cb6 - Ab5 -
    G5 - Bb5 - Eb6 -    | D6 - Bb5 Ab5 F5 -  | Eb5 - G5 - Bb5 -   | Eb5 - .
"""
COUNTER = """
    G4 | Bb4 - G4 | Ab4 - C5 | Bb4 G4 Eb4 | F4 | G4 - Eb4 | F4 - A4 | Ab4 F4 D4
    G4 | G4 - Bb4 | Ab4      | Ab4 - Cb5  | Bb4 | Bb4 - Ab4 | G4    | G4 Ab4 A4
"""

BRIDGE_CHORDS = "Cm | Gm | Ab | Eb | Fm | Cm | Db | G7 | Cm | Gm | Ab | Eb | Fm | F7 | Bbsus | Bb7"
BRIDGE = """
    G5 - - | - F5 D5 | Eb5 - C5 | Bb4 - . | Ab5 - - | G5 Eb5 C5 | F5 - Ab5 | G5 - .
    C6 - - | Bb5 G5 D5 | Eb5 - Ab5 | G5 - . | F5 Ab5 C6 | Eb6 - C6 | Bb5 - - | Ab5 F5 D5
"""
TWINKLES = ". | . | . | . . G6 Eb6 Bb5 . | . | . | . | . . G6 D6 B5 ."

BASS = Pattern(upright_bass, "B - .", "E2", level=-5, echo=0.4)
SWAY = Pattern(pizzicato, ". x x", "G3", level=-10, pan=-0.4)
RIPPLE = Pattern(harp, "a b c d c b", "G3", level=-7, pan=-0.45)
HAZE = Pattern(strings, "x", "Bb3", level=-13, pan=0.35)
GLINT = Rhythm(triangle, "x | . | . | .", level=-22, pan=-0.6)
SHAKER = Rhythm(shaker, "x . X o X o", level=-22, pan=0.5)
PULSE = [Rhythm(kick, "X | x", level=-14, echo=0.3), Rhythm(brush, ". x x", level=-17, pan=0.1), SHAKER]

TUNE = Tune(
    tempo=156,
    beats=3,
    room=2.2,
    sections=[
        Section(OPEN_CHORDS, [Melody(music_box, THEME + OPEN, pan=0.1), BASS, SWAY, HAZE, SHAKER, GLINT]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(flute, THEME + CLOSED, level=-2),
                Melody(vibraphone, COUNTER, level=-8, pan=0.45),
                BASS,
                RIPPLE,
                HAZE,
                *PULSE,
            ],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(clarinet, BRIDGE, level=-3, pan=-0.1),
                Melody(bell, TWINKLES, level=-7, pan=0.5),
                BASS,
                RIPPLE,
                HAZE,
                GLINT,
                *PULSE,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(vibraphone, VARIATION, level=-1),
                Melody(music_box, VARIATION, level=-8, pan=-0.25),
                Melody(clarinet, COUNTER, level=-9, pan=0.45),
                BASS,
                SWAY,
                HAZE,
                *PULSE,
            ],
        ),
    ],
)
