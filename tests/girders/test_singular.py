"""One of a thing is never named in the plural."""

import pytest

from spielkiste.girders.play.stages import Stage
from spielkiste.girders.screens.routes import Routes
from spielkiste.locale import set_language
from tests.girders.sketch import level


@pytest.mark.parametrize(
    ("language", "verdict"),
    [
        ("en", "Yes! This solution has 1 move and gives 1000 points."),
        ("de", "Ja! Diese Lösung hat 1 Zug und bringt 1000 Punkte."),
    ],
)
def test_a_solution_of_one_move(driver, language, verdict):
    set_language(language)
    driver.open(Routes).edit((Stage("Row", level("MD")), None))
    driver.click("check")
    driver.wait_until(lambda: driver.screen == "Message")
    assert driver.scene.message == verdict


def test_a_replay_with_one_mini_and_one_point(spielkiste, tmp_path):
    (tmp_path / "a").write_text("M__")
    (tmp_path / "m").write_text(f"{499 * 60} quit")
    assert spielkiste("girders", "replay", "a", "m").stdout == "Tick 29940: 0 of 1 Mini saved, 1 point\n"


def test_a_line_of_one_character(spielkiste, tmp_path):
    (tmp_path / "a").write_text("M_D\nW\nWWW")
    assert "this line has 1 character instead of 3" in spielkiste("girders", "check", "a").stderr
