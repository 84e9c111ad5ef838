"""A rough idea of how far each place is from a target, to tell the search where to look first."""

import heapq
from collections.abc import Generator

from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import PASSING, Cell, Ground
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.tuning import SECOND, TICK
from spielkiste.work import Work

JUMP_ROWS = 3
PAD_ROWS = 7
JUMP_COLUMNS = 4
_MAY_OPEN = Ground.AIR, Ground.LEDGE, *PASSING
_MAY_CARRY = Ground.GROUND, Ground.LEDGE, Ground.SYRUP, *PASSING
FLIGHT_TOLL = 5  # for each step through air that no jump reaches
FAR = 10_000.0  # the distance of a place from which there seems to be no way


class Compass:
    """It knows no way until it has been through `surveying`."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._distances: dict[Cell, float] = {}

    @classmethod
    def toward(cls, level: Level, targets: list[Cell]) -> "Compass":
        """One that is ready for use."""
        compass = cls(level)
        Work(compass.surveying(targets)).result()
        return compass

    def surveying(self, targets: list[Cell]) -> Generator[None, None, None]:
        """Dijkstra's algorithm, from the targets outward."""
        within_a_jump = yield from self._jumping_room()
        queue = [(0.0, target) for target in targets]
        while queue:
            distance, cell = heapq.heappop(queue)
            if cell in self._distances:
                continue
            self._distances[cell] = distance
            yield
            toll = 1 if cell in within_a_jump else FLIGHT_TOLL
            # These are steps toward `cell`. Falling is nearly free.
            for dx, dy, cost in ((1, 0, toll), (-1, 0, toll), (0, 1, toll), (0, -1, 0.3)):
                neighbour = cell[0] + dx, cell[1] + dy
                if neighbour not in self._distances and self._has_room(*neighbour):
                    heapq.heappush(queue, (distance + cost, neighbour))

    def distance(self, x: float, y: float) -> float:
        row = int(y - 0.01)
        columns = int(x - 0.5), int(x + 0.5)
        return min(self._distances.get((column, row), FAR) + abs(column + 0.5 - x) for column in columns)

    def _has_room(self, column: int, row: int) -> bool:
        def free(at: int) -> bool:
            return all(self._level.ground(at, row - above) in _MAY_OPEN for above in (0, 1))

        return row < self._level.height and free(column) and (free(column - 1) or free(column + 1))

    def _jumping_room(self) -> Generator[None, None, set[Cell]]:
        """The cells that a unicorn can reach without flying, roughly."""
        level = self._level
        # Where it can take off, and how many rows it then rises.
        footholds: dict[Cell, int] = {}
        for row, tiles in enumerate(level.rows):
            yield
            for column, tile in enumerate(tiles):
                if tile in _MAY_CARRY and self._has_room(column, row - 1):
                    footholds[column, row - 1] = JUMP_ROWS
        for platform in level.platforms:
            yield
            for tick in range(0, 60 * SECOND, 6):
                x, y = platform.at(tick * TICK)
                footholds[int(x), int(y - 0.5)] = JUMP_ROWS
        footholds |= dict.fromkeys(level.cells(Thing.JUMP_PAD), PAD_ROWS)
        for toy in level.toys:
            if lifts_by := kind_of(toy).lifts_by:
                x, y = toy.middle
                footholds[int(x), int(y) - 1] = int(lifts_by(toy)) + 1
        room: set[Cell] = set()
        for (column, row), rows in footholds.items():
            yield
            for dx in range(-JUMP_COLUMNS, JUMP_COLUMNS + 1):
                room.update((column + dx, row - up) for up in range(-1, rows + 1))
        return room
