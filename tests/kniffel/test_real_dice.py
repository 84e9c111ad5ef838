"""Further Kniffels, when the dice are real and only their points are told."""

import itertools

import pytest

from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.wishes import Correct, Tell, Write
from spielkiste.kniffel.rules.boxes import Box, possible_points
from spielkiste.kniffel.rules.game import Enter, Game, Score, Show, parse_move
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.kniffel.screens.routes import Routes
from tests.kniffel.test_evening import saved_games


def after(rules, *wishes):
    match = saved_games().start([Player("Mia")], rules, Terms(real_dice=True))
    for wish in wishes:
        match.want(0, wish)
    return match


KNIFFEL = Write(Box.KNIFFEL, 50)
FOURS_IN_CHANCE = Tell((4, 4, 4, 4, 4)), Write(Box.CHANCE)
WITH_EXTRA = [("joker", 170), ("family", 120), ("classic", 70)]


@pytest.mark.parametrize(("rules", "total"), WITH_EXTRA)
def test_a_further_kniffel_that_is_moved_to_another_box_keeps_its_extra(rules, total):
    match = after(
        rules, Tell((6,) * 5), Write(Box.KNIFFEL), *FOURS_IN_CHANCE, Correct(Box.CHANCE, Enter(Box.FOURS, 20))
    )
    assert (match.game.card.total, saved_games().resume().game.card.total) == (total, total)


@pytest.mark.parametrize(("rules", "total"), WITH_EXTRA)
def test_points_that_only_five_alike_give_earn_the_extra(rules, total):
    game = after(rules, KNIFFEL, Write(Box.FOURS, 20)).game
    assert (game.card.total, game.open_question) == (total, None)


def test_faces_that_were_told_spare_the_question_in_another_box_but_not_in_the_same():
    moved = after("joker", KNIFFEL, *FOURS_IN_CHANCE, Correct(Box.CHANCE, Enter(Box.THREE_OF_A_KIND, 20))).game
    assert (moved.card.total, moved.open_question) == (170, None)
    doubted = after("joker", KNIFFEL, *FOURS_IN_CHANCE, Correct(Box.CHANCE, Enter(Box.CHANCE, 20))).game
    assert doubted.open_question == (0, Enter(Box.CHANCE, 20))


@pytest.mark.parametrize(("five_alike", "total"), [(True, 170), (False, 70)])
def test_points_that_leave_five_alike_open_are_asked_about_also_after_resuming(five_alike, total):
    after("joker", KNIFFEL, Write(Box.CHANCE, 20))
    match = saved_games().resume()
    match.want(0, Correct.answering(match.game.open_question, five_alike))
    game = saved_games().resume().game
    assert (game.card.total, game.open_question) == (total, None)


def test_correcting_the_kniffel_box_changes_what_later_entries_earn():
    match = after("joker", Write(Box.KNIFFEL, 0), Write(Box.FOURS, 20), Write(Box.CHANCE, 25))
    assert (match.game.card.total, match.game.open_question) == (45, None)
    match.want(0, Correct(Box.KNIFFEL, Enter(Box.KNIFFEL, 50)))
    assert (match.game.card.total, match.game.open_question.entry.box) == (195, Box.CHANCE)


@pytest.mark.parametrize("rules", ["joker", "family"])
@pytest.mark.parametrize("earlier", [[], ["enter fours 12"]])
def test_telling_the_points_and_answering_truly_gives_what_telling_the_faces_gives(rules, earlier):
    game = Game.start(RULE_SETS[rules], 1)
    for move in ["enter kniffel 50", *earlier]:
        game = game.play(parse_move(move))
    for dice, box in itertools.product(itertools.combinations_with_replacement(range(1, 7), 5), game.card.open_boxes):
        by_faces = game.play(Show(dice)).play(Score(box)).card
        by_points = game.play(Enter(box, by_faces.filled[box]))
        if by_points.open_question:
            by_points = game.play(Enter(box, by_faces.filled[box], five_alike=len(set(dice)) == 1))
        assert by_points.card == by_faces, (dice, box)


def test_the_window_asks_before_the_podium_and_only_then_is_the_result_entered(driver):
    others = [box for box in RULE_SETS["joker"].boxes if box not in (Box.KNIFFEL, Box.CHANCE)]
    after("joker", *(Write(box, possible_points(box, 6)[0]) for box in others), KNIFFEL)
    games = driver.open(Routes).games
    driver.click("Resume game", "chance", "20 points")
    driver.wait(2)
    assert (driver.screen, games.highscores.results) == ("FiveAlike", [])
    driver.click("Yes")
    driver.wait(2)
    assert (driver.screen, [result.points for result in games.highscores.results]) == ("Podium", [170])


def test_the_terminal_asks(spielkiste):
    typed = ["1", "1", "Mia", "joker", "kniffel 50", "chance 20", "y", "fours 20", "m", "quit"]
    done = spielkiste("kniffel", "play", "--terminal", "--real-dice", typed="\n".join(typed))
    assert (done.stdout.count("Were all five dice alike?"), done.stdout.count("Extra Kniffel: +100")) == (1, 2)
    assert saved_games().resume().game.card.total == 290
