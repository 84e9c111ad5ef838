"""Rematches, real dice, and playing for the win."""

import functools
import itertools

import pytest

from spielkiste.kniffel.play.announcements import headline, need_line
from spielkiste.kniffel.play.coach.computer import decide
from spielkiste.kniffel.play.coach.turn import Keep, options
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.histories import histories
from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import AskCoach, Correct, Tell, Throw, Write
from spielkiste.kniffel.rules.boxes import Box, points, possible_points
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Enter, Game, IllegalMoveError, Score
from spielkiste.kniffel.rules.rule_sets import RULE_SETS
from spielkiste.storage.family import Family
from tools.gallery.kniffel import repeatable_dice

PLAYERS = [Player("Jörg"), Player("Mia")]
FIVE_FOURS = (4, 4, 4, 4, 4)


def saved_games():
    return SavedGames(Family(pytest.fail))


def enter_a_game(match, winner):
    """Of `kids`, in which the winner alone scores."""
    while not match.game.over:
        box = match.game.card.open_boxes[0]
        match.want(match.game.seat, Write(box, 3 if (match.player.name, box) == (winner, Box.ONES) else 0))


def test_a_rematch_lets_the_next_player_start_and_two_wins_take_best_of_three():
    games = saved_games()
    match, starters = games.start(PLAYERS, "kids", Terms(real_dice=True, best_of=3)), []
    for winner in ("Mia", "Jörg", "Mia"):
        match = games.rematch(match) if match.game.over else match
        assert match.winners_of_the_evening() == []
        starters.append(match.player.name)
        enter_a_game(match, winner)
    assert (starters, match.tally(), headline(match)) == (["Jörg", "Mia", "Jörg"], [1, 2], "The evening goes to Mia!")
    assert games.rematch(match).tally() == [0, 0]
    everyone = histories(games.highscores, "kids", games.family)
    duels = {history.name: history.head_to_head(everyone) for history in everyone}
    assert duels == {"Mia": [("Jörg", 2, 1)], "Jörg": [("Mia", 1, 2)]}


def test_real_dice_are_checked_saved_and_corrected():
    match = saved_games().start(PLAYERS, "d6", Terms(real_dice=True))
    for impossible in (Throw(), Write(Box.FULL_HOUSE, 24), Tell((1, 2, 3, 4, 7))):
        with pytest.raises(IllegalMoveError):
            match.want(0, impossible)
    match.want(0, Tell((3, 3, 3, 5, 5)))
    assert str(match.want(0, AskCoach(0))[0].options[0].move) == "score full-house"
    match.want(0, Write(Box.FULL_HOUSE))
    match.want(1, Write(Box.CHANCE, 21))
    match.want(1, Correct(Box.CHANCE, Enter(Box.THREE_OF_A_KIND, 22)))
    assert [card.filled for card in saved_games().resume().game.cards] == [
        {Box.FULL_HOUSE: 25},
        {Box.THREE_OF_A_KIND: 22},
    ]


def test_a_correction_after_the_end_replaces_the_marked_results():
    match = saved_games().start(PLAYERS, "kids", Terms(real_dice=True))
    enter_a_game(match, "Mia")
    match.want(0, Correct(Box.SIXES, Enter(Box.SIXES, 12)))
    results = [(each.name, each.points, each.won, each.real_dice) for each in saved_games().highscores.results]
    assert results == [("Jörg", 12, True, True), ("Mia", 3, False, True)]
    assert not match.reviews[0].is_whole


def test_the_terminal_keeps_the_score_for_real_dice(spielkiste):
    typed = ["1", "1", "Mia", "kids", "1 1 2 3 1", "ones", "twos 5", "twos 4", "m", "quit"]
    done = spielkiste("kniffel", "play", "--terminal", "--real-dice", typed="\n".join(typed))
    assert "Twos can hold: 0, 2, 4, 6, 8, 10" in done.stdout
    assert saved_games().resume().game.card.filled == {Box.ONES: 3, Box.TWOS: 4}


@pytest.mark.parametrize(
    ("box", "worth"), [(Box.SIXES, 30), (Box.ONES, 5), (Box.CHANCE, 30), (Box.FULL_HOUSE, 25), (Box.LARGE_STRAIGHT, 40)]
)
def test_a_further_kniffel_of_the_family_fills_any_box_and_earns_fifty(box, worth):
    after = Card(RULE_SETS["family"], {Box.KNIFFEL: 50}).scoring(box, FIVE_FOURS)
    assert (after.filled[box], after.total) == (worth, 100 + worth)


def test_a_struck_kniffel_box_earns_the_family_nothing():
    assert Card(RULE_SETS["family"], {Box.KNIFFEL: 0}).scoring(Box.SIXES, FIVE_FOURS).total == 0


def test_kids_get_no_bonus():
    rules = RULE_SETS["kids"]
    assert Card(rules, {box: 5 * face for face, box in enumerate(rules.boxes, 1)}).total == 105


@pytest.mark.parametrize(
    ("mine", "line"), [(128, "116 more to win"), (243, "1 more to win"), (244, "The win is safe!")]
)
def test_the_points_to_win_are_one_more_than_a_tie(mine, line):
    rules = RULE_SETS["classic"]
    cards = Card(rules, {Box.CHANCE: 243}), Card(rules, {Box.CHANCE: mine})
    assert need_line(Game(rules, cards, (0,) * len(cards), turns=25)) == line


def test_perfect_keeps_a_certain_win():
    rules = RULE_SETS["classic"]
    empty = dict.fromkeys(rules.boxes, 0)
    mine = Card(rules, {box: 0 for box in empty if box is not Box.CHANCE})
    game = Game(rules, (Card(rules, empty | {Box.CHANCE: 14}), mine), (0, 0), 25, (3, 3, 3, 3, 3), 1)
    assert (decide(Strength.PERFECT, game), need_line(game)) == (Score(Box.CHANCE), "15 more to win")
    assert options(game.card, game.dice, 1)[0].move == Keep(())  # for the points alone


@pytest.mark.parametrize(("box", "need", "dice"), [("chance", 24, "12456"), ("full-house", 6, "22356")])
def test_the_chances_agree_with_a_count_of_all_rolls(spielkiste, box, need, dice):
    @functools.cache
    def counted(kept, rolls_left):
        rolls = [tuple(sorted(kept + rest)) for rest in itertools.product(range(1, 7), repeat=5 - len(kept))]
        return sum(best(roll, rolls_left - 1) for roll in rolls) / len(rolls)

    @functools.cache
    def best(roll, rolls_left):
        keeps = {kept for size in range(5) for kept in itertools.combinations(roll, size)} if rolls_left else ()
        return max([float(points(Box(box), roll) >= need), *(counted(kept, rolls_left) for kept in keeps)])

    filled = [
        f"--filled={other}={possible_points(other, 6)[0]}" for other in RULE_SETS["classic"].boxes if other != box
    ]
    asked = "kniffel", "advise", dice, "--rolls-left", 2, "--rules", "classic", "--need", need, "--json"
    moves = spielkiste(*asked, *filled).json
    for move in moves:
        kind, _space, kept = move["move"].partition(" ")
        chance = counted(tuple(map(int, kept)), 2) if kind == "keep" else best(tuple(map(int, dice)), 0)
        assert move["chance"] == pytest.approx(chance, abs=1e-9), move
    assert moves == sorted(moves, key=lambda move: (-move["chance"], -move["expected"]))


@pytest.mark.parametrize("strength", [Strength.EASY, Strength.PERFECT])
def test_the_review_names_a_best_decision(strength):
    match = saved_games().start([Player("Robo", strength)], "classic")
    with repeatable_dice(1):
        while not match.game.over:
            for wish in match.wishes_for(match.computer_move()) if match.game.dice else [Throw()]:
                match.want(0, wish)
    finest = match.reviews[0].finest()
    assert (finest.cost < 0.05 < finest.gain, finest.was_obvious) == (True, strength is Strength.EASY)
