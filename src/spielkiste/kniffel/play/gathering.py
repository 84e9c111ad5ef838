"""The players who come together for a game, some of them by phone."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from spielkiste.kniffel.play.evening import BestOf
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.words import computer_name
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.locale import _
from spielkiste.storage.family import numbered_name
from spielkiste.storage.text import name_fault, name_key

LONGEST_QUEUE = 12


class SeatError(Exception):
    """Its text tells the player why not."""


@dataclass
class Gathering:
    players: list[Player] = field(default_factory=list)
    rules: RulesName = "d6"
    best_of: BestOf = 1
    queue: list[Player] = field(default_factory=list)  # those who wait for a seat, the earliest first

    @property
    def has_room(self) -> bool:
        return len(self.players) < MOST_PLAYERS

    def enqueue(self, person: Player, seated: list[Player]) -> None:
        """Raises SeatError."""
        if len(self.queue) >= LONGEST_QUEUE:
            raise SeatError(_("The table is full."))
        if fault := name_fault(person.name, (other.name for other in seated + self.queue)):
            raise SeatError(fault)
        self.queue.append(person)

    def seat_the_queue(self) -> None:
        """A computer makes room for a person."""
        while self.queue:
            computers = [player for player in self.players if player.computer]
            if computers and not self.has_room:
                self.players.remove(computers[-1])
            if not self.has_room:
                return
            with suppress(SeatError):  # a player has been given that name meanwhile, so the phone is asked anew
                self._add(self.queue.pop(0))

    def give_to(self, name: str, phone: str | None) -> None:
        for people in (self.players, self.queue):
            for index, person in enumerate(people):
                if person.name == name:
                    people[index] = replace(person, phone=phone)

    def add_without_phone(self, player: Player) -> None:
        """A computer, and a human who has no name, are given one. Raises SeatError."""
        if player.computer:
            self.add_computer(player.computer)
        else:
            self._add(Player(player.name or numbered_name(len(self.players) + 1)))

    def add_computer(self, strength: Strength) -> None:
        """Raises SeatError."""
        taken = {name_key(player.name) for player in self.players}
        number = len(self.players)
        while name_key(computer_name(number)) in taken:
            number += 1
        self._add(Player(computer_name(number), strength))

    def drop_head_starts(self) -> None:
        self.players = [replace(player, head_start=0) for player in self.players]

    def remove(self, name: str) -> None:
        self.players = [player for player in self.players if player.name != name]
        self.queue = [person for person in self.queue if person.name != name]

    def _add(self, player: Player) -> None:
        if not self.has_room:
            raise SeatError(_("The table is full."))
        if fault := name_fault(player.name, (other.name for other in self.players)):
            raise SeatError(fault)
        self.players.append(player)
