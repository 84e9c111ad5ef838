"""Large text hides nothing that there is room for."""

import pytest

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.kniffel.screens.pad import pad_for
from spielkiste.locale import languages, set_language
from spielkiste.shell.drawing import text
from tools.gallery.kniffel import NAMES, sit_down


@pytest.fixture(params=languages())
def large(request, start):
    set_language(request.param)
    driver = start()
    driver.draws = False
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", True))
    return driver


def test_the_key_bar_of_girders_is_never_cut_off(large, monkeypatch):
    large.open(Routes).play(shipped_packs().stages[0], [])
    cut = []
    monkeypatch.setattr(text, "elide", lambda words, style, width: cut.append(words) or words)
    large.keys("Right")
    large.app.draw()
    large.pad("right")
    large.app.draw()
    assert cut == []


@pytest.mark.parametrize(
    ("rules", "players", "seats"),
    [("kids", 3, [0, 1, 2]), ("kids", 6, [0, 1, 2, 3, 4, 5]), ("joker", 3, [0, 1, 2]), ("d8", 5, [4, 0, 1])],
)
def test_a_pad_shows_as_many_players_as_fit(large, rules, players, seats):
    large.click("kniffel", "Start game")
    sit_down(large, NAMES[:players], list(RULE_SETS).index(rules))
    large.click("Start game")
    large.app.draw()
    assert pad_for(large.scene.match).seats == seats
    assert not large.app.canvas.overflowed
