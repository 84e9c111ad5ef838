import pytest

from spielkiste.commands import game_for_code
from spielkiste.device.events import LinkOpened
from spielkiste.device.protocol import Traits
from spielkiste.launcher.games import GAMES
from spielkiste.unicorn.play import codes
from spielkiste.unicorn.play.codes import Parcel, code_of
from spielkiste.unicorn.screens.sending import paste_level, send_level
from tests.unicorn.test_codes import CODE, GIRDERS_CODE, LABEL, LEVEL, fidgeting, stroll

ADDRESS = "https://example.org/spielkiste/"


@pytest.fixture
def clipboard(driver):
    texts = []
    driver.draws = False
    driver.desktop.copy_text = lambda text, done: (texts.append(text), done(True))
    driver.desktop.paste_text = lambda take: take(texts[-1])
    return texts


def notice(driver):
    return next(iter(driver.app.notices.showing))


def test_a_level_is_sent_with_its_maker_and_run_and_pasted(driver, clipboard):
    parcel = Parcel(LEVEL, LABEL, stroll())
    send_level(driver.app, parcel)
    assert clipboard == [code_of(parcel)]
    assert notice(driver).endswith("The name Jörg travels with it. The run to race goes with it.")
    taken = []
    paste_level(driver.app, taken.append)
    assert [(each.label, each.run.changes) for each in taken] == [(LABEL, parcel.run.changes)]


def test_a_link_is_sent_and_a_run_that_stays_behind_is_told(driver, clipboard):
    driver.desktop.traits = Traits(has_folders=False, address=ADDRESS)
    send_level(driver.app, Parcel(LEVEL, LABEL, fidgeting(3000)))
    assert clipboard == [f"{ADDRESS}#{CODE}"]
    assert notice(driver).endswith("The run to race did not fit in.")


def test_a_level_that_is_too_large_is_not_copied(driver, clipboard, monkeypatch):
    monkeypatch.setattr(codes, "LONGEST_CODE", 100)
    send_level(driver.app, Parcel(LEVEL))
    assert (clipboard, "as a file" in driver.scene.message) == ([], True)


def test_a_bad_link_is_refused(driver, clipboard):
    driver.send(LinkOpened(CODE[:-9]))
    assert "missing or changed" in driver.scene.message


def test_a_link_opens_its_level_from_within_another_game(driver, clipboard):
    driver.click("girders")
    driver.send(LinkOpened(CODE))
    assert [type(scene).__name__ for scene in driver.app.scenes[1:]] == ["MainMenu", "MyLevels", "LevelCard"]
    driver.click("play")
    assert (driver.scene.run.stage.title, driver.scene.run.game.level.rows) == (LABEL.title, LEVEL.rows)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (CODE, "unicorn"),
        (CODE[:30].lower(), "unicorn"),
        ("UNIC7" + CODE[5:], "unicorn"),
        (f"{ADDRESS}?from={GIRDERS_CODE}#{CODE}", "unicorn"),
        (f"{ADDRESS}?from={CODE}#{GIRDERS_CODE}", "girders"),
        ("top", "girders"),
    ],
    ids=range(6),
)
def test_a_link_goes_to_the_game_whose_code_it_has(text, game):
    assert game_for_code(GAMES, text).name == game
