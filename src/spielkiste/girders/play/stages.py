"""Levels with a name, and those that also give stars."""

from dataclasses import dataclass

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _
from spielkiste.storage.names import title_in

PLAIN_LOOK = "workshop"

Stars = tuple[bool, bool, bool]  # all saved; all coins as well; the par score as well


@dataclass(frozen=True)
class Stage:
    """A level with a name. One that is no more than that is a player's own."""

    name: str  # of its file, without the extension
    level: Level
    look: str = PLAIN_LOOK  # how the names of its backdrop and walls begin

    @property
    def title(self) -> str:
        return title_in(self.name)

    @property
    def guidance(self) -> str:
        return _("Click a Mini to wake it. Click two sockets to build, or one twice to clear.")

    @property
    def idea(self) -> str:
        """The first hint, if anybody has put it into words."""
        return ""

    def solution(self) -> list[TimedMove] | None:
        return None


@dataclass(frozen=True, kw_only=True)
class RatedStage(Stage):
    """It gives stars. So that looking costs no points, it waits for the first wake."""

    par: int

    def stars(self, game: Game) -> Stars:
        won = game.all_saved
        return won, won and game.coins == len(self.level.cells(Tile.COIN)), won and game.score >= self.par
