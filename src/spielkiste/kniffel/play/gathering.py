"""The players who come together for a game, some of them by phone."""

from dataclasses import dataclass, field, replace

from spielkiste.kniffel.play.evening import BestOf
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.words import computer_name
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.locale import _
from spielkiste.storage.family import numbered_name
from spielkiste.storage.text import clean_name, name_fault, name_key


class SeatError(Exception):
    """Its text tells the player why not."""


@dataclass
class Gathering:
    players: list[Player] = field(default_factory=list)
    rules: RulesName = "d6"
    best_of: BestOf = 1

    @property
    def has_room(self) -> bool:
        return len(self.players) < MOST_PLAYERS

    def join(self, typed: str, phone: str | None = None) -> None:
        """A phone takes the seat that waits under that name, or else a new one. Raises SeatError."""
        name = clean_name(typed)
        for seat, player in enumerate(self.players):
            is_waiting = not (player.phone or player.computer)
            if phone and is_waiting and name_key(player.name) == name_key(name):
                self.players[seat] = replace(player, phone=phone)
                return
        self._add(Player(name, phone=phone))

    def add_without_phone(self, player: Player) -> None:
        """A computer, and a human who has no name, are given one. Raises SeatError."""
        if player.computer:
            self.add_computer(player.computer)
        else:
            self.join(player.name or numbered_name(len(self.players) + 1))

    def add_computer(self, strength: Strength) -> None:
        """Raises SeatError."""
        taken = {name_key(player.name) for player in self.players}
        number = len(self.players)
        while name_key(computer_name(number)) in taken:
            number += 1
        self._add(Player(computer_name(number), strength))

    def remove(self, name: str) -> None:
        self.players = [player for player in self.players if player.name != name]

    def _add(self, player: Player) -> None:
        if not self.has_room:
            raise SeatError(_("The table is full."))
        if fault := name_fault(player.name, (other.name for other in self.players)):
            raise SeatError(fault)
        self.players.append(player)
