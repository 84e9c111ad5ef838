"""The seats of a game while they are being filled in, before it starts."""

from dataclasses import replace
from typing import NamedTuple

from spielkiste.kniffel.play.head_starts import RecentAverages
from spielkiste.kniffel.play.players import Player, Strength, seated
from spielkiste.kniffel.play.words import computer_name
from spielkiste.kniffel.rules.game import LONGEST_HEAD_START, MOST_PLAYERS
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.storage.family import Family, numbered_name
from spielkiste.storage.text import clean_name, name_fault


class NameFault(NamedTuple):
    seat: int
    message: str


class Lineup:
    """It keeps all six seats, so that no name is lost when `count` is lowered and raised again."""

    def __init__(self, last_players: list[Player], family: Family, averages: RecentAverages) -> None:
        self._family = family
        self._averages = averages
        players = [_as_typed(player) for player in last_players] or _first_players(family)
        self.count = len(players)
        self.typed = players + [Player("")] * (MOST_PLAYERS - len(players))  # a name may be empty, or not allowed

    def default_name(self, seat: int) -> str:
        return computer_name(seat) if self.typed[seat].computer else numbered_name(seat + 1)

    def rename(self, seat: int, name: str) -> None:
        self.typed[seat] = replace(self.typed[seat], name=name)

    def set_kind(self, seat: int, computer: Strength | None) -> None:
        """A default name is dropped, so that a human is not left with the name of a computer."""
        name = self.typed[seat].name
        if name == self.default_name(seat):
            name = ""
        self.typed[seat] = Player(name, computer)

    def set_head_start(self, seat: int, points: int) -> None:
        self.typed[seat] = replace(self.typed[seat], head_start=max(0, min(points, LONGEST_HEAD_START)))

    def suggested_head_starts(self, rules: RulesName) -> dict[int, int]:
        """By seat. Empty if there are too few results."""
        return self._averages.suggestions(self.players(), rules)

    def has_new_suggestion(self, rules: RulesName) -> bool:
        suggested = self.suggested_head_starts(rules)
        return any(self.typed[seat].head_start != points for seat, points in suggested.items())

    def follow_suggestion(self, rules: RulesName) -> None:
        for seat, points in self.suggested_head_starts(rules).items():
            self.set_head_start(seat, points)

    def seat_to_offer(self, first: int) -> int | None:
        """The next empty seat from `first` on, as long as somebody of the family has none."""
        at_the_table = {player.member for player in self.players()}
        if not self._family.has_several or all(member.id in at_the_table for member in self._family.members):
            return None
        for seat in range(first, self.count):
            if not (self.typed[seat].name or self.typed[seat].computer):
                return seat
        return None

    def players(self) -> list[Player]:
        """The seats in use, each with a name and a face. Nobody has a head start on their own."""
        named = []
        for seat, player in enumerate(self.typed[: self.count]):
            name = clean_name(player.name) or self.default_name(seat)
            named.append(replace(player, name=name, head_start=player.head_start if self.count > 1 else 0))
        return seated(named, self._family)

    def chosen_players(self) -> list[Player]:
        """Only the computers, and the humans whose names were given."""
        pairs = zip(self.players(), self.typed, strict=False)
        return [player for player, typed in pairs if typed.computer or typed.name]

    def first_fault(self) -> NameFault | None:
        names = [player.name for player in self.players()]
        for seat, name in enumerate(names):
            if message := name_fault(name, names[:seat]):
                return NameFault(seat, message)
        return None


def _as_typed(player: Player) -> Player:
    return Player(player.name, None if player.is_replaced else player.computer)


def _first_players(family: Family) -> list[Player]:
    """For the first game ever: the current player against another of the family, or else against a guest."""
    others = [member for member in family.members if member != family.current]
    if others:
        return [Player(family.current.name), Player(others[0].name)]
    return [Player(family.current.own_name), Player("")]
