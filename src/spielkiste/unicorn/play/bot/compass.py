"""A rough idea of how far a unicorn is from its aim, to tell the search where to look first.

A way through a closed gate leads first to a place from which that gate is opened.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache
from math import floor, inf

from spielkiste.unicorn.play.bot import openers
from spielkiste.unicorn.play.bot.arcs import Leap, Spot
from spielkiste.unicorn.play.bot.chart import FEAT_TOLL, Chart
from spielkiste.unicorn.play.bot.ways import BARRED_TOLL, LONGEST_FLIGHT, TILES_A_TICK, Aim, Means, Stand, Way, Ways
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.unicorn import Mode

FAR = 10_000.0  # added to the distance of a place from which there seems to be no way
OPENING = 6  # what it takes to open a gate, in tiles of running
HASTE = 1.5  # how much quicker than its length says a way to a timed gate may be
FLIGHT_ALIKE = 3
LONGEST_FALL = 4  # rows; it gets no faster after that
KEPT_WAYS = 64

Gates = frozenset[int]  # by their places in the chart's list


class _Atlas:
    """All that the compasses of one level share. It is blank until `drawing` has run out."""

    def __init__(self, level: Level) -> None:
        self.chart = Chart(level)
        self.errands: dict[int, Aim] = {}  # for each gate that a unicorn can open
        self.targets: dict[int, list[Toy]] = {}
        self.barred: Gates = frozenset()
        self.ways = lru_cache(KEPT_WAYS)(self._new_ways)
        self.drawing = self._drawing()

    def _new_ways(self, aim: Aim, barred: Gates) -> Ways:
        return Ways(self.chart, aim, barred)

    def _drawing(self) -> Iterator[None]:
        yield from self.chart.drawing
        for number, gate in enumerate(self.chart.gates):
            spots = yield from openers.finding_openers(self.chart, gate)
            if spots:
                self.errands[number] = Aim(spots, is_to_stand_on=True)
                self.targets[number] = openers.targets_of(self.chart.level, gate)
            elif spots is not None:
                self.barred |= {number}


@lru_cache(maxsize=1)
def _atlas_of(level: Level) -> _Atlas:
    return _Atlas(level)


class Compass:
    """It knows no way until it has been through `surveying`. Lengths are in tiles of running."""

    def __init__(self, level: Level) -> None:
        self._atlas = _atlas_of(level)
        self._targets: list[Cell] = []
        self._aim = Aim(frozenset())

    @classmethod
    def toward(cls, level: Level, targets: list[Cell]) -> "Compass":
        """One that is ready for use. It surveys the rest as it is asked."""
        compass = cls(level)
        for _pause in compass._aiming(targets):
            pass
        return compass

    def surveying(self, targets: list[Cell]) -> Generator[None, None, None]:
        """Afterwards, no answer takes long."""
        atlas = self._atlas
        yield from self._aiming(targets)
        yield from atlas.ways(self._aim, atlas.barred).surveying()
        for gate, errand in atlas.errands.items():
            yield from atlas.ways(errand, atlas.barred | {gate}).surveying()

    def _aiming(self, targets: list[Cell]) -> Iterator[None]:
        for _pause in self._atlas.drawing:  # `yield from` would close it for the others, if this one is dropped
            yield
        self._targets = targets
        self._aim = Aim(frozenset(spot for cell in targets for spot in self._atlas.chart.touching(cell)))

    def distance(self, x: float, y: float) -> float:
        """From a place, with blue gum in hand and the gates open."""
        chart = self._atlas.chart
        ways = self._atlas.ways(self._aim, self._atlas.barred)
        means = Means.WITH_GUM if chart.blue_gum else Means.ON_FOOT
        for spots in self._spots_at((x, y)), _by_nearness(chart, (x, y)):
            for spot in spots:
                if way := ways.from_(Stand(spot, means)):
                    return way.length + abs(spot[0] - x)
        return self._as_the_crow_flies((x, y))

    def way_left(self, game: Game) -> float:
        """For the leader, with what it has to fetch and to open on the way."""
        unicorn = game.leader.unicorn
        least = inf
        for spot in self._spots_at(unicorn.foot):
            stand = _stand_of(game.leader, spot, self._atlas.chart)
            if found := self._trip(stand, self._aim, self._closed_gates(game, stand), self._atlas.barred):
                least = min(least, found[0].length + abs(spot[0] - unicorn.x))
        return least if least < inf else self._as_the_crow_flies(unicorn.foot)

    def knows_a_way(self, game: Game) -> bool:
        """For the leader, and without a feat or a gate that stays shut."""
        plain = self.way_left(game) - min(distance(game.leader.unicorn.foot, target) for target in self._targets)
        return plain < FEAT_TOLL

    def barred_gate_ahead(self, game: Game) -> frozenset[Cell]:
        """The first on the leader's way that one unicorn cannot open. Empty if there is none."""
        atlas = self._atlas
        for spot in self._spots_at(game.leader.unicorn.foot):
            way = atlas.ways(self._aim, atlas.barred).from_(_stand_of(game.leader, spot, atlas.chart))
            for gate, _behind_it in way.gates if way else ():
                if gate in atlas.barred:
                    return atlas.chart.gates[gate]
        return frozenset()

    def _spots_at(self, foot: Point) -> list[Spot]:
        x, y = foot
        row = floor(y - 0.01)
        return [spot for spot in ((floor(x), row), (floor(x) + 1, row)) if self._atlas.chart.has_room(spot)]

    def _as_the_crow_flies(self, place: Point) -> float:
        return FAR + min((distance(place, target) for target in self._targets), default=0)

    def _closed_gates(self, game: Game, stand: Stand) -> Gates:
        """Of those that a unicorn can open. One that will close before it gets there counts too."""
        atlas = self._atlas
        world = game.world
        closed = {gate for gate in atlas.errands if atlas.chart.gates[gate].isdisjoint(world.gone)}
        if world.stuck and (way := atlas.ways(self._aim, atlas.barred).from_(stand)):
            for gate, behind_it in way.gates:
                closes_at = max((world.stuck.get(toy, 0) for toy in atlas.targets.get(gate, ())), default=0)
                reach = HASTE * TILES_A_TICK * (closes_at - world.clock) + OPENING
                if closes_at and reach < way.length - behind_it:
                    closed.add(gate)
        return frozenset(closed)

    def _trip(self, stand: Stand, aim: Aim, closed: Gates, barred: Gates) -> tuple[Way, Gates] | None:
        """The way with all its errands, and the gates that are still closed after it."""
        atlas = self._atlas
        length = 0.0
        while way := atlas.ways(aim, barred).from_(stand):
            gate = next((gate for gate, _behind_it in way.gates if gate in closed and gate not in barred), None)
            if gate is None:
                return way._replace(length=length + way.length), closed
            found = self._trip(stand, atlas.errands[gate], closed, barred | {gate})
            if found is None or found[0].length >= BARRED_TOLL:
                barred |= {gate}
                continue
            errand, closed = found
            closed -= {gate}
            length += errand.length + OPENING
            stand = Stand(*errand.end)
        return None


def _by_nearness(chart: Chart, place: Point) -> Iterator[Spot]:
    yield from sorted(chart.rises, key=lambda spot: distance(spot, place))


def _stand_of(player: Player, spot: Spot, chart: Chart) -> Stand:
    unicorn = player.unicorn
    has_gum = bool(player.blue_gum and chart.blue_gum)
    if unicorn.mode is Mode.FLYING or unicorn.mode is Mode.CHEWING:
        flown = unicorn.mode_ticks * TILES_A_TICK if unicorn.mode is Mode.FLYING else 0
        flight_left = ((LONGEST_FLIGHT - flown) // FLIGHT_ALIKE + 1) * FLIGHT_ALIKE
        return Stand(spot, Means.FLYING, Leap(0), flight_left, has_gum)
    means = Means.WITH_GUM if has_gum else Means.ON_FOOT
    if unicorn.mode is not Mode.AIR:
        return Stand(spot, means)
    height = unicorn.vy * unicorn.vy / (2 * tuning.GRAVITY)
    if unicorn.vy > 0:
        rise = -min(LONGEST_FALL, int(height))
    else:
        is_cut_short = unicorn.jumping and player.held.isdisjoint({Button.JUMP, Button.UP})
        if is_cut_short:
            height /= tuning.RELEASE_GRAVITY
        rise = int(spot[1] + 1 - unicorn.y + height + tuning.NUDGE)
    return Stand(spot, means, Leap(rise, tuning.RAINBOW_SPEED if unicorn.rainbow else tuning.RUN_SPEED))
