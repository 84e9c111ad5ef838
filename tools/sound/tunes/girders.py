"""The workshop: a clockwork march in C, unhurried and with gaps to think in."""

from ..drums import high_block, kick, low_block, snare, triangle
from ..instruments import bell, clarinet, flute, marimba, music_box, pizzicato, strings, upright_bass
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "C | C Am | Dm | G7 | C E7 | F F#dim7 | "
OPEN_CHORDS = CHORDS + "C/G D7 | G7"
CLOSED_CHORDS = CHORDS + "C/G G7 | C"

THEME = """
    C5 . G4 . C5 D5 E5 . | G5 . E5 . C5 - . .   | D5 . A4 . D5 E5 F5 . | A5 . G5 F5 D5 - . .
    E5 . G5 . G#5 . E5 . | A5 . F5 A5 C6 - A5 . |
"""
OPEN = "G5 . E5 C5 D5 . F#5 . | G5 - . . F5 E5 D5 ."
CLOSED = "G5 . E5 C5 D5 . B4 . | C5 - . . . . . ."
VARIATION = """
    C5 - - C5 G4 - - G4 C5 - D5 - E5 - - - | G5 E5 G5 E5 C5 - . .
    D5 - - D5 A4 - - A4 D5 - E5 - F5 - - - | A5 B5 G5 F5 D5 - . .
    E5 - - E5 G5 - - G5 G#5 - E5 - B5 - - - | A5 F5 A5 C6 Eb6 - C6 A5
    G5 C6 E6 C6 D6 . B5 .                  | C6 . G5 . C5 . . .
"""
COUNTER = """
    E4 - - .   | E4 - - - . A4 G4 E4 | F4 - D4 .   | B3 - - - . F4 G4 B4
    C5 - B4 -  | C5 - A4 Eb4         | E4 G4 F4 D4 | E4 - G4 E4 C4 - . .
"""
WINKS = ". | . . . . . . A5 C6 | . | . . . . . . G5 B5 | . | . | . | ."

TRIO_CHORDS = "F | C | Dm E7 | Am | F | C A7 | D7 | G7"
TRIO = """
    A4 - - C5 F5 - E5 D5 | E5 - - C5 G4 - - .    | F4 - A4 D5 B4 - G#4 B4 | C5 - B4 C5 A4 - - .
    A4 - - C5 F5 - G5 A5 | G5 - E5 C5 C#5 - E5 - | D5 - A4 C5 F#5 - E5 D5 | G5 - F5 - D5 - B4 .
"""

BASS = Pattern(upright_bass, "B . 5 . | B . B .", "F2", level=-4, echo=0.3)
OFFBEATS = Pattern(pizzicato, ". x . x | . . x . . . x x", "G3", level=-9, pan=-0.35)
CLOCK = [
    Rhythm(high_block, "X . x .", level=-18, pan=0.6),
    Rhythm(low_block, ". x . x", level=-19, pan=-0.6),
]
DRUMS = [
    Rhythm(kick, "X . x .", level=-15, echo=0.2),
    Rhythm(snare, ". . . . x . . o . . . . x . . . | . . . . x . . o x . o o x . o o", level=-16, pan=0.2),
]

TUNE = Tune(
    tempo=104,
    sections=[
        Section(
            OPEN_CHORDS,
            [Melody(marimba, THEME + OPEN), Melody(bell, WINKS, level=-9, pan=0.5), BASS, OFFBEATS, *CLOCK],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(marimba, THEME + CLOSED),
                Melody(clarinet, COUNTER, level=-8, pan=0.4),
                BASS,
                OFFBEATS,
                *CLOCK,
                *DRUMS,
            ],
        ),
        Section(
            TRIO_CHORDS,
            [
                Melody(clarinet, TRIO, level=-2, pan=0.15),
                Pattern(music_box, "a c b c", "G5", level=-13, pan=-0.5),
                Pattern(strings, "x x", "G3", level=-13, pan=-0.2),
                Rhythm(triangle, "x | .", level=-22, pan=0.5),
                BASS,
                *CLOCK,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(marimba, VARIATION, level=-1),
                Melody(bell, VARIATION, octave=1, level=-13, pan=-0.4),
                Melody(flute, COUNTER, level=-8, pan=0.4),
                BASS,
                OFFBEATS,
                *CLOCK,
                *DRUMS,
            ],
        ),
    ],
)
