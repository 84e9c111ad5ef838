"""Kniffel by finger, on a tablet and on a phone."""

import pytest

from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.words import rule_of
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens import felt
from spielkiste.kniffel.screens.pad_widgets import LONG_PRESS_TICKS, OpenRow
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.locale import set_language
from tools.gallery.kniffel import choose, roll
from tools.hands import Finger, FingerOnPhone


def sit_down(driver, real_dice=False):
    driver.draws = False
    routes = driver.open(lambda app: Routes(app, seed=3))
    routes.sit_down(routes.games.start([Player("Mia"), Player("Tom")], "d8", Terms(real_dice=real_dice)))
    return driver.scene


def smaller_than_a_fingertip(driver):
    widgets = [widget for widget in driver.scene.widgets if not isinstance(widget, OpenRow)]
    return [widget.name for widget in widgets if min(widget.rect.size) < driver.app.fingertip]


def texts_drawn(driver, monkeypatch):
    texts = []
    with monkeypatch.context() as patch:
        patch.setattr(driver.app.canvas, "text", lambda text, *others, **options: texts.append(text) or 0)
        driver.app.draw()
    return " ".join(texts)


@pytest.fixture
def phone(start):
    return start(kind=FingerOnPhone)


@pytest.fixture
def tablet(start):
    return start(kind=Finger)


def test_on_a_tablet_one_tap_fills_a_box(tablet):
    match = sit_down(tablet).match
    roll(tablet)
    tablet.click("chance")
    assert list(match.game.cards[0].filled) == [Box.CHANCE]


def test_on_a_phone_a_turn_is_played_on_targets_of_a_full_fingertip(phone):
    match = sit_down(phone).match
    roll(phone)
    assert smaller_than_a_fingertip(phone) == []
    phone.click("coach")
    assert smaller_than_a_fingertip(phone) == ["back"]  # any tap beside the coach does the same
    phone.click("back", "chance")
    assert (phone.screen, match.game.cards[0].filled, smaller_than_a_fingertip(phone)) == ("BoxChooser", {}, [])
    phone.click_at(felt.TALL_ROLL_BUTTON.centre)
    assert (phone.screen, match.game.rolls_left) == ("Table", 2)
    choose(phone, "chance")
    assert (phone.screen, list(match.game.cards[0].filled)) == ("Table", [Box.CHANCE])


def test_on_a_phone_real_dice_are_entered_and_corrected_on_large_targets(phone):
    match = sit_down(phone, real_dice=True).match
    assert smaller_than_a_fingertip(phone) == []
    choose(phone, "chance")
    assert smaller_than_a_fingertip(phone) == ["cancel"]
    phone.click("21 points", "correct")
    phone.pick_row("entries", 0)
    phone.click("boxes", "sevens", "21 points")
    assert match.game.cards[0].filled == {Box.SEVENS: 21}


def test_on_a_phone_a_face_in_the_set_up_seats_a_computer(phone):
    phone.draws = False
    phone.click("kniffel", "start")
    assert smaller_than_a_fingertip(phone) == ["start", "phones", "back"]  # these have room around them
    phone.click("face 2", "good", "start")
    assert phone.scene.match.players[1].computer is Strength.GOOD


@pytest.mark.parametrize("kind", [Finger, FingerOnPhone])
def test_a_resting_finger_reads_a_rule_and_fills_no_box(start, monkeypatch, kind):
    driver = start(kind=kind)
    match = sit_down(driver).match
    roll(driver)
    if kind is FingerOnPhone:
        driver.click("chance")
    place = driver.widget("chance").rect.centre
    driver.finger_down(place)
    driver.wait(LONG_PRESS_TICKS)
    driver.finger_up(place)
    assert match.game.cards[0].filled == {}
    assert rule_of(Box.CHANCE) in texts_drawn(driver, monkeypatch)


def test_every_rule_fits_in_large_german(phone):
    set_language("de")
    phone.app.change_preferences(lambda preferences: setattr(preferences, "large_text", True))
    table = sit_down(phone)
    phone.app.draw()
    boxes = [Box.ONES, *table.match.game.rules.lower]
    for box in boxes:
        phone.click_at(table.pad.row(box).centre)
        table.paint(phone.app.canvas, 1)
    roll(phone)
    phone.click("chance")
    for box in boxes:
        phone.finger_down(phone.widget(box).rect.centre)
        phone.scene.paint(phone.app.canvas, 1)
    assert not phone.app.canvas.overflowed


def test_no_key_and_no_click_is_named_to_a_finger(tablet, monkeypatch):
    sit_down(tablet)
    roll(tablet)
    texts = texts_drawn(tablet, monkeypatch)
    tablet.click("menu", "help")
    texts += texts_drawn(tablet, monkeypatch)
    assert "Tap the cup" in texts
    assert "[" not in texts
    assert "click" not in texts.lower()


def test_the_buttons_grow_for_a_finger_only_once_it_is_lifted(driver):
    sit_down(driver)
    driver.finger_down(felt.ROLL_BUTTON.centre)
    driver.wait(2)
    assert driver.widget("roll").rect == felt.ROLL_BUTTON
    driver.finger_up(felt.ROLL_BUTTON.centre)
    driver.wait(1)
    assert (driver.widget("roll").rect, driver.scene.match.game.rolls_left) == (felt.TALL_ROLL_BUTTON, 2)
