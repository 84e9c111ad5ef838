"""Tells whether the players are getting anywhere."""

from spielkiste.unicorn.rules.events import Event, Happening
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn

PATCH = 4  # tiles; to come to a new square of this size is to get somewhere
NOWHERE_TICKS = 20 * SECOND
PATIENCE = 3  # a fight, a ride or a rest may take so many times as long
RESTING_TICKS = 5 * SECOND  # without a button
RESCUES = 3
DEEDS = {
    Happening.GATE_MOVED,
    Happening.WAFER_BROKE,
    Happening.BOSS_HIT,
    Happening.BOSS_BEATEN,
    Happening.COIN,
    Happening.BONBON,
    Happening.GIFT,
}


class Explored:
    """The ground on which a unicorn has stood or flown."""

    def __init__(self) -> None:
        self._patches: set[Cell] = set()

    def add(self, unicorn: Unicorn) -> bool:
        """True if its place is new."""
        patch = int(unicorn.x / PATCH), int(unicorn.y / PATCH)
        if unicorn.mode not in (Mode.GROUND, Mode.FLYING) or patch in self._patches:
            return False
        self._patches.add(patch)
        return True


class Headway:
    """To get on is to find new ground, or to do a deed for the first time. After a respawn all is new again."""

    def __init__(self) -> None:
        self._was_being_rescued = False
        self._forget()

    def _forget(self) -> None:
        self._explored = Explored()
        self._deeds: set[tuple[Happening, float, float]] = set()
        self._count_afresh()

    def _count_afresh(self) -> None:
        self._nowhere = 0.0  # in ticks
        self._rescues = 0

    @property
    def is_stuck(self) -> bool:
        return self._nowhere >= NOWHERE_TICKS or self._rescues >= RESCUES

    def note(self, game: Game, events: list[Event]) -> None:
        """Call after every tick of the game."""
        if any(event.what is Happening.RESPAWNED for event in events):
            self._forget()
        self._nowhere += 1 / PATIENCE if _takes_its_time(game) else 1
        is_being_rescued = any(player.is_being_rescued for player in game.players)
        if is_being_rescued and not self._was_being_rescued:
            self._rescues += 1
        self._was_being_rescued = is_being_rescued
        for player in game.players:
            if self._explored.add(player.unicorn):
                self._count_afresh()
        for event in events:
            deed = event.what, event.x, event.y
            if event.what in DEEDS and deed not in self._deeds:
                self._deeds.add(deed)
                self._count_afresh()


def _takes_its_time(game: Game) -> bool:
    is_resting = all(player.idle_ticks >= RESTING_TICKS for player in game.players)
    return is_resting or game.boss is not None or game.leader.unicorn.riding is not None
