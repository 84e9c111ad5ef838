"""Copies, a level's edges, and the points of a path."""

import pytest

from spielkiste.unicorn.play.editing.blank import FLOOR, HEIGHT, WIDTH, blank_level
from spielkiste.unicorn.play.editing.changes import Growth, grown
from spielkiste.unicorn.play.editing.picking import handles_of
from spielkiste.unicorn.play.editing.toolbox import HAND
from spielkiste.unicorn.play.tiled.checks import Trouble
from spielkiste.unicorn.play.tiled.limits import WIDEST
from spielkiste.unicorn.play.tiled.objects import SPEED
from spielkiste.unicorn.play.tiled.parts import with_value
from spielkiste.unicorn.rules.level import Patrol, Platform, Thing
from spielkiste.unicorn.rules.terrain import Ground
from tests.unicorn.editing.test_strokes import GOAL, START, Maker


@pytest.fixture
def maker():
    return Maker()


def copy_stretch(maker, one, other):
    maker.take(HAND)
    maker.switch_box()
    maker.draw(HAND, one, other)
    maker.switch_copying()


def test_a_copy_has_the_path_and_the_settings_and_each_is_a_step(maker):
    maker.draw("platform", (5, 5), (9, 3))
    maker.replace_selected(with_value(maker.selected, SPEED, 7))
    maker.switch_copying()
    maker.draw("platform", (15, 8))
    maker.draw("platform", (20, 2), (22, 9))
    assert maker.level.platforms[1:] == (Platform(((15.5, 8), (19.5, 6)), 3, 7), Platform(((22.5, 9), (26.5, 7)), 3, 7))
    assert len(maker.kept) == 4


def test_a_stretch_is_copied_without_the_start_and_its_air_covers_nothing(maker):
    maker.draw("ledge", (3, 10), (4, 10))
    maker.draw("coin", (3, 9))
    maker.draw("hunter", (6, 12), (8, 12))
    maker.draw("wafer", (15, 11))
    copy_stretch(maker, (6, 12), (2, 8))
    maker.draw(HAND, (14, 10))
    assert maker.tiles(Ground.LEDGE) == {(3, 10), (4, 10), (13, 10), (14, 10)}
    assert maker.tiles(Ground.WAFER) == {(15, 11)}
    assert (maker.level.cells(Thing.COIN), maker.level.cells(Thing.START)) == ([(3, 9), (13, 9)], [START])
    assert maker.level.patrols[1] == Patrol("hunter", ((16.5, FLOOR), (18.5, FLOOR)))


def test_a_copy_beyond_the_edge_makes_the_level_grow_and_one_in_the_ground_loses_its_parts(maker):
    maker.draw("coin", (8, 8), (9, 8))
    copy_stretch(maker, (8, 8), (9, 8))
    maker.draw(HAND, (9, FLOOR + 1))
    maker.draw(HAND, (-2, 8))
    coins = [maker.draft.page.on_sheet(cell) for cell in maker.level.cells(Thing.COIN)]
    assert coins == [(-3, 8), (-2, 8), (8, 8), (9, 8)]


def test_neither_empty_air_nor_the_goal_can_be_copied(maker):
    copy_stretch(maker, (8, 2), (12, 6))
    assert (maker.can_copy, maker.copied) == (False, None)
    maker.draw("goal", GOAL)
    assert maker.selected and not maker.can_copy


def test_another_tool_ends_copying_and_the_hand_never_inherits_a_box(maker):
    maker.draw("hunter", (8, 12))
    maker.switch_copying()
    maker.draw("coin", (12, 8))
    assert len(maker.level.patrols) == 1
    maker.switch_box()
    maker.take(HAND)
    assert not maker.marks


def test_an_edge_comes_in_as_far_as_the_nearest_part_and_all_stays_on_the_sheet():
    maker = Maker(grown(blank_level(), Growth(left=10, right=30)))
    maker.draw("platform", (45, 6), (50, 6))
    maker.draw(HAND, (WIDTH + 40, 5), (0, 5))
    maker.draw(HAND, (-1, 5), (5, 5))
    maker.draw(HAND, (20, -1), (20, 12))
    maker.draw(HAND, (20, HEIGHT), (20, 0))
    page = maker.draft.page
    assert (page.corner, page.on_sheet((page.level.width, page.level.height))) == ((6, 2), (52, FLOOR + 1))
    assert page.on_sheet(page.level.cells(Thing.START)[0]) == (12, FLOOR - 1)
    assert page.level.platforms[0].path == ((39.5, 4), (44.5, 4))


def test_an_edge_goes_out_with_its_floor_and_no_further_than_the_limit(maker):
    maker.draw(HAND, (WIDTH, 5), (WIDTH + 20, 5), (WIDTH + 3, 5))
    assert (maker.level.width, maker.level.ground(WIDTH + 2, FLOOR)) == (WIDTH + 3, Ground.GROUND)
    assert maker.draw(HAND, (-1, 5), (-WIDEST, 5)) is Trouble.TOO_MANY
    assert maker.level.width == WIDEST


def test_a_path_is_carried_on_from_its_end_until_it_is_a_loop(maker):
    maker.draw("platform", (10, 6), (13, 6))
    maker.draw("platform", (15, 6), (13, 3))
    maker.draw("platform", (13, 1), (10, 6))
    assert maker.selected.path == ((10.5, 6), (13.5, 6), (13.5, 3), (10.5, 6))
    assert not any(handle.is_new for handle in handles_of(maker.selected))


def test_a_corner_that_is_pushed_on_its_neighbour_is_gone(maker):
    maker.draw("platform", (10, 6), (13, 6))
    maker.draw("platform", (15, 6), (13, 3))
    maker.draw("platform", (13, 6), (13, 3))
    assert maker.selected.path == ((10.5, 6), (13.5, 3))


def test_an_enemy_whose_path_is_pushed_together_stands_still_and_can_get_a_new_one(maker):
    maker.draw("hunter", (10, 12))
    maker.draw("hunter", (14, 12), (10, 12))
    assert maker.level.patrols == (Patrol("hunter", ((10.5, FLOOR),)),)
    maker.draw("hunter", (12, 12), (7, 12))
    assert maker.level.patrols == (Patrol("hunter", ((10.5, FLOOR), (7.5, FLOOR))),)
