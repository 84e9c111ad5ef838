import pytest

from spielkiste.kniffel.rules.game import Game, IllegalMoveError, parse_move, places
from spielkiste.kniffel.rules.rule_sets import RULE_SETS


def played(*moves, players=2):
    game = Game.start(RULE_SETS["d6"], players)
    for move in moves:
        game = game.play(parse_move(move))
    return game


def test_held_dice_stay_and_may_be_rolled_again_later():
    assert played("roll 12345", "roll ..666").dice == (1, 2, 6, 6, 6)
    assert played("roll 12345", "roll ..666", "roll 55...").dice == (5, 5, 6, 6, 6)


def test_players_take_turns_round_by_round():
    games = [played(*["roll 12345", "score ones"] * turns) for turns in range(3)]
    assert [(game.seat, game.round, game.rolls_left) for game in games] == [(0, 1, 3), (1, 1, 3), (0, 2, 3)]


@pytest.mark.parametrize(
    "moves",
    [
        ["roll 11111"] * 4,
        ["roll .1111"],
        ["roll 11111", "roll ....."],
        ["roll 11117"],
        ["roll 1111"],
        ["score chance"],
        ["roll 11111", "score r2d2"],
        ["roll 11111", "score ones"] * 3,
    ],
)
def test_illegal_moves(moves):
    with pytest.raises(IllegalMoveError):
        played(*moves)


def test_a_box_can_be_taken_back_with_its_bonus_until_the_next_roll():
    moves = "roll 66666", "score sixes", "roll 55555", "score fives", "roll 44123", "score fours"
    game = played(*moves, players=1)
    assert (game.card.total, game.undone.card.total, game.undone.dice) == (98, 55, (4, 4, 1, 2, 3))
    assert game.undone.undone is None
    assert played(*moves, "roll 11111", players=1).undone is None


def test_ties_share_a_place():
    assert places([200, 250, 250, 100]) == [3, 1, 1, 4]
