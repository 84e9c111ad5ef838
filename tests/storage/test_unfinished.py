"""Two running copies, each with a Kniffel game or an editor draft of its own."""

import pytest

from spielkiste.girders.play.draft import BLANK, Draft
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.tiles import Tile
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.storage.family import Family
from tests.kniffel.test_match import finish, roll


def two_matches():
    copies = SavedGames(Family(pytest.fail)), SavedGames(Family(pytest.fail))
    first, second = (stored.start([Player(name)], "d6") for stored, name in zip(copies, ("Jörg", "Mia"), strict=True))
    for match in (first, second, first, second):
        roll(match)
    return first, second


def resume_and_finish_all():
    games = []
    while (stored := SavedGames(Family(pytest.fail))).can_resume:
        match = stored.resume()
        games.append(match.game)
        finish(match)
    return games


def draw(draft, column):
    draft.paint((column, 0), Tile.WALL)
    draft.commit()


def test_both_games_can_be_resumed_the_newer_first():
    first, second = two_matches()
    assert resume_and_finish_all() == [second.game, first.game]
    assert [result.name for result in SavedGames(Family(pytest.fail)).highscores.results] == ["Mia", "Jörg"]


@pytest.mark.parametrize("finished", [0, 1])
def test_finishing_one_game_leaves_the_other(finished):
    matches = two_matches()
    finish(matches[finished])
    assert resume_and_finish_all() == [matches[1 - finished].game]


def test_a_new_game_gives_up_only_the_game_that_was_offered():
    first, _second = two_matches()
    third = SavedGames(Family(pytest.fail)).start([Player("Ole")], "d8")
    assert resume_and_finish_all() == [third.game, first.game]


def test_moves_made_while_the_disk_failed_leave_no_older_state_behind(home):
    match = SavedGames(Family(lambda trouble: None)).start([Player("Mia")], "d6")
    (home / "kniffel/.game.json.part").mkdir()
    roll(match)
    (home / "kniffel/.game.json.part").rmdir()
    roll(match)
    assert resume_and_finish_all() == [match.game]


def test_both_drafts_come_back_even_if_they_began_as_one(tmp_path):
    draw(Draft(pytest.fail), 0)
    first, second = Draft(pytest.fail), Draft(pytest.fail)
    for column, draft in enumerate((first, second, first, second), 1):
        draw(draft, column)
    for expected in (second, first):
        restored = Draft(pytest.fail)
        assert restored.level == expected.level
        restored.save(tmp_path / "level.txt")
    assert Draft(pytest.fail).level == BLANK


def test_saving_a_level_leaves_the_other_draft(tmp_path):
    first, second = Draft(pytest.fail), Draft(pytest.fail)
    draw(first, 1), draw(second, 2)
    second.save(tmp_path / "level.txt")
    second.open(Stage("Blank", BLANK), None)
    assert Draft(pytest.fail).level == first.level
