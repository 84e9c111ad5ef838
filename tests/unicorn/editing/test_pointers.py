"""The wheel, a trackpad and a screen reader on the editor's sheet."""

import pytest

from spielkiste.device.events import ElementPressed, Scrolled
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import painted
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.rules.terrain import Ground
from tools.editing import open_editor, point_of


@pytest.fixture
def sheet(driver):
    driver.draws = False
    sheet = open_editor(driver, Draft(blank_level(), lambda level: None)).sheet
    driver.wait(1)
    return sheet


def test_the_wheel_zooms_only_with_control_whether_or_not_that_key_was_heard(driver, sheet):
    driver.point_at(point_of(driver, (8, 8)))
    first, larger = sheet.view.tile, sheet.view.tile_after(1)
    driver.send(Scrolled(-1))
    assert sheet.view.tile == first < larger
    for _move in range(4):
        driver.send(Scrolled(-0.3, control=True))
    assert sheet.view.tile == larger
    driver.key_down("Left Ctrl")
    driver.send(Scrolled(3))
    assert sheet.view.tile == first


def test_a_screen_readers_press_draws_at_the_cursor(driver, sheet):
    driver.press("up", "right", draw=False)
    driver.send(ElementPressed("sheet"))
    assert sheet.draft.level.rows == painted(blank_level(), [(5, 11)], Ground.GROUND).rows
    assert (sheet.toolbox.stroke, sheet.draft.can_undo) == (None, True)
