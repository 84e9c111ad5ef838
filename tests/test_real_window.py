"""Journeys through a real window."""

from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.screens.routes import Routes as Unicorn
from tools.virtual_screen import wait_for


def test_a_newcomer_solves_a_level_of_their_own_and_saves_the_score(desktop, home, tmp_path):
    (tmp_path / "Brücke.txt").write_text("M______D\nWS____SW\nWWXXXXWW\n")
    desktop.open()
    desktop.click("girders", "levels", "file")
    desktop.keys("End", "Return")
    desktop.keys("Return")
    desktop.wait_for_the_screen()
    for place in [(515, 366), (765, 366), (465, 316)]:
        desktop.click_at(*place)
    desktop.understudy.wait_until(lambda: desktop.understudy.screen == "End")
    desktop.click("save")
    scores = home / "girders/highscores/BrückeHighscore.txt"
    wait_for(scores.exists)
    assert scores.read_text().endswith(",1/1\n")
    desktop.click("quit")
    assert desktop.app.wait(30) == 0


def test_a_name_with_an_umlaut_is_typed_on_a_german_keyboard_and_the_dice_roll(desktop, home):
    desktop.open()
    desktop.click("kniffel", "start", "name 1")
    desktop.screen.run("xdotool", "type", "--delay", 80, "Jörg Y")
    desktop.click("start")
    desktop.keys("space")
    save = home / "kniffel/game.json"
    wait_for(lambda: save.exists() and "roll " in save.read_text(encoding="utf-8"))
    assert '"name":"Jörg Y"' in save.read_text(encoding="utf-8")


def test_on_a_russian_keyboard_the_key_of_p_pauses_and_a_held_arrow_reaches_the_goal(desktop, home, own_map):
    desktop.screen.run("setxkbmap", "ru")
    desktop.open("unicorn", "play", own_map.name)
    desktop.understudy.open(Unicorn).play(find_stage(own_map))
    for _pause_and_resume in range(2):
        desktop.wait_for_the_screen()
        desktop.screen.run("xdotool", "key", "Cyrillic_ze")
        desktop.understudy.keys("P")
    desktop.wait_for_the_screen()
    desktop.screen.run("xdotool", "keydown", "Right")
    wait_for((home / "unicorn/progress.json").exists)
    assert '"sweets":1' in (home / "unicorn/progress.json").read_text()
