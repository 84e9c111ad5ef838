"""The part of a level's recording that leads on from where the player is, to the next checkpoint."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from math import floor, inf
from typing import NamedTuple

from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules import soap
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Yard, distance
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Ground, Terrain
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn

SETBACKS_BEFORE_OFFER = 3
ABOUT_AS_NEAR = 3  # tiles
THROUGH_A_GATE = 2  # tiles; a unicorn that comes so near to an open gate uses it
RUN_UP_TICKS = 5 * SECOND // 2  # enough to see gum charged, spat and landing
LONGEST_WAY_BACK = 10 * SECOND  # to firm ground
SHORTEST_TICKS = 3 * SECOND


class Gum(Enum):
    BLUE = auto()  # in hand, or in use
    FLIGHT = auto()


# What has been brought about, and may open the way: gum, a toy that is stuck, a tile of an open gate.
Aid = Gum | Toy | Cell


class Moment(NamedTuple):
    """What matters of a game in one tick."""

    cell: Cell  # of the leader
    is_in_the_air: bool  # in a jump or a fall
    is_on_firm_ground: bool
    checkpoint: Cell
    gum: frozenset[Gum]
    stuck: frozenset[Toy]  # only those whose gum will come off
    gates: frozenset[Cell]  # the tiles of those that are open
    fight: Yard | None

    @classmethod
    def of(cls, game: Game) -> "Moment":
        world = game.world
        unicorn = game.leader.unicorn
        is_in_flight = unicorn.mode in (Mode.CHEWING, Mode.FLYING)
        has_gum = {Gum.BLUE: is_in_flight or game.leader.blue_gum > 0, Gum.FLIGHT: is_in_flight}
        return cls(
            cell=_cell_of(unicorn),
            is_in_the_air=unicorn.mode is Mode.AIR,
            is_on_firm_ground=unicorn.mode is Mode.GROUND and soap.is_firm(world, *unicorn.foot, HALF),
            checkpoint=game.checkpoint,
            gum=frozenset(gum for gum in Gum if has_gum[gum]),
            stuck=frozenset(toy for toy, until in world.stuck.items() if until != inf),
            gates=frozenset(cell for cell in world.gone if game.level.ground(*cell) == Ground.GATE),
            fight=game.boss.yard if game.boss else None,
        )

    def has(self, aid: Aid) -> bool:
        return aid in self.gum or aid in self.stuck or aid in self.gates


class Demonstration(NamedTuple):
    game: Game  # as it is at the start
    recording: Recording
    until: int


def demonstration_for(run: Run) -> Demonstration:
    """By the level's own recording. Raises FileError."""
    return demonstration(read_inputs(run.stage.solution_path, run.game.level), run.game)


def demonstration(recording: Recording, game: Game) -> Demonstration:
    """For the leader of that game; or if it is down, from the checkpoint."""
    if game.leader.unicorn.mode is Mode.DYING:
        game = Game(game.level, game.checkpoint)
    player = Moment.of(game)
    moments = list(_moments_of(recording))  # by tick
    here = _nearest_tick(moments, player, game.world.terrain)
    end = _end_after(here, moments, player)
    start = _start_before(here, end, moments, player)
    return Demonstration(recording.replay(until=start), recording, end + SECOND // 4)


def _moments_of(recording: Recording) -> Iterator[Moment]:
    game = recording.start()
    while game.outcome is Outcome.PLAYING and game.tick < recording.last_tick:
        yield Moment.of(game)
        recording.step(game)


def _cell_of(unicorn: Unicorn) -> Cell:
    x, y = unicorn.centre
    return floor(x), floor(y)


def _nearest_tick(moments: list[Moment], player: Moment, terrain: Terrain) -> int:
    """A way round a hub passes one place several times. It takes the pass whose gates are most like the player's."""
    steps_to = _steps_from(player.cell, terrain)
    gaps = {}
    for tick, moment in enumerate(moments):
        if not moment.is_in_the_air:
            as_the_crow_flies = distance(moment.cell, player.cell)
            gaps[tick] = steps_to.get(moment.cell, len(steps_to) + as_the_crow_flies)
    smallest = min(gaps.values())

    def unlikeness(tick: int) -> tuple[float, ...]:
        moment = moments[tick]
        return moment.checkpoint != player.checkpoint, len(moment.gates ^ player.gates), gaps[tick]

    return min((tick for tick, gap in gaps.items() if gap <= smallest + ABOUT_AS_NEAR), key=unlikeness)


def _steps_from(start: Cell, terrain: Terrain) -> dict[Cell, int]:
    """Round walls and closed gates, since the storey above may be near and yet far."""
    steps = {start: 0}
    frontier = deque([start])
    while frontier:
        column, row = cell = frontier.popleft()
        for beside in (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1):
            is_open = terrain.ground(*beside) != Ground.GROUND and beside[1] < max(terrain.height, start[1])
            if is_open and beside not in steps:
                steps[beside] = steps[cell] + 1
                frontier.append(beside)
    return steps


def _end_after(here: int, moments: list[Moment], player: Moment) -> int:
    end = here
    while end < len(moments) and moments[end].checkpoint in (moments[here].checkpoint, player.checkpoint):
        end += 1
    return max(end, here + SHORTEST_TICKS)


def _start_before(here: int, end: int, moments: list[Moment], player: Moment) -> int:
    """Early enough to show where each aid comes from, and on firm ground. A fight is shown whole."""
    start = here
    if player.fight:
        start = next((tick for tick in range(here) if moments[tick].fight == player.fight), here)
    for aid in _aids_needed(moments[here:end], player):
        since = here
        while since > 0 and moments[since].has(aid):
            since -= 1
        start = min(start, since)
    start = max(0, start - RUN_UP_TICKS)
    earlier = range(start, max(-1, start - LONGEST_WAY_BACK), -1)
    return next((tick for tick in earlier if moments[tick].is_on_firm_ground), start)


def _aids_needed(ahead: list[Moment], player: Moment) -> list[Aid]:
    """Those that the recording has at the start of that stretch, and the player lacks."""
    first = ahead[0]
    aids: list[Aid] = list(first.stuck - player.stuck)
    if any(Gum.FLIGHT in moment.gum for moment in ahead):
        aids += first.gum - player.gum
    way = {moment.cell for moment in ahead}
    for tile in first.gates - player.gates:
        if any(distance(tile, cell) <= THROUGH_A_GATE for cell in way):
            aids.append(tile)
    return aids
