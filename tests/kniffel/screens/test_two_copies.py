import pytest

from spielkiste.device.events import FocusChanged
from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.family import Family


@pytest.mark.parametrize(("plays_on", "screen"), [(False, "Table"), (True, "MainMenu")])
def test_a_table_gives_way_when_its_game_has_gone_on_in_another_copy(driver, plays_on, screen):
    routes = driver.open(Routes)
    routes.sit_down(routes.games.start([Player("Mia")], "kids"))
    driver.send(FocusChanged(False))
    elsewhere = SavedGames(Family(pytest.fail)).resume()
    if plays_on:
        elsewhere.want(0, wishes.Throw())
    driver.send(FocusChanged(True))
    assert (driver.screen, bool(driver.app.notices.showing)) == (screen, plays_on)
    if plays_on:
        driver.click("resume")
    assert driver.scene.match.game.dice == elsewhere.game.dice
