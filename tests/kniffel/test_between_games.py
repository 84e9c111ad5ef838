"""An evening that is left between two games, in every front end."""

import re

import pytest

from spielkiste.kniffel.play.evening import Terms, open_evening
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.screens.routes import Routes
from spielkiste.storage.access import Access
from spielkiste.storage.family import Family
from tests.kniffel.test_evening import PLAYERS, enter_a_game, saved_games
from tools.phones import BarePhone, Served


def at_one_to_nil(best_of=3):
    match = saved_games().start(PLAYERS, "kids", Terms(real_dice=True, best_of=best_of))
    enter_a_game(match, winner="Mia")
    return match


def test_an_evening_can_be_left_after_every_game_until_it_is_won():
    at_one_to_nil()
    for winner in ("Jörg", "Mia"):
        games = saved_games()
        assert games.last.is_unfinished
        enter_a_game(games.rematch(games.resume()), winner)
    games = saved_games()
    assert (games.can_resume, len(games.last.games), games.last.champions(2)) == (False, 3, ["Mia"])
    assert len(games.highscores.results) == 6


def test_a_tally_that_just_runs_on_can_be_taken_up_but_does_not_wait():
    enter_a_game(saved_games().rematch(at_one_to_nil(best_of=1)), winner="Mia")
    games = saved_games()
    assert (games.last.is_unfinished, games.can_resume, games.resume().tally()) == (False, True, [2, 0])


def test_resuming_does_not_bring_deleted_high_scores_back():
    at_one_to_nil()
    saved_games().delete_highscores()
    saved_games().resume()
    assert saved_games().highscores.results == []


def test_results_that_could_not_be_entered_are_entered_games_later(home):
    (home / "kniffel/highscores.json").mkdir(parents=True)
    games = SavedGames(Family(lambda trouble: None))
    match = games.start(PLAYERS, "kids", Terms(real_dice=True))
    enter_a_game(match, winner="Mia")
    games.rematch(match)
    (home / "kniffel/highscores.json").rmdir()
    saved_games().resume()
    assert [(each.name, each.won) for each in saved_games().highscores.results] == [("Jörg", False), ("Mia", True)]


def test_the_window_offers_it_and_warns_before_giving_it_up(driver):
    at_one_to_nil()
    driver.open(Routes)
    driver.click("Start game")
    assert "Jörg (0)  ·  Mia (1)" in driver.scene.message
    for _again in range(2):
        driver.click("No" if driver.screen == "Message" else "Main menu", "Resume evening")
        driver.wait(1)
    driver.click("Rematch")
    assert (driver.scene.match.player.name, driver.scene.match.tally()) == ("Mia", [1, 0])


def test_the_terminal_offers_it(spielkiste):
    at_one_to_nil()
    done = spielkiste("kniffel", "play", "--terminal", typed="resume\nrematch\nm\nquit")
    assert ("6  Resume evening" in done.stdout, saved_games().resume().tally()) == (True, [1, 0])


@pytest.mark.parametrize("plays_at_the_window_meanwhile", [False, True])
def test_a_table_that_is_killed_on_the_podium_comes_back_at_its_address(plays_at_the_window_meanwhile):
    with Served("--port", 0) as first:
        phone = BarePhone(first.url)
        phone.say("join", name="Mia")
        phone.say("rules", rules="kids")
        phone.say("length", best_of=3)
        phone.say("start")
        for box in ("ones", "twos", "threes", "fours", "fives", "sixes"):
            phone.move("roll", held=[])
            phone.move("write", box=box)
    if plays_at_the_window_meanwhile:
        saved_games().start(PLAYERS, "d6", beside=True)
    with Served() as second:
        assert (second.url, phone.say("look")["screen"]) == (first.url, "podium")
        assert phone.say("rematch")["isMine"]


def test_a_new_table_lets_the_evening_wait():
    phones = Access("x" * 16, 8642)
    saved_games().start(PLAYERS, "kids", Terms(best_of=3, phones=phones))
    with Served("--new", "--port", 0) as served:
        phone = BarePhone(served.url)
        phone.say("join", name="Oma")
        assert phone.say("start")["screen"] == "turn"
    assert [evening.players for evening in saved_games().last.waiting] == [PLAYERS]


@pytest.mark.parametrize(("typed", "rules"), [("7", "kids"), ("6", "d6"), ("8", "d8"), ("5.", "family"), ("", "d6")])
def test_the_terminal_starts_the_rules_that_it_lists_under_a_number(spielkiste, typed, rules):
    done = spielkiste("kniffel", "play", "--terminal", typed=f"1\n1\nMia\n{typed}\nm\nquit")
    assert (saved_games().last.rules, re.search(r"(\d) +For kids", done.stdout)[1]) == (rules, "7")


def play_out(match):
    while not match.game.over:
        seat = match.game.seat
        match.want(seat, Throw())
        match.want(seat, Write(match.game.card.open_boxes[0]))


def test_a_small_childs_games_leave_the_others_tally_alone_and_do_not_pile_up():
    family = Family(pytest.fail)
    mia = family.add("Mia")
    child = family.add("Ben", small=True)
    enter_a_game(saved_games().rematch(at_one_to_nil(best_of=1)), winner="Mia")
    for _visit in range(2):
        games = SavedGames(Family(pytest.fail, child.id))
        match = games.play_at_once()
        play_out(match)
        play_out(games.rematch(match))
    assert len(open_evening(family).value.waiting) == 1
    assert SavedGames(Family(pytest.fail, mia.id)).resume().tally() == [2, 0]
