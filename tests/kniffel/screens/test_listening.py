"""What a screen reader is told of Kniffel."""

import pytest

from spielkiste.device.events import ElementPressed
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.routes import Routes
from tools.gallery.kniffel import choose, play_turn, roll, throw_these
from tools.hands import FingerOnPhone


@pytest.fixture
def listener(start):
    driver = start(kind=FingerOnPhone)
    driver.desktop.traits = driver.desktop.traits._replace(has_mirror=True)
    driver.draws = False
    return driver


def sit_down(driver, other, rules="classic", real_dice=False):
    routes = driver.open(Routes)
    routes.sit_down(routes.games.start([Player("Mia"), other], rules, Terms(real_dice=real_dice)))
    return driver.scene.match


def labels(driver):
    return {widget.name: widget.element().label for widget in driver.scene.widgets}


def test_a_throw_is_told_only_once_the_dice_lie(listener):
    sit_down(listener, Player("Tom"))
    before = listener.scene.spoken
    assert before == ["Mia: 0 points", "Tom: 0 points", "Round 1 of 13", "Mia to play"]
    throw_these(listener, (3, 3, 6, 6, 3))
    assert listener.scene.spoken == before
    assert (labels(listener)["die 3"], labels(listener)["full-house"]) == ("Die 3", "Full house: open")
    listener.wait(60)
    assert listener.scene.spoken == [*before, "Dice: 3, 3, 6, 6, 3.", "2 rolls left."]
    assert (labels(listener)["die 3"], labels(listener)["full-house"]) == ("Die 3 shows 6", "Full house: gives 25")
    listener.click("die 3")
    assert [listener.widget(f"die {number}").element().is_on for number in (2, 3)] == [False, True]


def test_every_entry_is_told_and_can_be_read_on_the_pad_until_it_is_taken_back(listener):
    match = sit_down(listener, Player("{0}", Strength.EASY))
    throw_these(listener, (3, 3, 6, 6, 3))
    listener.wait(60)
    listener.app.receive(ElementPressed("full-house"))
    listener.click("roll")
    listener.wait_until(lambda: not match.computer_is_playing)
    mine, its = listener.scene.spoken[:2]
    assert mine == "Mia writes 25 for Full house."
    assert its.startswith(f"{{0}} writes {match.game.cards[1].total} for ")
    assert labels(listener)["card 1"].startswith("Mia: 25 points. Full house: 25. 63 more for the bonus. Still open: ")
    listener.click("undo")
    assert listener.scene.spoken[:2] == ["The last box is taken back.", "Mia: 0 points"]


def test_real_dice_and_their_corrections_are_told(listener):
    sit_down(listener, Player("Tom"), real_dice=True)
    listener.click("face 2", "face 5")
    assert "Dice: 2, 5." in listener.scene.spoken
    assert all(labels(listener).values())
    choose(listener, Box.CHANCE)
    listener.click("21 points", "correct")
    assert all(labels(listener).values())
    listener.pick_row("entries", 0)
    listener.click("22 points")
    assert listener.scene.spoken[:2] == ["Mia writes 22 for Chance.", "Mia: 22 points"]


def test_every_screen_of_a_game_speaks_and_names_each_widget_differently(listener):
    def check(*clicks):
        listener.click(*clicks)
        named = list(labels(listener).values())
        assert all(named), listener.screen
        assert len(set(named)) == len(named), listener.screen
        assert listener.scene.spoken, listener.screen

    check("kniffel", "start")
    match = sit_down(listener, Player("Tom"), "kids")
    roll(listener)
    check("coach")
    listener.click("back")
    while not match.game.over:
        play_turn(listener)
    listener.wait(1)
    assert listener.scene.spoken[0].startswith("Tom writes ")
    assert listener.scene.spoken[2].startswith("Place 1, ")
    check("review")
    check("back", "pad")
    check("back", "scores")
    check("statistics")
