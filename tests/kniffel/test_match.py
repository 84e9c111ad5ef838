import datetime

import pytest

from spielkiste.kniffel.play.players import Player, name_fault
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Hold, TakeBack, Throw, Write
from spielkiste.kniffel.play.words import winners_line
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Roll

PLAYERS = [Player("Jörg"), Player("Mia")]


def roll(match, held=None):
    if held is not None:
        match.want(match.game.seat, Hold(frozenset(held)))
    return match.want(match.game.seat, Throw())


def write(match, box):
    return match.want(match.game.seat, Write(box))


def finish(match):
    while not match.game.over:
        roll(match)
        write(match, match.game.card.open_boxes[0])


def test_a_resumed_game_has_the_same_dice_and_rolls():
    match = SavedGames(pytest.fail).start(PLAYERS, "d8")
    roll(match)
    roll(match, {0, 3})
    resumed = SavedGames(pytest.fail).resume()
    assert (resumed.game, resumed.game.held, resumed.players) == (match.game, {0, 3}, PLAYERS)


def test_results_are_entered_with_the_date_and_the_players_are_remembered():
    match = SavedGames(pytest.fail).start(PLAYERS, "d6")
    finish(match)
    stored = SavedGames(pytest.fail)
    entered = [(r.name, r.points, r.date, r.rules) for r in stored.highscores.results]
    assert entered == [
        (p.name, c.total, datetime.date.today(), "d6") for p, c in zip(PLAYERS, match.game.cards, strict=True)
    ]
    assert (stored.can_resume, stored.last.players) == (False, PLAYERS)


def test_results_that_could_not_be_entered_are_entered_on_resuming(home):
    (home / "kniffel/highscores.json").mkdir(parents=True)
    finish(SavedGames(lambda trouble: None).start(PLAYERS, "d6"))
    (home / "kniffel/highscores.json").rmdir()
    SavedGames(pytest.fail).resume()
    assert len(SavedGames(pytest.fail).highscores.results) == 2


def test_a_seeded_game_repeats_survives_undo_and_stays_out_of_the_high_scores():
    first, second = (SavedGames(pytest.fail, seed=7).start(PLAYERS, "d6") for _ in range(2))
    roll(first), write(first, Box.CHANCE), first.want(0, TakeBack()), write(first, Box.ONES)
    finish(first), finish(second)
    assert first.game == second.game
    assert SavedGames(pytest.fail).highscores.results == []


@pytest.mark.parametrize(("rules", "sides"), [("d6", 6), ("d8", 8)])
def test_dice_show_all_their_faces_and_no_others(rules, sides):
    match = SavedGames(pytest.fail, seed=1).start(PLAYERS, rules)
    finish(match)
    faces = {face for _, move, _ in match.game.history() if isinstance(move, Roll) for face in move.faces}
    assert faces == set(range(1, sides + 1))


def test_all_tied_winners_are_named():
    match = SavedGames(pytest.fail).start([*PLAYERS, Player("{0}")], "d6")
    assert winners_line(match.winners()) == "Jörg, Mia and {0} win!"


@pytest.mark.parametrize(
    ("name", "fine"), [("", False), ("x" * 20, True), ("x" * 21, False), ("JÖRG", False), ("Привет", True)]
)
def test_names(name, fine):
    assert (name_fault(name, ["jörg"]) is None) is fine


def test_a_save_opens_after_an_editor_has_split_its_umlauts(home):
    SavedGames(pytest.fail).start(PLAYERS, "d6")
    file = home / "kniffel/game.json"
    file.write_text(file.read_text(encoding="utf-8").replace("ö", "o\u0308"), encoding="utf-8")
    assert SavedGames(pytest.fail).resume().players == PLAYERS


@pytest.mark.parametrize("moves", ['["roll 99999"]', '["score ones"]', '["dance"]', "7"])
def test_a_save_with_a_bad_move_is_kept_and_reported(home, moves):
    content = '{"version": 1, "players": [{"name": "A"}], "game": "x", "moves": ' + moves + "}"
    (home / "kniffel").mkdir(parents=True)
    (home / "kniffel/game.json").write_text(content)
    reports = []
    assert not SavedGames(reports.append).can_resume
    assert "damaged" in reports[0]
    assert (home / "kniffel/game.json.damaged-1").read_text() == content
