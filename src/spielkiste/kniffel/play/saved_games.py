"""What is stored of Kniffel: the game in progress, who played last, and the high scores. Matches begin here."""

import secrets
from dataclasses import replace

from spielkiste.kniffel.play.highscores import HighScores, open_highscores
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player, seated
from spielkiste.kniffel.play.saves import Save, Terms, open_save
from spielkiste.kniffel.play.standing import goals_of
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import keep_reached, open_trophies
from spielkiste.storage.unfinished import WorkInProgress, without_waiting


class SavedGames:
    def __init__(self, family: Family, seed: int | None = None) -> None:
        self.family = family
        self._saves = open_save(family.report)
        self._highscores = open_highscores(family.report)
        self._seed = seed

    @property
    def last(self) -> Save:
        """The game in progress, or else the players and rules of the one before."""
        return self._saves.value

    @property
    def highscores(self) -> HighScores:
        return self._highscores.value

    @property
    def can_resume(self) -> bool:
        return self.last.is_unfinished

    def reload(self) -> None:
        self._saves.reload()
        self._highscores.reload()

    def start(self, players: list[Player], rules: RulesName, terms: Terms | None = None, beside: bool = False) -> Match:
        """Gives up the game that `resume` would have opened, unless it is to wait `beside` this one."""
        terms = terms or Terms()
        fresh = [Player(each.name, each.computer, phone=each.phone if terms.phones else None) for each in players]
        return self._match(
            Save(seated(fresh, self.family), rules, secrets.token_hex(8), self._seed, terms=terms), beside
        )

    def rematch(self, match: Match) -> Match:
        """The next player starts. The tally runs on, until somebody has won the evening."""
        goes_on = not match.winners_of_the_evening()
        tallied = [
            replace(each, wins=wins if goes_on else 0) for each, wins in zip(match.players, match.tally(), strict=True)
        ]
        save = Save([*tallied[1:], tallied[0]], match.game.rules.name, secrets.token_hex(8), terms=match.terms)
        save.seed = None if match.seed is None else (match.seed + 1) % 2**63
        save.games_before = match.games_before + 1 if goes_on else 0
        return self._match(save, beside=True)

    def resume(self) -> Match:
        return self._match(self.last)

    def delete_highscores(self) -> bool:
        """False if that could not be saved. The toys that they have earned stay."""
        for member in self.family.everyone:
            keep_reached(open_trophies(member, self.family.report), goals_of(member, self.family, self.highscores))
        return self._highscores.change(HighScores.clear)

    def _match(self, save: Save, beside: bool = False) -> Match:
        return Match(without_waiting(save), WorkInProgress(self._saves, beside), self._highscores)
