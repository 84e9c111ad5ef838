import pytest

from spielkiste.device.protocol import Traits
from spielkiste.girders.listing import LISTING
from spielkiste.girders.play import highscores
from spielkiste.girders.play.codes import code_of, pasted_parcel
from spielkiste.girders.play.draft import BLANK, levels_folder
from spielkiste.girders.play.my_levels import my_level_files
from spielkiste.girders.play.tags import Tag
from spielkiste.girders.rules.level import Level
from spielkiste.girders.screens.routes import Routes
from spielkiste.storage.level_codes import link_to

ADDRESS = "https://example.org/spielkiste/"
LEVEL = Level(("M______D", "WS____SW"))


@pytest.fixture
def browser(driver):
    driver.desktop.traits = Traits(has_folders=False, address=ADDRESS)
    driver.downloads = []
    driver.desktop.download = driver.downloads.append
    driver.draws = False
    return driver


def test_a_level_is_copied_as_a_link(browser):
    copied = []
    browser.desktop.copy_text = lambda text, done: (copied.append(text), done(True))
    browser.open(Routes).edit()
    browser.click("Copy level")
    assert copied == [f"{ADDRESS}#{code_of(BLANK, Tag('My level'))}"]
    assert "link" in next(iter(browser.app.notices.showing))


@pytest.mark.parametrize(
    "address", [ADDRESS, "http://gird1.example/gird9paa/a.txt", f"{ADDRESS}?from={code_of(BLANK)}", f"{ADDRESS}#old"]
)
def test_a_link_is_pasted_whatever_its_address_holds(address):
    assert pasted_parcel(f"Try this: {link_to(code_of(LEVEL), address)} #girders").level == LEVEL


def test_a_link_stores_its_level_and_plays_it(browser):
    LISTING.open_code(browser.app, code_of(LEVEL))
    assert [type(scene).__name__ for scene in browser.app.scenes[1:]] == ["MainMenu", "Play"]
    assert (browser.scene.stage.level, len(my_level_files())) == (LEVEL, 1)


@pytest.mark.parametrize("code", [code_of(LEVEL)[:-6], "top"])
def test_a_bad_link_is_refused(browser, code):
    LISTING.open_code(browser.app, code)
    assert "missing or changed" in browser.scene.message
    browser.click("OK")
    assert (browser.screen, my_level_files()) == ("MainMenu", [])


def test_a_dropped_level_is_saved_into_my_levels_and_downloaded(browser, tmp_path):
    dropped = tmp_path / "Turm.txt"
    dropped.write_text("M_D\n")
    browser.open(Routes).edit()
    browser.drop(dropped)
    browser.click("Wider", "Save", "Download")
    saved = levels_folder() / "Turm.txt"
    assert (dropped.read_text(), saved.read_text(), browser.downloads) == ("M_D\n", "M_D_\n", [saved])
    assert browser.scene.draft.file_named(str(tmp_path / "Other")).parent == levels_folder()
    browser.click("Back", "Level", "My levels", "change Turm", "Download", "Editor")
    assert (browser.downloads, browser.scene.draft.file) == ([saved, saved], saved)


def test_the_list_that_is_shown_is_downloaded(browser):
    file = highscores.highscore_file("Turm")
    highscores.add_entry(file, highscores.Entry(900, 1, 1), pytest.fail)
    browser.open(Routes).show_scores()
    browser.click("Download")
    assert browser.downloads == [file]


def test_every_widget_has_a_label(browser):
    def unlabelled():
        return [widget.name for widget in browser.scene.widgets if not widget.element().label]

    LISTING.open_code(browser.app, code_of(LEVEL))
    assert unlabelled() == []
    for way in (
        ["Level"],
        ["Level", "My levels", "change Received 1"],
        ["Puzzles"],
        ["High scores"],
        ["Editor", "Save"],
    ):
        browser.open(Routes)
        for name in way:
            browser.click(name)
            assert unlabelled() == []
