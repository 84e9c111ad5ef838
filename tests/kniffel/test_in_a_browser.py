"""A browser has no sockets and few libraries, gets the coach's tables late, and is slow."""

import subprocess
import sys

import pytest

from spielkiste.device.protocol import Traits
from spielkiste.kniffel.listing import LISTING
from spielkiste.kniffel.play.coach import table
from spielkiste.kniffel.play.coach.explain import reason
from spielkiste.kniffel.play.coach.forethought import think_ahead
from spielkiste.kniffel.play.coach.lattice import Lattice
from spielkiste.kniffel.play.coach.winning import advice_for
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw
from spielkiste.kniffel.rules.game import Game, Roll, Score
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.storage.access import Access
from tools.gallery.kniffel import play_turn

ABSENT = {"segno", "psutil", "starlette", "uvicorn", "socket", "rich", "numpy"}


def test_the_screens_import_no_library_that_a_browser_lacks():
    code = "import sys, spielkiste.kniffel.screens.routes, spielkiste.launcher.shared_files; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ABSENT.isdisjoint(done.stdout.split())


def test_phones_are_not_offered_and_their_evening_is_played_here(driver):
    players = [Player("Mia", phone="hers"), Player("Tom", phone="his")]
    SavedGames(driver.app.family).start(players, "kids", Terms(phones=Access("s" * 16, 8642)))
    driver.desktop.traits = Traits(can_serve=False)
    driver.draws = False
    driver.click("kniffel", "start", "yes")
    assert driver.scene.widget("phones") is None
    driver.click("back", "resume")
    play_turn(driver)
    play_turn(driver)
    assert (driver.scene.match.game.round, driver.app.errand, list(driver.app.notices.showing)) == (2, None, [])


def test_the_launcher_and_the_menu_read_none_of_the_coachs_tables(driver, monkeypatch):
    SavedGames(driver.app.family).start([Player("Mia")], "d6").want(0, Throw())
    monkeypatch.setattr(table, "_row", lambda rules, filled: pytest.fail("a table was read"))
    LISTING.standing(driver.app.family)
    LISTING.progress(driver.app.family)
    driver.click("kniffel")
    assert driver.widget("resume")
    with pytest.raises(pytest.fail.Exception):  # so the watch does work
        driver.click("resume")


def test_after_thinking_ahead_the_coach_answers_with_one_pass_over_the_rolls(monkeypatch):
    game = Game.start(RULE_SETS["classic"], 3)
    while not game.is_last_round:
        game = game.play(Roll((1, 2, 2, 5, 1 + game.seat)))
        game = game.play(Score(game.card.open_boxes[-1]))
    list(think_ahead(game))
    passes = []
    worked_back = Lattice.worked_back
    monkeypatch.setattr(Lattice, "worked_back", lambda *arguments: passes.append(1) or worked_back(*arguments))
    game = game.play(Roll((1, 2, 2, 5, 6)))
    for option in advice_for(game):
        reason(option.move, game.card, game.dice, game.rolls_left)
    assert len(passes) == 1
