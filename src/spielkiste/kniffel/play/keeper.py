"""Saves one evening as it goes on, and enters each game's results in the high scores."""

import datetime
from dataclasses import replace

from spielkiste.kniffel.play.coach.review import review_game
from spielkiste.kniffel.play.evening import Evening, open_evening
from spielkiste.kniffel.play.feats import feats_of
from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.play.players import host_of, seated
from spielkiste.kniffel.play.records import BeatenRecord, beaten_record, leave_note
from spielkiste.locale import _
from spielkiste.storage.family import Family
from spielkiste.storage.restores import has_missed_a_restore, heed_restores
from spielkiste.storage.unfinished import WorkInProgress, pile_of


class Keeper:
    def __init__(self, family: Family, in_progress: WorkInProgress[Evening]) -> None:
        self._family = family
        self._in_progress = in_progress
        self.beaten_records: dict[str, BeatenRecord] = {}  # by the game's id

    def is_overtaken(self, game_id: str) -> bool:
        """Not if another copy has only given it up: whoever still sits at it may play on."""
        if not self._in_progress.is_overtaken():
            return False
        evenings = pile_of(open_evening(self._family).value)
        is_stored = any(game.id == game_id for evening in evenings for game in evening.games)
        return is_stored or any(result.game == game_id for result in open_highscores(self._family).value.results)

    def keep(self, evening: Evening) -> Evening:
        """Saves the evening, enters the results of its settled games, and returns it as it was saved.

        The moves are saved first, so that the results can still be entered after a crash.
        """
        if notice_restore(self._family):
            players = seated(evening.players, self._family)
            evening = replace(evening, players=players, host=host_of(players, self._family), started_by=None)
        self._in_progress.keep(evening)
        for number, game in enumerate(evening.games):
            is_due = bool(game.winners) and not game.is_entered
            if is_due and self._enter(evening, number):
                evening = evening.with_game(number, replace(game, is_entered=True))
                self._in_progress.keep(evening)
        return evening

    def _enter(self, evening: Evening, number: int) -> bool:
        """False if the results could not be saved. A seeded game has none to enter."""
        if evening.games[number].seed is not None:
            return True
        results = _results_of(evening, number)
        store = open_highscores(self._family)
        former_best = store.value.best(evening.rules)
        if not store.change(lambda scores: scores.add(results)):
            return False
        best = store.value.best(evening.rules)
        if best in results and (beaten := beaten_record(former_best, best, self._family)):
            leave_note(beaten, self._family)
            self.beaten_records[evening.games[number].id] = beaten
        return True


def notice_restore(family: Family) -> bool:
    """True if another copy of the app has restored a backup. The family is then the backup's."""
    if not has_missed_a_restore():
        return False
    heed_restores()
    family.reload()
    family.report(_("A backup has been restored meanwhile. Whoever is not in it plays on as a guest."))
    return True


def _results_of(evening: Evening, number: int) -> list[Result]:
    saved = evening.games[number]
    game = evening.replay(saved)
    players = evening.seating(number)
    results = []
    for seat, review in enumerate(review_game(game)):
        if players[seat].computer is None:
            result = Result(
                name=players[seat].name,
                points=game.cards[seat].total,
                date=saved.ended_on or datetime.date.today(),
                rules=evening.rules,
                game=saved.id,
                coached=seat in saved.coached,
                luck=round(review.luck, 4) if review.is_whole else 0,
                choices=round(review.choices, 4) if review.is_whole else 0,
                player=players[seat].member,
                host=evening.host,
                won=len(players) > 1 and evening.order(number)[seat] in saved.winners,
                feats=feats_of(game, players, seat, evening.champions(number)),
                real_dice=evening.terms.real_dice,
            )
            results.append(result)
    return results
