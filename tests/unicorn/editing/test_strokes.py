"""What each tool does to a level, and that none can make it wrong."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from spielkiste.unicorn.play.campaign import stage_named
from spielkiste.unicorn.play.editing.blank import FLOOR, HEIGHT, WIDTH, blank_level
from spielkiste.unicorn.play.editing.changes import Growth, grown, is_same
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.links import Link, link_of
from spielkiste.unicorn.play.editing.toolbox import BRUSHES, ERASER, HAND, Toolbox
from spielkiste.unicorn.play.inputs import stamp_of
from spielkiste.unicorn.play.tiled.checks import Trouble
from spielkiste.unicorn.play.tiled.limits import WIDEST
from spielkiste.unicorn.play.tiled.parts import settings_of, with_value
from spielkiste.unicorn.play.tiled.reader import CLASSES, parse_map
from spielkiste.unicorn.play.tiled.writer import format_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Patrol, Thing
from spielkiste.unicorn.rules.properties import Number
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toy import RectangleToy
from tests.unicorn.test_campaign import map_at

START, GOAL = (2, FLOOR - 1), (WIDTH - 3, FLOOR - 1)


class Maker(Toolbox):
    def __init__(self, level=None):
        self.kept = []
        super().__init__(Draft(level or blank_level(), self.kept.append))

    @property
    def level(self):
        return self.draft.level

    def draw(self, tool, *cells):
        """Gives the trouble that it has met, if any."""
        if tool != self.tool:
            self.take(tool)
        first, *others = [(column + 0.5, row + 0.5) for column, row in cells]
        self.begin(first)
        for spot in others:
            self.go_to(spot)
        on_the_way = self.stroke and self.stroke.fault
        fault = self.end() or on_the_way
        return fault and fault.trouble

    def tiles(self, ground):
        level = self.level
        return {(x, y) for y in range(level.height) for x in range(level.width) if level.ground(x, y) == ground}


@pytest.fixture
def maker():
    return Maker()


def test_a_new_level_is_won_by_walking_right():
    game = Game(blank_level())
    for _tick in range(400):
        game.step(frozenset({Button.RIGHT}))
    assert game.outcome is Outcome.FINISHED


def test_the_palette_holds_every_class_of_a_map_once():
    assert sorted(BRUSHES) == sorted(CLASSES)


def test_a_quick_stroke_leaves_no_gaps_and_is_one_step(maker):
    maker.draw("wafer", (5, 2), (7, 4))
    assert maker.tiles(Ground.WAFER) == {(5, 2), (5, 3), (6, 3), (6, 4), (7, 4)}
    assert len(maker.kept) == 1


def test_a_stroke_that_changes_nothing_is_no_step(maker):
    maker.draw("ground", (5, FLOOR), (9, FLOOR))
    maker.draw(ERASER, (5, 2), (-3, 2))
    maker.draw(HAND, START, (8, 5), START)
    assert (maker.kept, maker.draft.can_undo) == ([], False)


def test_a_box_is_filled_as_it_is_in_the_end(maker):
    maker.as_box = True
    maker.draw("coin", (5, 2), (40, 9), (6, 3))
    assert maker.level.cells(Thing.COIN) == [(5, 2), (5, 3), (6, 2), (6, 3)]
    assert maker.level.width == WIDTH


def test_ground_covers_sweets_and_lifts_those_who_stand_there(maker):
    maker.draw("coin", (4, FLOOR - 1))
    maker.draw("hunter", (8, FLOOR - 1))
    assert maker.draw("ground", (1, FLOOR - 1), (9, FLOOR - 1)) is None
    assert maker.level.things == {(2, FLOOR - 2): (Thing.START,), GOAL: (Thing.GOAL,)}
    assert maker.level.patrols[0].path == ((8.5, FLOOR - 1), (12.5, FLOOR - 1))


@pytest.mark.parametrize("tool", ["chocolate", "syrup"])
def test_a_river_is_painted_everywhere_but_under_the_start(maker, tool):
    assert maker.draw(tool, (8, FLOOR), (0, FLOOR)) is Trouble.DEADLY
    assert [column for column in range(9) if maker.level.ground(column, FLOOR) == Ground.GROUND] == [START[0]]


def test_a_box_of_erasing_leaves_the_start_a_floor_and_the_level_its_goal(maker):
    maker.as_box = True
    assert maker.draw(ERASER, (0, 0), (WIDTH, HEIGHT)) is not None
    assert maker.level.things.keys() == {START, GOAL}
    assert [column for column, _row in maker.tiles(Ground.GROUND)] == [START[0]]


def test_erasing_that_begins_on_a_coin_spares_the_ground(maker):
    maker.draw("coin", (6, FLOOR - 1), (9, FLOOR - 1))
    maker.draw(ERASER, (6, FLOOR - 1), (7, FLOOR), (7, FLOOR - 1), (9, FLOOR - 1))
    assert is_same(maker.level, blank_level())


def test_the_start_and_the_goal_come_over_and_land_on_the_floor(maker):
    maker.draw("start", (6, FLOOR - 3))
    maker.draw("goal", (12, FLOOR + 1))
    assert maker.level.things == {(6, FLOOR - 1): (Thing.START,), (12, FLOOR - 1): (Thing.GOAL,)}


def test_a_start_over_a_pit_is_refused_with_its_place(maker):
    maker.as_box = True
    maker.draw(ERASER, (10, FLOOR), (16, HEIGHT))
    maker.take("start")
    maker.begin((13.5, 5.5))
    assert maker.end()[:2] == (Trouble.DEADLY, (13, 5))
    assert maker.level.cells(Thing.START) == [START]


def test_a_third_extra_life_is_refused(maker):
    maker.draw("life", (5, 5))
    maker.draw("life", (7, 5))
    maker.begin((9.5, 5.5))
    assert maker.end().trouble is Trouble.THIRD_LIFE
    assert len(maker.level.cells(Thing.LIFE)) == 2


def test_an_enemy_is_put_down_with_the_path_that_is_dragged_and_its_handle_changes_it(maker):
    maker.draw("hunter", (10, FLOOR - 2), (16, FLOOR - 4))
    assert maker.level.patrols == (Patrol("hunter", ((10.5, FLOOR), (16.5, FLOOR))),)
    maker.draw("hunter", (16, FLOOR - 1), (6, FLOOR - 1))
    assert maker.level.patrols == (Patrol("hunter", ((10.5, FLOOR), (6.5, FLOOR))),)


def test_a_platforms_path_bends_by_the_handle_in_its_middle(maker):
    maker.draw("platform", (6, 8), (16, 8))
    maker.draw("platform", (11, 8), (11, 3))
    assert maker.level.platforms[0].path == ((6.5, 8), (11.5, 3), (16.5, 8))


def test_wind_is_stretched_in_any_direction_and_moved_by_its_rim(maker):
    maker.draw("wind", (12, 8), (6, 3))
    assert maker.level.toys[0].area == Area(6, 3, 13, 9)
    maker.take(HAND)
    maker.begin((9.5, 3.1))
    maker.go_to((11.5, 2.1))
    maker.end()
    assert maker.level.toys[0].area == Area(8, 2, 15, 8)


def test_the_hand_moves_a_ledge_but_not_the_landscape(maker):
    maker.draw("ledge", (6, 8), (8, 8))
    maker.draw(HAND, (7, 8), (10, 6))
    assert maker.tiles(Ground.LEDGE) == {(9, 6), (10, 6), (11, 6)}
    assert not maker.begin((10.5, FLOOR + 0.5))


def test_a_target_is_linked_to_the_nearest_gate_and_a_gear_to_its_platform(maker):
    maker.draw("target", (10, 5))
    assert link_of(maker.level, *maker.level.toys) == Link((10.5, 5.5), "gate", None)
    maker.draw("gate", (14, 4), (14, 6))
    maker.draw("gate", (24, 4), (24, 6))
    maker.draw("platform", (18, 9))
    maker.draw("gear", (16, 2))
    assert [link_of(maker.level, toy).end for toy in maker.level.toys] == [(14.5, 5.5), (18.5, 9)]


def test_the_level_grows_at_every_edge_and_what_is_on_it_stays_on_the_sheet(maker):
    maker.draw("hunter", (10, FLOOR - 1))
    maker.draw("coin", (-1, -1))
    maker.draw("coin", (WIDTH, 3))
    maker.draw("wafer", (5, HEIGHT))
    page = maker.draft.page
    assert (page.corner, page.level.width, page.level.height) == ((-5, -5), WIDTH + 10, HEIGHT + 7)
    assert [page.on_sheet(cell) for cell in page.level.things] == [(-1, -1), START, GOAL, (WIDTH, 3)]
    assert page.level.patrols[0].path[0] == (15.5, FLOOR + 5)
    assert set(page.level.rows[FLOOR + 5]) == {Ground.GROUND}


def test_it_grows_to_the_limit_and_no_further():
    maker = Maker(grown(blank_level(), Growth(right=WIDEST - WIDTH - 2)))
    assert maker.draw("coin", (WIDEST - 1, 3)) is None
    assert maker.draw("coin", (WIDEST, 3)) is Trouble.TOO_MANY
    assert maker.level.width == WIDEST


def test_a_checkpoint_that_geysers_keep_in_the_air_is_judged_in_the_end(maker):
    maker.as_box = True
    maker.draw(ERASER, (10, FLOOR), (16, HEIGHT))
    maker.draw("geyser", (13, HEIGHT - 1))
    (geyser,) = maker.level.toys
    maker.draft.change(replace(maker.level, toys=(replace(geyser, delay=2.0), geyser)))
    assert maker.draw("checkpoint", (13, HEIGHT - 4)) is None
    assert maker.level.cells(Thing.CHECKPOINT)


def edit_at_random(maker, chance):
    page = maker.draft.page
    column, row = page.on_sheet(chance.choice(list(page.level.things)))
    if chance.random() < 0.3:
        column, row = page.on_sheet((chance.randint(-2, page.level.width + 1), chance.randint(-2, page.level.height)))
    cells = [(column + chance.randint(-3, 3), row + chance.randint(-3, 3)) for _point in range(chance.randint(1, 3))]
    tool = chance.choice([maker.tool] * 9 + [HAND, ERASER, "ground", "chocolate"] * 5 + [*BRUSHES])
    if tool != maker.tool:
        maker.take(tool)
    maker.as_box = chance.random() < 0.3
    maker.draw(tool, *cells)
    if chance.random() < 0.25:
        maker.switch_copying()
        maker.draw(maker.tool, (column + chance.randint(-6, 6), row + chance.randint(-6, 6)))
    part = maker.selected
    if part and settings_of(part):
        setting = chance.choice(settings_of(part))
        choices = (setting.low, setting.high) if isinstance(setting, Number) else setting.options
        maker.replace_selected(with_value(part, setting, chance.choice(choices)))
    elif chance.random() < 0.1:
        maker.erase_selected()


@pytest.mark.parametrize(("seed", "name"), list(enumerate(["", "", "", "the-airship", "chocolate-vault"])))
def test_random_editing_always_gives_a_map_that_loads_as_it_is_and_undo_restores_it(seed, name):
    chance = random.Random(seed)
    first = map_at(stage_named(name).path).level if name else blank_level()
    maker = Maker(first)
    for _stroke in range(25 if name else 80):
        edit_at_random(maker, chance)
    texts = [format_map(level) for level in [first, *maker.kept]]
    assert len(texts) > 15
    for text, level in zip(texts[1:], maker.kept, strict=True):
        file = parse_map(text, Path("random.tmx"))
        assert (file.warnings, stamp_of(file.level)) == ([], stamp_of(level))
        assert all(toy.area.left < toy.area.right for toy in level.toys if isinstance(toy, RectangleToy))
    for text in reversed(texts[:-1]):
        maker.draft.undo()
        assert format_map(maker.kept[-1]) == text
    assert maker.level is first and not maker.draft.can_undo
    while maker.draft.can_redo:
        maker.draft.redo()
    assert format_map(maker.level) == texts[-1]
