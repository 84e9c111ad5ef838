"""The camera keeps up with a high flight, and stays calm in a low one."""

import pytest

from spielkiste.geometry import Rect
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.camera import JUMP_ROOM, Camera
from spielkiste.unicorn.screens.look import TILE

SCREEN = Rect(0, 0, 1280, 720)
HALF_HEIGHT = SCREEN.height / TILE / 2
HUD_HEIGHT = 62 / TILE
UP_TO_THE_HORN = 2.2


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_the_unicorn_is_always_in_view_and_below_the_hud(stage):
    recording = read_inputs(stage.solution_path, read_map(stage.path).level)
    game = recording.start()
    camera = Camera(game, SCREEN)
    while game.outcome == "playing":
        recording.step(game)
        camera.follow(game)
        x, y = game.leader.unicorn.foot
        top = camera.centre.y - HALF_HEIGHT
        assert y - UP_TO_THE_HORN > top + HUD_HEIGHT or top < -1.9, game.tick
        assert y < camera.centre.y + HALF_HEIGHT, game.tick
        assert abs(x - camera.centre.x) < SCREEN.width / TILE / 2, game.tick


def rise_of_the_camera(*throws):
    """Each throw begins where the one before it turned."""
    air, ground = bytes(60), bytes([Ground.GROUND]) * 60
    game = Game(Level((air,) * 40 + (ground,) * 10, {(5, 39): (Thing.START,)}))
    unicorn = game.leader.unicorn
    camera = Camera(game, SCREEN)
    before = camera.centre.y
    for speed in throws:
        unicorn.throw_up(speed)
        while unicorn.vy < 0:
            unicorn.vy += tuning.GRAVITY * tuning.TICK
            unicorn.y += unicorn.vy * tuning.TICK
            camera.follow(game)
        camera.follow(game)
    return before - camera.centre.y


def test_it_rests_in_a_jump_gives_way_on_one_pad_and_goes_ahead_on_two():
    pad = tuning.PAD_SPEED**2 / (2 * tuning.GRAVITY)
    assert rise_of_the_camera(tuning.JUMP_SPEED) == pytest.approx(0, abs=0.01)
    assert rise_of_the_camera(tuning.PAD_SPEED) < pad - JUMP_ROOM
    assert rise_of_the_camera(tuning.PAD_SPEED, tuning.PAD_SPEED) > 2 * pad - JUMP_ROOM - 1
