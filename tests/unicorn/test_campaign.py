import io
from functools import cache

import pytest
from PIL import Image

from spielkiste.shell.drawing.sheets import pictures_in
from spielkiste.unicorn.play import fairness
from spielkiste.unicorn.play.badges import Badge, earned_by
from spielkiste.unicorn.play.bot.search import Bot, has_finished
from spielkiste.unicorn.play.campaign import campaign, find_stage, shipped, world_of, worlds
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.look import THEME

every_stage = pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
map_at = cache(read_map)


@every_stage
def test_the_recording_finishes_without_a_death_at_a_good_pace_and_earns_two_badges(stage):
    level = map_at(stage.path).level
    recording = read_inputs(stage.solution_path, level)
    game = recording.replay()
    assert (game.outcome, game.deaths, game.assisted) == ("finished", 0, False)
    assert has_finished(game)
    assert set(earned_by(game, stage)) >= {Badge.NO_HIT, Badge.PAR_TIME}
    assert list(fairness.pacing_faults(level, recording)) == []


@every_stage
def test_the_map_is_long_and_clean_and_leaves_translating_to_the_catalogue(stage):
    file = map_at(stage.path)
    assert (file.warnings, file.level.theme) == ([], world_of(stage).theme)
    assert file.level.width >= 150 or stage.is_bonus
    assert all(sign.text and not sign.translations for sign in file.level.signs)


@every_stage
def test_no_enemy_sees_a_respawn(stage):
    assert list(fairness.ambushes(map_at(stage.path).level)) == []


def test_the_bot_finishes_from_every_checkpoint_with_85_percent_of_the_reach():
    """`python -m benchmarks.unicorn_bot` does it for every level."""
    assert list(fairness.dead_ends(map_at(find_stage("crumble-creek").path).level, Bot())) == []


@every_stage
def test_the_recording_finishes_with_a_second_unicorn_that_only_asks_to_be_carried(stage):
    level = map_at(stage.path).level
    for_two = Recording(level)
    for change in read_inputs(stage.solution_path, level).changes:
        for_two.add(change.tick, change.held[0], frozenset({Button.PLAY, Button.CARRY}))
    game = for_two.replay()
    assert (game.outcome, game.deaths, game.players[1].unicorn.mode) == ("finished", 0, "carried")
    assert game.tick < stage.par_seconds * SECOND


def test_each_world_ends_with_its_only_boss_in_three_phases():
    for world in worlds():
        yards = [map_at(stage.path).level.yards for stage in world.stages]
        assert (
            [stage.is_boss for stage in world.stages] == list(map(bool, yards)) == [False] * (len(yards) - 1) + [True]
        )
        assert [(yard.kind, yard.phase) for yard in yards[-1]] == [(world.stages[-1].boss, n) for n in (1, 2, 3)]


def test_no_two_levels_have_the_same_theme_sky_and_weather():
    levels = [map_at(stage.path).level for stage in shipped()]
    assert len({(level.theme, level.look.sky, level.look.weather) for level in levels}) == len(levels)


def test_each_level_shows_a_landmark_of_its_own():
    pictures = pictures_in(THEME.pictures)
    shown_by = {}
    for stage in shipped():
        name = f"landmark-{map_at(stage.path).level.look.landmark}"
        assert name in pictures, f"{stage.name} has no landmark"
        picture = Image.open(io.BytesIO(pictures[name].content())).convert("RGBA")
        assert picture.getchannel("A").getbbox(), f"the landmark of {stage.name} is empty"
        owner = shown_by.setdefault(picture.tobytes(), stage.name)
        assert owner == stage.name, f"{stage.name} has the landmark of {owner}"


@pytest.mark.parametrize("stage", campaign()[1:], ids=lambda stage: stage.name)
def test_holding_right_and_hopping_does_not_win(stage):
    assert not fairness.is_won_by_hopping(map_at(stage.path).level)
