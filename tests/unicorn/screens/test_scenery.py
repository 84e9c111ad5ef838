"""Back walls and layers of ground follow from the tiles."""

import pytest

from spielkiste.shell.drawing.sheets import pictures_in
from spielkiste.unicorn.rules.level import Level, Look
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.screens.distance import climb_of
from spielkiste.unicorn.screens.dressing import Depth, Dressing
from spielkiste.unicorn.screens.look import THEME
from spielkiste.unicorn.screens.room_search import rooms_of
from spielkiste.unicorn.screens.strata import Strata
from tests.unicorn.sketch import level


def indoors(sketch):
    rooms = rooms_of(sketch)
    return {(x, y) for x in range(sketch.width) for y in range(sketch.height) if rooms.holds(x, y)}


def box(columns, rows):
    return {(x, y) for x in columns for y in rows}


def slab(length, thickness, height):
    return level(*["....." + "#" * length] * thickness, *[""] * height)


def test_a_tunnel_has_a_wall_from_mouth_to_mouth():
    assert indoors(slab(20, 3, 3)) == box(range(5, 25), range(9, 12))


@pytest.mark.parametrize(("length", "thickness", "height"), [(10, 3, 3), (20, 3, 6), (40, 1, 3)])
def test_a_short_a_high_or_a_thin_island_has_sky_under_it(length, thickness, height):
    assert indoors(slab(length, thickness, height)) == set()


def test_a_room_behind_a_gate_has_a_wall():
    assert indoors(level(".#####", ".g...#", ".g...#")) == box(range(1, 5), (10, 11))


def test_a_deep_shaft_has_a_wall_and_a_pit_has_none():
    assert indoors(level(*["##...##"] * 8)) == box(range(2, 5), range(4, 12))
    assert indoors(level(*["##...##"] * 3)) == set()


def test_a_cellar_under_a_hatch_has_a_wall():
    cellar = level("#" + "w" * 12 + "#", *["#" + "." * 12 + "#"] * 3)
    assert indoors(cellar) == box(range(1, 13), range(8, 12))


@pytest.mark.parametrize("lid", ["===", "..."])
def test_the_way_down_into_a_cellar_has_a_wall(lid):
    cellar = level("#" * 9 + lid + "#" * 9, *["#" + "." * 19 + "#"] * 4)
    assert indoors(cellar) == box(range(1, 20), range(8, 12)) | box(range(9, 12), [7])


def test_a_dip_before_a_room_and_a_valley_beside_a_shaft_have_no_wall():
    assert indoors(level("######", "#.....", "#.....", "#.......##")) == box(range(1, 6), range(9, 12))
    valley = level("######..#", "#.......#", "#" + "." * 30 + "#", "#" + "." * 30 + "#")
    assert not indoors(valley) & box(range(9, 31), range(12))


def pictures_of_a_hall(walls, *depths):
    hall = level(*["#" * 30] * 3, *["#" + "." * 28 + "#"] * 4, "#" + "." * 29)
    hall = Level(hall.rows, {}, look=Look(walls=walls))
    dressing = Dressing(hall, rooms_of(hall))
    names = {name for depth in depths for name, _x, _y in dressing.pieces(depth, range(32), range(14))}
    assert names <= pictures_in(THEME.pictures).keys()
    return names


@pytest.mark.parametrize(("walls", "kinds"), [("", {"forest"}), ("cake", {"cake"}), ("none", set())])
def test_a_map_chooses_its_walls(walls, kinds):
    assert {name.split("-")[0] for name in pictures_of_a_hall(walls, Depth.WALL)} == kinds


def test_a_cake_has_fairy_lights_and_no_lanterns():
    names = pictures_of_a_hall("cake", Depth.DECORATION)
    assert {name for name in names if not name.startswith("forest")} == {"cake-lights", "cake-prop"}


def test_the_distance_goes_on_sinking_only_in_a_tall_level():
    wide, tall = Level((bytes(300),) * 250, {}), Level((bytes(40),) * 250, {})
    assert [climb_of(wide, height) for height in (-1, 25, 220)] == [0, 1, 1]
    assert [climb_of(tall, height) for height in (-1, 22, 220)] == [0, 2, 20]


def test_a_frame_painted_round_a_map_does_not_make_it_a_cave():
    ground, air = bytes([Ground.GROUND]) * 120, bytes(120)
    assert indoors(Level((ground, air, air, ground), {})) == set()
    assert indoors(Level((ground, ground, air, ground), {})) == box(range(120), [2])


def test_flat_ground_darkens_in_three_layers():
    strata = Strata(level(*["#" * 120] * 6))
    layers = [strata.at(10, row) for row in range(6, 13)]
    assert layers == [None, (0, 12), (1, 12), (1, 15), (2, 12), (2, 15), (2, 15)]


@pytest.mark.parametrize("theme", ["forest", "canyon", "sky"])
def test_every_piece_has_a_picture_and_a_flood_is_announced_on_the_wall(theme):
    hill = [("." * (12 - row) + "#" * (9 + 3 * row)) for row in range(11)]
    sketch = Level(level(*hill).rows, {}, theme=theme, toys=(Flood(Area(60, 4, 70, 12), 1),))
    dressing = Dressing(sketch, rooms_of(sketch))
    names = {name for depth in Depth for name, _x, _y in dressing.pieces(depth, range(-4, 72), range(-2, 16))}
    assert {"toy-flood-rim", "toy-flood-sign"} <= names <= pictures_in(THEME.pictures).keys()
