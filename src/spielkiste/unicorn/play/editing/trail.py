"""Where the unicorns of a try have been. It lies on the sheet, so it stays put when the level grows."""

from collections import deque
from typing import NamedTuple

from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.unicorn import Mode, Unicorn

DOT_GAP = 0.45  # tiles
ABOVE_THE_FOOT = 0.25
# Of a very long try, the newest are kept.
MOST_DOTS = 3000
MOST_MISHAPS = 30


class Dot(NamedTuple):
    x: float
    y: float
    number: int  # how many came before it


class Trail:
    def __init__(self, page: Page) -> None:
        self.page = page  # as it was tried
        self.dots: deque[Dot] = deque(maxlen=MOST_DOTS)
        self.mishaps: deque[Point] = deque(maxlen=MOST_MISHAPS)  # deaths, and falls from which it was rescued
        self._last_dots: dict[int, Point] = {}  # by seat
        self._in_play: set[int] = set()  # the seats that were, a tick ago

    def note(self, game: Game) -> None:
        """Call after every tick."""
        for player in game.players:
            unicorn = player.unicorn
            if unicorn.is_in_play:
                self._in_play.add(player.seat)
                self._add_dot(unicorn)
            elif player.seat in self._in_play:
                self._in_play.remove(player.seat)
                if unicorn.mode is Mode.DYING or player.is_being_rescued:
                    self._add_mishap(unicorn)

    def _add_dot(self, unicorn: Unicorn) -> None:
        spot = spot_on_sheet(self.page, (unicorn.x, unicorn.y - ABOVE_THE_FOOT))
        last = self._last_dots.get(unicorn.seat)
        if unicorn.y < self.page.level.height and (last is None or distance(last, spot) >= DOT_GAP):
            self._last_dots[unicorn.seat] = spot
            self.dots.append(Dot(*spot, self.dots[-1].number + 1 if self.dots else 0))

    def _add_mishap(self, unicorn: Unicorn) -> None:
        """A fall out of the level is marked at its lower edge, where it can be seen."""
        x, y = unicorn.centre
        self.mishaps.append(spot_on_sheet(self.page, (x, min(y, self.page.level.height - 0.5))))


def spot_on_sheet(page: Page, spot: Point) -> Point:
    return spot[0] + page.corner[0], spot[1] + page.corner[1]
