"""Further down the canyon: a habanera in D minor that turns into a fiesta in the major."""

from ..drums import brush, high_block, kick, low_block, shaker, snare, tom
from ..instruments import banjo, guitar, horn, marimba, strings, upright_bass, whistle
from ..score import Melody, Pattern, Rhythm, Section, Tune

CHORDS = "Dm | Dm | Gm | Dm | C | Bb | "
OPEN_CHORDS = CHORDS + "Gm | A7"
CLOSED_CHORDS = CHORDS + "Gm A7 | Dm"

THEME = """
    D5 - - A4 D5 E5 F5 - | A5 - - F5 D5 - . . | G5 - - D5 G5 A5 Bb5 - | A5 - - F5 D5 - . .
    E5 - - G5 C6 - Bb5 A5 | Bb5 - - F5 D5 - F5 - |
"""
OPEN = "G5 - - A5 Bb5 A5 G5 F5 | E5 - - C#5 A4 - . ."
CLOSED = "G5 - Bb5 G5 E5 - C#5 E5 | D5 - - - - - . ."
COUNTER = """
    F4 - - - | . . . . F4 G4 A4 - | Bb4 - - G4 | F4 - - - A4 G4 F4 -
    G4 - E4 - | F4 - Bb4 -        | Bb4 - A4 G4 | F4 - - A4 F4 - D4 .
"""

# Two horns in thirds.
FIESTA_CHORDS = "D | A7 | A7 | D | D7 | G | D/A A7 | D"
FIESTA = """
    . A4 D5 E5 F#5 - F#5 - | G5 - - F#5 E5 - - . | . A4 C#5 D5 E5 - G5 - | F#5 - - E5 D5 - - .
    . D5 F#5 G5 A5 - A5 -  | B5 - - A5 G5 - B5 - | A5 - F#5 A5 G5 - E5 - | D5 - - A4 D5 . . .
"""
SECOND_VOICE = """
    . F#4 A4 C#5 D5 - D5 - | E5 - - D5 C#5 - - . | . E4 A4 B4 C#5 - E5 - | D5 - - A4 F#4 - - .
    . A4 D5 E5 F#5 - F#5 - | G5 - - F#5 D5 - G5 - | F#5 - D5 F#5 E5 - C#5 - | F#4 - - F#4 A4 . . .
"""

DUEL_CHORDS = "Dm | C | Bb | A | Dm | C | Bb | A7"
CALLS = "D4 F4 A4 D5 . A4 D5 . | E5 - C5 - . . . . | Bb3 D4 F4 Bb4 . F4 Bb4 . | C#5 - A4 - . . . . |"
RUN = "D5 E5 F5 D5 A4 D5 F5 A5 | G5 E5 C5 E5 G5 F5 E5 C5 | F5 D5 Bb4 D5 F5 E5 D5 Bb4 | A4 Bb4 A4 G4 E4 - C#4 -"
ANSWERS = ". | . . . G5 C6 G5 E5 - | . | . . . E5 A5 Bb5 A5 - | A5 - - - | G5 - - - | F5 - - - | E5 - - ."

BASS = Pattern(upright_bass, "B - - 5 3 - 5 .", "E2", level=-3, echo=0.25)
STRUM = Pattern(guitar, "x - . x x . x .", "G3", level=-9, pan=-0.45, echo=0.5)
CASTANETS = Rhythm(high_block, ". . . . . . x x X . . . X . . . | . . . . x x x x X . . . X . . .", level=-18, pan=0.55)
KICK = Rhythm(kick, "X . . x X . . .", level=-13, echo=0.2)
DRUMS = [KICK, CASTANETS, Rhythm(brush, ". X . X", level=-15, pan=-0.1)]
SHAKER = Rhythm(shaker, "X x x X x x X x", level=-19, pan=-0.55)

TUNE = Tune(
    tempo=132,
    room=1.6,
    sections=[
        Section(OPEN_CHORDS, [Melody(guitar, THEME + OPEN, pan=0.1), BASS, STRUM, *DRUMS]),
        Section(
            CLOSED_CHORDS,
            [
                Melody(whistle, THEME + CLOSED, level=-2, echo=1.4),
                Melody(horn, COUNTER, level=-8, pan=0.4),
                BASS,
                STRUM,
                *DRUMS,
            ],
        ),
        Section(
            FIESTA_CHORDS,
            [
                Melody(horn, FIESTA, level=-3, pan=-0.1),
                Melody(horn, SECOND_VOICE, level=-7, pan=0.35),
                Pattern(upright_bass, "B - - 3 - - 5 -", "E2", level=-3, echo=0.25),
                Pattern(guitar, ". x x . x x . x", "A3", level=-8, pan=-0.45),
                Rhythm(snare, "o . o X . o X .", level=-15, pan=-0.1),
                KICK,
                SHAKER,
            ],
        ),
        Section(
            DUEL_CHORDS,
            [
                Melody(banjo, CALLS + RUN, level=-1, pan=-0.25),
                Melody(whistle, ANSWERS, level=-6, pan=0.4, echo=1.4),
                Pattern(strings, "x", "F3", level=-13, pan=0.2),
                Rhythm(tom, "X . . x X . . . | X . . x X . x x", level=-12),
                Rhythm(low_block, ". x . x", level=-17, pan=-0.5),
                BASS,
                CASTANETS,
            ],
        ),
        Section(
            CLOSED_CHORDS,
            [
                Melody(marimba, THEME + CLOSED, level=-2, pan=0.1),
                Melody(banjo, THEME + CLOSED, octave=-1, level=-7, pan=-0.2),
                Melody(horn, COUNTER, level=-8, pan=0.4),
                BASS,
                STRUM,
                SHAKER,
                *DRUMS,
            ],
        ),
    ],
)
