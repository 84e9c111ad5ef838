import datetime
from dataclasses import replace

import pytest

from spielkiste.kniffel.play.announcements import winners_line
from spielkiste.kniffel.play.evening import Evening, open_evening
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import AskCoach, Hold, TakeBack, Throw, Thrown, Write, Written
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import IllegalMoveError, Roll
from spielkiste.storage.family import Family
from spielkiste.storage.text import name_fault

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
    match = SavedGames(Family(pytest.fail)).start(PLAYERS, "d8")
    roll(match)
    roll(match, {0, 3})
    resumed = SavedGames(Family(pytest.fail)).resume()
    assert (resumed.game, resumed.game.held, resumed.players) == (match.game, {0, 3}, PLAYERS)


def test_results_are_entered_with_the_date_and_the_players_are_remembered():
    match = SavedGames(Family(pytest.fail)).start(PLAYERS, "d6")
    finish(match)
    stored = SavedGames(Family(pytest.fail))
    entered = [(r.name, r.points, r.date, r.rules) for r in stored.highscores.results]
    assert entered == [
        (p.name, c.total, datetime.date.today(), "d6") for p, c in zip(PLAYERS, match.game.cards, strict=True)
    ]
    assert (stored.can_resume, stored.last.players) == (False, PLAYERS)


def test_results_that_could_not_be_entered_are_entered_on_resuming(home):
    (home / "kniffel/highscores.json").mkdir(parents=True)
    finish(SavedGames(Family(lambda trouble: None)).start(PLAYERS, "d6"))
    (home / "kniffel/highscores.json").rmdir()
    SavedGames(Family(pytest.fail)).resume()
    assert len(SavedGames(Family(pytest.fail)).highscores.results) == 2


def test_a_seeded_game_repeats_survives_undo_and_stays_out_of_the_high_scores():
    first, second = (SavedGames(Family(pytest.fail), seed=7).start(PLAYERS, "d6") for _ in range(2))
    roll(first), write(first, Box.CHANCE), first.want(0, TakeBack()), write(first, Box.ONES)
    finish(first), finish(second)
    assert first.game == second.game
    assert SavedGames(Family(pytest.fail)).highscores.results == []


@pytest.mark.parametrize(("rules", "sides"), [("d6", 6), ("d8", 8)])
def test_dice_show_all_their_faces_and_no_others(rules, sides):
    match = SavedGames(Family(pytest.fail), seed=1).start(PLAYERS, rules)
    finish(match)
    faces = {face for _, move, _ in match.game.history() if isinstance(move, Roll) for face in move.faces}
    assert faces == set(range(1, sides + 1))


def test_all_tied_winners_are_named():
    match = SavedGames(Family(pytest.fail)).start([*PLAYERS, Player("{0}")], "d6")
    assert winners_line(match.winners()) == "Jörg, Mia and {0} win!"


@pytest.mark.parametrize(
    ("name", "fine"), [("", False), ("x" * 20, True), ("x" * 21, False), ("JÖRG", False), ("Привет", True)]
)
def test_names(name, fine):
    assert (name_fault(name, ["jörg"]) is None) is fine


def test_a_save_opens_after_an_editor_has_split_its_umlauts(home):
    SavedGames(Family(pytest.fail)).start(PLAYERS, "d6")
    file = home / "kniffel/game.json"
    file.write_text(file.read_text(encoding="utf-8").replace("ö", "o\u0308"), encoding="utf-8")
    assert SavedGames(Family(pytest.fail)).resume().players == PLAYERS


@pytest.mark.parametrize("moves", ['["roll 99999"]', '["score ones"]', '["dance"]', "7"])
def test_a_save_with_a_bad_move_is_kept_and_reported(home, moves):
    content = '{"version": 1, "players": [{"name": "A"}], "game": "x", "moves": ' + moves + "}"
    (home / "kniffel").mkdir(parents=True)
    (home / "kniffel/game.json").write_text(content)
    reports = []
    assert not SavedGames(Family(reports.append)).can_resume
    assert "damaged" in reports[0]
    assert (home / "kniffel/game.json.damaged-1").read_text() == content


def computer_turn(match):
    roll(match)
    while move := match.computer_move():
        for wish in match.wishes_for(move):
            match.want(match.game.seat, wish)


@pytest.mark.parametrize(
    ("seat", "wish"),
    [(1, Throw()), (0, Write(Box.CHANCE)), (0, Hold(frozenset({0}))), (0, AskCoach()), (0, TakeBack())],
)
def test_a_wish_out_of_turn_is_refused_and_changes_nothing(seat, wish):
    match = SavedGames(Family(pytest.fail)).start(PLAYERS, "d6")
    with pytest.raises(IllegalMoveError):
        match.want(seat, wish)
    (saved,) = SavedGames(Family(pytest.fail)).last.games
    assert saved.moves == saved.coached == ()


def test_a_wish_gives_events_back():
    match = SavedGames(Family(pytest.fail), seed=3).start(PLAYERS, "d6")
    assert roll(match) == [Thrown(None)]
    points = sum(match.game.dice)
    assert write(match, Box.CHANCE) == [Written(0, Box.CHANCE, points, extra=0, earned_bonus=False)]


def test_resuming_remembers_the_dice_that_are_held():
    match = SavedGames(Family(pytest.fail)).start(PLAYERS, "d6")
    roll(match)
    match.want(0, Hold(frozenset({1, 4})))
    assert SavedGames(Family(pytest.fail)).resume().held == {1, 4}


def test_a_box_is_taken_back_through_the_computers_turns_and_they_keep_their_dice():
    computers = [Player("Robo 2", Strength.PERFECT), Player("Robo 3", Strength.EASY)]
    match = SavedGames(Family(pytest.fail)).start([PLAYERS[0], *computers], "d6")
    roll(match)
    rolled = match.game
    write(match, Box.CHANCE)
    computer_turn(match), computer_turn(match)
    first_time = match.game.cards[1:]
    match.want(0, TakeBack())
    match = SavedGames(Family(pytest.fail)).resume()
    assert match.game == rolled
    roll(match), write(match, Box.ONES)
    computer_turn(match), computer_turn(match)
    assert match.game.cards[1:] == first_time
    roll(match)
    assert match.seat_that_can_take_back is None


def test_two_copies_that_resume_one_game_both_enter_their_results():
    SavedGames(Family(pytest.fail)).start(PLAYERS[:1], "d6")
    for match in [SavedGames(Family(pytest.fail)).resume(), SavedGames(Family(pytest.fail)).resume()]:
        finish(match)
    assert len(SavedGames(Family(pytest.fail)).highscores.results) == 2


def test_results_are_not_entered_twice_after_a_crash_at_the_last_moment(home):
    match = SavedGames(Family(pytest.fail)).start(PLAYERS, "d6")
    finish(match)
    not_yet_marked = match.evening.with_game(0, replace(match.evening.games[0], is_entered=False))
    open_evening(Family(pytest.fail)).replace_or_raise(not_yet_marked)
    SavedGames(Family(pytest.fail)).resume()
    assert len(SavedGames(Family(pytest.fail)).highscores.results) == 2


def test_a_stored_name_that_shows_nothing_still_opens():
    assert Evening([Player("\u200b")]).players[0].name == "\u200b"
