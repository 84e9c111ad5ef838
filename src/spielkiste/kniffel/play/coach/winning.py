"""The last round, in which the chance of winning matters more than the points. A shared first place is a win."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.turn import Keep, Option, options
from spielkiste.kniffel.rules.boxes import Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game
from spielkiste.kniffel.rules.rule_sets import ROLLS

Payoff = Callable[[int], float]  # the chance of success with a final total


def advice_for(game: Game) -> list[Option]:
    """Every legal move, best first: for the win in the last round, and otherwise for the points."""
    if game.is_last_round and len(game.cards) > 1:
        return options_by_chance(game.card, game.dice, game.rolls_left, _chance_to_win(game))
    return options(game.card, game.dice, game.rolls_left)


def points_needed(game: Game) -> int | None:
    """To get ahead of the best of the others as they stand. None before the last round, or without others."""
    others = [card.total for seat, card in enumerate(game.cards) if seat != game.seat]
    return max(others) + 1 - game.card.total if game.is_last_round and others else None


def options_by_chance(card: Card, dice: Dice, rolls_left: int, payoff: Payoff) -> list[Option]:
    """For a card with one open box. Best chance first, and equal chances by the expected total."""
    lattice = lattice_of(card.rules.sides)
    by_roll = [payoff(total) for total in _final_totals(card)]
    by_handful = lattice.worked_back(by_roll, rolls_left)[-1]
    found = []
    for option in options(card, dice, rolls_left):
        kept = option.move.dice if isinstance(option.move, Keep) else None
        chance = by_roll[lattice.rolls.index(tuple(sorted(dice)))] if kept is None else by_handful[lattice.index[kept]]
        found.append(option._replace(chance=round(chance, 12)))
    return sorted(found, key=lambda option: (-(option.chance or 0), -option.expected))


def _chance_to_win(game: Game) -> Payoff:
    to_beat = max((card.total for card in game.cards[: game.seat]), default=0)
    later = [_outcomes(card) for card in game.cards[game.seat + 1 :]]

    @cache
    def payoff(total: int) -> float:
        staying_behind = (sum(chance for theirs, chance in each.items() if theirs <= total) for each in later)
        return math.prod(staying_behind) if total >= to_beat else 0

    return payoff


@lru_cache(maxsize=16)
def _final_totals(card: Card) -> list[int]:
    (box,) = card.open_boxes
    return [card.scoring(box, roll).total for roll in lattice_of(card.rules.sides).rolls]


@lru_cache(maxsize=16)
def _outcomes(card: Card) -> dict[int, float]:
    """The chance of each final total, for a player who plays the last box for the most points."""
    lattice, totals = lattice_of(card.rules.sides), _final_totals(card)
    nothing = [0.0] * len(lattice.handfuls)
    by_roll = lattice.rolled([1.0, *nothing[1:]])
    for values in reversed(lattice.worked_back(list(map(float, totals)), ROLLS - 1)):
        kept = list(nothing)
        for handful, chance in zip(lattice.best_handfuls(values), by_roll, strict=True):
            kept[handful] += chance
        by_roll = lattice.rolled(kept)
    outcomes = dict.fromkeys(totals, 0.0)
    for total, chance in zip(totals, by_roll, strict=True):
        outcomes[total] += chance
    return outcomes
