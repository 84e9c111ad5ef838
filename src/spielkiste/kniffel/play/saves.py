"""The game in progress, and who played last."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.rules.boxes import DICE
from spielkiste.kniffel.rules.game import MOST_PLAYERS, Game, parse_move
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.formats import KNIFFEL_EVENING
from spielkiste.storage.store import Store
from spielkiste.storage.text import name_fault

BestOf = Literal[1, 3, 5]  # with 1, the tally just runs on


@dataclass(frozen=True)
class PhoneAccess:
    """Where the phones of a game look for it."""

    secret: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{16,64}$")]
    port: Annotated[int, Meta(ge=1, le=65535)]


@dataclass(frozen=True)
class Terms:
    """How a game is played, beside its rule set."""

    real_dice: bool = False
    best_of: BestOf = 1
    phones: PhoneAccess | None = None


@dataclass
class Save:
    """Checked whole when it is read: a ValueError here marks the file as damaged."""

    players: list[Player] = field(default_factory=list)
    rules: RulesName = "d6"
    game: str | None = None  # the id of the game in progress, if there is one
    seed: int | None = None
    moves: list[str] = field(default_factory=list)
    coached: list[int] = field(default_factory=list)  # the seats that asked for advice
    held: list[int] | None = None  # the dice that have been held since the last move, if that changed anything
    kept_rolls: list[str] = field(default_factory=list)  # of computers whose turns were taken back, to be made again
    waiting: list["Save"] = field(default_factory=list)  # games of other running copies
    terms: Terms = Terms()
    games_before: int = 0  # of this evening

    def __post_init__(self) -> None:
        if len(self.players) > MOST_PLAYERS:
            raise ValueError("too many players")
        for seat, player in enumerate(self.players):
            if fault := name_fault(player.name, (other.name for other in self.players[:seat])):
                raise ValueError(fault)
        if not set(self.held or ()) <= set(range(DICE)):
            raise ValueError("there is no such die")
        for roll in self.kept_rolls:
            if not re.fullmatch(f"roll [.1-{RULE_SETS[self.rules].sides}]{{{DICE}}}", roll):
                raise ValueError("not a roll")
        if self.is_unfinished:
            self.replay()

    @property
    def is_unfinished(self) -> bool:
        return self.game is not None

    def replay(self) -> Game:
        game = Game.start(RULE_SETS[self.rules], len(self.players))
        for move in self.moves:
            game = game.play(parse_move(move))
        return game


def open_save(report: Report) -> Store[Save]:
    return open_store(KNIFFEL_EVENING, Save, report)
