"""The three difficulties."""

from enum import StrEnum

from spielkiste.locale import later


class Difficulty(StrEnum):
    EASY = "easy"  # one idea, in plain sight
    MEDIUM = "medium"  # one idea that has to be prepared or timed
    HARD = "hard"  # two ideas, of which the first wins what the second needs


DIFFICULTY_NAMES = {Difficulty.EASY: later("Easy"), Difficulty.MEDIUM: later("Medium"), Difficulty.HARD: later("Hard")}
