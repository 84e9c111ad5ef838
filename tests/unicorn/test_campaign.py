from functools import cache

import pytest

from spielkiste.unicorn.play.bot import fairness
from spielkiste.unicorn.play.campaign import campaign, world_of
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map

every_stage = pytest.mark.parametrize("stage", campaign(), ids=lambda stage: stage.name)
map_at = cache(read_map)


@every_stage
def test_the_recording_finishes_without_a_death_at_a_good_pace(stage):
    level = map_at(stage.path).level
    recording = read_inputs(stage.solution_path, level)
    game = recording.replay(level)
    assert (game.outcome, game.deaths, game.assisted) == ("finished", 0, False)
    assert list(fairness.pacing_faults(level, recording)) == []


@every_stage
def test_the_map_is_long_and_clean_and_leaves_translating_to_the_catalogue(stage):
    file = map_at(stage.path)
    assert (file.warnings, file.level.theme, file.level.width >= 150) == ([], world_of(stage).name, True)
    assert all(sign.text and not sign.translations for sign in file.level.signs)


@every_stage
def test_no_enemy_sees_a_respawn(stage):
    assert list(fairness.ambushes(map_at(stage.path).level)) == []


@every_stage
def test_the_bot_finishes_from_every_checkpoint_with_85_percent_of_the_reach(stage):
    assert list(fairness.dead_ends(map_at(stage.path).level)) == []


@pytest.mark.parametrize("stage", campaign()[1:], ids=lambda stage: stage.name)
def test_holding_right_and_hopping_does_not_win(stage):
    assert not fairness.is_won_by_hopping(map_at(stage.path).level)
