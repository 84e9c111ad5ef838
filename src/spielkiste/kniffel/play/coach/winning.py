"""The last round, in which the chance of winning matters more than the points. A shared first place is a win."""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.turn import Keep, Option, options
from spielkiste.kniffel.rules.boxes import Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game
from spielkiste.kniffel.rules.rule_sets import ROLLS

Payoff = Callable[[int], float]  # the chance of success with a card's final total


def advice_for(game: Game) -> list[Option]:
    """Every legal move, best first: for the win in the last round, and otherwise for the points."""
    if game.is_last_round and len(game.cards) > 1:
        return options_by_chance(game.card, game.dice, game.rolls_left, _chance_to_win(game))
    return options(game.card, game.dice, game.rolls_left)


def prepare_chances(game: Game) -> Iterator[None]:
    """In the last round, works out how the players still to come may end, and pauses often. The caches keep that."""
    if not game.is_last_round:
        return
    for card in game.cards[game.seat + 1 :]:
        yield
        _final_totals(card)
        for rolls in range(1, ROLLS + 1):
            yield
            _chances_after(card, rolls)


def points_needed(game: Game) -> int | None:
    """To get ahead of the best of the others as they stand. None before the last round, or without others."""
    others = [standing for seat, standing in enumerate(game.standings) if seat != game.seat]
    if not game.is_last_round or not others:
        return None
    return max(others) + 1 - game.standings[game.seat]


def options_by_chance(card: Card, dice: Dice, rolls_left: int, payoff: Payoff) -> list[Option]:
    """For a card with one open box. Best chance first, and equal chances by the expected total."""
    lattice = lattice_of(card.rules.sides)
    by_roll = [payoff(total) for total in _final_totals(card)]
    by_handful = lattice.worked_back(by_roll, rolls_left)[-1]
    found = []
    for option in options(card, dice, rolls_left):
        if isinstance(option.move, Keep):
            chance = by_handful[lattice.index[option.move.dice]]
        else:
            chance = by_roll[lattice.rolls.index(tuple(sorted(dice)))]
        # Rounded, so that chances which differ only by floating-point error count as equal.
        found.append(option._replace(chance=round(chance, 12)))
    return sorted(found, key=lambda option: (option.chance or 0, option.expected), reverse=True)


def _chance_to_win(game: Game) -> Payoff:
    to_beat = max(game.standings[: game.seat], default=0)
    later = {seat: _outcomes(game.cards[seat]) for seat in range(game.seat + 1, len(game.cards))}

    @cache
    def payoff(total: int) -> float:
        standing = total + game.head_starts[game.seat]
        if standing < to_beat:
            return 0
        return math.prod(_chance_of_at_most(standing - game.head_starts[seat], later[seat]) for seat in later)

    return payoff


def _chance_of_at_most(limit: int, outcomes: dict[int, float]) -> float:
    return sum(chance for total, chance in outcomes.items() if total <= limit)


@lru_cache(maxsize=16)
def _final_totals(card: Card) -> list[int]:
    """For each roll, the total with which a card ends if the roll goes into its last open box."""
    (box,) = card.open_boxes
    return [card.scoring(box, roll).total for roll in lattice_of(card.rules.sides).rolls]


@lru_cache(maxsize=16)
def _outcomes(card: Card) -> dict[int, float]:
    """The chance of each final total, for a player who plays the last box for the most points."""
    totals = _final_totals(card)
    outcomes = dict.fromkeys(totals, 0.0)
    for total, chance in zip(totals, _chances_after(card, ROLLS), strict=True):
        outcomes[total] += chance
    return outcomes


@lru_cache(maxsize=16)
def _chances_after(card: Card, rolls: int) -> list[float]:
    """The chance of each roll lying there, once such a player has rolled that often."""
    lattice = lattice_of(card.rules.sides)
    kept = [0.0] * len(lattice.handfuls)  # the chance that each handful is kept
    if rolls == 1:
        kept[lattice.index[()]] = 1.0  # none is before the first roll
    else:
        rolls_to_come = ROLLS - rolls + 1
        values = lattice.worked_back(list(map(float, _final_totals(card))), rolls_to_come)[-1]
        for handful, chance in zip(lattice.best_handfuls(values), _chances_after(card, rolls - 1), strict=True):
            kept[handful] += chance
    return lattice.rolled(kept)
