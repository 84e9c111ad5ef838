import datetime

import pytest

from spielkiste.kniffel.play.match import Club
from spielkiste.kniffel.play.players import Player, name_fault
from spielkiste.kniffel.play.words import winners_line
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Roll

PLAYERS = [Player("Jörg"), Player("Mia")]


def finish(match):
    while not match.game.over:
        match.roll()
        match.score(match.game.card.open_boxes[0])


def test_a_resumed_game_has_the_same_dice_and_rolls():
    match = Club(pytest.fail).start(PLAYERS, "d8")
    match.roll()
    match.roll({0, 3})
    resumed = Club(pytest.fail).resume()
    assert (resumed.game, resumed.game.held, resumed.players) == (match.game, {0, 3}, PLAYERS)


def test_results_are_entered_with_the_date_and_the_players_are_remembered():
    match = Club(pytest.fail).start(PLAYERS, "d6")
    finish(match)
    club = Club(pytest.fail)
    entered = [(r.name, r.points, r.date, r.rules) for r in club.highscores.value.results]
    assert entered == [
        (p.name, c.total, datetime.date.today(), "d6") for p, c in zip(PLAYERS, match.game.cards, strict=True)
    ]
    assert (club.can_resume, club.saves.value.players) == (False, PLAYERS)


def test_results_that_could_not_be_entered_are_entered_on_resuming(home):
    (home / "kniffel/highscores.json").mkdir(parents=True)
    finish(Club(lambda trouble: None).start(PLAYERS, "d6"))
    (home / "kniffel/highscores.json").rmdir()
    Club(pytest.fail).resume()
    assert len(Club(pytest.fail).highscores.value.results) == 2


def test_a_seeded_game_repeats_survives_undo_and_stays_out_of_the_high_scores():
    first, second = (Club(pytest.fail, seed=7).start(PLAYERS, "d6") for _ in range(2))
    first.roll(), first.score(Box.CHANCE), first.undo(), first.score(Box.ONES)
    finish(first), finish(second)
    assert first.game == second.game
    assert Club(pytest.fail).highscores.value.results == []


@pytest.mark.parametrize(("rules", "sides"), [("d6", 6), ("d8", 8)])
def test_dice_show_all_their_faces_and_no_others(rules, sides):
    match = Club(pytest.fail, seed=1).start(PLAYERS, rules)
    finish(match)
    faces = {face for _, move, _ in match.game.history() if isinstance(move, Roll) for face in move.faces}
    assert faces == set(range(1, sides + 1))


def test_all_tied_winners_are_named():
    match = Club(pytest.fail).start([*PLAYERS, Player("{0}")], "d6")
    assert winners_line(match.winners()) == "Jörg, Mia and {0} win!"


@pytest.mark.parametrize(
    ("name", "fine"), [("", False), ("x" * 20, True), ("x" * 21, False), ("JÖRG", False), ("Привет", True)]
)
def test_names(name, fine):
    assert (name_fault(name, ["jörg"]) is None) is fine


def test_a_save_opens_after_an_editor_has_split_its_umlauts(home):
    Club(pytest.fail).start(PLAYERS, "d6")
    file = home / "kniffel/game.json"
    file.write_text(file.read_text(encoding="utf-8").replace("ö", "o\u0308"), encoding="utf-8")
    assert Club(pytest.fail).resume().players == PLAYERS


@pytest.mark.parametrize("moves", ['["roll 99999"]', '["score ones"]', '["dance"]', "7"])
def test_a_save_with_a_bad_move_is_kept_and_reported(home, moves):
    content = '{"version": 1, "players": [{"name": "A"}], "game": "x", "moves": ' + moves + "}"
    (home / "kniffel").mkdir(parents=True)
    (home / "kniffel/game.json").write_text(content)
    reports = []
    assert not Club(reports.append).can_resume
    assert "damaged" in reports[0]
    assert (home / "kniffel/game.json.damaged-1").read_text() == content
