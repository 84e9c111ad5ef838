"""Splits a player's final score into the starting mean, luck and choices.

The expected total moves with every roll, which is luck, and falls with every move that is not the best, which is
choices. It begins at the mean of best play and ends at the score, so the three always add up.
"""

from dataclasses import dataclass, field
from functools import lru_cache

from spielkiste.kniffel.play.coach.computer import like_a_beginner
from spielkiste.kniffel.play.coach.turn import Keep, Option, expected_total, options
from spielkiste.kniffel.play.coach.winning import advice_for
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Enter, Game, Roll, Score, Show

NOTICEABLE = 0.05  # a smaller difference in points would be shown as 0.0

_options = lru_cache(maxsize=512)(options)  # holds a whole game


def _options_in(game: Game) -> list[Option]:
    return _options(game.card, game.dice, game.rolls_left)


@dataclass(frozen=True)
class Decision:
    before: Game
    made: Option
    best: Option

    @property
    def cost(self) -> float:
        return self.best.expected - self.made.expected

    @property
    def was_obvious(self) -> bool:
        return self.made.move == like_a_beginner(self.before)

    @property
    def alternative(self) -> Option:
        """What a beginner would have done instead, or else the next best move."""
        others = [option for option in _options_in(self.before) if option.move != self.made.move]
        beginners_move = like_a_beginner(self.before)
        for option in others:
            if option.move == beginners_move:
                return option
        return others[0] if others else self.made

    @property
    def gain(self) -> float:
        return self.made.expected - self.alternative.expected

    @property
    def was_for_the_win(self) -> bool:
        """The move gave the best chance of winning, and the move with the most points did not."""
        if not self.before.is_last_round:
            return False
        advice = advice_for(self.before)
        best_chance = advice[0].chance
        chances = {option.move: option.chance for option in advice}
        return chances[self.made.move] == best_chance and chances[self.best.move] != best_chance


@dataclass
class Review:
    expected: list[float]  # at the start and after each round
    luck: float = 0
    is_whole: bool = True  # with real dice, luck and the choice of dice are not known
    decisions: list[Decision] = field(default_factory=list)

    @property
    def choices(self) -> float:
        return -sum(decision.cost for decision in self.decisions)

    def costliest(self, count: int = 3) -> list[Decision]:
        costly = [each for each in self.decisions if each.cost >= NOTICEABLE and not each.was_for_the_win]
        return sorted(costly, key=lambda decision: decision.cost, reverse=True)[:count]

    def finest(self) -> Decision | None:
        """The best move that gained most, if possible one that was not obvious."""
        right = (each for each in self.decisions if each.cost < NOTICEABLE and each.gain >= NOTICEABLE)
        return max(right, key=lambda decision: (not decision.was_obvious, decision.gain), default=None)


def study(game: Game) -> None:
    """Call after each move: it does the review's share of work for it, so that the end of the game need not wait."""
    if game.dice:
        _options_in(game)


def review_game(game: Game) -> list[Review]:
    """One for each seat."""
    reviews = [Review([expected_total(Card(game.rules))]) for _card in game.cards]
    for before, move, after in game.history():
        review = reviews[before.seat]
        expected = review.expected[-1]
        if isinstance(move, Show | Enter):
            review.is_whole = False
        elif before.dice:
            review.decisions.append(_judge(before, move))
            expected = review.decisions[-1].made.expected
        if isinstance(move, Roll):
            review.luck += _options_in(after)[0].expected - expected
        elif not isinstance(move, Show):
            review.expected.append(expected_total(after.cards[before.seat]))
    return reviews


def _judge(before: Game, move: Roll | Score) -> Decision:
    made: Keep | Score
    if isinstance(move, Roll):
        held = [die for die, face in zip(before.dice, move.faces, strict=True) if face is None]
        made = Keep(tuple(sorted(held)))
    else:
        made = move
    possible = _options_in(before)
    return Decision(before, next(option for option in possible if option.move == made), possible[0])
