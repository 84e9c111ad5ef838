"""What the camera and the HUD show of the shipped fights."""

from itertools import groupby

import pytest

from spielkiste.geometry import Rect
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import with_part
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses.kinds import body_of
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.screens.boss_plates import BossBar, banner_of, bar_of
from spielkiste.unicorn.screens.camera import Camera
from spielkiste.unicorn.screens.look import TILE

STAGES = [stage for stage in campaign() if stage.is_boss]
every_boss = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
HUD_HEIGHT = 62


def recorded(stage):
    recording = read_inputs(stage.solution_path, read_map(stage.path).level)
    game = recording.start()
    while game.outcome == "playing":
        recording.step(game)
        yield game


@every_boss
@pytest.mark.parametrize("height", [720, 960])
def test_a_warning_shows_the_boss_and_where_it_aims_below_the_hud(stage, height):
    camera, seen = None, 0
    for game in recorded(stage):
        camera = camera or Camera(game, Rect(0, 0, 1280, height))
        camera.follow(game)
        boss = game.boss
        if boss and boss.act is Act.WARNING and boss.ticks >= 10:
            body = body_of(boss, game.world)
            places = [(body.left, body.top), (body.right, boss.y)]
            places += [hazard.end for hazard in boss.hazards][:1]
            for x, y in places:
                assert 0 < 640 + (x - camera.centre.x) * TILE < 1280
                assert HUD_HEIGHT < height / 2 + (y - camera.centre.y) * TILE < height
            seen += 1
    assert seen >= 6 * 50


@every_boss
def test_the_bar_fills_once_and_is_seen_to_drain_at_each_blow_between_two_banners(stage):
    lengths, banners = [], []
    for game in recorded(stage):
        bar, banner = bar_of(game), banner_of(game)
        lengths.append(bar and bar.phases_left + bar.draining)
        banners.append(banner and banner[0].words)
    shown = [list(run) for is_shown, run in groupby(lengths, lambda length: length is not None) if is_shown]
    assert len(shown) == 1
    draining = shown[0][shown[0].index(3) :]
    assert draining == sorted(draining, reverse=True)
    assert {2.5, 2, 1.5, 1, 0.5, 0} <= set(draining)
    name, cheer = (words for words, _run in groupby(banners) if words)
    assert (stage.boss in name.lower(), cheer) == (True, "Hooray, you have won!")


def test_after_a_respawn_the_bar_still_lacks_the_phases_that_were_won():
    level = read_map(STAGES[0].path).level
    bars = [bar_of(Game(level, cell)) for cell in sorted(level.cells(Thing.CHECKPOINT))]
    assert bars == [BossBar("van", 2), BossBar("van", 2), BossBar("van", 1), None]


def test_a_boss_with_only_its_last_phase_has_a_bar_of_one_piece():
    game = Game(with_part(blank_level(), new_part("tower", (20, 12))))
    while not (bar_of(game) and bar_of(game).phases_left == 1):
        game.step(frozenset({Button.SHIELD, Button.RIGHT} if game.tick < 120 else {Button.SHIELD}))
        assert game.tick < 600
    assert bar_of(game) == BossBar("tower", 1, phases=1)
