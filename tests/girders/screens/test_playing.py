import pytest

from spielkiste.device.events import FocusChanged
from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Level
from spielkiste.girders.screens.routes import Routes
from spielkiste.locale import languages, set_language
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.fonts import Face
from spielkiste.shell.drawing.text import Style
from spielkiste.storage.family import FIRST
from tests.girders.sketch import level
from tools.gallery.girders import click_cell, play_moves

BRIDGE = "M______D\nWS____SW\nWWXXXXWW\n"


@pytest.fixture
def playing(driver, tmp_path):
    (tmp_path / "Einfach.txt").write_text(BRIDGE)
    driver.drop(tmp_path / "Einfach.txt")
    driver.click("Start")
    return driver


def test_a_level_file_is_chosen_solved_by_mouse_and_its_score_saved_once(driver, tmp_path, monkeypatch):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/Einfach.txt").write_text(BRIDGE)
    monkeypatch.chdir(tmp_path / "levels")
    driver.click("girders", "Level", "Choose a level file")
    driver.click_at(driver.widget("files").row_rect(0).centre)
    driver.click("Start")
    for cell in [(1, 1), (6, 1), (0, 0)]:
        click_cell(driver, cell)
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("Save high score", "Save high score", "Main menu", "High scores")
    assert highscores.highscore_file("Einfach").read_text() == "988,1/1\n"
    assert driver.scene.lists.entries == [(988, 1, 1)]


@pytest.mark.parametrize(
    ("device", "choose", "right", "left"), [("keys", "Space", "Right", "Left"), ("pad", "A", "right", "left")]
)
def test_a_level_is_solved_without_the_mouse(playing, device, choose, right, left):
    getattr(playing, device)(right, right, choose, right, choose, left, left, choose)
    game = playing.scene.game
    playing.wait_until(lambda: playing.screen == "End")
    assert game.all_saved


def test_p_pauses_and_resumes_and_building_works_meanwhile(playing):
    game = playing.scene.game
    playing.keys("P")
    click_cell(playing, (1, 1))
    click_cell(playing, (6, 1))
    playing.wait(300)
    assert (game.tick, game.resources, playing.app.is_idle) == (0, 1, True)
    playing.keys("P")
    playing.wait(10)
    assert game.tick == 10


def test_clicking_a_socket_twice_clears_and_a_right_click_or_a_miss_drops_the_selection(playing):
    play = playing.scene
    for cell in [(1, 1), (3, 0), (6, 1)]:
        click_cell(playing, cell)
    assert (play.game.resources, play.builder.selected) == (5, (6, 1))
    playing.click_at((640, 100), secondary=True)
    assert play.builder.selected is None
    for cell in [(1, 1), (6, 1), (6, 1), (6, 1)]:
        click_cell(playing, cell)
    assert (play.game.resources, play.game.score) == (5, 490)


def test_escape_ends_the_game_and_the_end_screen_leads_everywhere(playing):
    playing.wait(70)
    playing.keys("Escape")
    playing.click("Restart")
    assert (playing.screen, playing.scene.game.tick, playing.scene.stage.name) == ("Play", 0, "Einfach")
    playing.keys("Escape")
    playing.click("Main menu")
    assert playing.screen == "MainMenu"
    playing.click("Start")
    playing.keys("Escape")
    playing.click("Quit")
    assert not playing.app.running


def test_a_score_outside_the_top_five_says_so(playing):
    for _ in range(5):
        highscores.add_entry(highscores.highscore_file("Einfach"), highscores.Entry(900, 1, 1), pytest.fail)
    playing.keys("Escape")
    playing.click("Save high score")
    assert playing.scene.verdict == "That is not enough for the top five."


def test_a_refused_file_leaves_the_chosen_level(playing, tmp_path):
    (tmp_path / "bad.txt").write_text("MMM\nM\n")
    playing.drop(tmp_path / "bad.txt")
    assert "line 2" in playing.scene.message
    playing.keys("Return", "Escape", "Escape")
    playing.click("Start")
    assert playing.scene.stage.name == "Einfach"


def test_losing_the_focus_pauses(playing):
    playing.key_down("F")
    playing.send(FocusChanged(False))
    playing.wait(5)
    assert (playing.scene.paused, playing.scene.game.tick) == (True, 0)


def test_time_can_be_hurried_stepped_and_rewound(playing):
    play = playing.scene
    playing.key_down("F")
    playing.wait(10)
    playing.key_up("F")
    playing.keys(",", ",", ".")
    assert (play.game.tick, play.paused) == (49, True)
    playing.key_down("Backspace")
    playing.wait(10)
    assert play.game.tick == 29


def test_a_lost_game_can_be_rewound_from_the_end_screen(playing):
    playing.wait(200)
    click_cell(playing, (0, 0))
    playing.wait_until(lambda: playing.screen == "End")
    playing.click("Back to just before")
    assert (playing.screen, playing.scene.game.lost, playing.scene.paused) == ("Play", 0, True)


def test_only_a_won_round_leads_on_to_the_next_level(driver):
    driver.click("girders", "Start")
    driver.press("girders.end")
    driver.wait_until(lambda: driver.screen == "End")
    assert [widget.name for widget in driver.scene.widgets] == ["rewind", "save", "restart", "levels", "menu", "quit"]


def test_a_solved_level_is_remembered_with_its_best_run(start):
    driver = start()
    driver.click("girders", "Start")
    play_moves(driver, shipped_packs().stages[0].solution())
    driver.wait_until(lambda: driver.screen == "End")
    assert runs.best_run(FIRST, shipped_packs().stages[0], pytest.fail) == shipped_packs().stages[0].solution()
    driver = start()
    driver.click("girders", "Level", "watch wake-up")
    driver.wait_until(lambda: driver.scene.game.all_saved)
    driver.keys("Escape", "Escape")
    driver.click("Start")
    assert driver.scene.stage == shipped_packs().stages[1]


def test_a_huge_level_scrolls_to_its_mini_and_to_the_chosen_socket(driver, tmp_path):
    (tmp_path / "huge.txt").write_text("S" + "_" * 199 + "\n" + ("_" * 200 + "\n") * 198 + "_" * 198 + "MD")
    driver.drop(tmp_path / "huge.txt")
    driver.click("Start")
    view = driver.scene.board.view
    assert view.area.encloses(view.rect((198, 199)))
    driver.keys("Left", "Left")
    assert view.area.encloses(view.rect((0, 0)))
    driver.keys("M", "Escape")
    assert view.area.encloses(driver.scene.board.view.rect((0, 0)))


def test_every_level_draws_and_its_words_fit_in_both_languages(driver):
    routes = driver.open(Routes)
    for stage in shipped_packs().stages:
        routes.play(stage)
        for language in languages():
            set_language(language)
            driver.app.draw()
            assert text.width_of(stage.title, Style(18, Face.HEADING)) < 240
    assert not driver.app.canvas.overflowed


def test_a_slanting_wall_is_drawn_without_black_corners(playing):
    canvas = playing.app.canvas
    canvas.fill(canvas.bounds, "#ffffff")
    playing.scene.board.draw_girder(canvas, girder_between((1, 0), (3, 2)))
    assert 3 < playing.picture().convert("L").getextrema()[0] < 255


def test_the_hand_is_seen_from_the_start_and_goes_to_a_socket_once_its_mini_is_awake(driver):
    driver.keys("Down")
    driver.open(Routes).play(shipped_packs().stages[1])
    play = driver.scene
    assert play.builder.target == play.game.walkers[0].home
    driver.keys("Space")
    assert play.builder.target == min(play.stage.level.sockets)


def test_time_stands_still_for_help_and_options_and_the_run_goes_on_after_them(playing):
    play = playing.scene
    click_cell(playing, (0, 0))
    playing.keys("M")
    tick = play.game.tick
    playing.click("Help", "Back", "Options", "Back")
    playing.wait(30)
    assert play.game.tick == tick
    playing.keys("Escape")
    playing.wait(5)
    assert (playing.scene, play.game.over, len(play.timeline.past)) == (play, False, 1)
    assert play.game.tick > tick


def test_dragging_from_socket_to_socket_builds(playing):
    view = playing.scene.board.view
    playing.drag([view.rect((1, 1)).centre, view.rect((6, 1)).centre])
    assert playing.scene.game.terrain.girders == (girder_between((1, 1), (6, 1)),)


def test_the_pause_key_does_not_bring_out_the_hand(playing):
    playing.point_at((640, 100))
    playing.keys("P", "M", "Escape")
    playing.wait(2)
    assert (playing.scene.steered_by_keys, playing.scene.builder.target) == (False, None)


def test_a_click_on_rewind_is_a_short_hold(playing):
    playing.wait(200)
    playing.click("girders.rewind")
    playing.wait(60)
    assert 200 - playing.scene.game.tick in range(30, 60)


@pytest.mark.parametrize("wins", [True, False])
def test_the_rewind_key_leads_back_from_any_end_screen(driver, wins):
    stage = shipped_packs().stages[1]
    driver.open(Routes).play(stage)
    play_moves(driver, stage.solution() if wins else stage.solution()[-1:])
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("save")
    assert driver.widget("rewind").enabled
    driver.keys("Backspace")
    assert (driver.screen, driver.scene.game.over) == ("Play", False)


def pictures_drawn(driver, monkeypatch):
    drawn = []
    monkeypatch.setattr(driver.app.canvas, "picture", lambda name, *place, **look: drawn.append(name))
    driver.app.draw()
    return drawn


def test_a_lost_mini_is_marked_while_others_walk_on(driver, monkeypatch):
    driver.open(Routes).play(Stage("a", level("MX_M_D")))
    click_cell(driver, (0, 0))
    driver.wait(200)
    assert "lost-mark" in pictures_drawn(driver, monkeypatch)


def test_a_falling_sleeper_looks_asleep(driver, monkeypatch):
    driver.open(Routes).play(Stage("a", level("M_ __ __ _D")))
    driver.wait(10)
    drawn = pictures_drawn(driver, monkeypatch)
    assert ("snooze" in drawn, any(name.startswith("mini-air") for name in drawn)) == (True, False)


def test_the_level_map_remembers_its_pack(driver):
    driver.click("girders", "levels")
    driver.click("clock")
    driver.click(shipped_packs().packs[3].stages[2].name, "girders.end", "menu", "levels")
    assert driver.scene.focus.name == shipped_packs().packs[3].stages[2].name


@pytest.mark.parametrize(("content", "screen"), [(BRIDGE, "MainMenu"), ("900,1/1\n", "Scores")])
def test_a_dropped_file_is_a_score_list_only_if_it_holds_scores(driver, tmp_path, content, screen):
    (tmp_path / "Beat my highscore.txt").write_text(content)
    driver.drop(tmp_path / "Beat my highscore.txt")
    assert driver.screen == screen


def test_escape_stops_the_search_for_a_hint_and_not_the_round(driver):
    driver.open(Routes).play(Stage("a", level("D_______ W_______ M_S_S_S_")))
    driver.click("girders.hint", "show")
    assert driver.scene.round.hints.is_searching
    driver.keys("Escape")
    assert (driver.screen, driver.scene.round.hints.is_searching) == ("Play", False)


def test_a_level_too_busy_for_the_window_is_refused_with_the_limit(driver):
    driver.open(Routes).play(Stage("a", Level(("M" * 200,) * 26)))
    assert "5200 Minis, fires and cannons. The window can play 5000 at most" in driver.scene.message


def test_opening_a_screen_writes_nothing(driver, home):
    driver.click("girders", "levels", "back", "scores", "back", "editor", "back", "start", "girders.end")
    assert [file.name for file in home.rglob("*") if file.is_file()] == []


def test_leaving_an_untouched_level_is_no_defeat(driver, monkeypatch):
    sounds = []
    driver.click("girders", "Start")
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    driver.press("girders.end")
    assert (driver.scene.spoken[0], driver.scene.focus.name, "failed" in sounds) == ("Another time!", "levels", False)


def test_the_win_screen_leads_to_the_levels_of_its_chapter(driver):
    stage = shipped_packs().nursery.stages[-1]
    driver.click("girders", "Level", "nursery", "page", stage.name)
    play_moves(driver, stage.solution())
    driver.wait_until(lambda: driver.screen == "End")
    driver.click("Level")
    assert (driver.screen, driver.widget("nursery").is_on) == ("LevelMap", True)
