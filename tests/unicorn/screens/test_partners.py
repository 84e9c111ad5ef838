"""Either of two can lead, and neither is lost from view."""

import pytest

from spielkiste.geometry import Vector
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.progress import Assists
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.tuning import LIVES
from spielkiste.unicorn.screens import props
from spielkiste.unicorn.screens.routes import Routes
from tests.unicorn.screens.test_going_on import RIVER, on
from tests.unicorn.sketch import level
from tools.gallery.unicorn import follow_recording


def join(driver):
    driver.keys("J")
    driver.click("Guest")
    driver.wait(1)


@pytest.fixture
def play(driver):
    """The second has the lead."""
    driver.open(Routes).play_map(*on(level("....U")))
    join(driver)
    driver.key_down("L")
    driver.wait(90)
    driver.key_up("L")
    assert driver.scene.game.leader.seat == 1
    return driver.scene


def modes(play):
    return [player.unicorn.mode for player in play.game.players]


@pytest.mark.parametrize(
    ("keys", "wanted"), [("N", ["ground", "carried"]), ("Q", ["carried", "ground"]), ("QN", ["ground", "carried"])]
)
def test_either_can_be_carried_whoever_leads_but_never_both(driver, play, keys, wanted):
    driver.keys(*keys)
    driver.wait(120)
    assert modes(play) == wanted
    assert len([player for player in play.game.players if Button.CARRY in player.held]) == 1


def test_to_the_checkpoint_takes_both_though_the_first_is_carried(driver, play):
    driver.keys("Q")
    driver.wait(2)
    driver.keys("Escape")
    driver.click("retry", "yes")
    driver.wait(70)
    assert (play.game.lives, play.game.players[0].unicorn.x) == (LIVES - 1, pytest.approx(4.5, abs=1.5))


def test_to_the_checkpoint_waits_for_the_end_of_a_rescue(driver):
    routes = driver.open(Routes)
    routes.career.participants[0].set_assists(Assists(rescue=True))
    routes.play_map(*on(RIVER))
    game = driver.scene.game
    driver.key_down("Right")
    driver.wait_until(lambda: game.leader.is_being_rescued)
    driver.key_up("Right")
    driver.keys("Escape")
    driver.click("retry", "yes")
    driver.wait(300)
    assert (game.deaths, game.leader.unicorn.x) == (1, 6.5)


def seats_out_of_view(play):
    canvas = play.app.canvas
    origin = play.camera.origin(canvas, 0)
    places = {each.seat: props.on_canvas(origin, *each.unicorn.centre) for each in play.game.players}
    return [seat for seat, place in places.items() if not canvas.bounds.contains(place)]


def test_in_every_frame_of_a_run_a_unicorn_out_of_view_has_an_arrow(driver):
    driver.open(Routes).play(find_stage("soda-rocket"))
    play = driver.scene
    driver.keys("J")
    driver.click("Guest")
    frames = []

    def check(game):
        if seats := seats_out_of_view(play):
            play.paint(driver.app.canvas, 1)
            frames.append([arrow.seat for arrow in play.arrows] == seats)
        return len(frames) >= 20

    follow_recording(driver, check)
    assert set(frames) == {True}


@pytest.mark.parametrize("size", [(974, 450), (800, 600)])
def test_an_arrow_points_at_its_unicorn_and_keeps_clear_of_the_hud_the_pad_and_a_sign(start, size):
    driver = start(size)
    driver.open(Routes).play(find_stage("first-gallop"))
    play = driver.scene
    join(driver)
    driver.finger_down((640, 300))
    assert play.pad_layout is not None
    second = play.game.players[1].unicorn
    taken = [play.notice_place, *(widget.rect for widget in play.widgets)]
    taken += [rect for rect, _plate in play.hud._plates(play.game)]
    x, y = play.camera.centre
    for across, down in [(across, down) for across in (-40, -10, 0, 10, 40) for down in (-30, 30)] + [(40, 0)]:
        second.x, second.y = x + across, y + down
        driver.app.draw()
        (arrow,) = play.arrows
        assert driver.app.canvas.bounds.encloses(arrow.place)
        assert [rect for rect in taken if rect.overlaps(arrow.place)] == []
        way = Vector(*props.on_canvas(play.camera.origin(driver.app.canvas, 0), *second.centre))
        assert arrow.degrees == pytest.approx((way - Vector(*arrow.place.centre)).angle, abs=1)
