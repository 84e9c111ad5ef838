"""After the last life."""

from dataclasses import replace

import pytest

from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import Stage, campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.progress import Assists
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.tuning import LIVES
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.sketch import level
from tools.hands import FINGERS, HANDS

RIVER = level("..U...!.............G", floor="##########~~~")
RIGHT, JUMP, PLAY = (frozenset({button}) for button in (Button.RIGHT, Button.JUMP, Button.PLAY))


def on(sketched):
    """A stage and its file."""
    return Stage("sketch", campaign()[0].path), replace(read_map(campaign()[0].path), level=sketched)


def drown(run, *others):
    while run.game.outcome == "playing":
        run.step(RIGHT, *others)


def cross(run, *others):
    while run.game.outcome == "playing":
        run.step(RIGHT | JUMP if 8.5 < run.game.players[0].unicorn.x < 13 else RIGHT, *others)


@pytest.mark.parametrize("for_two", [False, True])
def test_a_run_that_went_on_is_stored_as_assisted_and_replays_to_the_same_end(for_two):
    career, (stage, file) = Career(Family(pytest.fail)), on(RIVER)
    second = [PLAY | RIGHT] if for_two else []
    run = career.start(stage, file)
    for _time in range(2):
        drown(run, *second)
        tick = run.game.tick
        assert run.can_go_on
        run.go_on()
        assert (run.game.tick, run.game.lives, run.game.leader.unicorn.x) == (tick, LIVES, 6.5)
    cross(run, *second)
    replayed = career.best_run(stage, RIVER, for_two=for_two).replay()
    assert (replayed.outcome, replayed.assisted, run.entry.assisted) == ("finished", True, True)
    assert (replayed.tick, replayed.deaths) == (run.game.tick, 2 * LIVES)
    assert [each.unicorn for each in replayed.players] == [each.unicorn for each in run.game.players]


def test_the_ghost_keeps_time_and_a_run_that_went_on_does_not_replace_it():
    career, (stage, file) = Career(Family(pytest.fail)), on(RIVER)
    slow = career.start(stage, file)
    for _tick in range(900):
        slow.step(NONE)
    cross(slow)
    run = career.start(stage, file)
    drown(run)
    run.go_on()
    cross(run)
    assert run.ghost.game.tick == run.game.tick < slow.game.tick
    assert career.best_run(stage, RIVER).changes == slow.recording.changes


def playing(driver, sketched=RIVER):
    routes = driver.open(Routes)
    routes.career.participants[0].set_assists(Assists())
    routes.play_map(*on(sketched))
    play = driver.scene
    play.game.lives = 1
    while not play.game.deaths:
        play.run.step(RIGHT)
    return play


@pytest.mark.parametrize(("hand", "is_small"), [("keyboard", False), ("gamepad", True), ("tablet", True)])
def test_each_device_goes_on_from_the_checkpoint(start, hand, is_small):
    driver = start(kind=(HANDS | FINGERS)[hand])
    driver.app.switch_player(driver.app.family.add("Lea", small=is_small).id)
    play = playing(driver)
    driver.wait_until(lambda: driver.scene is not play)
    driver.click("go-on")
    driver.wait(5)
    assert (driver.scene, play.game, play.running) == (play, play.run.game, True)
    assert (play.game.lives, play.game.assisted, play.game.leader.unicorn.foot) == (LIVES, True, (6.5, 12))


def test_before_the_first_checkpoint_there_is_only_the_fresh_start(driver):
    playing(driver, level("..U.................G", floor="#####~~~"))
    driver.wait_until(lambda: driver.screen == "OutOfLives")
    assert [widget.name for widget in driver.scene.widgets] == ["again", "assists", "map"]


@pytest.mark.parametrize("pause", [8, 45])
def test_hammering_the_jump_button_chooses_nothing(driver, pause):
    play = playing(driver)
    driver.hasty = True
    for _press in range(240 // pause):
        driver.keys("Space")
        driver.wait(pause)
    assert play.game.outcome == "out-of-lives"
    driver.wait(60)
    assert driver.screen == "OutOfLives"
