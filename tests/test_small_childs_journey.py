"""A child who cannot read goes through all three games by touch, and no screen on the way needs its words."""

import itertools

import pytest
from PIL import ImageChops, ImageColor

from spielkiste.geometry import CENTRE, Rect
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import HAND
from spielkiste.shell.widgets.button import Button
from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import campaign
from tools.hands import Finger
from tools.small_child import SmallChild, text_blanked, way_on

HANDS_REACH = 160  # the hand is drawn within a square of this side round the place that it means
LONGEST_GESTURE = 120  # ticks
MOST_BUTTONS = 4


def share_of(colour, picture, within=60):
    wanted = ImageColor.getrgb(colour)
    pixels = picture.getcolors(picture.width * picture.height)
    near = [count for count, pixel in pixels if sum(abs(a - b) for a, b in zip(pixel, wanted, strict=True)) < within]
    return sum(near) / (picture.width * picture.height)


def drawn(driver, rect):
    driver.app.draw()
    return driver.picture(rect.kept_inside(driver.app.canvas.bounds))


def hand_is_seen_at(driver, place):
    """The picture there changes when the hand is left out."""
    around = Rect.at(place, (HANDS_REACH, HANDS_REACH), CENTRE)
    picture = Canvas.picture

    def without_hand(canvas, name, *where, **how):
        if name != HAND.name:
            picture(canvas, name, *where, **how)

    for _look in range(LONGEST_GESTURE // 10):
        with_hand = drawn(driver, around)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Canvas, "picture", without_hand)
            if ImageChops.difference(with_hand, drawn(driver, around)).getbbox():
                return True
        driver.wait(10)
    return False


def check_that_the_way_on_stands_out(driver):
    """It is the largest, alone has the game's colour, and bears a picture. No two buttons look alike."""
    chosen = way_on(driver)
    buttons = [widget for widget in driver.scene.usable() if isinstance(widget, Button)]
    driver.app.draw()
    looks = {button: driver.picture(button.rect.grown(-16, -16)) for button in buttons}
    colour = driver.scene.theme.primary.bottom
    coloured = [button for button in buttons if share_of(colour, looks[button], within=90) > 0.3]
    largest = max(buttons, key=lambda button: button.rect.width * button.rect.height)
    assert (coloured, largest, len(buttons) <= MOST_BUTTONS) == ([chosen], chosen, True), driver.screen
    assert share_of("#ffffff", looks[chosen]) > 0.005, driver.screen
    for one, other in itertools.combinations(buttons, 2):
        assert looks[one].tobytes() != looks[other].tobytes(), driver.screen


class Journey:
    """Checks each kind of screen, with its text blanked, when the child first presses something on it."""

    def __init__(self, driver):
        self.driver = driver
        self.child = SmallChild(driver)
        self.checked = set()
        self.screens = []

    def go_until(self, is_done):
        driver = self.driver
        for places in self.child.play_until(is_done):
            self.screens.append(driver.screen)
            kind = (driver.scene.theme.name, driver.screen, bool(driver.scene.pointed_at))
            if kind not in self.checked:
                self.checked.add(kind)
                self._check(places)

    def _check(self, places):
        driver = self.driver
        with text_blanked():
            driver.app.draw()
            driver.wait(15)  # until the screen before it has faded
            if driver.scene.pointed_at:
                assert all(hand_is_seen_at(driver, place) for place in places), driver.screen
            else:
                check_that_the_way_on_stands_out(driver)

    def open_game(self, name):
        """The boxes are told apart by their covers."""
        self.driver.app.return_to(self.driver.app.scenes[0])
        self.driver.click(name)


@pytest.fixture
def journey(start):
    driver = start((800, 600), kind=Finger)
    driver.click("players", "New player", "small", "Done")
    driver.draws = False
    return Journey(driver)


def test_a_small_child_gets_through_the_nursery_a_kniffel_game_and_the_first_unicorn_level(journey, spielkiste):
    driver = journey.driver
    journey.open_game("girders")
    journey.go_until(lambda: driver.screen == "SmallEnd" and driver.app.scenes[-2].stage.name == "puzzle-2-gentle")
    journey.open_game("kniffel")
    journey.go_until(lambda: driver.scene.shows_a_result)
    journey.open_game("unicorn")
    journey.go_until(lambda: driver.scene.shows_a_result)

    assert Family(pytest.fail).current.is_small
    progress = spielkiste("progress", "--json").json
    assert list(progress["girders"]) == [stage.name for stage in shipped_packs().nursery.stages]
    assert (progress["kniffel"]["games"], list(progress["unicorn"])) == (1, [campaign()[0].name])
    assert {game for game, _screen, has_hand in journey.checked if has_hand} == {"girders", "kniffel", "unicorn"}
