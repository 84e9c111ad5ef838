"""Splits a player's final score into the starting mean, luck and choices.

The expected total moves with every roll, which is luck, and falls with every move that is not the best, which is
choices. It begins at the mean of best play and ends at the score, so the three always add up.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from spielkiste.kniffel.play.coach.turn import Keep, Option, expected_total, options
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Game, Move, Roll, Score

_options = lru_cache(maxsize=512)(options)  # holds a whole game


@dataclass(frozen=True)
class Decision:
    before: Game
    made: Option
    best: Option

    @property
    def cost(self) -> float:
        return self.best.expected - self.made.expected


@dataclass
class Review:
    expected: list[float]  # at the start and after each round
    luck: float = 0
    decisions: list[Decision] = field(default_factory=list)

    @property
    def choices(self) -> float:
        return -sum(decision.cost for decision in self.decisions)

    def costliest(self, count: int = 3) -> list[Decision]:
        return sorted((d for d in self.decisions if d.cost >= 0.05), key=lambda decision: -decision.cost)[:count]


def study(game: Game) -> None:
    """Call after each move: it does the review's share of work for it, so that the end of the game need not wait."""
    if game.dice:
        _options(game.card, game.dice, game.rolls_left)


def review_game(game: Game) -> list[Review]:
    """One for each seat."""
    reviews = [Review([expected_total(Card(game.rules))]) for _card in game.cards]
    for before, move, after in game.history():
        review = reviews[before.seat]
        expected = review.expected[-1]
        if before.dice:
            review.decisions.append(_judge(before, move))
            expected = review.decisions[-1].made.expected
        if isinstance(move, Roll):
            review.luck += _options(after.card, after.dice, after.rolls_left)[0].expected - expected
        else:
            review.expected.append(expected)
    return reviews


def _judge(before: Game, move: Move) -> Decision:
    made: Keep | Score
    if isinstance(move, Roll):
        made = Keep(tuple(sorted(die for die, face in zip(before.dice, move.faces, strict=True) if face is None)))
    else:
        made = move
    possible = _options(before.card, before.dice, before.rolls_left)
    return Decision(before, next(option for option in possible if option.move == made), possible[0])
