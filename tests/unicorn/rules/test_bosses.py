import re

import pytest

from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Yard
from tests.unicorn.sketch import FLOOR, level, played, trace, when

ROAD = level(".U", yards=(Yard("van", 3, (4, FLOOR), 2, 110),))


@pytest.mark.parametrize("stage", [stage for stage in campaign() if stage.is_boss], ids=lambda stage: stage.name)
def test_a_boss_weakens_before_each_blow_and_a_checkpoint_lies_between_the_phases(stage):
    game = Game(read_map(stage.path).level)
    recording, told = read_inputs(stage.solution_path, game.level), ""
    letters = {"BOSS_WEAK": "w", "BOSS_HIT": "H", "BOSS_BEATEN": "B", "CHECKPOINT": "c"}
    while game.outcome == "playing":
        told += "".join(letters.get(event.what.name, "") for event in recording.step(game))
    assert re.fullmatch("c*(w+Hc+){2}w+B", told)


def test_the_van_stays_on_the_heels_of_a_unicorn_that_runs_and_catches_one_that_stops():
    gaps = trace(ROAD, "0 right", 800, of=lambda game: game.players[0].unicorn.x - game.world.bosses[0].x)
    assert all(5 < gap < 8 for gap in gaps[400:])
    assert when("BOSS_WARNS", ROAD, "0 right;300 -")[0] < when("HURT", ROAD, "0 right;300 -")[0] - 55


def test_gum_stops_the_van_only_at_the_dead_end():
    spit = "0 right;105 left pink;107 -"
    assert when("BOSS_WEAK", level(".U", yards=(Yard("van", 1, (4, FLOOR), 2, 60),)), spit) == []
    assert when("BOSS_WEAK", level(".U", yards=(Yard("van", 1, (4, FLOOR), 2, 25),)), spit)


@pytest.mark.parametrize("kind", ["tower", "airship"])
def test_a_boss_warns_for_a_second_before_it_fires(kind):
    yard = level(".U", yards=(Yard(kind, 1, (9, FLOOR - 5 * (kind == "airship")), 4, 12),))
    assert when("FIRED", yard)[0] - when("BOSS_WARNS", yard)[0] >= 60


def test_the_horn_alone_does_not_beat_the_tower():
    game = played(level(".U", yards=(Yard("tower", 3, (5, FLOOR), 5, 5),)), "0 horn", 60)
    assert game.world.bosses[0].act.name == "ROAMING"


def test_the_bot_finds_no_way_without_the_button_that_a_level_needs():
    walled = level(*["......w"] * 5, ".U....w..G")
    assert Bot().route(walled).replay().outcome == "finished"
    with pytest.raises(NoRouteError, match="as far as"):
        Bot(without=frozenset({Button.HORN})).route(walled)
