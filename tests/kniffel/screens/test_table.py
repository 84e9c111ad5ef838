import datetime

import pytest

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.coach.review import review_game
from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.family import Family
from tools.gallery.kniffel import choose, play_turn, roll, sit_down, throw_these

NAMES = ["Jörg", "Привет", "[bold]x", "{0}", 'a,b"c', "Mia Marie"]


@pytest.fixture
def seated(start):
    driver = start(opening=lambda app: Routes(app, seed=3).show_menu())
    driver.click("Start game", "Start game")
    return driver


def play_a_short_turn(driver):
    roll(driver)
    choose(driver, driver.scene.match.game.card.open_boxes[0])
    if driver.screen == "Message":
        driver.click("Yes")


def test_six_players_play_a_whole_d8_game(driver, without_locks):
    driver.click("kniffel", "Start game")
    sit_down(driver, NAMES, 1)
    driver.click("Start game")
    match, driver.draws = driver.scene.match, False
    for _ in range(6):
        play_turn(driver)
    for _ in range(6 * 16):
        play_a_short_turn(driver)
    driver.wait(1)
    assert driver.screen == "Podium"
    stored = [(r.name, r.points, r.rules, r.date) for r in open_highscores(Family(pytest.fail)).value.results]
    assert stored == [(n, c.total, "d8", datetime.date.today()) for n, c in zip(NAMES, match.game.cards, strict=True)]
    driver.click("Main menu", "Start game")
    assert [driver.widget(f"name {number}").value for number in range(1, 7)] == NAMES


def test_keys_hold_dice_and_space_rolls_the_others_three_times_at_most(seated):
    match = seated.scene.match
    roll(seated)
    first = match.game.dice
    seated.keys("1", "3", "4", "4")
    roll(seated)
    assert (match.game.held, match.game.dice[0], match.game.dice[2]) == ({0, 2}, first[0], first[2])
    roll(seated)
    last = match.game
    roll(seated)
    assert (match.game, last.rolls_left) == (last, 0)


def test_an_impatient_second_press_does_not_spend_a_roll(seated):
    seated.keys("Space", "Space")
    assert (seated.scene.match.game.rolls_left, seated.scene.dice.tumbling) == (2, False)


def test_a_zero_asks_first_and_a_box_can_be_taken_back(seated):
    match = seated.scene.match
    roll(seated)
    rolled = match.game
    seated.click("kniffel")
    seated.keys("Return")
    assert match.game == rolled
    seated.click("kniffel", "Yes")
    assert match.game.seat == 1
    seated.click("Take back")
    assert (match.game, seated.scene.dice.faces) == (rolled, rolled.dice)


def test_a_game_left_in_mid_roll_resumes_with_those_dice(seated, start):
    seated.keys("Space")
    dice = seated.scene.match.game.dice
    driver = start()
    driver.click("kniffel", "Resume game")
    assert driver.scene.dice.faces == dice


def test_a_name_is_entered_and_a_turn_played_by_gamepad(driver):
    driver.pad("right", "A", "A", "left", "down", "A", "A", "right", "A", "Start", "down", "down", "down", "A")
    match = driver.scene.match
    assert [player.name for player in match.players] == ["As"]
    driver.pad("A")
    driver.wait(80)
    driver.pad("up", "A", "X")
    assert len(match.game.held) == 1


def test_the_same_name_twice_is_refused(driver):
    driver.click("kniffel", "Start game")
    sit_down(driver, ["Mia", " mia "], 0)
    driver.click("Start game")
    assert (driver.screen, list(driver.app.notices.showing)) == ("Setup", ["Somebody is already called mia."])


def test_ten_thousand_results_scroll_and_only_visible_rows_are_made_and_deleting_asks(driver):
    results = [Result(f"P{n}", n % 400, datetime.date(2026, 1, 1), "d6", str(n)) for n in range(10_000)]
    open_highscores(Family(pytest.fail)).change(lambda scores: scores.add(results))
    driver.click("kniffel", "Show high scores")
    table, asked = driver.widget("results"), []
    row, table.row = table.row, lambda index: asked.append(index) or row(index)
    driver.keys("Down", "End")
    asked.clear()
    driver.wait(60)
    assert (len(asked) <= 12, asked[-1]) == (True, 9999)
    driver.click("Back", "Delete high scores")
    driver.keys("Return")
    assert len(open_highscores(Family(pytest.fail)).value.results) == 10_000
    driver.click("Delete high scores", "Yes")
    assert open_highscores(Family(pytest.fail)).value.results == []


def test_following_the_coach_holds_its_dice_and_marks_only_that_result(driver):
    driver.click("kniffel", "Start game", "Start game")
    table, driver.draws = driver.scene, False
    throw_these(driver, (4, 4, 5, 5, 6))
    driver.wait(60)
    driver.keys("H", "Return")
    assert table.dice.held == {2, 3}
    while not table.match.game.over:
        play_turn(driver)
    assert [result.coached for result in open_highscores(Family(pytest.fail)).value.results] == [True, False]


def test_a_computer_plays_its_turn_can_be_hurried_and_cannot_be_meddled_with(driver):
    driver.click("kniffel", "Start game")
    driver.pick("kind 1", 0.9)
    driver.click("Start game")
    match = driver.scene.match
    driver.wait(60)
    driver.keys("1", "H", "Backspace")
    assert (driver.screen, match.game.dice) == ("Table", ())
    driver.keys("Space")
    driver.wait(50)
    assert (match.game.seat, match.seat_that_can_take_back, review_game(match.game)[0].choices) == (1, None, 0)


def test_the_pad_is_drawn_anew_when_a_box_is_written_or_taken_back(driver):
    def totals():
        driver.wait(120)
        return driver.picture(Rect(534, 580, 720, 100))

    driver.click("kniffel", "Start game", "Start game", "roll")
    before = totals()
    driver.click("chance")
    assert totals() != before
    driver.click("Take back")
    assert totals() == before


def test_the_coach_leaves_the_pad_and_the_dice_as_bright_as_they_were(seated):
    def pixel(place):
        seated.wait(30)
        return seated.picture().getpixel(seated.app.canvas.to_pixels(*place))

    roll(seated)
    places = [(1240, 300), *(seated.scene.dice.resting_place(die).centre for die in range(5))]
    before = list(map(pixel, places))
    seated.click("coach")
    assert list(map(pixel, places)) == before


def test_a_click_beside_the_coach_closes_it(seated):
    roll(seated)
    die = seated.scene.dice.resting_place(0).centre
    seated.click("coach")
    seated.wait_until(lambda: seated.screen == "Advice")
    seated.wait(30)
    seated.click_at(die)
    assert seated.screen == "Table"


def test_deleting_the_high_scores_says_that_the_statistics_go_too(driver):
    driver.click("kniffel", "delete")
    assert "statistics" in driver.scene.message
