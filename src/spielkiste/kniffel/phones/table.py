"""The table as phones see it: who holds which seat, and what each may do. It lives in the thread that plays."""

import hashlib
import time
from collections.abc import Callable

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.play.evening import PhoneAccess, Terms
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Advised, AskCoach, Event, Hold, TakeBack, Throw, Wish, Write
from spielkiste.kniffel.rules.game import IllegalMoveError

GONE_SECONDS = 14  # a phone that is awake asks more often than this
MOST_PHONES = 64  # beyond so many, one that has no seat is forgotten


class PhoneTable:
    """The host sets up the game and plays the seats that have no phone.

    The host is the window, or without one the first phone at the table that is still there.
    """

    def __init__(self, games: SavedGames, access: PhoneAccess, has_window: bool) -> None:
        self.games = games
        self.access = access
        self.has_window = has_window
        self.gathering = Gathering()
        self.match: Match | None = None
        self.taken_over: set[str] = set()  # the names of the seats for which the host plays
        self.on_event: Callable[[Event], object] = lambda event: None  # for what a phone has done
        self.on_match: Callable[[Match], object] = lambda match: None
        self._last_heard: dict[str, float] = {}

    @property
    def players(self) -> list[Player]:
        return self.match.players if self.match else self.gathering.players

    @property
    def has_heard_a_phone(self) -> bool:
        return bool(self._last_heard)

    @property
    def host_phone(self) -> str | None:
        if self.has_window:
            return None
        present = [player.phone for player in self.players if self.is_present(player)]
        return next((phone for phone in self._last_heard if phone in present), None)

    @property
    def step(self) -> str:
        """A fingerprint of the game and its moves. It stays the same when the app is restarted."""
        game_id = None
        moves = []
        if self.match:
            game_id = self.match.id
            moves = [str(move) for _before, move, _after in self.match.game.history()]
        return hashlib.sha256(repr((game_id, moves)).encode()).hexdigest()[:16]

    def is_present(self, player: Player) -> bool:
        if player.phone not in self._last_heard:
            return False
        return time.monotonic() - self._last_heard[player.phone] < GONE_SECONDS

    def is_played_by_host(self, player: Player) -> bool:
        return player.computer is None and (player.phone is None or player.name in self.taken_over)

    def plays_for(self, phone: str, player: Player) -> bool:
        return player.phone == phone or (phone == self.host_phone and self.is_played_by_host(player))

    def is_seated(self, phone: str) -> bool:
        return any(player.phone == phone for player in self.players)

    def can_be_claimed(self, player: Player) -> bool:
        return player.name in self.taken_over and not self.is_present(player)

    def can_take_over(self, phone: str) -> bool:
        if self.match is None or self.match.game.over or phone != self.host_phone:
            return False
        player = self.match.player
        return not (player.computer or self.is_present(player) or self.is_played_by_host(player))

    def hear(self, phone: str) -> None:
        self._last_heard[phone] = time.monotonic()
        if len(self._last_heard) > MOST_PHONES:
            del self._last_heard[next(other for other in self._last_heard if not self.is_seated(other))]

    def start(self) -> None:
        gathering = self.gathering
        terms = Terms(best_of=gathering.best_of, phones=self.access)
        self.sit_down(self.games.start(gathering.players, gathering.rules, terms, beside=not self.has_window))

    def sit_down(self, match: Match) -> None:
        self.match = match
        if match.terms.phones != self.access:
            match.move_phones(self.access)
        self.on_match(match)

    def act(self, phone: str, request: calls.Request) -> Advised | None:
        """Raises SeatError for the player to read, and IllegalMoveError for what a page should not have offered."""
        if self.match is None:
            self._act_in_the_lobby(phone, request)
        elif isinstance(request, calls.Claim):
            self._claim(self.match, phone, request.name)
        elif isinstance(request, calls.Move) and request.step == self.step:
            return self._move(self.match, phone, request)
        else:
            raise IllegalMoveError("the game has gone on since")
        return None

    def _act_in_the_lobby(self, phone: str, request: calls.Request) -> None:
        gathering = self.gathering
        is_host = phone == self.host_phone
        match request:
            case calls.Join(name) if not self.is_seated(phone):
                gathering.join(name, phone)
            case calls.Remove(name) if is_host or self._sits_as(phone, name):
                gathering.remove(name)
            case calls.Computer(strength) if is_host:
                gathering.add_computer(strength)
            case calls.Arrange(rules, best_of) if is_host:
                gathering.rules = rules
                gathering.best_of = best_of
            case calls.Start() if is_host:
                self.start()
            case _:
                raise IllegalMoveError("this phone may not do that now")

    def _sits_as(self, phone: str, name: str) -> bool:
        return any(player.phone == phone and player.name == name for player in self.players)

    def _claim(self, match: Match, phone: str, name: str) -> None:
        seat = next((seat for seat, each in enumerate(match.players) if each.name == name), None)
        if seat is None or self.is_seated(phone) or not self.can_be_claimed(match.players[seat]):
            raise IllegalMoveError("this seat is not free")
        match.give_seat_to(seat, phone)
        self.taken_over.discard(name)

    def _move(self, match: Match, phone: str, move: calls.Move) -> Advised | None:
        if isinstance(move, calls.Rematch) and match.game.over and self.is_seated(phone):
            self.sit_down(self.games.rematch(match))
            return None
        if isinstance(move, calls.TakeOver) and self.can_take_over(phone):
            self.taken_over.add(match.player.name)
            return None
        seat = match.seat_that_can_take_back if isinstance(move, calls.Undo) else match.game.seat
        if seat is None or not self.plays_for(phone, match.players[seat]):
            raise IllegalMoveError("it is not this phone's turn")
        for wish in _wishes_for(move, match):
            for event in match.want(seat, wish):
                if isinstance(event, Advised):
                    return event
                self.on_event(event)
        return None


def _wishes_for(move: calls.Move, match: Match) -> list[Wish]:
    match move:
        case calls.Hold(_step, held):
            return [Hold(held)]
        case calls.Roll(_step, held):
            return [Throw()] if held == match.held else [Hold(held), Throw()]
        case calls.Write(_step, box):
            return [Write(box)]
        case calls.Undo():
            return [TakeBack()]
        case calls.Coach():
            return [AskCoach()]
    raise IllegalMoveError("this phone may not do that now")
