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
from spielkiste.kniffel.play.evening import Evening, Terms
from spielkiste.kniffel.play.keeper import Keeper
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.records import BeatenRecord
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
        self.changes = 0  # rises with every change, so that the phones know when to show the match anew
        self.game = evening.replay(self._saved)
        review_game(self.game)  # fills the coach's cache, so that the end of a resumed game need not wait
        self._keep()

    def is_overtaken(self) -> bool:
        """Another copy of the app has gone on with this evening."""
        return self._keeper.is_overtaken(self.id)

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
        """Whether this turn is played with real dice. A computer's never is."""
        return self.terms.real_dice and self.player.computer is None

    @property
    def can_hold(self) -> bool:
        return bool(self.game.dice and self.game.rolls_left)

    @property
    def can_throw(self) -> bool:
        if self.game.over or self.has_real_dice:
            return False
        return self.game.rolls_left > 0 and len(self.held) < DICE

    @property
    def seat_that_can_take_back(self) -> int | None:
        before = self.before_last_human_box()
        return before.seat if before else None

    @property
    def seats_with_entries(self) -> list[int]:
        """The humans who have filled a box, and so have something to correct."""
        return [seat for seat, card in enumerate(self.game.cards) if card.filled and not self.players[seat].computer]

    @property
    def reviews(self) -> list[Review]:
        """One for each seat, of a game that is over."""
        return review_game(self.game)

    def ranking(self) -> list[tuple[int, int]]:
        """Place and seat, best first."""
        return sorted((place, seat) for seat, place in enumerate(places(self.game.standings)))

    def winners(self) -> list[str]:
        return [self.players[seat].name for place, seat in self.ranking() if place == 1]

    def tally(self) -> list[int]:
        """Each seat's wins this evening, with this game once it is settled."""
        return self.evening.tally(self._number)

    def winners_of_the_evening(self) -> list[str]:
        return self.evening.champions(self._number)

    @property
    def evening_goes_on(self) -> bool:
        """Several games were agreed on, and nobody has won enough of them yet."""
        return self.terms.best_of > 1 and not self.winners_of_the_evening()

    def take_beaten_record(self) -> BeatenRecord | None:
        """The family record that this game has beaten. It is told only once."""
        return self._keeper.beaten_records.pop(self.id, None)

    def seat_of(self, name: str) -> int:
        return [player.name for player in self.players].index(name)

    def change_terms(self, terms: Terms) -> None:
        self.evening = replace(self.evening, terms=terms)
        self._keep()

    def give_seat_to(self, seat: int, phone: str | None, computer: Strength | None = None) -> None:
        """With a `computer`, that plays in the person's place. If they come back, their result counts as coached."""
        player = self.players[seat]
        if player.computer and not self.game.over:
            self._mark_as_coached(seat)
        if player.computer != computer:
            self._saved = replace(self._saved, kept_rolls=())
        players = list(self.evening.players)
        players[self.evening.order(self._number)[seat]] = replace(player, phone=phone, computer=computer)
        self.evening = replace(self.evening, players=players)
        self._keep()

    def without(self, name: str) -> "Match":
        """The match that goes on without that player, in place of this one. Somebody must be left."""
        return Match(self.evening.without(name), self._keeper)

    def give_up(self) -> None:
        """Ends the whole evening. The results of its finished games stay in the high scores."""
        self._keeper.keep(replace(self.evening, games=[]))

    def wishes_for(self, move: Keep | Score) -> list[Wish]:
        """The wishes that carry out a move chosen by the coach or by a computer."""
        if isinstance(move, Score):
            return [Write(move.box)]
        return [Hold(frozenset(move.positions(self.game.dice, self.held))), Throw()]

    def computer_move(self) -> Keep | Score | None:
        """The move that the computer chooses. None if it is a human's turn, or if no dice have been thrown."""
        if self.player.computer is None or not self.game.dice:
            return None
        return decide(self.player.computer, self.game)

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
        roll = Roll(tuple(None if die in self.held else faces[die] for die in range(DICE)))
        self._advance(self.game.play(roll))
        return Thrown(occasion_in(self.game))

    def _next_faces(self) -> list[int]:
        """A face for each of the five dice, held or not."""
        source = self._source_of_chance()
        faces = [source.randint(1, self.game.rules.sides) for _die in range(DICE)]
        if self.player.computer and self._saved.kept_rolls:
            kept, *later = self._saved.kept_rolls
            self._saved = replace(self._saved, kept_rolls=tuple(later))
            if isinstance(roll := parse_move(kept), Roll):
                return [new if old is None else old for old, new in zip(roll.faces, faces, strict=True)]
        return faces

    def _source_of_chance(self) -> random.Random:
        """With a seed, each roll follows from its number, so a resumed game goes on as it would have."""
        if self.seed is None:
            return random.SystemRandom()
        rolls = [move for _before, move, _after in self.game.history() if isinstance(move, Roll)]
        return random.Random(f"{self.seed}/{len(rolls)}")

    def _write(self, move: Score | Enter) -> Written:
        seat = self.game.seat
        before = self.game.card
        self._advance(self.game.play(move))
        after = self.game.cards[seat]
        extra = after.extra - before.extra
        return Written(seat, move.box, after.filled[move.box], extra, earned_bonus=after.bonus > before.bonus)

    def _take_back(self) -> TakenBack:
        """Computers that have played since get the same dice again, so that nobody can spoil their luck."""
        before = self.before_last_human_box() or self.game
        since = [move for game, move, _after in self.game.history() if game.turns > before.turns]
        rolls = [str(move) for move in since if isinstance(move, Roll)]
        self._saved = replace(self._saved, kept_rolls=(*rolls, *self._saved.kept_rolls))
        self._advance(before)
        return TakenBack()

    def before_last_human_box(self) -> Game | None:
        """The game as it was before a human last filled a box. None if a human has rolled since."""
        game = self.game
        while game.before is not None and not self.game.over:
            if self.players[game.before.seat].computer is None:
                return game.undone
            game = game.before
        return None

    def _advise(self, real_rolls_left: int) -> Advised:
        if not self.game.dice:
            raise IllegalMoveError("the coach needs dice to look at")
        self._mark_as_coached(self.game.seat)
        game = replace(self.game, rolls_left=real_rolls_left) if self.has_real_dice else self.game
        return Advised(game, advice_for(game))

    def _mark_as_coached(self, seat: int) -> None:
        self._saved = replace(self._saved, coached=tuple(sorted({*self._saved.coached, seat})))

    def _advance(self, game: Game) -> None:
        self.game = game
        self._saved = replace(self._saved, moves=game.moves_as_text(), held=None, winners=(), is_entered=False)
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
    """What the dice give cause to celebrate. Five alike count even in a rule set without a Kniffel box."""
    if not game.dice:
        return None
    if points(Box.KNIFFEL, game.dice):
        return Box.KNIFFEL
    if Box.R2D2 in game.rules.boxes and points(Box.R2D2, game.dice):
        return Box.R2D2
    return None
