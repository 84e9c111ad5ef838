"""Girders for a small child who does not do as the hand says."""

import random

import pytest

from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.lead import IDLE_TICKS, TRYING_TICKS
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.moves import Build, Clear
from spielkiste.girders.screens.routes import Routes
from spielkiste.storage.family import Family
from tools.gallery.girders import click_cell, play_moves
from tools.hands import Finger, Gamepad, Keyboard
from tools.small_child import SmallChild

NURSERY = shipped_packs().nursery.stages
UNGUIDED = NURSERY[3]


@pytest.fixture(autouse=True)
def child():
    family = Family(pytest.fail)
    family.switch_to(family.add("Mia", small=True))


def playing(start, stage, kind=Finger):
    driver = start(kind=kind)
    driver.draws = False
    driver.open(Routes).play(stage)
    return driver


def follow_the_hand(driver):
    list(SmallChild(driver).play_until(lambda: driver.screen == "SmallEnd", most_looks=1000))


def test_the_hand_comes_when_the_child_does_nothing(start):
    driver = playing(start, UNGUIDED)
    driver.wait(IDLE_TICKS - 10)
    assert (driver.scene.pointed_at, driver.scene.game.tick) == ([], 0)
    driver.wait_until(lambda: driver.scene.pointed_at, most=120)


def test_the_hand_comes_when_the_child_tries_and_tries(start):
    driver = playing(start, UNGUIDED)
    build = next(move for _tick, move in UNGUIDED.solution() if isinstance(move, Build))
    for _try in range(TRYING_TICKS // 300):
        assert driver.scene.pointed_at == []
        driver.click("girders.restart")
        for cell in cells_of(build):
            click_cell(driver, cell)
        driver.wait(300)
    driver.wait_until(lambda: driver.scene.pointed_at, most=120)


def test_the_hand_comes_when_it_is_asked_for_and_costs_only_the_record(start):
    driver = playing(start, UNGUIDED)
    driver.click("girders.hint")
    driver.wait_until(lambda: driver.scene.pointed_at, most=120)
    round_ = driver.scene.round
    follow_the_hand(driver)
    assert (round_.game.all_saved, round_.hinted) == (True, True)


def test_a_child_who_wins_alone_is_not_marked_as_helped(start):
    driver = playing(start, shipped_packs().named("toy-train"))
    round_ = driver.scene.round
    play_moves(driver, round_.stage.solution())
    driver.wait_until(lambda: driver.screen == "SmallEnd")
    assert not round_.hinted


@pytest.mark.parametrize("stage", NURSERY[::3], ids=lambda stage: stage.name)
def test_the_hand_leads_home_after_any_tapping_about(start, stage):
    driver = playing(start, stage)
    play = driver.scene
    dice = random.Random(stage.name)
    for _tap in range(12):
        if driver.scene is play:
            driver.click_at(dice.choice(list(play.builder.targets(play.game, play.board.view).values())).centre)
            driver.wait(dice.randrange(90))
    shown = set()
    for _places in SmallChild(driver).play_until(lambda: driver.screen == "SmallEnd", most_looks=1000):
        shown.add(type(play.shown_move))
    assert (play.game.all_saved, Clear in shown) == (True, False)


def test_the_hand_shows_no_girder_that_would_shut_a_mini_in(start):
    stage = shipped_packs().named("toy-boat")
    driver = playing(start, stage)
    click_cell(driver, cells_of(stage.solution()[-1].move)[0])
    driver.wait(60)
    driver.wait_until(lambda: driver.scene.pointed_at, most=600)
    assert driver.scene.lead.wants_to_go_back


def test_double_taps_build_as_single_ones_do(start):
    driver = playing(start, UNGUIDED)
    for cell in cells_of(UNGUIDED.solution()[0].move):
        click_cell(driver, cell)
        click_cell(driver, cell)
    assert len(driver.scene.game.terrain.girders) == 1


def test_the_main_key_alone_does_what_the_hand_shows(start):
    driver = playing(start, NURSERY[2], Keyboard)
    play = driver.scene
    while play.round.sleepers:
        driver.wait_until(lambda: play.pointed_at, most=60)
        driver.wait(1)
        driver.press("girders.choose")
    driver.wait_until(lambda: play.game.over)
    assert (play.game.all_saved, play.round.hinted) == (True, False)


def test_a_lost_mini_is_no_defeat(start):
    stage = shipped_packs().named("first-bridge")
    driver = playing(start, stage)
    click_cell(driver, cells_of(stage.solution()[-1].move)[0])
    driver.wait_until(lambda: driver.scene.game.lost)
    driver.wait(200)
    assert (driver.screen, driver.scene.pointed_at) == ("SmallPlay", [driver.widget("girders.undo").rect.centre])
    follow_the_hand(driver)


def test_a_gamepad_goes_back_by_its_main_button(start):
    stage = shipped_packs().named("first-bridge")
    driver = playing(start, stage, Gamepad)
    driver.press("right")
    click_cell(driver, cells_of(stage.solution()[-1].move)[0])
    driver.wait_until(lambda: driver.scene.lead.wants_to_go_back)
    driver.press("girders.choose")
    assert driver.scene.game.lost == 0


def test_no_figure_is_drawn_while_the_child_plays(start):
    driver = playing(start, UNGUIDED)
    play = driver.scene
    written = []
    original = driver.app.canvas.text
    driver.app.canvas.text = lambda text, *place, **how: written.append(text) or original(text, *place, **how)
    for _tick, move in UNGUIDED.solution():
        for cell in cells_of(move):
            click_cell(driver, cell)
            driver.app.draw()
    while not play.game.over:
        driver.wait(20)
        driver.app.draw()
    assert written
    assert [text for text in written if any(map(str.isdigit, text))] == []
