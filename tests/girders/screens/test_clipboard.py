from unittest import mock

import pygame
import pytest

from spielkiste.girders.play.codes import code_of
from spielkiste.girders.play.my_levels import my_level_files
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens.routes import Routes


@pytest.fixture
def editor(driver):
    driver.open(Routes).edit(None)
    return driver


@pytest.mark.parametrize(("key", "call"), [("C", "put_text"), ("V", "get_text")])
def test_a_busy_clipboard_is_told_and_the_app_goes_on(editor, key, call):
    with mock.patch.object(pygame.scrap, call, side_effect=pygame.error("Couldn't open clipboard")):
        editor.keys(key, control=True)
    assert "using the clipboard" in editor.scene.message
    assert not editor.app.notices.showing
    editor.click("OK")
    assert editor.screen == "Editor"


def test_a_code_among_bytes_that_are_no_utf_8_is_pasted(editor):
    level = shipped_packs().stages[0].level
    content = f"Für dich: {code_of(level)}".encode("cp1252")
    with mock.patch.object(pygame.scrap, "get_text", side_effect=content.decode):
        editor.keys("V", control=True)
    assert editor.scene.draft.level == level


def test_pasted_prose_is_refused_and_not_stored(driver):
    driver.click("girders", "levels", "My levels")
    with mock.patch.object(pygame.scrap, "get_text", return_value="Wann kommt Mama denn heim?"):
        driver.click("Paste a level")
    assert "neither a level code" in driver.scene.message
    assert my_level_files() == []
