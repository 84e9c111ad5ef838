"""A game with people at it: it throws the dice, saves every move and enters the results. Both front ends use it."""

import datetime
import random
import secrets
from collections.abc import Collection
from functools import cached_property

from spielkiste.kniffel.play.coach.review import Review, review_game, study
from spielkiste.kniffel.play.coach.turn import Option, options
from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saves import Save, open_save
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.game import Game, Roll, Score, places
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.storage.errors import Report
from spielkiste.storage.unfinished import WorkInProgress, without_waiting


class Club:
    """The stored state behind a menu."""

    def __init__(self, report: Report, seed: int | None = None) -> None:
        self.saves = open_save(report)
        self.highscores = open_highscores(report)
        self.seed = seed

    @property
    def can_resume(self) -> bool:
        return self.saves.value.is_unfinished

    def reload(self) -> None:
        self.saves.reload()
        self.highscores.reload()

    def start(self, players: list[Player], rules: RulesName) -> "Match":
        """Gives up the game that `resume` would have opened."""
        return Match(self, Save(players, rules, secrets.token_hex(8), self.seed))

    def resume(self) -> "Match":
        return Match(self, self.saves.value)


class Match:
    def __init__(self, club: Club, save: Save) -> None:
        self._club, self._save = club, without_waiting(save)
        self._in_progress = WorkInProgress(club.saves)
        self.players, self.seed, self.id = save.players, save.seed, save.game or ""
        self._advance(save.replay())
        review_game(self.game)  # a resumed game's earlier moves are studied now, and not at its end

    @property
    def player(self) -> Player:
        return self.players[self.game.seat]

    @property
    def can_undo(self) -> bool:
        return self.game.undone is not None and self.players[self.game.undone.seat].computer is None

    @cached_property
    def reviews(self) -> list[Review]:
        """For a game that is over."""
        return review_game(self.game)

    def ranking(self) -> list[tuple[int, int]]:
        """Place and seat, best first."""
        return sorted((place, seat) for seat, place in enumerate(places([card.total for card in self.game.cards])))

    def winners(self) -> list[str]:
        return [self.players[seat].name for place, seat in self.ranking() if place == 1]

    def roll(self, held: Collection[int] = ()) -> None:
        """The roll is on disk before anybody sees it, so quitting cannot undo it. Raises IllegalMoveError."""
        rolls = sum(isinstance(move, Roll) for _before, move, _after in self.game.history())
        source = random.SystemRandom() if self.seed is None else random.Random(f"{self.seed}/{rolls}")
        faces = [source.randint(1, self.game.rules.sides) for _die in range(DICE)]
        self._advance(self.game.play(Roll(tuple(None if die in held else face for die, face in enumerate(faces)))))

    def score(self, box: Box) -> None:
        """Raises IllegalMoveError."""
        self._advance(self.game.play(Score(box)))

    def advice(self) -> list[Option]:
        """Marks the player's result as coached."""
        self._save.coached = sorted({*self._save.coached, self.game.seat})
        self._in_progress.keep(self._save)
        return options(self.game.card, self.game.dice, self.game.rolls_left)

    def undo(self) -> None:
        self._advance(self.game.undone or self.game)

    def _advance(self, game: Game) -> None:
        self.game = game
        self._save.moves = [str(move) for _before, move, _after in game.history()]
        self._in_progress.keep(self._save)
        study(game)
        # Until the results are safe, the finished game stays saved, and resuming it enters them.
        if game.over and (self.seed is not None or self._club.highscores.change(lambda s: s.add(self._results()))):
            self._save = Save(self.players, self._save.rules)
            self._in_progress.keep(self._save)

    def _results(self) -> list[Result]:
        today = datetime.date.today()
        return [
            Result(
                player.name,
                card.total,
                today,
                self.game.rules.name,
                self.id,
                seat in self._save.coached,
                round(review.luck, 4),
                round(review.choices, 4),
            )
            for seat, (player, card, review) in enumerate(zip(self.players, self.game.cards, self.reviews, strict=True))
            if player.computer is None
        ]
