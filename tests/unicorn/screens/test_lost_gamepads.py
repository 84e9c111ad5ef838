"""Two players whose gamepads drop out get their own unicorns back."""

import pygame
import pytest

from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.seats import FIRST, SECOND
from tests.shell.virtual_gamepads import VirtualGamepads

A, B, START = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_START
RIGHT = pygame.CONTROLLER_BUTTON_DPAD_RIGHT
ORDERS = [(FIRST, SECOND), (SECOND, FIRST)]


@pytest.fixture
def driver(start):
    Family(pytest.fail).add("Mia")
    driver = start()
    driver.draws = False
    driver.app.switch_player("first")
    driver.open(Routes).play(campaign()[0])
    return driver


@pytest.fixture
def gamepads(driver):
    with VirtualGamepads(driver) as gamepads:
        yield gamepads


def sit_down(driver, gamepads, makes):
    first, second = map(gamepads.plug_in, makes)
    gamepads.press(first, RIGHT)
    gamepads.press(second, A)
    driver.click("Mia")
    driver.wait(30)
    return [first, second]


def come_back(gamepads, make):
    gamepad = gamepads.plug_in(make)
    gamepads.press(gamepad, A)
    return gamepad


def steered_by(driver, gamepads, gamepad):
    assert driver.screen == "Play"
    driver.wait(60)
    players = driver.scene.game.players
    before = [player.unicorn.x for player in players]
    gamepads.press(gamepad, RIGHT, 5)
    (seat,) = [seat for seat, player in enumerate(players) if player.unicorn.x != before[seat]]
    return seat


@pytest.mark.parametrize("leaving", ORDERS)
@pytest.mark.parametrize("returning", ORDERS)
def test_gamepads_of_two_makes_find_their_unicorns_in_any_order(driver, gamepads, leaving, returning):
    makes = ["Red", "Blue"]
    held = sit_down(driver, gamepads, makes)
    gamepads.unplug(*(held[seat] for seat in leaving))
    for seat in returning:
        assert driver.screen == "Unplugged"
        held[seat] = come_back(gamepads, makes[seat])
    assert [steered_by(driver, gamepads, gamepad) for gamepad in held] == [FIRST, SECOND]


@pytest.mark.parametrize(("early", "late"), ORDERS)
def test_of_two_gamepads_alike_the_first_to_return_is_asked_whose_it_is(driver, gamepads, early, late):
    held = sit_down(driver, gamepads, ["Red", "Red"])
    gamepads.unplug(*held)
    held[early] = come_back(gamepads, "Red")
    driver.click(f"seat {early}")
    held[late] = come_back(gamepads, "Red")
    assert [steered_by(driver, gamepads, gamepad) for gamepad in held] == [FIRST, SECOND]


def test_the_answer_counts_for_the_gamepad_that_gives_it(driver, gamepads):
    gamepads.unplug(*sit_down(driver, gamepads, ["Red", "Red"]))
    second = come_back(gamepads, "Red")
    first = come_back(gamepads, "Red")  # its press picks the first face
    gamepads.press(second, A)
    assert [steered_by(driver, gamepads, gamepad) for gamepad in (first, second)] == [FIRST, SECOND]


@pytest.mark.parametrize("seat", [FIRST, SECOND])
@pytest.mark.parametrize("make", ["Red", "Spare"])
def test_a_lone_lost_gamepad_is_replaced_without_a_question(driver, gamepads, seat, make):
    gamepads.unplug(sit_down(driver, gamepads, ["Red", "Red"])[seat])
    assert steered_by(driver, gamepads, come_back(gamepads, make)) == seat


def test_gamepads_that_drop_out_in_a_menu_find_their_unicorns(driver, gamepads):
    held = sit_down(driver, gamepads, ["Red", "Blue"])
    driver.keys("Escape")
    gamepads.unplug(*held)
    second = come_back(gamepads, "Blue")  # its press resumes the game
    gamepads.press(second, A)
    first = come_back(gamepads, "Red")
    assert [steered_by(driver, gamepads, gamepad) for gamepad in (first, second)] == [FIRST, SECOND]


def test_both_can_go_on_with_keys_and_take_their_gamepads_back_later(driver, gamepads):
    gamepads.unplug(*sit_down(driver, gamepads, ["Red", "Blue"]))
    driver.keys("L")
    driver.wait(1)
    driver.click("Use the keys")
    driver.wait(1)
    assert steered_by(driver, gamepads, come_back(gamepads, "Blue")) == SECOND
    assert steered_by(driver, gamepads, come_back(gamepads, "Red")) == FIRST


def test_a_question_that_is_left_open_leads_back_to_a_way_out(driver, gamepads):
    gamepads.unplug(*sit_down(driver, gamepads, ["Red", "Red"]))
    gamepad = come_back(gamepads, "Red")
    gamepads.press(gamepad, B)
    driver.click("Go on alone")
    assert steered_by(driver, gamepads, gamepad) == FIRST
    assert len(driver.scene.game.players) == 1


def test_a_wrong_answer_can_be_put_right_in_the_menu(driver, gamepads):
    held = sit_down(driver, gamepads, ["Red", "Red"])
    gamepads.press(held[FIRST], START)
    driver.click("Swap unicorns")
    assert [steered_by(driver, gamepads, gamepad) for gamepad in held] == [SECOND, FIRST]
