"""A level as a graph: the spots from which a unicorn can go on, and the jumps between them."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor

from spielkiste.unicorn.play.bot.arcs import Arc, Leap, Rows, Spot, arc_from, columns_in, length_between
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.level import Level, Platform, Thing, distance
from spielkiste.unicorn.rules.terrain import PASSING, Cell, Ground, Point
from spielkiste.unicorn.rules.toys.acting import drift_at
from spielkiste.unicorn.rules.toys.kinds import kind_of

JUMP_ROWS = 3
PAD_ROWS = 7
GATE_ROWS = 2  # an arc ends in a gate, and this is what is left of it
LIFT_ROWS = 1  # from each spot in a geyser to the next
# A feat takes a trick, such as a jump off lying gum or out of a dash. It may be impossible, and is the last resort.
FEAT_ROWS = 1
FEAT_SPEED = 1.8 * tuning.RUN_SPEED
FEAT_TOLL = 150
UNSURE_TOLL = 1.5  # for a hold that is not always there
AGAINST_A_WHEEL = 6  # times as long as with it
SLOWEST_FLIGHT = 0.4  # tiles a second, against the wind

_FLOORS = Ground.GROUND, Ground.LEDGE
_OPEN = Ground.AIR, Ground.LEDGE, *PASSING
_AROUND = [(dx, dy, distance((0, 0), (dx, dy))) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]

Edges = list[tuple[Spot, float]]  # each with its length


class Chart:
    """It takes wafer, biscuit and gates both as floor and as open. It is blank until `drawing` has run out."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.rises: dict[Spot, int] = {}  # the holds, and how many rows a unicorn can rise from each
        self.standing: set[Spot] = set()  # the holds on which it can spit and chew
        self.blue_gum: set[Spot] = set()
        self.gates: list[frozenset[Cell]] = []
        self.gate_at: dict[Spot, int] = {}  # its place in `gates`
        self.jumps_to: dict[Spot, Edges] = {}
        self._unsure: set[Spot] = set()
        self._headings: dict[Spot, Point] = {}  # of the platforms that go round
        self._rows = Rows([], [], [], [])
        self._arcs: dict[tuple[Spot, Leap], Arc] = {}
        self._flights_to: dict[Spot, Edges] = {}
        self.drawing = self._drawing()

    def has_room(self, spot: Spot) -> bool:
        column, row = spot
        return column >= 0 and 0 <= row < self.level.height and bool(self._rows.room[row] >> column & 1)

    def touching(self, cell: Cell) -> list[Spot]:
        column, row = cell
        return [(x, y) for x in (column, column + 1) for y in (row, row + 1) if self.has_room((x, y))]

    def arc(self, start: Spot, leap: Leap) -> Arc:
        if (start, leap) not in self._arcs:
            self._arcs[start, leap] = arc_from(start, leap, self._rows)
        return self._arcs[start, leap]

    def flights_to(self, spot: Spot) -> Edges:
        """From the spots around it. A length is what a unicorn would run in that time."""
        if spot not in self._flights_to:
            column, row = spot
            wind_x, wind_y = drift_at(self.level, column, row)
            flights = self._flights_to[spot] = []
            for dx, dy, length in _AROUND:
                start = column - dx, row - dy
                speed = tuning.FLY_SPEED + (wind_x * dx + wind_y * dy) / length
                is_blown_aside = abs(wind_x * dy - wind_y * dx) / length > tuning.FLY_SPEED
                if speed > SLOWEST_FLIGHT and not is_blown_aside and self.has_room(start):
                    flights.append((start, length * tuning.RUN_SPEED / speed))
        return self._flights_to[spot]

    def _drawing(self) -> Iterator[None]:
        yield from self._finding_room()
        yield from self._finding_holds()
        self._find_gates()
        for column, row in self.rises:
            self._rows.holds[row] |= 1 << column
        for hold, rise in self.rises.items():
            yield
            toll = UNSURE_TOLL if hold in self._unsure else 0
            ends = set(_chief_ends(hold, self.arc(hold, Leap(rise))))
            for end in ends:
                self.jumps_to.setdefault(end, []).append((hold, self._length_of_jump(hold, end) + toll))
            if hold in self.standing and not toll:
                for end in set(_chief_ends(hold, self.arc(hold, feat_for(Leap(rise))))) - ends:
                    self.jumps_to.setdefault(end, []).append((hold, length_between(hold, end) + FEAT_TOLL))

    def _length_of_jump(self, start: Spot, end: Spot) -> float:
        length = length_between(start, end)
        if start in self._headings and end in self._headings:
            across, down = self._headings[start]
            if across * (end[0] - start[0]) + down * (end[1] - start[1]) <= 0:
                return AGAINST_A_WHEEL * length
        return length

    def _finding_room(self) -> Iterator[None]:
        open_above = 0
        for row in range(self.level.height):
            yield
            open_here = self._tiles(row, _OPEN)
            tall_enough = open_here & open_above
            room = tall_enough & tall_enough << 1
            self._rows.room.append(room)
            self._rows.floors.append(room & self._spots_over(row + 1, _FLOORS))
            self._rows.holds.append(0)
            self._rows.gates.append(0)
            open_above = open_here

    def _finding_holds(self) -> Iterator[None]:
        level = self.level
        for row, room in enumerate(self._rows.room):
            yield
            firm = self._rows.floors[row] | room & self._spots_over(row + 1, PASSING)
            on_syrup = room & self._spots_over(row + 1, (Ground.SYRUP,))
            self._add_holds(((column, row) for column in columns_in(firm)), JUMP_ROWS, is_sure=True)
            self._add_holds(((column, row) for column in columns_in(on_syrup)), JUMP_ROWS)
        for platform in level.platforms:
            yield
            headings = dict(_spots_on(platform))
            self._add_holds(headings, JUMP_ROWS)
            if len(set(platform.path)) > 2 and platform.path[0] == platform.path[-1]:
                self._headings |= {spot: heading for spot, heading in headings.items() if spot in self._unsure}
        self.standing = set(self.rises)
        for column, row in level.cells(Thing.JUMP_PAD):
            self._add_pad(column, row)
        for toy in level.toys:
            if lifts_by := kind_of(toy).lifts_by:
                x, y = toy.middle
                rows = range(int(y - lifts_by(toy)), int(y))
                self._add_holds(((column, row) for column in {floor(x), ceil(x)} for row in rows), LIFT_ROWS, True)
        self.blue_gum = {spot for cell in level.cells(Thing.BLUE_GUM) for spot in self.touching(cell)}
        self._add_holds(self.blue_gum, 0, is_sure=True)

    def _add_pad(self, column: int, row: int) -> None:
        """One that is set into the floor is stood on from the row above."""
        for spot in (column, row), (column + 1, row):
            top = spot if self.has_room(spot) else (spot[0], row - 1)
            self._add_holds([top], PAD_ROWS, is_sure=True)
            self.standing.discard(top)

    def _add_holds(self, spots: Iterable[Spot], rise: int, is_sure: bool = False) -> None:
        for spot in filter(self.has_room, spots):
            if spot not in self.rises and not is_sure:
                self._unsure.add(spot)
            self.rises[spot] = max(rise, self.rises.get(spot, 0))

    def _find_gates(self) -> None:
        for row in range(self.level.height):
            for column in columns_in(self._tiles(row, (Ground.GATE,))):
                if not any((column, row) in gate for gate in self.gates):
                    self.gates.append(self.level.joined_to((column, row)))
        for number, gate in enumerate(self.gates):
            self.gate_at |= {spot: number for cell in gate for spot in self.touching(cell)}
        self._add_holds(self.gate_at, GATE_ROWS)
        for column, row in self.gate_at:
            self._rows.gates[row] |= 1 << column

    def _tiles(self, row: int, grounds: tuple[Ground, ...]) -> int:
        """A bit for each column that has one of those grounds."""
        tiles = self.level.rows[row] if row < self.level.height else b""
        return sum(1 << column for column, tile in enumerate(tiles) if tile in grounds)

    def _spots_over(self, row: int, grounds: tuple[Ground, ...]) -> int:
        tiles = self._tiles(row, grounds)
        return tiles | tiles << 1


def feat_for(leap: Leap) -> Leap:
    return Leap(max(0, leap.rise) + FEAT_ROWS, FEAT_SPEED)


def _chief_ends(start: Spot, arc: Arc) -> Iterator[Spot]:
    """Of ends that lie side by side, only the outermost and the nearest: it can walk to the others."""
    nearest = 0b111 << start[0] >> 1
    for row, spots in arc.ends.items():
        inner = spots << 1 & spots >> 1
        for column in columns_in(spots & (nearest | ~inner)):
            if (column, row) != start:
                yield column, row


def _spots_on(platform: Platform) -> Iterator[tuple[Spot, Point]]:
    """Each with the direction in which the platform passes it."""
    for start, end in pairwise(platform.path[:1] + platform.path):
        across, down = end[0] - start[0], end[1] - start[1]
        steps = int(distance(start, end)) + 1
        for step in range(steps + 1):
            x, y = start[0] + across * step / steps, start[1] + down * step / steps
            for column in range(ceil(x - platform.width / 2), floor(x + platform.width / 2) + 1):
                yield (column, round(y) - 1), (across, down)
