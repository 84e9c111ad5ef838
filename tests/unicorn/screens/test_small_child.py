from dataclasses import replace

import pytest

from spielkiste.shell.widgets.button import Button as ScreenButton
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.hand import scout
from spielkiste.unicorn.play.hand.stuck import StuckWatch
from spielkiste.unicorn.play.progress import Assists
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.ending import Lesson
from spielkiste.unicorn.screens.opening import CHEWING, PUFFING
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.story import ticks_to_read
from tools.gallery.unicorn import follow_hand
from tools.hands import Finger, Gamepad, Keyboard

ALL_ON = Assists(speed=75, endless_lives=True, no_damage=True, rescue=True)


@pytest.fixture
def child(start):
    def child(kind=Finger):
        driver = start(kind=kind)
        driver.draws = False
        driver.app.switch_player(driver.app.family.add("Lea", small=True).id)
        return driver

    return child


def in_level(driver, number=0):
    driver.open(Routes).play(campaign()[number])
    return driver.scene


def press_the_way_on(driver):
    (way_on,) = [each for each in driver.scene.widgets if isinstance(each, ScreenButton) and each.is_primary]
    assert way_on.rect.height >= 140
    driver.click(way_on.name)


def hold_where_it_points(driver, delay):
    play = driver.scene
    seen = [[]] * delay
    fingers = {}
    for tick in range(30_000):
        if driver.scene is not play:
            return
        seen.append(play.pointed_at)
        wanted = seen.pop(0)
        for place in fingers.keys() - set(wanted):
            driver.finger_up(place, fingers.pop(place))
        for index, place in enumerate(wanted, 1):
            if place not in fingers:
                fingers[place] = 10 * tick + index
                driver.finger_down(place, fingers[place])
        driver.app.tick()


@pytest.mark.parametrize("delay", [0, 30])
def test_the_way_on_and_the_hand_lead_from_the_launcher_through_the_first_level(child, delay):
    driver = child()
    driver.click("unicorn")
    for _screen in range(6):  # the menu, and the pages of the story
        press_the_way_on(driver)
    play = driver.scene
    hold_where_it_points(driver, delay)
    assert driver.screen == "SmallFinish"
    assert (play.game.deaths, play.run.entry.assisted) == (0, True)
    assert play.run.recording.replay().score == play.game.score
    press_the_way_on(driver)
    assert driver.scene.run.stage is campaign()[1]
    driver.open(Routes)
    press_the_way_on(driver)
    assert driver.scene.run.stage is campaign()[1]


@pytest.mark.parametrize("kind", [Keyboard, Gamepad])
def test_the_game_waits_for_what_is_shown_and_something_else_plays_on(child, kind):
    driver = child(kind)
    play = in_level(driver)
    driver.wait_until(lambda: play.guide.asked)
    driver.wait(200)
    assert (play.game.tick, play.guide.asked, play.pointed_at) == (0, {Button.RIGHT}, [])
    follow_hand(driver, until=lambda: Button.JUMP in play.guide.asked)
    x = play.game.leader.unicorn.x
    driver.hold("unicorn.left")
    driver.wait(30)
    assert not play.guide.is_out
    assert play.game.leader.unicorn.x < x - 1
    driver.hold("unicorn.left", False)
    driver.wait(125)
    assert play.guide.is_leading


def test_one_tap_makes_the_whole_jump(child):
    driver = child(Keyboard)
    play = in_level(driver)
    follow_hand(driver, until=lambda: Button.JUMP in play.guide.asked)
    end = play.game.tick + len(play.guide.stride.script)
    driver.press("unicorn.jump")
    driver.wait(200)
    assert play.game.tick == end


@pytest.mark.parametrize("kind", [Finger, Keyboard, Gamepad])
def test_the_hand_comes_when_it_is_asked_for_and_stays_away_when_it_is_put_away(child, kind):
    driver = child(kind)
    play = in_level(driver, 1)
    ask = (lambda: driver.click("hint")) if kind is Finger else (lambda: driver.press("unicorn.show"))
    driver.wait(60)
    assert not play.guide.is_out
    ask()
    driver.wait(2)
    assert play.guide.is_leading
    ask()
    driver.wait(1000)
    assert not play.guide.is_out


@pytest.mark.parametrize(("held", "ticks"), [(None, 360), ("unicorn.left", 540)])
def test_the_hand_comes_to_a_child_who_is_idle_or_gets_nowhere(child, held, ticks):
    driver = child(Keyboard)
    play = in_level(driver, 1)
    if held:
        driver.hold(held)
    driver.wait(ticks - 10)
    assert not play.guide.is_out
    driver.wait(120)
    assert play.guide.is_leading


def test_two_falls_without_getting_anywhere_count_as_stuck():
    game = Game(read_map(campaign()[0].path).level)
    watch = StuckWatch()
    verdicts = []
    for mode in (Mode.GROUND, Mode.CARRIED, Mode.CARRIED, Mode.GROUND, Mode.DYING):
        game.leader.unicorn.enter(mode)
        watch.note(game, is_idle=False)
        verdicts.append(watch.is_stuck)
    assert verdicts == [False, False, False, False, True]


def test_where_the_hand_finds_no_way_a_ghost_shows_how_once(child, monkeypatch):
    monkeypatch.setattr(scout, "ATTEMPTS", ())
    driver = child()
    play = in_level(driver)
    driver.wait_until(lambda: driver.screen == "ShowMe")
    driver.click("back")
    driver.wait(400)
    assert driver.scene is play
    assert play.game.tick == 300


def test_a_led_run_is_assisted_even_with_all_assists_off(child):
    driver = child(Keyboard)
    Career(driver.app.family).participants[0].set_assists(Assists())
    play = in_level(driver)
    follow_hand(driver, until=lambda: play.game.tick > 5)
    assert play.game.assisted


def test_assists_are_on_while_a_player_is_small_and_the_former_ones_come_back(driver):
    family = driver.app.family

    def as_player(small):
        family.switch_to(family.change(family.current, "Lea", "fox", small=small))
        return Career(family).participants[0]

    assert as_player(small=True).assists == ALL_ON
    as_player(small=True).set_assists(replace(ALL_ON, speed=50))
    assert as_player(small=False).assists == Assists()
    assert as_player(small=True).assists == replace(ALL_ON, speed=50)


def test_assists_that_were_set_by_hand_stay_when_a_player_becomes_small(driver):
    family = driver.app.family
    Career(family).participants[0].set_assists(Assists(rescue=True))
    family.switch_to(family.change(family.current, "Lea", "fox", small=True))
    assert Career(family).participants[0].assists == Assists(rescue=True)


def test_a_sign_is_read_without_key_caps_and_then_the_guidance(child):
    driver = child(Keyboard)
    play = in_level(driver)
    driver.wait(1)
    sign = play.read_aloud
    assert sign == "Welcome! Run with the left arrow and the right arrow, and collect the coins."
    driver.wait(ticks_to_read(sign) + 5)
    assert play.read_aloud == "Go right. Keep pressing!"


def test_a_page_of_the_story_stays_until_it_has_been_read(child):
    driver = child()
    driver.open(Routes)
    press_the_way_on(driver)
    driver.wait(ticks_to_read(CHEWING.caption) - 1)
    assert driver.scene.read_aloud == CHEWING.caption
    driver.wait(1)
    assert driver.scene.read_aloud == PUFFING.caption


def test_the_way_on_alone_teaches_the_t_rex(child):
    driver = child()
    driver.open(Routes).show_ending()
    ending = driver.scene
    while driver.scene is ending:
        press_the_way_on(driver)
        driver.wait(20)
    assert (ending.lesson, driver.screen) == (Lesson.LEARNT, "Credits")
    press_the_way_on(driver)
    assert driver.screen == "MainMenu"
