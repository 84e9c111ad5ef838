"""What is saved: an evening, with its players, its terms and its games. A single game is a short evening."""

import datetime
import re
import secrets
from collections import Counter, deque
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal

from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.rules.boxes import DICE
from spielkiste.kniffel.rules.game import MOST_PLAYERS, Game, parse_move
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.storage.access import Access
from spielkiste.storage.disk import open_store
from spielkiste.storage.family import Family, Member
from spielkiste.storage.formats import KNIFFEL_EVENING
from spielkiste.storage.store import Store
from spielkiste.storage.text import name_fault

BestOf = Literal[1, 3, 5]  # with 1, wins are counted from game to game, but nobody wins the evening


@dataclass(frozen=True)
class Terms:
    """How an evening is played, beside its rule set."""

    real_dice: bool = False
    best_of: BestOf = 1
    phones: Access | None = None
    hosts_phone: str | None = None  # the secret of the phone that leads the table; without one, the window does


@dataclass(frozen=True)
class SavedGame:
    id: str
    seed: int | None = None
    moves: tuple[str, ...] = ()
    coached: tuple[int, ...] = ()  # the seats that asked for advice
    held: tuple[int, ...] | None = None  # the dice that are held now; None if that has not changed since the last move
    kept_rolls: tuple[str, ...] = ()  # computers' rolls that were taken back, and that they will get again
    winners: tuple[int, ...] = ()  # by their index among the evening's players; none until the game is settled
    ended_on: datetime.date | None = None
    is_entered: bool = False  # its results are in the high scores, or it has none to enter

    @classmethod
    def new(cls, seed: int | None) -> "SavedGame":
        return cls(secrets.token_hex(8), seed)


@dataclass
class Evening:
    """Checked when it is made: a ValueError here marks the file as damaged. A change makes a new one."""

    players: list[Player] = field(default_factory=list)  # in the order of the first game
    rules: RulesName = "d6"
    terms: Terms = Terms()
    host: str | None = None  # see `host_of`
    games: list[SavedGame] = field(default_factory=list)  # the last is in progress, or has just ended
    waiting: list["Evening"] = field(default_factory=list)  # evenings of other running copies
    started_by: str | None = None  # a member's id; they need not have a seat

    def __post_init__(self) -> None:
        names = [player.name for player in self.players]
        if len(names) > MOST_PLAYERS or len(set(names)) < len(names):
            raise ValueError("too many players, or one twice")
        for name in names:
            if fault := name_fault(name, others=[]):
                raise ValueError(fault)
        for number, game in enumerate(self.games):
            if not game.is_entered or number == self.last_number:
                self._check(game)

    def _check(self, game: SavedGame) -> None:
        if not set(game.held or ()) <= set(range(DICE)):
            raise ValueError("there is no such die")
        for roll in game.kept_rolls:
            if not re.fullmatch(f"roll [.1-{RULE_SETS[self.rules].sides}]{{{DICE}}}", roll):
                raise ValueError("not a roll")
        is_over = self.replay(game).over
        if game.winners and not is_over:
            raise ValueError("a game that is not over has winners")

    @property
    def last_number(self) -> int:
        """Games count from 0."""
        return len(self.games) - 1

    @property
    def is_unfinished(self) -> bool:
        """A game is in progress, or the games agreed on have no winner yet."""
        if not all(game.is_entered for game in self.games):
            return True
        return bool(self.games) and self.terms.best_of > 1 and not self.champions(self.last_number)

    @property
    def can_go_on(self) -> bool:
        """It is unfinished, or it is a series of single games whose count of wins can be continued."""
        return self.is_unfinished or (self.terms.best_of == 1 and self.has_tally)

    @property
    def is_between_games(self) -> bool:
        return bool(self.games) and self.games[-1].is_entered

    @property
    def has_tally(self) -> bool:
        return len(self.players) > 1 and (len(self.games) > 1 or self.terms.best_of > 1)

    def has_seat_for(self, member: Member) -> bool:
        return any(player.member == member.id for player in self.players)

    def concerns(self, member: Member) -> bool:
        """They have a seat, or started it. An evening of guests that names nobody concerns everybody."""
        names_nobody = not (self.started_by or self.host or any(player.member for player in self.players))
        return names_nobody or self.has_seat_for(member) or member.id in (self.started_by, self.host)

    def order(self, number: int) -> list[int]:
        """For each seat of that game, its player's index. Each game is begun by the next player."""
        count = len(self.players)
        return [(number + seat) % count for seat in range(count)]

    def seating(self, number: int) -> list[Player]:
        return [self.players[index] for index in self.order(number)]

    def tally(self, number: int) -> list[int]:
        """For each seat of that game, its player's wins up to and including that game."""
        wins: Counter[int] = Counter()
        for game in self.games[: number + 1]:
            wins.update(set(game.winners))
        return [wins[index] for index in self.order(number)]

    def champions(self, number: int) -> list[str]:
        """Those who, with that game, have won more than half of the games agreed on."""
        if self.terms.best_of == 1:
            return []
        tallied = zip(self.seating(number), self.tally(number), strict=True)
        return [player.name for player, wins in tallied if wins > self.terms.best_of // 2]

    def replay(self, saved: SavedGame) -> Game:
        """One of `games`, each of which has a seating of its own."""
        head_starts = [player.head_start for player in self.seating(self.games.index(saved))]
        game = Game.start(RULE_SETS[self.rules], len(self.players), head_starts)
        for move in saved.moves:
            game = game.play(parse_move(move))
        return game

    def with_game(self, number: int, game: SavedGame) -> "Evening":
        changed = copy(self)  # `replace` would check the whole game anew, after every move
        changed.games = list(self.games)
        changed.games[number] = game
        return changed

    def with_next_game(self) -> "Evening":
        """Adds a game. If somebody has won this evening, the game begins a new one."""
        last_seed = self.games[-1].seed
        game = SavedGame.new(None if last_seed is None else (last_seed + 1) % 2**63)
        if self.champions(self.last_number):
            return replace(self, players=self.seating(self.last_number + 1), games=[game])
        return replace(self, games=[*self.games, game])

    def without(self, name: str) -> "Evening":
        """The last game goes on without that player, and the others keep their wins. Somebody must be left."""
        seating = self.seating(self.last_number)
        seat = [player.name for player in seating].index(name)
        del seating[seat]
        players = deque(seating)
        players.rotate(self.last_number)  # so that the last game is seated as before

        games = []
        for game in self.games[:-1]:
            winners = [self.players[index] for index in game.winners]
            indexes = tuple(players.index(winner) for winner in winners if winner in players)
            games.append(SavedGame(game.id, game.seed, winners=indexes, ended_on=game.ended_on, is_entered=True))
        games.append(self._last_game_without(seat))
        return replace(self, players=list(players), games=games)

    def _last_game_without(self, seat: int) -> SavedGame:
        saved = self.games[-1]
        game = self.replay(saved)
        return replace(
            saved,
            moves=game.without(seat).moves_as_text(),
            coached=tuple(other - 1 if other > seat else other for other in saved.coached if other != seat),
            held=None if game.seat == seat else saved.held,
            kept_rolls=(),
        )


def open_evening(family: Family) -> Store[Evening]:
    return open_store(KNIFFEL_EVENING, Evening, family.report, player_named=family.id_of)
