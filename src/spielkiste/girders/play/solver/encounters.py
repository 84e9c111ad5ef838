"""Which girder, if it were built this instant, would change what happens in the next tick."""

import heapq
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import product

from spielkiste.girders.rules import tuning, walking
from spielkiste.girders.rules.bullets import Bullet
from spielkiste.girders.rules.girder import Girder, Slope, girder_between
from spielkiste.girders.rules.level import Cell, Level, tiles_between
from spielkiste.girders.rules.terrain import Terrain
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import HALF_WIDTH, PIXEL, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import State, Walker

_MEMORY = 200_000  # answers in each cache
_MOST_SOCKETS = 40  # only the nearest are tried, since their pairs grow with the square of their number
_LEEWAY = 3 * PIXEL  # above and below a walker; more than a ramp or gravity moves it in a tick


class Encounters:
    """Remembers its answers, since the search asks about the same places again and again."""

    def __init__(self, level: Level) -> None:
        self._bare = Terrain.of(level)
        self._sockets = sorted(level.sockets)
        self._budget = tuning.START_RESOURCES + tuning.PICKUP_RESOURCES * len(level.cells(Tile.RESOURCE))
        # A plain dictionary: `lru_cache` cannot key on a part of a walker, and `cachetools` is too slow for this.
        self._known: dict[tuple[object, ...], list[Girder]] = {}
        self._through = lru_cache(_MEMORY)(self._girders_through)
        self._terrain_with = lru_cache(_MEMORY)(self._bare.with_girders)

    def of_walker(self, walker: Walker) -> list[Girder]:
        key = _key_of(walker)
        found = self._known.get(key)
        if found is None:
            if len(self._known) > _MEMORY:
                self._known.clear()
            found = self._try_all_near(walker, _is_asleep(walker))
            self._known[key] = found
        return found

    def knows(self, walker: Walker) -> bool:
        return _key_of(walker) in self._known

    def study(self, walker: Walker) -> Iterator[None]:
        """Works out the answer for this walker, with pauses."""
        x, top, bottom = _sweep_of(walker, _is_asleep(walker))
        for row in tiles_between(top, bottom):
            self._through(x // TILE, row)
            yield
        self.of_walker(walker)
        yield

    def of_bullet(self, bullet: Bullet, is_fresh: bool) -> list[Girder]:
        """`is_fresh` says that it has just been fired. Then a girder also counts if the bullet is inside it already."""
        ahead = bullet.flown()
        return [
            girder
            for girder in self._through(ahead.x // TILE, bullet.row)
            if girder.crosses_box(ahead.x, ahead.top, ahead.bottom)
            and (is_fresh or not girder.crosses_box(bullet.x, ahead.top, ahead.bottom))
        ]

    def _try_all_near(self, walker: Walker, asleep: bool) -> list[Girder]:
        x, top, bottom = _sweep_of(walker, asleep)
        near = []
        for row in tiles_between(top, bottom):
            near += self._through(x // TILE, row)
        if walker.ramp is not None:  # then it ignores all other girders
            near = [girder for girder in near if girder.slope is Slope.STEEP]
        close = [girder for girder in dict.fromkeys(near) if girder.crosses_box(x, top, bottom)]
        if not close:
            return []
        own_ramp = (walker.ramp,) if walker.ramp else ()
        usual = _after_a_tick(walker, self._terrain_with(own_ramp), asleep)
        found = []
        for girder in close:
            terrain = self._terrain_with((*own_ramp, girder))
            if _after_a_tick(walker, terrain, asleep) != usual:
                found.append(girder)
        return found

    def _girders_through(self, column: int, row: int) -> list[Girder]:
        """All affordable girders that come near a tile, cheapest first."""
        sockets = self._sockets_near(column, row)
        on_the_left = [socket for socket in sockets if socket[0] <= column]
        on_the_right = [socket for socket in sockets if socket[0] >= column]
        found = []
        for one, other in product(on_the_left, on_the_right):
            if one < other and _steps_between(one, other) > 1:
                girder = girder_between(one, other)
                if girder.cost <= self._budget and _comes_near(girder, column, row):
                    found.append(girder)
        return sorted(found, key=lambda girder: girder.cost)

    def _sockets_near(self, column: int, row: int) -> list[Cell]:
        reach = self._budget + 2
        in_reach = [(x, y) for x, y in self._sockets if abs(x - column) <= reach and abs(y - row) <= reach]
        nearest = heapq.nsmallest(_MOST_SOCKETS, in_reach, key=partial(_steps_between, (column, row)))
        return sorted(nearest)


def _steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _comes_near(girder: Girder, column: int, row: int) -> bool:
    """True if it could touch a walker or bullet whose middle is in that tile."""
    left = column * TILE
    top = row * TILE
    return any(girder.crosses_box(x, top - 1, top + TILE + 1) for x in (left, left + TILE, left + TILE // 2))


def _key_of(walker: Walker) -> tuple[object, ...]:
    return walker.x, walker.y, _stride(walker, _is_asleep(walker)), walker.fall_speed, walker.ramp


def _is_asleep(walker: Walker) -> bool:
    return walker.state is State.ASLEEP and not walker.sliding


def _sweep_of(walker: Walker, asleep: bool) -> tuple[int, int, int]:
    """Its x after the next tick, and the top and the bottom of all that it may touch on the way."""
    x = walker.x + _stride(walker, asleep)
    top = walker.y - WALKER_HEIGHT + min(0, walker.fall_speed) - _LEEWAY
    bottom = walker.y + max(0, walker.fall_speed) + _LEEWAY
    return x, top, bottom


def _stride(walker: Walker, asleep: bool) -> int:
    return 0 if asleep else walker.facing * walker.speed


def _after_a_tick(walker: Walker, terrain: Terrain, asleep: bool) -> tuple[object, ...]:
    """Where the walker would be after one tick on that terrain."""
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
    found = []
    for girder in terrain.girders_near(walker.x):
        if girder.slope is not Slope.RAMP:
            extent = girder.extent_near(walker.x)
            if extent and extent[0] == walker.y:
                found.append(girder)
    return found


def slides_under(walker: Walker, terrain: Terrain) -> list[Girder]:
    """The steep girders down which it is sliding. It does so in small hops, and they carry it only now and then."""
    if not walker.airborne:
        return []
    found = []
    for girder in terrain.girders_near(walker.x):
        if girder.slope is Slope.STEEP and girder.left < girder.right and walker.facing == girder.downhill:
            extent = girder.extent_near(walker.x)
            if extent and 0 <= extent[0] - walker.y < TILE // 2:
                found.append(girder)
    return found
