"""A game is a rule set, a number of players and the moves made. A move gives a new game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from spielkiste.kniffel.rules.boxes import DICE, Box, Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import ROLLS, RuleSet

MOST_PLAYERS = 6


@dataclass(frozen=True)
class Roll:
    faces: tuple[int | None, ...]  # None for a die that is held

    def __str__(self) -> str:
        return "roll " + "".join("." if face is None else str(face) for face in self.faces)


@dataclass(frozen=True)
class Score:
    box: Box

    def __str__(self) -> str:
        return f"score {self.box}"


Move = Roll | Score


class IllegalMoveError(ValueError):
    pass


def parse_move(text: str) -> Move:
    """The opposite of `str`. Raises ValueError."""
    kind, _, rest = text.partition(" ")
    if kind == "roll":
        return Roll(tuple(None if letter == "." else int(letter) for letter in rest))
    if kind == "score":
        return Score(Box(rest))
    raise ValueError(f"not a move: {text[:40]!r}")


@dataclass(frozen=True)
class Game:
    rules: RuleSet
    cards: tuple[Card, ...]
    turns: int = 0  # that are finished
    dice: Dice = ()
    rolls_left: int = ROLLS
    last_move: Move | None = None
    before: "Game | None" = field(default=None, repr=False, compare=False)

    @classmethod
    def start(cls, rules: RuleSet, players: int) -> "Game":
        if not 1 <= players <= MOST_PLAYERS:
            raise ValueError(f"a game has 1 to {MOST_PLAYERS} players")
        return cls(rules, (Card(rules),) * players)

    @property
    def seat(self) -> int:
        """Whose turn it is, from 0."""
        return self.turns % len(self.cards)

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def round(self) -> int:
        return min(self.turns // len(self.cards) + 1, len(self.rules.boxes))

    @property
    def over(self) -> bool:
        return self.turns == len(self.cards) * len(self.rules.boxes)

    @property
    def held(self) -> frozenset[int]:
        """The positions of the dice that the last roll left lying."""
        faces = self.last_move.faces if isinstance(self.last_move, Roll) else ()
        return frozenset(position for position, face in enumerate(faces) if face is None)

    @property
    def undone(self) -> "Game | None":
        """The game before the last choice of box, as long as no roll has followed it."""
        return self.before if isinstance(self.last_move, Score) and not self.over else None

    def history(self) -> Iterator[tuple["Game", Move, "Game"]]:
        """Every move from the start, with the game before and after it."""
        steps, game = [], self
        while game.before is not None and game.last_move is not None:
            steps.append((game.before, game.last_move, game))
            game = game.before
        return reversed(steps)

    def play(self, move: Move) -> "Game":
        """Raises IllegalMoveError."""
        if self.over:
            raise IllegalMoveError("the game is over")
        return self._roll(move) if isinstance(move, Roll) else self._score(move)

    def _roll(self, move: Roll) -> "Game":
        if not self.rolls_left:
            raise IllegalMoveError("there is no fourth roll")
        rolled = [face for face in move.faces if face is not None]
        if len(move.faces) != DICE or len(rolled) < (1 if self.dice else DICE):
            raise IllegalMoveError("the first roll takes all five dice, and a later one at least one")
        if not all(1 <= face <= self.rules.sides for face in rolled):
            raise IllegalMoveError("the dice have no such face")
        dice = tuple(self.dice[position] if face is None else face for position, face in enumerate(move.faces))
        return Game(self.rules, self.cards, self.turns, dice, self.rolls_left - 1, move, self)

    def _score(self, move: Score) -> "Game":
        if not self.dice or move.box not in self.card.open_boxes:
            raise IllegalMoveError("only an open box can be taken, and only after a roll")
        cards = (*self.cards[: self.seat], self.card.scoring(move.box, self.dice), *self.cards[self.seat + 1 :])
        return Game(self.rules, cards, self.turns + 1, (), ROLLS, move, self)


def places(totals: Sequence[int]) -> list[int]:
    """Each total's place from 1. Ties share it."""
    first_at: dict[int, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        first_at.setdefault(total, place)
    return [first_at[total] for total in totals]
