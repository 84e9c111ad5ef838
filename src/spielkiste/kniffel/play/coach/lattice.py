"""Every handful of up to five dice, ordered by size, with the links between handfuls that differ by one die.

Averaging over a roll, and choosing what to keep, both go through it one die at a time. That takes a few thousand steps
where going through every pair of kept and rolled dice would take hundreds of thousands.
"""

from functools import cache
from itertools import combinations_with_replacement

from spielkiste.kniffel.rules.boxes import DICE, Dice


class Lattice:
    def __init__(self, sides: int) -> None:
        faces = range(1, sides + 1)
        self.sides = sides
        self.handfuls: list[Dice] = []
        for size in range(DICE + 1):
            self.handfuls += combinations_with_replacement(faces, size)
        self.index = {dice: index for index, dice in enumerate(self.handfuls)}
        self.first_roll = self.index[(1,) * DICE]  # from here on, handfuls are whole rolls
        self.rolls = self.handfuls[self.first_roll :]
        # For each handful, the indices of those that have one die more, and of those that have one die less.
        self.with_one_more: list[list[int]] = []
        for dice in self.handfuls[: self.first_roll]:
            larger_handfuls = [tuple(sorted((*dice, face))) for face in faces]
            self.with_one_more.append([self.index[handful] for handful in larger_handfuls])
        self.with_one_less: list[list[int]] = [[] for _dice in self.handfuls]
        for smaller, larger_ones in enumerate(self.with_one_more):
            for larger in larger_ones:
                self.with_one_less[larger].append(smaller)

    def averaged(self, by_roll: list[float]) -> list[float]:
        """For each handful, the mean value when the other dice are rolled."""
        values = [0.0] * self.first_roll + by_roll
        for index in reversed(range(self.first_roll)):
            values[index] = sum([values[larger] for larger in self.with_one_more[index]]) / self.sides
        return values

    def maximised(self, by_handful: list[float]) -> list[float]:
        """For each roll, the value of the best handful to keep from it."""
        values = list(by_handful)
        for index in range(1, len(values)):
            values[index] = max(values[index], *[values[smaller] for smaller in self.with_one_less[index]])
        return values[self.first_roll :]

    def rolled(self, by_handful: list[float]) -> list[float]:
        """The chance of each roll, given the chance of each handful being kept."""
        chances = list(by_handful)
        for index in range(self.first_roll):
            for larger in self.with_one_more[index]:
                chances[larger] += chances[index] / self.sides
        return chances[self.first_roll :]

    def best_handfuls(self, by_handful: list[float]) -> list[int]:
        """For each roll, which handful is best to keep. Among equals, the larger."""
        best = list(range(len(by_handful)))
        for index in range(1, len(best)):
            choices = [index, *(best[smaller] for smaller in self.with_one_less[index])]
            best[index] = max(choices, key=lambda choice: (round(by_handful[choice], 9), choice))
        return best[self.first_roll :]

    def worked_back(self, by_roll: list[float], rolls: int) -> list[list[float]]:
        """Item n - 1 gives each handful's value with n rolls to come, if `by_roll` is the value after the last."""
        stages = [self.averaged(by_roll)]
        while len(stages) < rolls:
            stages.append(self.averaged(self.maximised(stages[-1])))
        return stages


@cache
def lattice_of(sides: int) -> Lattice:
    return Lattice(sides)
