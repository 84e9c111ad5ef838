import pytest

from spielkiste.girders.play.draft import BLANK, levels_folder
from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.my_levels import my_level_files
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.screens.routes import Routes
from tools.gallery.girders import click_cell


@pytest.fixture
def editing(driver):
    driver.click("girders", "Editor")
    return driver


def stroke(driver, *cells, secondary=False):
    driver.drag([driver.scene.sheet.board.view.rect(cell).centre for cell in cells], secondary)
    driver.wait(1)


def test_hints_come_in_steps_wait_for_the_player_and_bar_the_high_score(driver):
    stage = shipped_packs().named("use-it-twice")
    driver.click("girders", "Level", stage.name)
    round_ = driver.scene.round
    driver.keys("H", "Return")
    nudge, idea = stage.hints_in_words
    assert driver.scene.message == nudge
    driver.click("Tell me more")
    assert driver.scene.message == idea
    driver.click("Show where")
    driver.wait_until(lambda: round_.hints.place)
    driver.keys("H")
    for timed in stage.solution()[:4]:
        driver.wait_until(lambda: round_.move_to_show)
        driver.wait(100)
        assert (round_.game.tick, round_.move_to_show) == timed
        for cell in cells_of(timed.move):
            click_cell(driver, cell)
    driver.keys("H")
    assert driver.screen == "Watch"
    driver.wait_until(lambda: driver.scene.game.all_saved)
    driver.keys("Escape", "Escape")
    assert not driver.widget("Save high score").enabled


def test_the_solver_supplies_the_hint_for_a_level_of_ones_own(driver, tmp_path):
    (tmp_path / "own.txt").write_text("M______D\nWS____SW\nWWXXXXWW")
    driver.drop(tmp_path / "own.txt")
    driver.click("Start", "Hint", "Show a hint")
    driver.wait_until(lambda: driver.scene.round.hints.place)
    assert driver.scene.round.hints.place == (1, 1)


def test_a_failed_check_shows_the_closest_attempt_and_marks_a_coin_out_of_reach(editing):
    editing.scene.open(Stage("Coin", Level(("C_________D", "M_________W", "WWS___SWWSW", "WWWXXXWWWWW"))), None)
    editing.click("Can this be won?")
    editing.wait_until(lambda: editing.screen == "Message")
    assert "One coin was not reached" in editing.scene.message
    editing.click("Closest attempt")
    editing.wait_until(lambda: editing.scene.paused)
    assert editing.scene.game.walkers[0].x // TILE >= 7
    editing.keys("Escape")
    assert list(editing.scene.sheet.marks.values()) == [{(0, 0)}]


def test_a_copied_level_is_pasted_played_and_kept_once(editing):
    editing.click("Copy level", "Back")
    for _time in range(2):
        editing.keys("V", control=True)
        editing.click("Play")
        assert (editing.scene.stage.level, editing.scene.round.is_waiting) == (BLANK, True)
        editing.keys("Escape")
        editing.click("Main menu")
    editing.click("Level", "My levels", "My level")
    assert ([file.name for file in my_level_files()], editing.screen) == (["My level.txt"], "Play")


def test_a_loss_is_taken_back_in_one_press_and_the_bar_drags_along_the_run(driver):
    driver.open(Routes).play(shipped_packs().named("early-shift"))
    play = driver.scene
    driver.wait(200)
    assert (play.game.tick, play.game.score) == (0, 500)
    driver.click("Wake all")
    driver.wait_until(lambda: play.game.lost)
    lost_at = play.game.tick
    driver.click("Back to just before")
    assert (play.game.lost, play.paused, play.game.tick < lost_at) == (0, True, True)
    driver.drag([play.time_bar.rect.left_middle, play.time_bar.rect.centre])
    assert play.game.tick == lost_at
    driver.keys("U")
    assert (play.timeline.moves, play.round.is_waiting) == ([], True)


def test_half_speed_and_zoom(driver):
    driver.click("girders", "Start")
    play = driver.scene
    zoomed = play.board.view.tile
    driver.keys("Z", "S", "P")
    driver.wait(60)
    assert (play.game.tick, zoomed > 55, round(play.board.view.tile)) == (30, True, 50)


def test_a_drag_paints_a_line_that_is_one_step_of_undo(editing):
    draft = editing.scene.draft
    editing.click("COIN")
    stroke(editing, (2, 0), (6, 0))
    stroke(editing, (3, 0), secondary=True)
    assert draft.level.rows[0] == "__C_CCC_________"
    editing.keys("Z", "Z", control=True)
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
