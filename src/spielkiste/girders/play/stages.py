"""Levels with a name, and those that also give stars."""

from dataclasses import dataclass, field

from spielkiste.girders.play.figures import Figure
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tiles import Tile
from spielkiste.locale import _, ngettext
from spielkiste.storage.names import title_in

PLAIN_LOOK = "workshop"

Stars = tuple[bool, bool, bool]  # all saved; all coins as well; the par score as well


@dataclass(frozen=True)
class Stage:
    """A level with a name. A plain `Stage` is a player's own file or code, and gives no stars."""

    name: str  # of its file, without the extension
    level: Level
    look: str = PLAIN_LOOK  # the prefix of its backdrop's and walls' picture names
    figure: Figure | None = field(default=None, kw_only=True)  # a picture that is shown in place of its walls

    @property
    def title(self) -> str:
        return title_in(self.name)

    @property
    def guidance(self) -> str:
        return _("Choose a Mini to wake it. Choose two sockets to build, or one twice to clear.")

    @property
    def hints_in_words(self) -> tuple[str, ...]:
        """The hints that come before any is shown on the board. Each tells more than the one before."""
        return ()

    def solution(self) -> list[TimedMove] | None:
        return None


@dataclass(frozen=True, kw_only=True)
class RatedStage(Stage):
    """A level that gives stars. Its clock waits for the first wake, so that looking costs no points."""

    par: int  # the score that earns the third star

    def stars(self, game: Game) -> Stars:
        won = game.all_saved
        has_all_coins = game.coins == len(self.level.cells(Tile.COIN))
        return won, won and has_all_coins, won and self.meets_par(game)

    @property
    def par_in_words(self) -> str:
        return ngettext("{n} point", "{n} points", self.par)

    def meets_par(self, game: Game) -> bool:
        return game.score >= self.par
