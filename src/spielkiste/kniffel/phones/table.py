"""A table's life: people gather, play, see the result, and gather again. It lives in the thread that plays.

It does what it is told. Who may tell it what is in `choices.py`.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from spielkiste.kniffel.phones.visitors import Clock, Visitors
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.gathering import Gathering, SeatError
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player, Strength, seated
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Event
from spielkiste.locale import _
from spielkiste.storage.access import Access
from spielkiste.storage.text import clean_name, name_key

WINDOW = "window"  # where a phone's secret would stand
STALLED_SECONDS = 45  # when nothing has happened for so long, somebody has walked off
REPLACEMENT = Strength.GOOD


class StandIn(NamedTuple):
    phone: str
    turn: int


class PhoneTable:
    """The host sets the game up. That is the window, or without one the first to come, until somebody takes over."""

    def __init__(self, games: SavedGames, access: Access, has_window: bool, clock: Clock = time.monotonic) -> None:
        self.games = games
        self.access = access
        self.has_window = has_window
        self.visitors = Visitors(clock)
        self.gathering = Gathering()  # during a game, only its queue counts
        self.match: Match | None = None
        self.hosts_phone: str | None = None
        self.lets_evening_wait = True  # the first game does not give up one that is stored
        self.on_event: Callable[[Event], object] = lambda event: None  # for what a phone has done
        self.on_change: Callable[[], object] = lambda: None  # another match, other kinds of player in it, or none
        self._last_stand_in: StandIn | None = None  # kept after their turn, while its box can be taken back
        self._leaving: set[str | None] = set()  # the secrets of the seats that were left after the game
        self._clock = clock
        self._progress: object = None
        self._progressed_at = clock()

    @property
    def players(self) -> list[Player]:
        return self.match.players if self.match else self.gathering.players

    @property
    def everybody(self) -> list[Player]:
        return self.players + self.gathering.queue

    @property
    def staying(self) -> list[Player]:
        return [player for player in self.players if not self.has_left(player)]

    @property
    def stand_in(self) -> StandIn | None:
        """Who plays the present turn for another."""
        last = self._last_stand_in
        return last if self.match and last and last.turn == self.match.game.turns else None

    @property
    def is_between_games_of_an_evening(self) -> bool:
        """Its next game has the same players. If all but one have left, there is nothing to decide."""
        if self.match is None or not self.match.game.over or not self.match.evening.is_unfinished:
            return False
        return len(self.staying) > 1 or not self.gathering.queue

    @property
    def step(self) -> str:
        """A fingerprint of the game and its moves. It stays the same when the app is restarted."""
        if self.match is None:
            return ""
        moves = self.match.game.moves_as_text()
        return hashlib.sha256(repr((self.match.id, len(self.players), moves)).encode()).hexdigest()[:16]

    @property
    def progress(self) -> object:
        """Changes whenever the game, or the set-up of the next, gets any further."""
        if self.match is None:
            return repr(self.gathering), self.hosts_phone
        return self.match.id, len(self.players), self.match.changes, self.stand_in

    @property
    def is_stalled(self) -> bool:
        return self._clock() - self._progressed_at > STALLED_SECONDS

    def person_with(self, phone: str | None) -> Player | None:
        return next((person for person in self.everybody if phone and person.phone == phone), None)

    def owner_of(self, player: Player) -> str | None:
        """The phone or the WINDOW that makes this seat's moves. None for a computer."""
        if player.computer:
            return None
        if self.stand_in and self.match and player == self.match.player:
            return self.stand_in.phone
        if player.phone is None and self.has_window:
            return WINDOW
        return player.phone

    def who_may_take_back(self) -> str | None:
        """Whoever has made the entry."""
        before = self.match.before_last_human_box() if self.match else None
        if self.match is None or before is None:
            return None
        if self._last_stand_in and self._last_stand_in.turn == before.turns:
            return self._last_stand_in.phone
        return self.owner_of(self.match.players[before.seat])

    def has_left(self, player: Player) -> bool:
        """After the game, whose result still has their name."""
        return player.phone in self._leaving

    def is_silent(self, player: Player) -> bool:
        """Nobody answers for this person. A seat at the window, and a computer, are never silent."""
        if player.phone is None:
            return not (player.computer or self.has_window)
        return not self.visitors.is_present(player.phone)

    def can_be_claimed(self, player: Player) -> bool:
        waits_for_a_phone = self.match is None and not (player.phone or player.computer)
        return waits_for_a_phone or self.is_silent(player)

    def hear(self, phone: str) -> None:
        self.visitors.hear(phone, [person.phone for person in self.everybody])

    def settle(self) -> None:
        """Call after anything has happened, here or at the window."""
        if self.match is None:
            self.gathering.seat_the_queue()
            self.gathering.players = seated(self.gathering.players, self.games.family)  # so that each keeps a face
        elif self._last_stand_in and self._last_stand_in.turn > self.match.game.turns:
            self._last_stand_in = None
        elif self.match.game.over:
            self.visitors.drop_results()
        if self.person_with(self.hosts_phone) is None:
            self.hosts_phone = None if self.has_window else self._next_host()
        if self.match:
            terms = replace(self.match.terms, phones=self.access, hosts_phone=self.hosts_phone)
            if terms != self.match.terms:
                self.match.change_terms(terms)
        if self.progress != self._progress:
            self._progress = self.progress
            self._progressed_at = self._clock()

    def _next_host(self) -> str | None:
        present = [person.phone for person in self.everybody if self.visitors.is_present(person.phone)]
        return present[0] if present else None

    def join(self, phone: str, typed: str) -> None:
        """Whoever gives the name of a seat that can be claimed gets that seat. Raises SeatError."""
        name = clean_name(typed)
        for person in self.everybody:
            if name_key(person.name) == name_key(name) and self.can_be_claimed(person):
                self.give_seat_to(person.name, phone)
                return
            if name_key(person.name) == name_key(name) and person.phone:
                words = _("{name} is here on another phone. If that is you, close the page there and wait a moment.")
                raise SeatError(words.format(name=person.name))
        self.gathering.enqueue(Player(name, phone=phone), self.players)

    def give_seat_to(self, name: str, phone: str) -> None:
        """The host's role goes with the seat. Whoever was playing for it stops."""
        person = self._person_named(name)
        if person.phone and person.phone == self.hosts_phone:
            self.hosts_phone = phone
        if person.phone != phone:
            self.visitors.note_loss(person.phone, name)
        self._hand_over(person, phone, computer=None)

    def release(self, name: str) -> None:
        self.give_seat_to(name, _nobodys_phone())

    def play_for_this_turn(self, phone: str) -> None:
        if self.match:
            self._last_stand_in = StandIn(phone, self.match.game.turns)

    def replace_by_computer(self, name: str) -> None:
        person = self._person_named(name)
        self._hand_over(person, person.phone or _nobodys_phone(), REPLACEMENT)

    def play_at_the_window(self, name: str) -> None:
        person = self._person_named(name)
        self.visitors.note_loss(person.phone, name)
        self._hand_over(person, phone=None, computer=None)

    def _hand_over(self, person: Player, phone: str | None, computer: Strength | None) -> None:
        if self.match is None or person not in self.players:
            self.gathering.give_to(person.name, phone)
            return
        last = self._last_stand_in
        if last and person == self.players[last.turn % len(self.players)]:
            self._last_stand_in = None
        self.match.give_seat_to(self.match.seat_of(person.name), phone, computer)
        if computer != person.computer and not self.match.game.over:
            self.on_change()

    def remove(self, name: str) -> None:
        """In a running game, their column goes too. The evening is given up when no person is left in it."""
        person = self._person_named(name)
        self.visitors.note_loss(person.phone, name)
        if self.match is None or person not in self.players:
            self.gathering.remove(name)
        elif not self.others_are_playing(person):
            self._unseat(person)
            self.give_up()
        elif self.match.game.over:
            self._unseat(person)
        else:
            self.sit_down(self.match.without(name))

    def _unseat(self, person: Player) -> None:
        """Their name stays in the result, and they can claim it back until the next game."""
        nobody = _nobodys_phone()
        self._hand_over(person, nobody, person.computer)
        self._leaving.add(nobody)

    def others_are_playing(self, person: Player) -> bool:
        return any(other != person and not other.computer for other in self.staying)

    def _person_named(self, name: str) -> Player:
        return next(person for person in self.everybody if person.name == name)

    def start(self) -> None:
        gathering = self.gathering
        terms = Terms(best_of=gathering.best_of, phones=self.access, hosts_phone=self.hosts_phone)
        match = self.games.start(gathering.players, gathering.rules, terms, beside=self.lets_evening_wait)
        self.lets_evening_wait = True
        self.sit_down(match)

    def resume(self, match: Match) -> None:
        self.hosts_phone = match.terms.hosts_phone
        self.sit_down(match)

    def rematch(self) -> None:
        """Those who queue get their seats, unless an evening of several games is still to be decided."""
        if self.match is None:
            return
        gathering = self._next_gathering(self.match)
        self._keep_result_in_sight(self.match)
        if gathering.queue != self.gathering.queue and not self.is_between_games_of_an_evening:
            if self.match.evening.is_unfinished:
                self.match.give_up()
            self.gathering = gathering
            self.start()
            return
        match = self.games.rematch(self.match)
        for player in match.players:
            if self.has_left(player):
                match = match.without(player.name)
        self.sit_down(match)

    def give_up(self) -> None:
        if self.match and self.match.evening.is_unfinished:
            self.match.give_up()
        self.gather()

    def gather(self) -> None:
        if self.match is None:
            return
        if self.match.game.over:
            self._keep_result_in_sight(self.match)
        self.gathering = self._next_gathering(self.match)
        self.gathering.drop_head_starts()  # they were agreed for other rules or players, and no phone can change them
        self.sit_down(None)

    def _next_gathering(self, match: Match) -> Gathering:
        """Whoever has left a computer in their place is not in it."""
        players = [player for player in self.staying if not player.is_replaced]
        gathering = Gathering(players, match.evening.rules, match.terms.best_of, list(self.gathering.queue))
        gathering.seat_the_queue()
        return gathering

    def _keep_result_in_sight(self, match: Match) -> None:
        for phone, visitor in self.visitors.by_phone.items():
            if self.person_with(phone):
                visitor.result = match

    def sit_down(self, match: Match | None) -> None:
        self.match = match
        self._last_stand_in = None
        self._leaving = set()
        self.settle()
        self.on_change()


def _nobodys_phone() -> str:
    """A secret that no phone has, so that its seat is silent."""
    return secrets.token_hex(16)
