"""Exact backward induction over the filled boxes and the upper sum. Needs NumPy.

States are solved in batches: each handful of dice has a row of float32 with one column for each state, and the walk
through the lattice is a fixed list of operations on whole rows.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.states import fifty_bit, live_sums, state_bits
from spielkiste.kniffel.rules.boxes import DICE, JOKER_BOXES, Box, points, possible_points
from spielkiste.kniffel.rules.rule_sets import ROLLS, Further, RuleSet

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Step = Callable[[], object]

BATCH = 2048
CLOSED = np.float32(-1e9)  # what a filled box is worth


class Solver:
    def __init__(self, rules: RuleSet) -> None:
        self._rules, self._lattice = rules, lattice_of(rules.sides)
        # Points still to come, the bonus always included. Columns go on past the bonus, so no sum needs clamping.
        self.values: Floats = np.zeros((1 << state_bits(rules), rules.bonus_at + DICE * rules.sides + 1), np.float32)
        self._handfuls: Floats = np.zeros((len(self._lattice.handfuls), BATCH), np.float32)
        # What writing so many points into a box is worth, the rest of the game included.
        self._worth = {
            (box, points(box, roll)): np.zeros(BATCH, np.float32) for box in rules.boxes for roll in self._lattice.rolls
        }
        self._at_least: Floats = np.zeros(BATCH, np.float32)
        self._scoring, self._rolling = list(self._scoring_steps()), list(self._rolling_steps())
        self._live = np.zeros((1 << rules.sides, rules.bonus_at + 1), bool)
        for upper_filled, live in enumerate(self._live):
            live[live_sums(rules, upper_filled)] = True
        self._masks = self._possible_masks()

    @property
    def states(self) -> int:
        return int(self._live.sum(axis=1)[self._masks % len(self._live)].sum())

    @property
    def mean(self) -> float:
        return float(self.values[0, 0])

    def solve(self) -> Iterator[int]:
        """Yields the number of states solved in each batch, from full cards back to the empty one."""
        boxes, bonus, bonus_at = len(self._rules.boxes), self._rules.bonus, self._rules.bonus_at
        counts = np.bitwise_count(self._masks & ((1 << boxes) - 1))
        for count in range(boxes, -1, -1):
            masks = self._masks[counts == count]
            live = self._live[masks % len(self._live)]
            rows, sums = np.nonzero(live)
            for start in range(0, len(rows), BATCH):
                filled, upper = masks[rows[start : start + BATCH]], sums[start : start + BATCH]
                self.values[filled, upper] = bonus if count == boxes else self._solve_batch(filled, upper)
                yield len(filled)
            earned = self.values[masks, bonus_at, None]
            self.values[masks, : bonus_at + 1] = np.where(live, self.values[masks, : bonus_at + 1], earned - bonus)
            self.values[masks, bonus_at:] = earned

    def _possible_masks(self) -> Ints:
        masks = np.arange(len(self.values))
        if not self._rules.extra:
            return masks
        return np.flatnonzero((masks & fifty_bit(self._rules) == 0) | (masks & self._bit(Box.KNIFFEL) != 0))

    def _bit(self, box: Box) -> int:
        return 1 << self._rules.boxes.index(box)

    def _solve_batch(self, filled: Ints, upper: Ints) -> Floats:
        count = len(filled)
        filled, upper = np.resize(filled, BATCH), np.resize(upper, BATCH)
        self._look_up_worth(filled, upper)
        for step in self._scoring:
            step()
        if self._rules.extra:
            self._score_further_kniffels(filled)
        for step in self._rolling:
            step()
        return self._handfuls[0, :count]

    def _look_up_worth(self, filled: Ints, upper: Ints) -> None:
        flat, width = self.values.reshape(-1), self.values.shape[1]
        self._at_least.fill(CLOSED)
        for box in self._rules.boxes:
            after = (filled | self._bit(box)) * width + upper
            closed = np.where(filled & self._bit(box), CLOSED, np.float32(0))
            rest = flat[after] + closed
            for (worth_box, gain), worth in self._worth.items():
                if worth_box is not box:
                    continue
                if gain and box in self._rules.upper:
                    np.add(flat[after + gain], closed + gain, worth)
                elif gain and box is Box.KNIFFEL:
                    np.add(self.values[filled | self._bit(box) | fifty_bit(self._rules), upper], closed + gain, worth)
                else:
                    np.add(rest, gain, worth)
            np.maximum(self._at_least, rest, out=self._at_least)
        for (box, _gain), worth in self._worth.items():
            if box is Box.CHANCE:
                np.maximum(worth, self._at_least, out=worth)

    def _scoring_steps(self) -> Iterator[Step]:
        """Chance takes any roll, and carries the best box to strike, so only boxes that give points are tried."""
        for roll, row in zip(self._lattice.rolls, self._handfuls[self._lattice.first_roll :], strict=True):
            boxes = [box for box in self._rules.boxes if points(box, roll)]
            worths = [self._worth[box, points(box, roll)] for box in boxes]
            yield from _folding(np.maximum, worths if Box.CHANCE in boxes else [*worths, self._at_least], row)

    def _score_further_kniffels(self, filled: Ints) -> None:
        rules = self._rules
        holds_fifty = filled & fifty_bit(rules) != 0
        boxes = JOKER_BOXES if rules.further is Further.JOKER else rules.boxes
        at_most = np.max([self._worth[box, possible_points(box, rules.sides)[-1]] for box in boxes], axis=0)
        for face, upper_box in enumerate(rules.upper, 1):
            row = self._handfuls[self._lattice.index[(face,) * DICE]]
            needed = self._bit(Box.KNIFFEL) | self._bit(upper_box)
            counts = filled & needed == needed if rules.further is Further.JOKER else holds_fifty
            np.maximum(row, np.where(counts, at_most, CLOSED), out=row)
            row += np.where(holds_fifty, np.float32(rules.extra), np.float32(0))

    def _rolling_steps(self) -> Iterator[Step]:
        lattice, rows, sides = self._lattice, list(self._handfuls), np.full(BATCH, self._rules.sides, np.float32)
        for roll in range(ROLLS):
            for index in range(1, len(rows)) if roll else ():
                yield from _folding(
                    np.maximum, [rows[index], *(rows[less] for less in lattice.with_one_less[index])], rows[index]
                )
            for index in reversed(range(lattice.first_roll)):
                yield from _folding(np.add, [rows[more] for more in lattice.with_one_more[index]], rows[index])
                yield partial(np.divide, rows[index], sides, rows[index])  # times a rounded sixth would drift


def _folding(operation: np.ufunc, rows: list[Floats], result: Floats) -> Iterator[Step]:
    for index, row in enumerate(rows[1:]):
        yield partial(operation, result if index else rows[0], row, out=result)
