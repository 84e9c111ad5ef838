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
        self._rules = rules
        self._lattice = lattice_of(rules.sides)
        # Points still to come, the bonus always included. Columns go on past the bonus, so no sum needs clamping.
        self.values: Floats = np.zeros((1 << state_bits(rules), rules.bonus_at + DICE * rules.sides + 1), np.float32)
        self._handfuls: Floats = np.zeros((len(self._lattice.handfuls), BATCH), np.float32)
        # What writing so many points into a box is worth, the rest of the game included.
        self._worth = {
            (box, points(box, roll)): np.zeros(BATCH, np.float32) for box in rules.boxes for roll in self._lattice.rolls
        }
        self._at_least: Floats = np.zeros(BATCH, np.float32)  # what striking out the best box to strike is worth
        self._scoring = list(self._scoring_steps())
        self._rolling = list(self._rolling_steps())
        # For each set of filled upper boxes, which upper sums need solving.
        self._live = np.zeros((1 << rules.sides, rules.bonus_at + 1), bool)
        for upper_filled, live in enumerate(self._live):
            live[live_sums(rules, upper_filled)] = True
        self._masks = self._possible_masks()

    @property
    def states(self) -> int:
        sums_per_upper_part = self._live.sum(axis=1)
        return int(sums_per_upper_part[self._upper_part(self._masks)].sum())

    @property
    def mean(self) -> float:
        return float(self.values[0, 0])

    def solve(self) -> Iterator[int]:
        """Yields the number of states solved in each batch, from full cards back to the empty one."""
        boxes = len(self._rules.boxes)
        box_bits = (1 << boxes) - 1
        filled_counts = np.bitwise_count(self._masks & box_bits)
        for count in range(boxes, -1, -1):
            masks = self._masks[filled_counts == count]
            rows, sums = np.nonzero(self._live[self._upper_part(masks)])
            for start in range(0, len(rows), BATCH):
                filled = masks[rows[start : start + BATCH]]
                upper = sums[start : start + BATCH]
                self.values[filled, upper] = self._rules.bonus if count == boxes else self._solve_batch(filled, upper)
                yield len(filled)
            self._fill_in_settled_sums(masks)

    def _fill_in_settled_sums(self, masks: Ints) -> None:
        """Where the bonus is earned or lost, the value follows from that of the sum that just earns it."""
        bonus_at = self._rules.bonus_at
        live = self._live[self._upper_part(masks)]
        earned = self.values[masks, bonus_at, None]
        lost = earned - self._rules.bonus
        self.values[masks, : bonus_at + 1] = np.where(live, self.values[masks, : bonus_at + 1], lost)
        self.values[masks, bonus_at:] = earned

    def _upper_part(self, masks: Ints) -> Ints:
        """The bits of the upper boxes, which are the lowest."""
        return masks % (1 << self._rules.sides)

    def _possible_masks(self) -> Ints:
        """Every `State.filled` that can occur. The Kniffel box cannot hold 50 while it is open."""
        masks = np.arange(len(self.values))
        if not self._rules.extra:
            return masks
        lacks_fifty = (masks & fifty_bit(self._rules)) == 0
        kniffel_is_filled = (masks & self._bit(Box.KNIFFEL)) != 0
        return np.flatnonzero(lacks_fifty | kniffel_is_filled)

    def _bit(self, box: Box) -> int:
        return 1 << self._rules.boxes.index(box)

    def _solve_batch(self, filled: Ints, upper: Ints) -> Floats:
        count = len(filled)
        filled = np.resize(filled, BATCH)  # a short batch is filled up with repeats
        upper = np.resize(upper, BATCH)
        self._look_up_worth(filled, upper)
        for step in self._scoring:
            step()
        if self._rules.extra:
            self._score_further_kniffels(filled)
        for step in self._rolling:
            step()
        return self._handfuls[0, :count]

    def _look_up_worth(self, filled: Ints, upper: Ints) -> None:
        flat = self.values.reshape(-1)
        width = self.values.shape[1]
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
        """Finds each roll's best box among those in which it gives points.

        Striking a box out is covered too: the worth of Chance, which takes any roll, is never less than `_at_least`.
        """
        for roll, row in zip(self._lattice.rolls, self._handfuls[self._lattice.first_roll :], strict=True):
            boxes = [box for box in self._rules.boxes if points(box, roll)]
            worths = [self._worth[box, points(box, roll)] for box in boxes]
            if Box.CHANCE not in boxes:
                worths.append(self._at_least)
            yield from _folding(np.maximum, worths, row)

    def _score_further_kniffels(self, filled: Ints) -> None:
        rules = self._rules
        holds_fifty = (filled & fifty_bit(rules)) != 0
        boxes = JOKER_BOXES if rules.further is Further.JOKER else rules.boxes
        at_most = np.max([self._worth[box, possible_points(box, rules.sides)[-1]] for box in boxes], axis=0)
        for face, upper_box in enumerate(rules.upper, 1):
            row = self._handfuls[self._lattice.index[(face,) * DICE]]
            needed = self._bit(Box.KNIFFEL) | self._bit(upper_box)
            is_joker = (filled & needed) == needed
            gives_most = is_joker if rules.further is Further.JOKER else holds_fifty
            np.maximum(row, np.where(gives_most, at_most, CLOSED), out=row)
            row += np.where(holds_fifty, np.float32(rules.extra), np.float32(0))

    def _rolling_steps(self) -> Iterator[Step]:
        """Works back from the last roll of a turn to the first."""
        yield from self._averaging_steps()
        for _earlier_roll in range(ROLLS - 1):
            yield from self._keeping_steps()
            yield from self._averaging_steps()

    def _averaging_steps(self) -> Iterator[Step]:
        """Like `Lattice.averaged`."""
        rows = self._handfuls
        sides = np.full(BATCH, self._rules.sides, np.float32)
        for index in reversed(range(self._lattice.first_roll)):
            row = rows[index]
            yield from _folding(np.add, [rows[more] for more in self._lattice.with_one_more[index]], row)
            yield partial(np.divide, row, sides, row)  # multiplying by a rounded sixth would drift

    def _keeping_steps(self) -> Iterator[Step]:
        """Like `Lattice.maximised`."""
        rows = self._handfuls
        for index in range(1, len(rows)):
            row = rows[index]
            smaller = [rows[less] for less in self._lattice.with_one_less[index]]
            yield from _folding(np.maximum, [row, *smaller], row)


def _folding(operation: np.ufunc, rows: list[Floats], result: Floats) -> Iterator[Step]:
    """The steps that combine two or more rows into `result`, two at a time."""
    so_far = rows[0]
    for row in rows[1:]:
        yield partial(operation, so_far, row, out=result)
        so_far = result
