"""What is stored of Kniffel: the last evening and the high scores. Matches begin here."""

from dataclasses import replace

from spielkiste.kniffel.play.evening import Evening, SavedGame, Terms, open_evening
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.highscores import HighScores, open_highscores
from spielkiste.kniffel.play.keeper import Keeper, notice_restore
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player, Strength, as_known_now, host_of, seated
from spielkiste.kniffel.play.standing import goals_of
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.storage.family import Family
from spielkiste.storage.restores import has_missed_a_restore
from spielkiste.storage.trophies import keep_reached, open_trophies
from spielkiste.storage.unfinished import WorkInProgress, without_waiting


class SavedGames:
    def __init__(self, family: Family, seed: int | None = None) -> None:
        self.family = family
        self._evenings = open_evening(family)
        self._seed = seed

    @property
    def last(self) -> Evening:
        """Of several that are unfinished, the newest with the current player, or else the newest that they started.

        If none is, a series of theirs that can go on, even if other games have been played since.
        """
        current = self.family.current
        unfinished = [evening for evening in self._all if evening.is_unfinished]
        with_a_seat = [evening for evening in unfinished if evening.has_seat_for(current)]
        started = [evening for evening in unfinished if evening.started_by == current.id]
        series = [evening for evening in self._all if evening.can_go_on and evening.has_seat_for(current)]
        return [*with_a_seat, *started, *series, self._evenings.value][0]

    @property
    def _all(self) -> list[Evening]:
        stored = self._evenings.value
        return [stored, *stored.waiting]

    @property
    def last_as_known_now(self) -> Evening:
        """The last evening, with the names that its players have now."""
        return replace(self.last, players=as_known_now(self.last.players, self.family))

    @property
    def last_players(self) -> list[Player]:
        """The players in the order of the last game, under the names that they have now, and with no head start."""
        players = as_known_now(self.last.seating(max(self.last.last_number, 0)), self.family)
        return [replace(player, head_start=0) for player in players]

    @property
    def last_is_of_others(self) -> bool:
        """Members of the family sit at it, and the current player is not one of them."""
        members = [player.member for player in self.last.players if player.member]
        return bool(members) and self.family.current.id not in members

    def players_to_offer(self, lets_last_wait: bool) -> list[Player]:
        """For a new game: those of the last, unless that was another's alone, or they are still playing it."""
        players = self.last_players
        humans = [player for player in players if not player.computer]
        are_busy = lets_last_wait and self.last.is_unfinished
        if self.last_is_of_others and (len(humans) == 1 or are_busy):
            return [Player(self.family.current.name), *(player for player in players if player.computer)]
        return players

    @property
    def waiting_for_phones(self) -> Evening | None:
        return next((evening for evening in self._all if evening.is_unfinished and evening.terms.phones), None)

    @property
    def highscores(self) -> HighScores:
        """As they are stored at this moment."""
        return open_highscores(self.family).value

    @property
    def can_resume(self) -> bool:
        return self.last.can_go_on

    def reload(self) -> None:
        """Another copy of the app may have played meanwhile, or changed the family."""
        self._catch_up_with_family()
        self._evenings.reload()

    def start(self, players: list[Player], rules: RulesName, terms: Terms | None = None, beside: bool = False) -> Match:
        """Gives up the evening that `resume` would have opened, unless it is to wait `beside` this one."""
        self._catch_up_with_family()
        return self._start(players, rules, terms or Terms(), instead_of=None if beside else self.last)

    def _start(self, players: list[Player], rules: RulesName, terms: Terms, instead_of: Evening | None) -> Match:
        if not terms.phones:
            players = [replace(player, phone=None) for player in players]
        players = seated(players, self.family)
        host = host_of(players, self.family)
        evening = Evening(players, rules, terms, host, [SavedGame.new(self._seed)], started_by=self.family.current.id)
        return self._match(evening, instead_of)

    def play_at_once(self, partner: Player | None = None, rules: RulesName | None = None) -> Match:
        """For the current player, with no set-up. It neither opens nor gives up an evening of other people.

        A game that waits for just these people goes on, unless it is under other `rules` than those asked for.
        A new one is under the children's rules by default. A small child who has no partner gets a gentle computer.
        Raises SeatError if the partner has the player's own name.
        """
        self.reload()
        current = self.family.current
        gathering = Gathering([Player(current.name)])
        if partner:
            gathering.add_without_phone(partner)
        elif current.is_small:
            gathering.add_computer(Strength.EASY)
        people = _people_among(seated(gathering.players, self.family))
        played_out = None  # these people's last series under the same rules, whose place the new game takes
        for evening in self._all:
            needs_only_this_screen = not (evening.terms.phones or evening.terms.real_dice)
            is_theirs = _people_among(evening.players) == people and rules in (None, evening.rules)
            if evening.is_unfinished and is_theirs and needs_only_this_screen:
                return self.resume(evening)
            if is_theirs and needs_only_this_screen and evening.rules == (rules or "kids"):
                played_out = evening
        return self._start(gathering.players, rules or "kids", Terms(), instead_of=played_out)

    def rematch(self, match: Match) -> Match:
        """The next player starts. The tally runs on, until somebody has won the evening."""
        is_won = bool(match.winners_of_the_evening())
        return self._match(match.evening.with_next_game(), instead_of=None if is_won else match.evening)

    def resume(self, evening: Evening | None = None) -> Match:
        """The last evening, unless another is named. Between two games, the match is the one that is over."""
        evening = evening or self.last
        return self._match(evening, instead_of=evening)

    def delete_highscores(self) -> bool:
        """False if that could not be saved. The toys that they have earned stay."""
        self._catch_up_with_family()
        scores = self.highscores
        for member in self.family.everyone:
            keep_reached(open_trophies(member, self.family.report), goals_of(scores.of_member(member)))
        return open_highscores(self.family).change(HighScores.clear)

    def _match(self, evening: Evening, instead_of: Evening | None) -> Match:
        # After a restore an id may be somebody else's, so the names stay, and the keeper seats everybody anew.
        if not has_missed_a_restore():
            self.family.reload()
            evening = replace(evening, players=as_known_now(evening.players, self.family))
        return Match(without_waiting(evening), Keeper(self.family, WorkInProgress(self._evenings, instead_of)))

    def _catch_up_with_family(self) -> None:
        if not notice_restore(self.family):
            self.family.reload()


def _people_among(players: list[Player]) -> set[str]:
    """Members go by their id, and guests by their name."""
    return {player.member or player.name for player in players if player.is_replaced or not player.computer}
