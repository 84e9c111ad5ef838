"""Which girder, if it were built this instant, would change what happens in the next tick."""

import heapq
from functools import lru_cache

from spielkiste.girders.rules import tuning, walking
from spielkiste.girders.rules.bullets import Bullet
from spielkiste.girders.rules.girder import Girder, Slope, girder_between
from spielkiste.girders.rules.level import Level, tiles_between
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import HALF_WIDTH, PIXEL, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import State, Walker

_MEMORY = 200_000
_MOST_SOCKETS = 40  # the nearest; their pairs grow with the square of their number


class Encounters:
    """Remembers its answers, since the search asks about the same places again and again."""

    def __init__(self, level: Level) -> None:
        self._bare = Terrain.of(level)
        self._sockets = sorted(level.sockets)
        self._budget = tuning.START_RESOURCES + tuning.PICKUP_RESOURCES * len(level.cells(Tile.RESOURCE))
        self._known: dict[tuple[object, ...], list[Girder]] = {}
        self._through = lru_cache(_MEMORY)(self._girders_through)
        self._alone = lru_cache(_MEMORY)(lambda *girders: self._bare.with_girders(girders))

    def of_walker(self, walker: Walker) -> list[Girder]:
        asleep = walker.state is State.ASLEEP and not walker.sliding
        key = walker.x, walker.y, _stride(walker, asleep), walker.fall_speed, walker.ramp
        found = self._known.get(key)
        if found is None:
            if len(self._known) > _MEMORY:
                self._known.clear()
            found = self._known[key] = self._try_all_near(walker, asleep)
        return found

    def of_bullet(self, bullet: Bullet, is_fresh: bool) -> list[Girder]:
        """One that has just been fired may be inside the girder already."""
        ahead = bullet.flown()
        return [
            girder
            for girder in self._through(ahead.x // TILE, bullet.row)
            if girder.crosses_box(ahead.x, ahead.top, ahead.bottom)
            and (is_fresh or not girder.crosses_box(bullet.x, ahead.top, ahead.bottom))
        ]

    def _try_all_near(self, walker: Walker, asleep: bool) -> list[Girder]:
        x = walker.x + _stride(walker, asleep)
        top = walker.y - WALKER_HEIGHT + min(0, walker.fall_speed) - 3 * PIXEL
        bottom = walker.y + max(0, walker.fall_speed) + 3 * PIXEL
        near = dict.fromkeys(girder for row in tiles_between(top, bottom) for girder in self._through(x // TILE, row))
        close = [g for g in near if (walker.ramp is None or g.slope is Slope.STEEP) and g.crosses_box(x, top, bottom)]
        if not close:
            return []
        own = (walker.ramp,) if walker.ramp else ()
        usual = _after_a_tick(walker, self._alone(*own), asleep)
        return [girder for girder in close if _after_a_tick(walker, self._alone(*own, girder), asleep) != usual]

    def _girders_through(self, column: int, row: int) -> list[Girder]:
        """All affordable girders that come near a tile, cheapest first."""
        reach = self._budget + 2
        near = [s for s in self._sockets if abs(s[0] - column) <= reach and abs(s[1] - row) <= reach]
        near = sorted(heapq.nsmallest(_MOST_SOCKETS, near, key=lambda s: abs(s[0] - column) + abs(s[1] - row)))
        girders = (
            girder_between(one, other)
            for one in near
            if one[0] <= column
            for other in near
            if other[0] >= column and one < other and abs(one[0] - other[0]) + abs(one[1] - other[1]) > 1
        )
        edges = column * TILE, (column + 1) * TILE
        found = [
            girder
            for girder in girders
            if girder.cost <= self._budget
            and any(girder.crosses_box(x, row * TILE - 1, (row + 1) * TILE + 1) for x in (*edges, sum(edges) // 2))
        ]
        return sorted(found, key=lambda girder: girder.cost)


def _stride(walker: Walker, asleep: bool) -> int:
    return 0 if asleep else walker.facing * walker.speed


def _after_a_tick(walker: Walker, terrain: Terrain, asleep: bool) -> tuple[object, ...]:
    twin = walker.copy()
    free = not asleep and walking.look_ahead(twin, terrain) is walking.Way.FREE
    walking.move(twin, terrain, twin.facing * twin.speed if free else 0)
    return twin.x, twin.y, twin.ramp


def carriers(walker: Walker, terrain: Terrain) -> list[Girder]:
    """The girders without which the walker would fall."""
    if walker.ramp is not None:
        return [walker.ramp]
    columns = tiles_between(walker.x - HALF_WIDTH, walker.x + HALF_WIDTH)
    if walker.y % TILE == 0 and any((column, walker.y // TILE) in terrain.solid for column in columns):
        return []
    return [
        girder
        for girder in terrain.girders_near(walker.x)
        if girder.slope is not Slope.RAMP and (extent := girder.extent_near(walker.x)) and extent[0] == walker.y
    ]
