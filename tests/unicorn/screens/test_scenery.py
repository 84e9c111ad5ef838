"""Back walls and layers of ground follow from the tiles."""

import pytest

from spielkiste.shell.drawing.sheets import pictures_in
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Ground
from spielkiste.unicorn.rules.toys.flood import Flood
from spielkiste.unicorn.screens.dressing import Dressing
from spielkiste.unicorn.screens.look import THEME
from spielkiste.unicorn.screens.rooms import Rooms
from spielkiste.unicorn.screens.strata import Strata
from tests.unicorn.sketch import level


def indoors(sketch):
    rooms = Rooms(sketch)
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
    dressing = Dressing(sketch)
    cells = box(range(-2, 72), range(-2, 16))
    names = {name for cell in cells for pieces in dressing.pieces(*cell).values() for name, _x, _y in pieces}
    assert {"toy-flood-rim", "toy-flood-sign"} <= names <= pictures_in(THEME.pictures).keys()
