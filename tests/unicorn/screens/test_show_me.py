"""Who is offered to be shown the way, and from where."""

import pytest

from spielkiste.unicorn.play.campaign import campaign, find_stage
from spielkiste.unicorn.play.demonstration import demonstration
from spielkiste.unicorn.play.headway import NOWHERE_TICKS, RESCUES, Headway
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.sketch import level, platform, ticks


def first_stuck(sketched, inputs, until=4 * NOWHERE_TICKS):
    """The second in which the players count as stuck."""
    headway = Headway()
    for game, events in ticks(sketched, inputs, until):
        headway.note(game, events)
        if headway.is_stuck:
            return game.tick // SECOND
    return None


def test_running_against_a_wall_is_stuck_after_twenty_seconds_and_a_rest_or_a_ride_much_later():
    wall = level("..U#")
    ferry = level("..U", floor="~" * 9, platforms=[platform((2.5, 12), (3, 12))])
    assert first_stuck(wall, "0 right") == 20
    assert first_stuck(wall, "") == 50
    assert first_stuck(ferry, "0 down") >= 59


def test_rescue_after_rescue_is_stuck_at_once():
    headway, rescues = Headway(), 0
    for game, events in ticks(level("..U", floor="####~~~~~~~~~~"), "0 right rescue", NOWHERE_TICKS // 2):
        headway.note(game, events)
        rescues += len([event for event in events if event.what is Happening.CARRIED])
        assert headway.is_stuck == (rescues >= RESCUES)
    assert headway.is_stuck


def solution_of(name):
    stage = find_stage(name)
    return read_inputs(stage.solution_path, read_map(stage.path).level)


def moments(recording):
    game = recording.start()
    while game.outcome == "playing":
        yield game, {event.what for event in recording.step(game)}


@pytest.mark.parametrize("name", ["big-wheel", "the-van", "the-airship"])
def test_ferries_and_fights_take_their_normal_course_without_the_offer(name):
    headway = Headway()
    for game, _happenings in moments(solution_of(name)):
        headway.note(game, game.world.events)
        assert not headway.is_stuck, game.tick


def shown(recording, game):
    """What happens in the demonstration before it comes to the unicorn's place, and whether it then leads on."""
    demo, _recording, until = demonstration(recording, game)
    path, happenings = [], set()
    while demo.outcome == "playing" and demo.tick < until:
        happenings |= {event.what for event in recording.step(demo)}
        path.append(distance(demo.leader.unicorn.foot, game.leader.unicorn.foot))
    assert min(path) < 3 < path[-1]
    return happenings


def stranded_like(recorded):
    """In the same place, but without having done anything."""
    game = Game(recorded.level, recorded.checkpoint)
    game.leader.unicorn.x, game.leader.unicorn.y = recorded.leader.unicorn.foot
    return game


def test_before_a_closed_gate_it_goes_back_to_the_target():
    recording = solution_of("bullseye")
    game = next(
        game
        for game, _happenings in moments(recording)
        if any(distance(tile, game.leader.unicorn.foot) < 2 for tile in game.world.gone)
    )
    assert {Happening.SPAT, Happening.GATE_MOVED} <= shown(recording, stranded_like(game))


def test_where_only_flying_leads_on_it_goes_back_to_the_blue_gum():
    recording = solution_of("up-and-away")
    unicorns = ((game, game.leader.unicorn) for game, _happenings in moments(recording))
    game = next(game for game, unicorn in unicorns if unicorn.mode == "flying" and unicorn.mode_ticks > 3 * SECOND)
    assert {Happening.BLUE_GUM, Happening.CHEWING} <= shown(recording, stranded_like(game))


@pytest.mark.parametrize("name", ["members-only", "soda-fountains"])
def test_whoever_keeps_to_the_recording_is_shown_what_comes_next_also_round_a_hub_or_up_a_tower(name):
    recording = solution_of(name)
    for game, _happenings in moments(recording):
        if game.tick == 2000:
            demo, _recording, until = demonstration(recording, game)
            assert game.tick - 20 * SECOND < demo.tick <= game.tick < until


def test_the_offer_comes_below_a_sign_shows_the_way_and_goes_with_new_ground(driver):
    driver.open(Routes).play(campaign()[0])
    play = driver.scene
    driver.key_down("Down")
    driver.wait(NOWHERE_TICKS - SECOND)
    assert play.widget("show") is None
    driver.wait(2 * SECOND)
    driver.key_up("Down")
    assert play.widget("show").rect.top > play.notice_place.bottom
    for ask in (lambda: driver.click("show"), lambda: driver.keys("T"), lambda: driver.pad("RB")):
        ask()
        assert driver.screen == "ShowMe"
        driver.keys("Escape")
    driver.key_down("Right")
    driver.wait(SECOND)
    assert play.widget("show") is None


def test_for_two_small_children_the_hand_points_at_its_button(driver):
    driver.app.switch_player(driver.app.family.add("Lea", small=True).id)
    driver.open(Routes).play(campaign()[1])
    play = driver.scene
    driver.keys("J")
    driver.click("Guest")
    driver.key_down("Down")
    driver.wait_until(lambda: play.pointed_at)
    assert (play.game.tick // SECOND, play.pointed_at) == (20, [play.widget("hint").rect.centre])
