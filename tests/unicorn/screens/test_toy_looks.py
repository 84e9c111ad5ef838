"""A timed gate's clock stays in sight, and a flood moves evenly."""

from itertools import pairwise
from math import inf

import pytest

from spielkiste.geometry import Rect
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toys.flood import DRAINING_SPEED, Flood, drain
from spielkiste.unicorn.rules.toys.target import Target
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.toys.flood import surface_shown
from spielkiste.unicorn.screens.toys.gates import RADIUS, room_for_clocks, running_clocks
from spielkiste.unicorn.screens.toys.view import View
from tests.unicorn.sketch import level

SCREEN = Rect(0, 0, 1280, 720)
ROOM = room_for_clocks(SCREEN, 82, None)
TIMED, LASTING = Target((5, 10), 8), Target((7, 10), 0)
GATE = "." * 40 + "g"


def world_with(stuck):
    world = Game(level(GATE, GATE, GATE, "..U" + GATE[3:], toys=[TIMED, LASTING])).world
    world.stuck = stuck
    return world


def test_a_clock_hangs_on_a_gate_that_is_in_view():
    (clock,) = running_clocks(world_with({TIMED: 2 * tuning.SECOND}), (-30 * TILE, 0), ROOM)
    assert clock == ((10.5 * TILE, 9 * TILE), 2, 0.25, None)


@pytest.mark.parametrize(("origin", "toward"), [((0, 0), 0), ((-60 * TILE, 0), 180), ((-30 * TILE, 900), 90)])
def test_a_clock_points_to_a_gate_that_is_out_of_view(origin, toward):
    (clock,) = running_clocks(world_with({TIMED: 100}), origin, ROOM)
    assert clock.toward == toward


@pytest.mark.parametrize("fingertip", [40, 110])
@pytest.mark.parametrize("origin", [(x, y) for x in (-9000, 9000) for y in (-9000, 9000)])
def test_a_clock_keeps_clear_of_the_top_and_of_the_buttons_for_thumbs(origin, fingertip):
    pad = PadLayout(SCREEN, fingertip)
    (clock,) = running_clocks(world_with({TIMED: 100}), origin, room_for_clocks(SCREEN, 82, pad))
    face = Rect.at(clock.at, (0, 0)).grown(2 * RADIUS, 2 * RADIUS)
    assert Rect.between(0, 82, 1280, 720).encloses(face)
    assert not any(face.overlaps(place) for place in pad.places.values())


def test_a_clock_stands_at_0_while_its_gate_waits():
    (clock,) = running_clocks(world_with({TIMED: -50}), (0, 0), ROOM)
    assert (clock.seconds, clock.share) == (0, 0)


def test_a_gate_that_stays_open_has_no_clock():
    assert running_clocks(world_with({TIMED: 100, LASTING: inf}), (0, 0), ROOM) == []


def test_a_draining_flood_sinks_evenly_between_the_ticks():
    flood = Flood(Area(20, 2, 30, 12), 1)
    world = Game(level("..U", toys=[flood])).world
    world.set_off = {flood: -5 * tuning.SECOND}
    surfaces = []
    for _tick in range(5):
        world.advance(0)
        drain(flood, world, [])
        surfaces += [surface_shown(flood, View(world, (0, 0), flood.area, 0, behind)) for behind in (0.5, 0)]
    steps = [later - earlier for earlier, later in pairwise(surfaces)]
    assert steps == pytest.approx([DRAINING_SPEED * tuning.TICK / 2] * 9)
