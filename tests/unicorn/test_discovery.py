"""What each world hides: a secret exit, a bonus level, and a room for two. And no gate has a way round it."""

from pathlib import Path

import pytest

from spielkiste.unicorn.play.campaign import shipped, stage_named, worlds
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


def reached_with_gates_shut(level, start, shut):
    """The cells to which a unicorn could fly, if it were one tile wide."""
    reached = {start}
    frontier = [start]
    while frontier:
        column, row = frontier.pop()
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            is_open = level.ground(*cell) not in (Ground.GROUND, Ground.CHOCOLATE, Ground.SYRUP) and cell not in shut
            if is_open and cell[1] < level.height and cell not in reached:
                reached.add(cell)
                frontier.append(cell)
    return reached


@every_world
def test_one_secret_exit_opens_the_bonus_level_and_is_no_short_cut(world):
    (bonus,) = world.bonus_stages
    assert with_a(Thing.SECRET_EXIT, world) == [stage_named(bonus.behind)]
    stage = stage_named(bonus.behind)
    level = map_at(stage.path).level
    game = read_inputs(PROOFS / f"{stage.name}.secret.inputs", level).replay()
    assert (game.left_by_secret_exit, game.deaths, game.assisted) == (True, 0, False)
    assert game.tick >= read_inputs(stage.solution_path, level).replay().tick


@every_world
def test_a_bonus_level_is_no_corridor(world):
    level = map_at(world.bonus_stages[0].path).level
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
    assert distance(one.foot, other.foot) - 2 * REACH > DASH_SPEED * DOWN_TICKS * TICK
    assert reached_with_gates_shut(level, level.cells(Thing.START)[0], gate).isdisjoint(level.cells(Thing.GIFT))


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_no_gate_has_a_way_round_it(stage):
    level = map_at(stage.path).level
    cells = [(x, y) for y, row in enumerate(level.rows) for x, ground in enumerate(row) if ground == Ground.GATE]
    gates = {level.joined_to(cell) for cell in cells}
    for gate in gates:
        (left, top), (right, bottom) = min(gate), max(gate)
        is_upright = bottom - top >= right - left
        before, behind = (
            ((left - 1, bottom), (right + 1, bottom)) if is_upright else ((left, top - 1), (left, bottom + 1))
        )
        assert behind not in reached_with_gates_shut(level, before, set(cells)), f"the gate at {left},{top}"


@pytest.mark.parametrize("stage", [stage for stage in shipped() if stage.earlier_maps], ids=lambda stage: stage.name)
def test_a_changed_level_has_as_many_sweets_as_the_stored_records_count(stage):
    assert {map_at(path).level.sweets for path in stage.earlier_maps.values()} == {map_at(stage.path).level.sweets}
