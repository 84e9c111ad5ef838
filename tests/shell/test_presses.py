"""A press belongs to the screen or turn in which it began, and a key works under any layout."""

import pytest

from spielkiste.device.events import BackAsked, GamepadButton, KeyDown, PointerMoved, PointerPressed, PointerReleased
from spielkiste.kniffel.screens.routes import Routes as Kniffel
from spielkiste.shell.input.echoes import ECHO_TICKS
from spielkiste.unicorn.screens.opening import PARTS
from tools.gallery.kniffel import roll


@pytest.fixture
def table(driver):
    driver.open(lambda app: Kniffel(app, seed=3))
    driver.click("start", "start")
    return driver


def test_the_second_half_of_a_double_click_does_not_reach_the_next_screen(table):
    roll(table)
    table.click("kniffel")
    yes = table.widget("yes").rect
    table.click("no")
    game = table.scene.match.game
    zeros = [table.widget(box).rect for box in game.card.open_boxes if not game.card.worth(box, game.dice)]
    spot = next(rect.intersection(yes).centre for rect in zeros if rect.overlaps(yes))
    table.hasty = True
    table.wait(ECHO_TICKS)
    table.click_at(spot)
    table.wait(8)
    table.click_at(spot)
    assert table.screen == "Message"
    table.wait(ECHO_TICKS)
    table.click_at(spot)
    assert table.scene.match.game.turns == 1


def test_a_double_enter_does_not_roll_for_the_next_player(table):
    roll(table)
    table.point_at(table.widget("chance").rect.centre)
    table.hasty = True
    table.keys("Return", "Return")
    assert (table.scene.match.game.seat, table.scene.match.game.dice) == (1, ())


def test_with_less_motion_a_double_space_spends_one_roll(table):
    table.app.change_settings(lambda settings: setattr(settings, "calm", True))
    table.hasty = True
    table.keys("Space", "Space")
    assert table.scene.match.game.rolls_left == 2


def test_another_key_or_a_click_elsewhere_acts_at_once(driver):
    driver.hasty = True
    driver.click("girders", "help")
    driver.keys("Escape")
    driver.keys("Return")
    assert driver.screen == "Help"


def test_a_child_who_still_hammers_jump_does_not_dismiss_the_finish_screen(driver, own_map):
    driver.drop(own_map)
    driver.hasty, driver.draws = True, False
    driver.key_down("Right")
    for _jump in range(60):
        driver.pad("A")
        driver.wait(10)
    assert driver.screen == "Finish"
    driver.wait(ECHO_TICKS)
    driver.pad("A")
    assert driver.screen != "Finish"


def test_a_key_that_is_held_does_not_repeat_into_the_next_screen(driver):
    driver.click("girders", "editor")
    driver.point_at(driver.widget("test").rect.centre)
    driver.key_down("Return")
    driver.wait(60)
    assert (driver.screen, driver.app.input.holds("accept")) == ("Play", False)


def test_a_press_keeps_its_device(driver):
    events = [GamepadButton(3, "A", True), GamepadButton(7, "A", True), KeyDown("A", "A")]
    presses = [press for event in events for press in driver.app.input.translate(event)]
    assert [(press.device, press.gamepad) for press in presses] == [("pad", 3), ("pad", 7), ("key", None)]


def test_letters_work_under_a_russian_layout_and_are_labelled_as_it_has_them(driver):
    driver.click("girders", "start")
    driver.keys("P")  # lets the time run
    driver.wait(1)
    driver.send(KeyDown("P", "З", stands_in_for="P"))
    assert (driver.scene.paused, driver.app.key_cap("girders.pause")) == (True, "[З]")


@pytest.mark.parametrize("button", ["P", "Start"])
def test_the_button_that_opens_the_pause_menu_closes_it(driver, own_map, button):
    driver.drop(own_map)
    screens = []
    for _press in range(2):
        driver.keys(button) if button == "P" else driver.pad(button)
        screens.append(driver.screen)
    assert screens == ["PauseMenu", "Play"]


def test_enter_goes_on_with_the_opening_and_does_not_skip_it(driver):
    driver.click("unicorn", "start")
    driver.keys("Return")
    assert (driver.screen, driver.scene._part) == ("Opening", PARTS[1])


def test_two_fingers_each_keep_their_own_slider(driver):
    def spot(name, share):
        rect = driver.widget(name).rect
        return driver.in_window((rect.left + rect.width * share, rect.centre_y))

    driver.click("Options")
    driver.send(PointerPressed(1, spot("music", 0.4)))
    driver.send(PointerPressed(2, spot("effects", 0.4)))
    driver.send(PointerMoved(1, spot("effects", 0)))
    driver.send(PointerReleased(1, spot("effects", 0)))
    driver.wait(1)
    assert driver.app.input.pointer_held
    driver.send(PointerMoved(2, spot("music", 1)))
    assert (driver.app.settings.music, driver.app.settings.effects) == (0, 100)


def test_a_double_tap_is_one_press_although_each_tap_is_another_pointer(table):
    table.app.change_settings(lambda settings: setattr(settings, "calm", True))
    table.hasty = True
    at = table.in_window(table.widget("roll").rect.centre)
    for finger in (1, 2):
        table.send(PointerPressed(finger, at))
        table.send(PointerReleased(finger, at))
    assert table.scene.match.game.rolls_left == 2


def test_a_browsers_back_swiped_twice_leaves_the_game_paused(table):
    table.hasty = True
    table.send(BackAsked())
    table.send(BackAsked())
    assert table.screen == "PauseMenu"
