"""What each world hides: a secret exit, a bonus level, and a room for two. And no gate has a way over it."""

from collections import deque
from pathlib import Path

import pytest

from spielkiste.unicorn.play.campaign import shipped, stage_named, world_of, worlds
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.rules.level import Thing, distance
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.plate import DOWN_TICKS, REACH, gates_by_plate
from spielkiste.unicorn.rules.tuning import DASH_SPEED, TICK
from tests.unicorn.test_campaign import map_at

PROOFS = Path(__file__).parent / "proofs"
every_world = pytest.mark.parametrize("world", worlds(), ids=lambda world: world.name)


def with_a(thing, world):
    return [stage for stage in world.stages if map_at(stage.path).level.cells(thing)]


def steps_from(start, level, shut, lowest):
    """To each cell down to the row `lowest`, for a unicorn that could fly for ever and were one tile wide."""
    steps = {start: 0}
    frontier = deque([start])
    while frontier:
        column, row = here = frontier.popleft()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if is_open(cell, level) and cell not in shut and cell[1] <= lowest and cell not in steps:
                steps[cell] = steps[here] + 1
                frontier.append(cell)
    return steps


def is_open(cell, level):
    return level.ground(*cell) not in (Ground.GROUND, Ground.CHOCOLATE, Ground.SYRUP)


@every_world
def test_one_secret_exit_opens_the_bonus_level_and_is_no_short_cut(world):
    (bonus,) = [stage for stage in world.bonus_stages if stage.behind]
    assert with_a(Thing.SECRET_EXIT, world) == [stage_named(bonus.behind)]
    stage = stage_named(bonus.behind)
    level = map_at(stage.path).level
    game = read_inputs(PROOFS / f"{stage.name}.secret.inputs", level).replay()
    assert (game.left_by_secret_exit, game.deaths, game.assisted) == (True, 0, False)
    assert game.tick >= 0.95 * read_inputs(stage.solution_path, level).replay().tick


@pytest.mark.parametrize("stage", [stage for stage in shipped() if stage.is_bonus], ids=lambda stage: stage.name)
def test_a_bonus_level_is_no_corridor_and_opens_in_one_way_from_its_own_world(stage):
    assert not (stage.behind and stage.after)
    assert stage.on_the_path in world_of(stage).stages
    level = map_at(stage.path).level
    (start_x, start_y), (goal_x, goal_y) = level.cells(Thing.START)[0], level.goals[0]
    is_upward = start_y - goal_y > abs(goal_x - start_x)
    is_round_a_hub = distance((start_x, start_y), (goal_x, goal_y)) < 25
    assert is_upward or is_round_a_hub


@every_world
def test_two_get_the_gifts_of_the_side_room_and_one_alone_cannot(world):
    (stage,) = with_a(Thing.GIFT, world)
    level = map_at(stage.path).level
    recording = read_inputs(PROOFS / f"{stage.name}.two.inputs", level)
    game = recording.replay(recording.changes[-1].tick + 60)
    assert {(cell, Thing.GIFT) for cell in level.cells(Thing.GIFT)} <= game.taken
    (one, gate), (other, same_gate) = gates_by_plate(level).items()
    assert gate == same_gate
    outside = steps_from(one.tile, level, gate, level.height)
    assert outside[other.tile] > 2 * REACH + DASH_SPEED * DOWN_TICKS * TICK
    assert outside.keys().isdisjoint(level.cells(Thing.GIFT))


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_no_gate_has_a_way_over_it(stage):
    level = map_at(stage.path).level
    shut = {(x, y) for y, row in enumerate(level.rows) for x, ground in enumerate(row) if ground == Ground.GATE}
    for gate in {level.joined_to(cell) for cell in shut}:
        around = {(x + dx, y + dy) for x, y in gate for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))} - shut
        sides = {cell for cell in around if is_open(cell, level)}
        lowest = max(row for _column, row in sides)
        assert not sides <= steps_from(min(sides), level, shut, lowest).keys(), f"the gate at {min(gate)}"


@pytest.mark.parametrize("stage", [stage for stage in shipped() if stage.earlier_maps], ids=lambda stage: stage.name)
def test_a_changed_level_has_as_many_sweets_as_the_stored_records_count(stage):
    assert {map_at(earlier.path).level.sweets for earlier in stage.earlier_maps} == {map_at(stage.path).level.sweets}
