"""The shortest ways over a chart to one aim, found by Dijkstra's algorithm from the aim outward."""

import heapq
from collections.abc import Iterator
from enum import IntEnum
from math import inf
from typing import NamedTuple

from spielkiste.unicorn.play.bot.arcs import Leap, Spot, columns_in, length_between
from spielkiste.unicorn.play.bot.chart import FEAT_TOLL, JUMP_ROWS, Chart, feat_for
from spielkiste.unicorn.rules import tuning

TILES_A_TICK = tuning.RUN_SPEED * tuning.TICK
CHEWING = tuning.CHEW_TICKS * TILES_A_TICK
LONGEST_FLIGHT = tuning.FLIGHT_TICKS * TILES_A_TICK
SHORTER_FLIGHT = 12  # a longer way is kept too if it needs so much less of the bubble's time
BARRED_TOLL = 1000
FURTHEST_JUMP = 20  # columns
SURVEY_STEPS = 100  # between two pauses


class Means(IntEnum):
    ON_FOOT = 0
    WITH_GUM = 1  # on foot, with blue gum in hand
    FLYING = 2


class Stand(NamedTuple):
    """Where a unicorn is, and what it can do there."""

    spot: Spot
    means: Means
    leap: Leap | None = None  # if it is in the air
    flight_left: float = 0  # as a length
    has_more_gum: bool = False  # in flight


class Way(NamedTuple):
    length: float  # in tiles of running
    flight: float  # how much of it is flown before the first landing
    gates: tuple[tuple[int, float], ...]  # in their order, each with the length that is left behind it
    end: tuple[Spot, Means]


class Aim(NamedTuple):
    spots: frozenset[Spot]
    is_to_stand_on: bool = False  # otherwise it is enough to pass one


class Ways:
    """It takes all gates as open, but the `barred` as the last resort. It surveys only as far as it is asked."""

    def __init__(self, chart: Chart, aim: Aim, barred: frozenset[int]) -> None:
        self._chart = chart
        self._aim = aim
        self._barred = barred
        self._queue: list[tuple[Way, Spot, Means]] = []
        self._on_foot: dict[tuple[Spot, Means], Way] = {}
        self._flying: dict[Spot, list[Way]] = {}  # the shortest first
        self._queued_flights: dict[Spot, Way] = {}
        self._answers: dict[Stand, Way | None] = {}
        self._begin()

    def surveying(self) -> Iterator[None]:
        """Afterwards, no answer takes long."""
        while self._queue:
            self._survey_further()
            yield

    def from_(self, stand: Stand) -> Way | None:
        if stand not in self._answers:
            way = self._shortest(stand, stand.leap)
            if way is None and stand.leap and (feat := self._shortest(stand, feat_for(stand.leap))):
                way = feat._replace(length=feat.length + FEAT_TOLL)
            self._answers[stand] = way
        return self._answers[stand]

    def _shortest(self, stand: Stand, leap: Leap | None) -> Way | None:
        on_landing = stand.means
        if stand.means is Means.FLYING:
            on_landing = Means.WITH_GUM if stand.has_more_gum else Means.ON_FOOT
        if leap is None and stand.spot in self._chart.rises:
            ends = [stand.spot]
        else:
            leap = leap or Leap(JUMP_ROWS)
            if (length := self._length_in_passing(stand.spot, leap)) is not None:
                return Way(length, 0, (), (stand.spot, on_landing))
            arc = self._chart.arc(stand.spot, leap)
            ends = [(column, row) for row, spots in arc.ends.items() for column in columns_in(spots)]
        if not ends and stand.means is not Means.FLYING:
            return None
        while True:
            best = self._best_known(stand, ends, on_landing)
            if not self._queue or (best and best.length <= self._queue[0][0].length):
                return best
            self._survey_further()

    def _best_known(self, stand: Stand, ends: list[Spot], on_landing: Means) -> Way | None:
        best = None
        if stand.means is Means.FLYING:
            best = next((way for way in self._flying.get(stand.spot, ()) if way.flight <= stand.flight_left), None)
        least = best.length if best else inf
        for end in ends:
            way = self._on_foot.get((end, on_landing))
            if way and (length := way.length + length_between(stand.spot, end)) < least:
                best = way
                least = length
        return Way(least, best.flight, best.gates, best.end) if best else None

    def _length_in_passing(self, start: Spot, leap: Leap) -> float | None:
        """None unless that leap can touch the aim."""
        if self._aim.is_to_stand_on:
            return None
        passed = self._chart.arc(start, leap).passed
        touched = (spot for spot in self._aim.spots if passed.get(spot[1], 0) >> spot[0] & 1)
        return min((length_between(start, spot) for spot in touched), default=None)

    def _begin(self) -> None:
        chart = self._chart
        lengths: dict[Spot, float] = {spot: 0 for spot in self._aim.spots if spot in chart.rises}
        if not self._aim.is_to_stand_on:
            columns = {x + dx for x, _y in self._aim.spots for dx in range(-FURTHEST_JUMP, FURTHEST_JUMP + 1)}
            for hold, rise in chart.rises.items():
                if hold[0] not in columns:
                    continue
                if (length := self._length_in_passing(hold, Leap(rise))) is not None:
                    lengths[hold] = length
                elif hold in chart.standing and (length := self._length_in_passing(hold, feat_for(Leap(rise)))):
                    lengths[hold] = length + FEAT_TOLL
            if chart.blue_gum:
                self._queue += [(Way(0, 0, (), (spot, Means.ON_FOOT)), spot, Means.FLYING) for spot in self._aim.spots]
        for means in (Means.ON_FOOT, Means.WITH_GUM) if chart.blue_gum else (Means.ON_FOOT,):
            self._queue += [(Way(length, 0, (), (spot, means)), spot, means) for spot, length in lengths.items()]
        heapq.heapify(self._queue)

    def _survey_further(self) -> None:
        for _step in range(min(SURVEY_STEPS, len(self._queue))):
            way, spot, means = heapq.heappop(self._queue)
            if means is Means.FLYING:
                self._settle_flying(way, spot)
            elif (spot, means) not in self._on_foot:
                self._settle_on_foot(way, spot, means)

    def _settle_on_foot(self, way: Way, spot: Spot, means: Means) -> None:
        chart = self._chart
        self._on_foot[spot, means] = way
        for start, length in chart.jumps_to.get(spot, ()):
            if (start, means) not in self._on_foot:
                heapq.heappush(self._queue, (self._longer(way, start, spot, length, 0), start, means))
        if not chart.blue_gum:
            return
        if means is Means.ON_FOOT:
            heapq.heappush(self._queue, (way, spot, Means.FLYING))
        elif spot in chart.blue_gum:
            heapq.heappush(self._queue, (way._replace(length=way.length + 1), spot, Means.ON_FOOT))

    def _settle_flying(self, way: Way, spot: Spot) -> None:
        known = self._flying.setdefault(spot, [])
        if known and way.flight > max(0, known[-1].flight - SHORTER_FLIGHT):
            return
        known.append(way)
        if spot in self._chart.standing and len(known) == 1:
            heapq.heappush(self._queue, (way._replace(length=way.length + CHEWING, flight=0), spot, Means.WITH_GUM))
        for start, length in self._chart.flights_to(spot):
            flight = way.flight + length
            rival = self._queued_flights.get(start)
            is_no_better = rival and rival.length <= way.length + length and rival.flight - SHORTER_FLIGHT < flight
            if flight <= LONGEST_FLIGHT and not is_no_better:
                longer = self._queued_flights[start] = self._longer(way, start, spot, length, flight)
                heapq.heappush(self._queue, (longer, start, Means.FLYING))

    def _longer(self, way: Way, start: Spot, spot: Spot, length: float, flight: float) -> Way:
        """The way from `start`, whose first step leads to `spot`. A step within a gate goes through it."""
        gate = self._chart.gate_at.get(spot)
        gates = way.gates
        if gate is not None and gate == self._chart.gate_at.get(start) and not (gates and gates[0][0] == gate):
            gates = (gate, way.length), *gates
            length += BARRED_TOLL if gate in self._barred else 0
        return Way(way.length + length, flight, gates, way.end)
