"""A game with people at it. A front end says what a seat wants, and gets events back.

The match throws the dice, knows what a computer wants, and hands every move to the keeper of its evening.
"""

import datetime
import random
from dataclasses import replace

from spielkiste.kniffel.play.coach.computer import decide
from spielkiste.kniffel.play.coach.review import Review, review_game, study
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.coach.winning import advice_for
from spielkiste.kniffel.play.evening import Evening, PhoneAccess, Terms
from spielkiste.kniffel.play.keeper import Keeper
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.wishes import (
    Advised,
    AskCoach,
    Correct,
    Corrected,
    Event,
    Held,
    Hold,
    TakeBack,
    TakenBack,
    Tell,
    Throw,
    Thrown,
    Told,
    Wish,
    Write,
    Written,
)
from spielkiste.kniffel.rules.boxes import DICE, Box, points
from spielkiste.kniffel.rules.game import Enter, Game, IllegalMoveError, Roll, Score, Show, parse_move, places

OCCASIONS = (Box.KNIFFEL, Box.R2D2)


class Match:
    """The last game of an evening."""

    def __init__(self, evening: Evening, keeper: Keeper) -> None:
        self.evening = evening
        self._keeper = keeper
        self._number = evening.last_number
        self._saved = evening.games[-1]
        self.id = self._saved.id
        self.seed = self._saved.seed
        self.changes = 0  # counts the wishes, for whoever shows the match from afar
        self.game = evening.replay(self._saved)
        self._reviewed = self.game, review_game(self.game)  # a resumed game's moves are studied now, not at its end
        self._keep()

    @property
    def players(self) -> list[Player]:
        """By seat."""
        return self.evening.seating(self._number)

    @property
    def terms(self) -> Terms:
        return self.evening.terms

    @property
    def player(self) -> Player:
        return self.players[self.game.seat]

    @property
    def held(self) -> frozenset[int]:
        return self.game.held if self._saved.held is None else frozenset(self._saved.held)

    @property
    def is_settled(self) -> bool:
        """The game is over, and no question about its points is open."""
        return self.game.over and self.game.open_question is None

    @property
    def computer_is_playing(self) -> bool:
        return self.player.computer is not None and not self.game.over

    @property
    def has_real_dice(self) -> bool:
        """In this turn. A computer always throws the match's own."""
        return self.terms.real_dice and self.player.computer is None

    @property
    def can_hold(self) -> bool:
        return bool(self.game.dice and self.game.rolls_left)

    @property
    def can_throw(self) -> bool:
        return self.game.rolls_left > 0 and len(self.held) < DICE and not (self.game.over or self.has_real_dice)

    @property
    def seat_that_can_take_back(self) -> int | None:
        before = self._before_last_human_box()
        return before.seat if before else None

    @property
    def reviews(self) -> list[Review]:
        """For a game that is over."""
        if self._reviewed[0] is not self.game:
            self._reviewed = self.game, review_game(self.game)
        return self._reviewed[1]

    def ranking(self) -> list[tuple[int, int]]:
        """Place and seat, best first."""
        return sorted((place, seat) for seat, place in enumerate(places([card.total for card in self.game.cards])))

    def winners(self) -> list[str]:
        return [self.players[seat].name for place, seat in self.ranking() if place == 1]

    def tally(self) -> list[int]:
        """Each seat's wins this evening, with this game once it is settled."""
        return self.evening.tally(self._number)

    def winners_of_the_evening(self) -> list[str]:
        return self.evening.champions(self._number)

    def move_phones(self, access: PhoneAccess) -> None:
        self.evening = replace(self.evening, terms=replace(self.terms, phones=access))
        self._keep()

    def give_seat_to(self, seat: int, phone: str) -> None:
        players = list(self.evening.players)
        players[self.evening.order(self._number)[seat]] = replace(self.players[seat], phone=phone)
        self.evening = replace(self.evening, players=players)
        self._keep()

    def wishes_for(self, move: Keep | Score) -> list[Wish]:
        """What makes a move of the coach's or of a computer's."""
        if isinstance(move, Score):
            return [Write(move.box)]
        return [Hold(frozenset(move.positions(self.game.dice, self.held))), Throw()]

    def computer_move(self) -> Keep | Score | None:
        """What the computer whose turn it is makes of its dice. None before it has thrown them."""
        return decide(self.player.computer, self.game) if self.player.computer and self.game.dice else None

    def want(self, seat: int, wish: Wish) -> list[Event]:
        """Raises IllegalMoveError, and changes nothing, unless that seat may do this now.

        All is on disk before anybody sees it, so quitting cannot undo a roll.
        """
        entitled = self.seat_that_can_take_back if isinstance(wish, TakeBack) else self.game.seat
        if seat != entitled and not isinstance(wish, Correct):
            raise IllegalMoveError("it is not this seat's turn")
        event: Event
        match wish:
            case Hold(positions):
                event = self._hold(positions)
            case Throw():
                event = self._throw()
            case Write(box, None):
                event = self._write(Score(box))
            case Write(box, int(points)):
                self._require_real_dice(seat)
                event = self._write(Enter(box, points))
            case Tell(faces):
                self._require_real_dice(seat)
                self._advance(self.game.play(Show(faces)))
                event = Told(occasion_in(self.game))
            case Correct(box, entry):
                self._require_real_dice(seat)
                self._advance(self.game.corrected(seat, box, entry))
                event = Corrected(seat, entry.box)
            case TakeBack():
                event = self._take_back()
            case AskCoach(rolls_left):
                event = self._advise(rolls_left)
        self._keep()
        return [event]

    def _require_real_dice(self, seat: int) -> None:
        if not self.terms.real_dice or self.players[seat].computer:
            raise IllegalMoveError("this seat does not throw real dice")

    def _hold(self, positions: frozenset[int]) -> Held:
        if not self.can_hold or not positions <= set(range(DICE)):
            raise IllegalMoveError("only dice that lie can be held, and only before another roll")
        event = Held(self.held, positions)
        self._saved = replace(self._saved, held=tuple(sorted(positions)))
        return event

    def _throw(self) -> Thrown:
        if not self.can_throw:
            raise IllegalMoveError("there is no roll left, or no die to roll")
        faces = self._next_faces()
        self._advance(self.game.play(Roll(tuple(None if die in self.held else faces[die] for die in range(DICE)))))
        return Thrown(occasion_in(self.game))

    def _next_faces(self) -> list[int]:
        rolls = sum(isinstance(move, Roll) for _before, move, _after in self.game.history())
        source = random.SystemRandom() if self.seed is None else random.Random(f"{self.seed}/{rolls}")
        faces = [source.randint(1, self.game.rules.sides) for _die in range(DICE)]
        if self.player.computer and self._saved.kept_rolls:
            kept, *later = self._saved.kept_rolls
            self._saved = replace(self._saved, kept_rolls=tuple(later))
            if isinstance(roll := parse_move(kept), Roll):
                return [old or new for old, new in zip(roll.faces, faces, strict=True)]
        return faces

    def _write(self, move: Score | Enter) -> Written:
        seat, before, box = self.game.seat, self.game.card, move.box
        self._advance(self.game.play(move))
        card = self.game.cards[seat]
        return Written(seat, box, card.filled[box], card.extra - before.extra, card.bonus > before.bonus)

    def _take_back(self) -> TakenBack:
        """Computers that have played since get the same dice again, so that nobody can spoil their luck."""
        before = self._before_last_human_box() or self.game
        since = [move for game, move, _after in self.game.history() if game.turns > before.turns]
        rolls = [str(move) for move in since if isinstance(move, Roll)]
        self._saved = replace(self._saved, kept_rolls=(*rolls, *self._saved.kept_rolls))
        self._advance(before)
        return TakenBack()

    def _before_last_human_box(self) -> Game | None:
        """As long as no human has rolled since."""
        game = self.game
        while game.before is not None and not self.game.over:
            if self.players[game.before.seat].computer is None:
                return game.undone
            game = game.before
        return None

    def _advise(self, real_rolls_left: int) -> Advised:
        if not self.game.dice:
            raise IllegalMoveError("the coach needs dice to look at")
        self._saved = replace(self._saved, coached=tuple(sorted({*self._saved.coached, self.game.seat})))
        game = replace(self.game, rolls_left=real_rolls_left) if self.has_real_dice else self.game
        return Advised(game, advice_for(game))

    def _advance(self, game: Game) -> None:
        self.game = game
        moves = tuple(str(move) for _before, move, _after in game.history())
        self._saved = replace(self._saved, moves=moves, held=None, winners=(), is_entered=False)
        study(game)

    def _keep(self) -> None:
        self.changes += 1
        if self.is_settled:
            order = self.evening.order(self._number)
            winners = tuple(order[seat] for place, seat in self.ranking() if place == 1)
            ended_on = self._saved.ended_on or datetime.date.today()
            self._saved = replace(self._saved, winners=winners, ended_on=ended_on)
        self.evening = self._keeper.keep(self.evening.with_game(self._number, self._saved))
        self._saved = self.evening.games[self._number]


def occasion_in(game: Game) -> Box | None:
    """Five alike are worth a party also where no box is named after them."""
    possible = (box for box in OCCASIONS if game.dice and (box is Box.KNIFFEL or box in game.rules.boxes))
    return next((box for box in possible if points(box, game.dice)), None)
