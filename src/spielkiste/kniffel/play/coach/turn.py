"""What every move of one turn is worth, given what the rest of the game is worth after it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.states import State, state_of
from spielkiste.kniffel.play.coach.table import points_to_come
from spielkiste.kniffel.rules.boxes import DICE, Box, Dice, are_five_alike, points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Score
from spielkiste.kniffel.rules.rule_sets import ROLLS, RuleSet

Outlook = Callable[[RuleSet, State], float]  # the points still to come


@dataclass(frozen=True)
class Keep:
    dice: Dice  # sorted; the others are rolled again

    def __str__(self) -> str:
        return f"keep {''.join(map(str, self.dice))}".rstrip()

    def positions(self, lying: Dice, preferred: frozenset[int] = frozenset()) -> set[int]:
        """Which of the lying dice to hold. Among equal ones, those that are held already stay."""
        wanted = list(self.dice)
        held = set()
        preferred_first = sorted(range(len(lying)), key=lambda position: position not in preferred)
        for position in preferred_first:
            if lying[position] in wanted:
                wanted.remove(lying[position])
                held.add(position)
        return held


class Option(NamedTuple):
    move: Keep | Score
    expected: float  # the final total
    chance: float | None = None  # of reaching what is played for, in the last round


def expected_total(card: Card, outlook: Outlook = points_to_come) -> float:
    """The final total that can be expected of a card, between two turns."""
    return card.total + outlook(card.rules, state_of(card))


def options(card: Card, dice: Dice, rolls_left: int, outlook: Outlook = points_to_come) -> list[Option]:
    """Every legal move, best first."""
    found = [Option(Score(box), expected_total(card.scoring(box, dice), outlook)) for box in card.open_boxes]
    if rolls_left:
        values = _kept_values(card, outlook)[rolls_left - 1]
        index = lattice_of(card.rules.sides).index
        found += [Option(Keep(kept), values[index[kept]]) for kept in _handfuls_to_keep(dice)]
    return sorted(found, key=lambda option: option.expected, reverse=True)


def prepare_options(card: Card) -> Iterator[None]:
    """Does all of the work of `options` that needs no dice, and pauses often. The caches keep the results."""
    lattice_of(card.rules.sides)
    for box in card.open_boxes:
        yield
        _values_in(card, box, points_to_come)
    yield
    _kept_values(card, points_to_come)


def _handfuls_to_keep(dice: Dice) -> list[Dice]:
    """Each different choice of up to four of the dice, the larger ones first."""
    handfuls: list[Dice] = []
    for size in reversed(range(DICE)):
        handfuls += combinations(sorted(dice), size)
    return list(dict.fromkeys(handfuls))  # without repeats, and in the same order


@lru_cache(maxsize=16)
def _kept_values(card: Card, outlook: Outlook) -> list[list[float]]:
    """Item n - 1 gives the expected final total for each handful that is kept with n rolls to come."""
    lattice = lattice_of(card.rules.sides)
    columns = [_values_in(card, box, outlook) for box in card.open_boxes]
    best_by_roll = [max(row) for row in zip(*columns, strict=True)]
    return lattice.worked_back(best_by_roll, ROLLS - 1)


@lru_cache(maxsize=32)
def _values_in(card: Card, box: Box, outlook: Outlook) -> list[float]:
    """For each roll, the expected final total if it goes into this box."""
    kinds, examples = _kinds_of_roll(card.rules, box)
    worth = [expected_total(card.scoring(box, roll), outlook) for roll in examples]
    return [worth[kind] for kind in kinds]


@cache
def _kinds_of_roll(rules: RuleSet, box: Box) -> tuple[list[int], list[Dice]]:
    """Rolls that do the same in this box are of one kind: each roll's kind, and an example of each kind."""
    rolls = lattice_of(rules.sides).rolls
    keys = []
    for roll in rolls:
        # Where a further Kniffel earns something, five alike differ from other rolls, and from each other.
        kniffel_face = roll[0] if rules.extra and are_five_alike(roll) else None
        keys.append((points(box, roll), kniffel_face))
    examples = dict(zip(keys, rolls, strict=True))
    numbers = {key: number for number, key in enumerate(examples)}
    return [numbers[key] for key in keys], list(examples.values())


@cache
def chances_for(rules: RuleSet, box: Box) -> list[list[float]]:
    """Item n - 1 gives each handful's chance of points in the box, for a player who spends n rolls on it."""
    kinds, examples = _kinds_of_roll(rules, box)
    scores = [1.0 if points(box, roll) else 0.0 for roll in examples]
    return lattice_of(rules.sides).worked_back([scores[kind] for kind in kinds], ROLLS - 1)
