"""The candy forest: a skipping tune in G."""

from ..drums import high_block, kick, shaker, snare, tom
from ..instruments import bell, clarinet, flute, guitar, marimba, pizzicato, strings, upright_bass
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "G | C G | Em | Am D | G | C G | "
OPEN_CHORDS = CHORDS + "A7 | D"
CLOSED_CHORDS = CHORDS + "Am D7 | G"

THEME = """
    G5 . D5 G5 B5 . G5 . | E5 G5 . E5 D5 - B4 . | E5 . B4 E5 G5 . B5 . | A5 C6 . A5 F#5 - D5 .
    G5 . D5 G5 B5 . D6 . | E6 C6 . E6 D6 - B5 . |
"""
OPEN = "C#6 . A5 . E5 G5 . E5 | D5 - F#5 - A5 - . ."
CLOSED = "C6 B5 A5 E5 F#5 . A5 . | G5 - . D5 G5 . . ."
VARIATION = """
    G5 G5 D5 G5 B5 A5 G5 . | E5 G5 C6 E5 D5 G5 B4 . | E5 E5 B4 E5 G5 A5 B5 .  | A5 C6 E6 A5 F#5 A5 D5 .
    G5 G5 D5 G5 B5 C6 D6 . | E6 C6 G6 E6 D6 - B5 .  | C6 E6 C6 A5 D6 C6 A5 F#5 | G5 - B5 - G5 . D5 .
"""
COUNTER = """
    B4 - - D5 | C5 - B4 G4 | G4 - - B4   | C5 - A4 F#4
    G4 - D5 - | C5 G4 B4 D5 | E5 C5 A4 C5 | B4 - - - . G4 A4 B4
"""

BRIDGE_CHORDS = "C | D | Bm | Em | Am | B7 | Em A7 | D7"
BRIDGE = """
    E5 - - G5 - - C6 - | A5 - - F#5 - - D5 - | D5 - - F#5 - - B5 -  | G5 - - - E5 - . .
    C5 - - E5 - - A5 - | F#5 - - A5 - - B5 - | G5 - B5 - C#6 - E6 - | D6 - C6 - A5 - F#5 .
"""

# Hide and seek: the clarinet calls and the bells answer.
GAME_CHORDS = "Em | C | G | D | Em | C | Am | D7"
CALLS = """
    E4 . G4 A4 B4 . G4 . | E4 - . . . . . . | D4 . G4 A4 B4 . D5 . | A4 - . . . . . .
    E4 . G4 A4 B4 . E5 . | C5 - . . . . . . | A4 . C5 . E5 . C5 .  | D5 - . . . . . .
"""
ANSWERS = ". | . . G5 A5 C6 . G5 . | . | . . A5 B5 D6 . A5 . | . | . . C6 D6 E6 . C6 . | . | . . D6 C6 A5 F#5 E5 D5"

BASS = Pattern(upright_bass, "B . . B 5 . 5 . | B . 5 . B . 5 .", "F2", level=-3, echo=0.25)
SKIP = Pattern(guitar, ". x . x . x . x", "B3", level=-9, pan=-0.45)
SHAKER = Rhythm(shaker, "x X x X x X x X", level=-20, pan=0.5)
DRUMS = [
    Rhythm(kick, "X . . . X . . . | X . . x X . . .", level=-12, echo=0.2),
    Rhythm(snare, ". X . X | . X . X | . X . X | . . X . . x X x", level=-13, pan=-0.1),
    SHAKER,
]

TUNE = Tune(
    tempo=134,
    swing=0.6,
    room=1.1,
    sections=[
        Section(OPEN_CHORDS, [Melody(marimba, THEME + OPEN), BASS, SKIP, *DRUMS]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(flute, THEME + CLOSED, level=-3, pan=0.1),
                Melody(marimba, THEME + CLOSED, octave=-1, level=-6, pan=-0.2),
                Melody(clarinet, COUNTER, level=-9, pan=0.45),
                BASS,
                SKIP,
                *DRUMS,
            ],
        ),
        Section(
            BRIDGE_CHORDS,
            [
                Melody(flute, BRIDGE, level=-2, pan=0.1),
                Pattern(marimba, "a c b c a c b c", "D4", level=-7, pan=-0.4),
                Pattern(strings, "x x", "G3", level=-13, pan=0.3),
                BASS,
                *DRUMS,
            ],
        ),
        Section(
            GAME_CHORDS,
            [
                Melody(clarinet, CALLS, level=-2, pan=-0.3),
                Melody(bell, ANSWERS, level=-2, pan=0.4),
                Pattern(pizzicato, ". x . x", "G3", level=-8, pan=0.2),
                Rhythm(high_block, ". . x . . x x .", level=-16, pan=-0.5),
                Rhythm(tom, "X . . x . . . . | X . . x . . x x", level=-13),
                BASS,
                SHAKER,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(marimba, VARIATION),
                Melody(bell, VARIATION, level=-10, pan=-0.3),
                Melody(flute, COUNTER, level=-7, pan=0.45),
                BASS,
                SKIP,
                *DRUMS,
            ],
        ),
    ],
)
