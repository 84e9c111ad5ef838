"""From the editor into a try or to the robot, and back."""

from types import SimpleNamespace

import pytest

from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.robot import Answer
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.editor.routes import EditorRoutes
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.seats import Seats
from tests.unicorn.test_trying_out import BLANK, pit, wall
from tools.gallery.unicorn_trial import filled
from tools.hands import Finger


def open_editor(driver, level=BLANK):
    driver.draws = False
    career = driver.open(Routes).career
    won = []
    editor = EditorRoutes(driver.app, Draft(level), print, career, won.append, Seats()).editor
    driver.app.push(editor)
    driver.wait(1)
    return SimpleNamespace(editor=editor, sheet=editor.sheet, marks=editor.sheet.marks, won=won, career=career)


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_one_press_leads_into_a_try_and_one_back_to_the_editor_as_it_was(driver):
    made = open_editor(driver)
    made.sheet.cursor = 12, 5
    driver.wait(1)
    before = made.sheet.view.middle, made.sheet.cursor, made.editor.focus.name
    for press, into, back in (driver.keys, "P", "P"), (driver.keys, "P", "Escape"), (driver.pad, "Start", "Start"):
        press(into)
        assert driver.scene.game.leader.unicorn.foot == (12.5, 13)
        press(back)
        assert driver.scene is made.editor
        assert (made.sheet.view.middle, made.sheet.cursor, made.editor.focus.name) == before


def test_only_a_win_from_the_start_is_handed_in_and_nothing_is_stored(driver, home):
    made = open_editor(driver)
    stored = files_in(home)
    for button, wins in ("here", 0), ("play", 1):
        driver.click(button)
        driver.key_down("Right")
        driver.wait_until(lambda: driver.scene is made.editor)
        driver.key_up("Right")
        assert len(made.won) == wins
    (run,) = made.won
    replayed = run.recording.replay()
    assert (replayed.outcome, replayed.tick, replayed.assisted) == ("finished", run.game.tick, False)
    assert files_in(home) == stored


@pytest.mark.parametrize(("button", "x"), [("play", 2.5), ("here", 4.5)])
def test_a_try_goes_on_after_the_last_life(driver, button, x):
    made = open_editor(driver, pit(9))
    driver.click(button)
    play = driver.scene
    driver.key_down("Right")
    driver.wait_until(lambda: play.game.lives == 0)
    driver.key_up("Right")
    driver.wait(90)
    assert (driver.scene, play.running, play.game.lives, play.game.leader.unicorn.x) == (play, True, 3, x)
    driver.click("edit")
    assert len(made.marks.tracks.mishaps) == 3


def test_a_finger_has_the_pad_and_the_pencil(start):
    driver = start(kind=Finger)
    made = open_editor(driver)
    driver.click("play")
    place = driver.scene.pad_layout.places["right"].centre
    driver.finger_down(place)
    driver.wait(30)
    driver.finger_up(place)
    assert driver.scene.game.leader.unicorn.x > 4
    driver.click("edit")
    assert list(made.marks.tracks.dots_near(made.sheet.view))


def test_a_second_player_joins_a_try_and_leaves_it(driver):
    made = open_editor(driver)
    driver.click("play")
    play = driver.scene
    driver.press("unicorn.2-up")
    driver.press("accept")
    driver.wait(5)
    assert len(play.game.players) == 2
    driver.click("alone")
    driver.wait(5)
    assert (len(play.game.players), len(made.career.participants)) == (1, 1)


def test_here_follows_an_edit_at_once(driver):
    made = open_editor(driver)
    made.sheet.cursor = 15, 12
    driver.wait(1)
    made.editor.draft.change(wall(1))
    assert made.marks.here == (15, 11)


def test_the_robots_finding_is_shown_and_holds_only_until_an_edit(driver):
    made = open_editor(driver, filled(BLANK, Ground.GROUND, (24, 3), (25, 12)))
    made.sheet.zoom_by(2)
    driver.click("check")
    driver.wait_until(lambda: driver.scene.robot.finding)
    finding = made.marks.finding
    assert finding.answer is Answer.STUCK
    assert made.sheet.view.middle[0] == pytest.approx(finding.spot[0], abs=0.1)
    driver.click("watch")
    watch = driver.scene
    driver.wait_until(lambda: driver.scene is not watch)
    assert watch.game.tick == finding.ticks
    driver.click("done")
    made.editor.draft.change(BLANK)
    assert made.marks.finding is None
    made.editor.draft.undo()
    assert made.marks.finding is finding


def test_the_robot_can_be_stopped(driver):
    made = open_editor(driver, wall(6))
    middle = made.sheet.view.middle
    driver.click("check")
    made.sheet.view.scroll_by(-100, 0)
    driver.click("stop")
    assert (driver.scene, made.marks.finding, made.sheet.view.middle) == (made.editor, None, middle)


def test_jumping_on_after_the_goal_draws_nothing_on_the_level(driver):
    made = open_editor(driver)
    driver.keys("P")
    driver.key_down("Right")
    driver.wait_until(lambda: driver.scene.run.has_finished)
    driver.key_up("Right")
    for _jump in range(10):
        driver.keys("Space")
        driver.wait(25)
    driver.wait_until(lambda: driver.scene is made.editor)
    assert not made.editor.draft.can_undo
