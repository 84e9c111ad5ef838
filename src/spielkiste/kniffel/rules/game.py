"""A game is a rule set, the seats with their head starts, and the moves made. A move gives a new game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from spielkiste.kniffel.rules.boxes import DICE, Box, Dice, are_five_alike, points, possible_points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import ROLLS, RuleSet

MOST_PLAYERS = 6
LONGEST_HEAD_START = 200

_ENDINGS = {None: "", True: " alike", False: " mixed"}  # how an `Enter` ends as text, by its `five_alike`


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


@dataclass(frozen=True)
class Show:
    """Real dice have come to lie like this, after however many rolls."""

    faces: Dice

    def __str__(self) -> str:
        return "show " + "".join(map(str, self.faces))


@dataclass(frozen=True)
class Enter:
    """Points from real dice whose faces nobody has told."""

    box: Box
    points: int
    five_alike: bool | None = None  # the player's answer to a `Question`

    def __str__(self) -> str:
        return f"enter {self.box} {self.points}{_ENDINGS[self.five_alike]}"


Move = Roll | Score | Show | Enter


class Question(NamedTuple):
    """The points of this entry leave open whether it was five alike, which would earn the extra."""

    seat: int
    entry: Enter


class IllegalMoveError(ValueError):
    pass


def parse_move(text: str) -> Move:
    """The opposite of `str`. Raises ValueError."""
    kind, _, rest = text.partition(" ")
    if kind == "roll":
        return Roll(tuple(None if letter == "." else int(letter) for letter in rest))
    if kind == "score":
        return Score(Box(rest))
    if kind == "show":
        return Show(tuple(map(int, rest)))
    if kind == "enter":
        for five_alike in (True, False, None):
            if rest.endswith(_ENDINGS[five_alike]):
                box, entered = rest.removesuffix(_ENDINGS[five_alike]).split(" ")
                return Enter(Box(box), int(entered), five_alike)
    raise ValueError(f"not a move: {text[:40]!r}")


@dataclass(frozen=True)
class Game:
    rules: RuleSet
    cards: tuple[Card, ...]
    head_starts: tuple[int, ...]  # by seat; they count for the places, and are no part of a card
    turns: int = 0  # how many are finished
    dice: Dice = ()
    rolls_left: int = ROLLS
    last_move: Move | None = None
    before: "Game | None" = field(default=None, repr=False, compare=False)

    @classmethod
    def start(cls, rules: RuleSet, players: int, head_starts: Sequence[int] = ()) -> "Game":
        """`head_starts` has the points for each seat, or is empty. Raises ValueError."""
        if not 1 <= players <= MOST_PLAYERS:
            raise ValueError(f"a game has 1 to {MOST_PLAYERS} players")
        head_starts = tuple(head_starts) or (0,) * players
        if len(head_starts) != players or not all(0 <= points <= LONGEST_HEAD_START for points in head_starts):
            raise ValueError(f"each seat has a head start of 0 to {LONGEST_HEAD_START} points")
        return cls(rules, (Card(rules),) * players, head_starts)

    @property
    def standings(self) -> list[int]:
        """Each seat's total with its head start. These decide who wins."""
        return [card.total + head_start for card, head_start in zip(self.cards, self.head_starts, strict=True)]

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
    def is_last_round(self) -> bool:
        return self.round == len(self.rules.boxes) and not self.over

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
        return self.before if isinstance(self.last_move, Score | Enter) and not self.over else None

    @cached_property
    def open_question(self) -> Question | None:
        """The earliest question that has no answer yet. Until it has one, its entry earns no extra."""
        for before, move, _after in self.history():
            if isinstance(move, Enter) and before._was_five_alike(move) is None:
                return Question(before.seat, move)
        return None

    def history(self) -> Iterator[tuple["Game", Move, "Game"]]:
        """Every move from the start, with the game before and after it."""
        steps = []
        game = self
        while game.before is not None and game.last_move is not None:
            steps.append((game.before, game.last_move, game))
            game = game.before
        return reversed(steps)

    def moves_as_text(self) -> tuple[str, ...]:
        return tuple(str(move) for _before, move, _after in self.history())

    def play(self, move: Move) -> "Game":
        """Raises IllegalMoveError."""
        if self.over:
            raise IllegalMoveError("the game is over")
        match move:
            case Roll():
                return self._roll(move)
            case Show():
                return self._show(move)
            case Score():
                return self._score(move)
            case Enter():
                return self._enter(move)

    def corrected(self, seat: int, box: Box, entry: Enter) -> "Game":
        """As if that seat had made this entry instead of filling that box. Raises IllegalMoveError.

        Faces that were told still count if the entry moves to another box. If it stays, they were told wrongly.
        """
        if box not in self.cards[seat].filled:
            raise IllegalMoveError("only a filled box can be corrected")
        game = Game.start(self.rules, len(self.cards), self.head_starts)
        for before, move, _after in self.history():
            if isinstance(move, Score | Enter) and (before.seat, move.box) == (seat, box):
                if entry.box is box:
                    game = game._before_telling()
                game = game.play(entry)
            else:
                game = game.play(move)
        return game

    def without(self, seat: int) -> "Game":
        """As if that seat had never been at the table. The later seats move up. Raises ValueError for the only one."""
        head_starts = self.head_starts[:seat] + self.head_starts[seat + 1 :]
        game = Game.start(self.rules, len(self.cards) - 1, head_starts)
        for before, move, _after in self.history():
            if before.seat != seat:
                game = game.play(move)
        return game

    def _before_telling(self) -> "Game":
        return self.before if self.before and isinstance(self.last_move, Show) else self

    def _was_five_alike(self, entry: Enter) -> bool | None:
        """Whether an entry made now earns the extra for five alike. None if only the player can tell."""
        card = self.card
        if not card.extra_on_offer:
            return False
        if entry.five_alike is None and self.dice:
            fits_the_dice = entry.points in (card.worth(entry.box, self.dice), points(entry.box, self.dice))
            if fits_the_dice:
                return are_five_alike(self.dice)
        if card.must_be_five_alike(entry.box, entry.points):
            return True
        return entry.five_alike if card.could_be_five_alike(entry.box, entry.points) else False

    def _show(self, move: Show) -> "Game":
        if len(move.faces) != DICE or not all(1 <= face <= self.rules.sides for face in move.faces):
            raise IllegalMoveError("the dice have no such faces")
        before = self._before_telling()  # only the last telling counts
        return replace(self, dice=move.faces, rolls_left=0, last_move=move, before=before)

    def _enter(self, move: Enter) -> "Game":
        if move.box not in self.card.open_boxes or move.points not in possible_points(move.box, self.rules.sides):
            raise IllegalMoveError("only an open box can be taken, and only with points that it can hold")
        card = self.card.entering(move.box, move.points, five_alike=self._was_five_alike(move) is True)
        return self._next_turn(card, move)

    def _roll(self, move: Roll) -> "Game":
        if not self.rolls_left:
            raise IllegalMoveError("there is no fourth roll")
        rolled = [face for face in move.faces if face is not None]
        fewest_to_roll = 1 if self.dice else DICE
        if len(move.faces) != DICE or len(rolled) < fewest_to_roll:
            raise IllegalMoveError("the first roll takes all five dice, and a later one at least one")
        if not all(1 <= face <= self.rules.sides for face in rolled):
            raise IllegalMoveError("the dice have no such face")
        dice = tuple(self.dice[position] if face is None else face for position, face in enumerate(move.faces))
        return replace(self, dice=dice, rolls_left=self.rolls_left - 1, last_move=move, before=self)

    def _score(self, move: Score) -> "Game":
        if not self.dice or move.box not in self.card.open_boxes:
            raise IllegalMoveError("only an open box can be taken, and only after a roll")
        return self._next_turn(self.card.scoring(move.box, self.dice), move)

    def _next_turn(self, card: Card, move: Move) -> "Game":
        cards = list(self.cards)
        cards[self.seat] = card
        return Game(self.rules, tuple(cards), self.head_starts, self.turns + 1, (), ROLLS, move, self)


def places(totals: Sequence[int]) -> list[int]:
    """Each total's place from 1. Ties share it."""
    first_at: dict[int, int] = {}
    for place, total in enumerate(sorted(totals, reverse=True), 1):
        first_at.setdefault(total, place)
    return [first_at[total] for total in totals]
