import pygame
import pytest

from spielkiste.girders.play.draft import BLANK, levels_folder
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.moves import Build
from tools.gallery.girders import click_cell


@pytest.fixture
def editing(driver):
    driver.click("girders", "Editor")
    return driver


def stroke(driver, *cells, button=pygame.BUTTON_LEFT):
    driver.drag([driver.scene.sheet.board.view.rect(cell).center for cell in cells], button)
    driver.wait(1)


def test_a_hint_shows_the_next_girder_then_the_solution_and_bars_the_high_score(driver):
    driver.click("girders", "Level", shipped_packs().stages[3].name)
    play = driver.scene
    first, second, *_ = [
        {move.one, move.other} for _, move in shipped_packs().stages[3].solution() if isinstance(move, Build)
    ]
    driver.keys("H", "Return")
    assert set(play.round.hinted_girder.ends) == first
    for socket in first:
        click_cell(driver, socket)
    driver.wait(1)
    driver.keys("H")
    assert set(play.round.hinted_girder.ends) == second
    driver.keys("H")
    driver.wait_until(lambda: driver.scene.game.all_saved)
    driver.keys("Escape", "Escape")
    assert not driver.widget("Save high score").enabled


def test_the_solver_supplies_the_hint_for_a_level_of_ones_own(driver, tmp_path):
    (tmp_path / "own.txt").write_text("M______D\nWS____SW\nWWXXXXWW")
    driver.drop(tmp_path / "own.txt")
    driver.click("Start", "Hint", "Show a hint")
    driver.wait_until(lambda: driver.scene.round.hinted_girder)
    assert driver.scene.round.hinted_girder.ends == ((1, 1), (6, 1))


def test_a_drag_paints_a_line_that_is_one_step_of_undo(editing):
    draft = editing.scene.draft
    editing.click("COIN")
    stroke(editing, (2, 0), (6, 0))
    stroke(editing, (3, 0), button=pygame.BUTTON_RIGHT)
    assert draft.level.rows[0] == "__C_CCC_________"
    editing.keys("Z", "Z", modifiers=pygame.KMOD_LCTRL)
    assert draft.level == BLANK
    editing.click("Redo")
    assert draft.level.rows[0] == "__CCCCC_________"


def test_a_gamepad_paints_and_changes_the_brush(editing):
    editing.pad("A", "right", "RB", "A")
    assert editing.scene.draft.level.rows[0].startswith("WS_")


def test_resizing_keeps_the_floor(editing):
    editing.click("Wider", "Shorter", "Shorter")
    assert editing.scene.draft.level.rows == tuple(row + "_" for row in BLANK.rows[2:])


def test_saving_writes_plain_text_and_asks_before_replacing(editing):
    editing.click("Save")
    editing.type("Brücke")
    editing.keys("Return")
    file = levels_folder() / "Brücke.txt"
    assert file.read_text() == "\n".join(BLANK.rows) + "\n"
    stroke(editing, (0, 0))
    editing.click("Save", "Save", "No")
    assert file.read_text()[0] == "_"
    editing.click("Save", "Yes")
    assert file.read_text()[0] == "W"


def test_unsaved_work_survives_a_crash_and_is_not_replaced_unasked(editing, start):
    stroke(editing, (0, 0))
    editing.app.scenes.clear()
    driver = start()
    driver.click("girders", "Editor", "New level", "No")
    assert driver.scene.draft.level.rows[0][0] == "W"


def test_test_play_comes_back_and_the_solver_says_whether_it_can_be_won(editing):
    editing.click("Test play")
    editing.keys("Escape")
    editing.click("EMPTY")
    stroke(editing, (14, 6))
    editing.click("Can this be won?")
    editing.wait(2)
    assert editing.scene.message == "This level cannot be won: there is no door."
