"""The three difficulties. They differ in what a player has to see, and hardly in length."""

from enum import StrEnum
from typing import NamedTuple

from spielkiste.girders.play.puzzles.scene import Sight
from spielkiste.locale import later


class Difficulty(StrEnum):
    EASY = "easy"  # one idea, in plain sight
    MEDIUM = "medium"  # one idea that has to be prepared or timed
    HARD = "hard"  # two ideas, of which the first wins what the second needs


class Grade(NamedTuple):
    sight: Sight  # of the scene of a single idea
    girders: tuple[int, ...]  # one is drawn, and plain crossings are added until the route has about so many
    spare_sockets: int
    solving_steps: int  # the solver's budget for a first win
    least_girders: int = 2  # in its solution
    needless_girders: int = 0  # that its solution may have beyond those drawn

    def after(self, failures: int) -> "Grade":
        """A plainer draft is likelier to pass, and nobody should have to wait long."""
        if failures < 2:
            return self
        plainer = self._replace(
            spare_sockets=1, solving_steps=self.solving_steps * 3 // 2, needless_girders=failures // 2
        )
        if failures < 4:
            return plainer
        return plainer._replace(girders=tuple(count - 1 for count in self.girders), least_girders=1)


DIFFICULTY_NAMES = {Difficulty.EASY: later("Easy"), Difficulty.MEDIUM: later("Medium"), Difficulty.HARD: later("Hard")}
GRADES = {
    Difficulty.EASY: Grade(Sight.PLAIN, girders=(3,), spare_sockets=2, solving_steps=3900),
    Difficulty.MEDIUM: Grade(Sight.CUNNING, girders=(3, 3, 4), spare_sockets=3, solving_steps=9000),
    Difficulty.HARD: Grade(Sight.CUNNING, girders=(4,), spare_sockets=3, solving_steps=9000),
}
