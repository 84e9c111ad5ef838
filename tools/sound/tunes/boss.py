"""A boss: a circus chase in E minor, all bluster and banana skins."""

from ..drums import cymbal, high_block, kick, low_block, snare, tom
from ..instruments import banjo, bell, clarinet, horn, marimba, pizzicato, upright_bass, whistle
from ..score import Melody, Part, Pattern, Rhythm, Section, Tune

CHORDS = "Em | Em | Am | B7 | Em | C7 | "
OPEN_CHORDS = CHORDS + "F#7 | B7"
CLOSED_CHORDS = CHORDS + "Am B7 | Em"

THEME = """
    E5 . B4 A#4 B4 . E5 . | G5 F#5 E5 F#5 G5 . B5 . | A5 . E5 D#5 E5 . A5 . | F#5 G5 A5 G5 F#5 . B4 .
    E5 . B4 A#4 B4 E5 G5 B5 | Bb5 - . G5 Bb5 - . G5 |
"""
OPEN = "F#5 . A#5 . C#6 B5 A#5 F#5 | B5 . F#5 . B4 . . ."
CLOSED = "A5 C6 B5 A5 F#5 A5 F#5 D#5 | E5 . B4 . E5 . . ."
COUNTER = "G4 - - . | B4 . G4 . | C5 - - . | D#5 . A4 . | G4 - - . | E4 . E4 . | E4 - D#4 F#4 | G4 . E4 ."

# The boss stomps, and the unicorn thumbs its nose.
TAUNT_CHORDS = "Am | Am | Em | Em | F | F | B7 | B7"
STOMPS = """
    A3 . A3 . C4 - B3 Bb3 | A3 - . . . . . . | G3 . G3 . B3 - A3 G#3 | G3 - . . . . . .
    F3 . A3 . C4 - D4 D#4 | F4 - . . . . . . | F#4 . D#4 . B3 . A3 . | B3 - . . . . . .
"""
TAUNTS = """
    . | . . E6 D#6 E6 . C6 A5 | . | . . B5 A#5 B5 . G5 E5
    . | . . C6 B5 C6 . A5 F5  | . | . . B5 A#5 A5 G#5 G5 F#5
"""

TRIO_CHORDS = "G | G | D7 | D7 | G E7 | Am | G/D D7 | G B7"
TRIO = """
    D5 - - B4 D5 . G5 .  | B5 - A#5 B5 G5 - . . | C5 - - A4 C5 . F#5 . | A5 - G#5 A5 F#5 - . .
    G5 - B5 - G#5 - B5 - | C6 - B5 A5 E5 - A5 - | B5 . G5 . A5 . F#5 . | G5 . D5 . D#5 . F#5 .
"""

STAIRS_CHORDS = "Em | F | F#7 | G | Am | C7 | B7 | B7"
STAIRS = """
    E4 G4 B4 E5 D#5 E5 B4 G4 | F4 A4 C5 F5 E5 F5 C5 A4 | F#4 A#4 C#5 F#5 F5 F#5 C#5 A#4 | G4 B4 D5 G5 F#5 G5 D5 B4
    A4 C5 E5 A5 G#5 A5 E5 C5 | C5 E5 G5 C6 Bb5 G5 E5 G5 | B5 A#5 A5 G#5 G5 F#5 F5 E5    | D#5 . F#5 . B4 C5 C#5 D#5
"""

OOM = Pattern(upright_bass, "B . 5 . B . 5 . | B . 5 . B . > .", "E2", level=-3, echo=0.2)
PAH = Pattern(banjo, ". x . x . x . x", "G3", level=-10, pan=-0.45, echo=0.5)
KICK = Rhythm(kick, "X x X x", level=-13, echo=0.2)
SNARE = Rhythm(
    snare,
    ". x . X . x . X | . x . X . x . X | . x . X . x . X | . . x . . . X . x o x o X o x x",
    level=-14,
    pan=-0.1,
)
CRASH = Rhythm(cymbal, "X | . | . | .", level=-18, pan=0.4)
BAND: list[Part] = [OOM, PAH, KICK, SNARE, CRASH]
BLOCKS = [
    Rhythm(high_block, "x . x . x . x x", level=-18, pan=0.55),
    Rhythm(low_block, ". x . x . x . .", level=-18, pan=0.35),
]

TUNE = Tune(
    tempo=160,
    room=0.9,
    sections=[
        Section(OPEN_CHORDS, [Melody(marimba, THEME + OPEN, pan=0.1), *BAND]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(clarinet, THEME + CLOSED, level=-3, pan=0.1),
                Melody(marimba, THEME + CLOSED, octave=-1, level=-6, pan=-0.2),
                Melody(horn, COUNTER, level=-9, pan=0.45),
                *BAND,
            ],
        ),
        Section(
            TAUNT_CHORDS,
            [
                Melody(horn, STOMPS, level=-1, pan=-0.25),
                Melody(whistle, TAUNTS, level=-4, pan=0.4),
                Pattern(pizzicato, ". x . x . x . x", "B3", level=-10, pan=0.2),
                Rhythm(tom, "X . X . X . x x | X . . . . . . .", level=-11),
                OOM,
                *BLOCKS,
            ],
        ),
        Section(TRIO_CHORDS, [Melody(horn, TRIO, level=-2), Melody(bell, TRIO, octave=1, level=-11, pan=0.4), *BAND]),
        Section(
            STAIRS_CHORDS,
            [
                Melody(marimba, STAIRS, pan=0.1),
                Pattern(horn, "x . . x . . x .", "G3", level=-9, pan=-0.4),
                OOM,
                KICK,
                SNARE,
                *BLOCKS,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(horn, THEME + CLOSED, octave=-1, level=-4, pan=-0.15),
                Melody(marimba, THEME + CLOSED, level=-3, pan=0.15),
                Melody(whistle, COUNTER, octave=1, level=-10, pan=0.45),
                *BAND,
            ],
        ),
    ],
)
