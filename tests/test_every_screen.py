import itertools
import os

import pytest

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes
from spielkiste.kniffel.screens.entries import NumberKey
from spielkiste.locale import languages, set_language
from spielkiste.shell.widgets.button import Button
from tools.gallery import TOURS, visit
from tools.gallery.girders import ways_from
from tools.hands import HANDS, arrows_from

WALKS = [("mouse", "de", False), ("keyboard", "de", True), ("gamepad", "en", True)]
if os.environ.get("EVERY_WALK"):
    WALKS = list(itertools.product(HANDS, languages(), (False, True)))


@pytest.mark.parametrize(("hand", "language", "large"), WALKS)
@pytest.mark.parametrize("tour", TOURS)
def test_one_device_is_enough_no_text_overflows_and_every_widget_is_big_enough(start, tour, hand, language, large):
    set_language(language)
    driver = start(kind=HANDS[hand])
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
    for shot in visit(tour, driver):
        form = driver.scene
        buttons = [
            widget for widget in form.widgets if isinstance(widget, Button) and driver.screen != "ScreenKeyboard"
        ]
        assert [button.name for button in buttons if not (button.icon or isinstance(button, NumberKey))] == [], shot
        assert not driver.app.window.canvas.overflowed, shot
        assert [widget.name for widget in form.widgets if widget.rect.height < 44] == [], shot
        if not form.hover_only:  # a level in play has keys of its own instead
            assert set(arrows_from(form)) == {widget.name for widget in form.usable()}, shot


def test_the_hand_gets_from_every_socket_and_mini_of_the_campaign_to_every_other(driver):
    for stage in shipped_packs().stages:
        driver.open(Routes).play(stage)
        play = driver.scene
        targets = play.builder.targets(play.game, play.board.view)
        sockets = {cell: targets[cell] for cell in stage.level.sockets}
        for reachable in (targets, sockets):
            assert all(ways_from(cell, reachable).keys() == reachable.keys() for cell in reachable), stage.name
