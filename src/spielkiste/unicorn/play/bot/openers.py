"""Where a unicorn must stand to open each gate."""

from collections.abc import Generator

from spielkiste.unicorn.play.bot.arcs import Spot
from spielkiste.unicorn.play.bot.chart import Chart
from spielkiste.unicorn.play.bot.spitting import CHARGES, LONGEST_FLIGHT, is_within_spitting
from spielkiste.unicorn.rules import gum, space
from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.terrain import Cell, Ground, Terrain
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import Unicorn


def targets_of(level: Level, gate: frozenset[Cell]) -> list[Toy]:
    return [toy for toy in level.toys if kind_of(toy).opens_gate_by_gum and level.gate_of(toy) == gate]


def plates_of(level: Level, gate: frozenset[Cell]) -> list[Toy]:
    return [toy for toy in level.toys if kind_of(toy).opens_gate_by_standing and level.gate_of(toy) == gate]


def finding_openers(chart: Chart, gate: frozenset[Cell]) -> Generator[None, None, frozenset[Spot] | None]:
    """Empty if one unicorn cannot open it. None if a boss does."""
    level = chart.level
    targets = targets_of(level, gate)
    plates = plates_of(level, gate)
    if level.yards and not targets and not plates:
        return None
    spots = set()
    if plates:
        spots = {spot for spot in chart.standing if all(_is_on(plate, spot) for plate in plates)}
    terrain = _with_all_open_but(gate, chart)
    for target in targets:
        near = [spot for spot in chart.standing if is_within_spitting(_foot_at(spot), target.middle)]
        near = [spot for spot in near if spot not in chart.gate_at]
        hitting = []
        for spot in near:
            yield
            if any(_hits(target, spot, ticks, level, terrain) for ticks in CHARGES):
                hitting.append(spot)
        spots.update(hitting or near)
    return frozenset(spots)


def _is_on(plate: Toy, spot: Spot) -> bool:
    return distance(_foot_at(spot), plate.middle) <= kind_of(plate).opens_gate_by_standing


def _foot_at(spot: Spot) -> tuple[int, int]:
    return spot[0], spot[1] + 1


def _with_all_open_but(gate: frozenset[Cell], chart: Chart) -> Terrain:
    level = chart.level
    cells = [cell for other in chart.gates if other != gate for cell in other]
    for row, tiles in enumerate(level.rows):
        if Ground.WAFER in tiles:
            cells += [(column, row) for column, tile in enumerate(tiles) if tile == Ground.WAFER]
    return level.terrain.with_tiles(cells, Ground.AIR)


def _hits(target: Toy, spot: Spot, charge: int, level: Level, terrain: Terrain) -> bool:
    """By a plain arc, which meets nothing on its way."""
    x, y = _foot_at(spot)
    ball = gum.spat_by(Unicorn(x, y, facing=1 if target.middle[0] > x else -1, mode_ticks=charge))
    for _tick in range(LONGEST_FLIGHT):
        old = ball
        ball = gum.blown(gum.flown(old), level)
        if distance(target.middle, (ball.x, ball.y)) <= kind_of(target).opens_gate_by_gum:
            return True
        has_landed = space.floor_between(terrain, ball.x, space.HAIR, old.y, ball.y) is not None
        if has_landed or space.is_solid_at(terrain, ball.x, ball.y):
            break
    return False
