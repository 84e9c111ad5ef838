import random
import zlib
from functools import cache
from itertools import pairwise

import pytest

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.hints import next_to_show
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.gentle.generator import LAYOUTS, gentle_puzzle
from spielkiste.girders.play.puzzles.gentle.guidance import guidance_for
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import Gentle, PuzzleId
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Clear, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.storage.family import Family
from spielkiste.work import Work

NUMBERS = [1, 2, 3, *range(40, 40 + 2 * len(LAYOUTS))]
each_puzzle = pytest.mark.parametrize("number", NUMBERS)


@cache
def puzzle(number):
    return Work(gentle_puzzle(number)).result()


def run(game, ticks):
    for _tick in range(ticks):
        if not game.over:
            game.step()


def play_if_allowed(game, move):
    if not game.refusal(move):
        game.play(move)


def follow_the_hand(game, solution, wait):
    while move := next_to_show(solution, game):
        game.play(move)
        if isinstance(move, Wake):
            run(game, wait)
    run(game, 25 * SECOND)


@each_puzzle
def test_a_gentle_puzzle_is_small_and_has_nothing_that_harms(number):
    level, solution, _ideas = puzzle(number)
    builds = [move for _tick, move in solution if isinstance(move, Build)]
    assert level.width <= 20
    assert level.height <= 10
    assert not level.cells(Tile.SPIKES, Tile.FIRE, Tile.CANNON)
    assert 1 <= len(builds) <= 3
    assert 1 <= len(level.cells(Tile.MINI)) <= 3
    assert level.cells(Tile.COIN)
    assert len(level.cells(Tile.KEY)) == len(level.cells(Tile.LOCKED_DOOR))


@each_puzzle
def test_the_hand_leads_to_every_coin_and_home_whatever_the_wait(number):
    level, solution, _ideas = puzzle(number)
    for wait in (0, *random.Random(number).sample(range(1, 3 * SECOND), 3), 20 * SECOND):
        game = Game(level)
        follow_the_hand(game, solution, wait)
        assert (game.all_saved, game.coins) == (True, len(level.cells(Tile.COIN)))


@each_puzzle
def test_waking_without_building_does_not_win(number):
    level, _solution, _ideas = puzzle(number)
    dice = random.Random(number)
    game = Game(level)
    homes = level.cells(Tile.MINI)
    for home in dice.sample(homes, len(homes)):
        game.play(Wake(home))
        run(game, dice.randrange(3 * SECOND))
    run(game, 60 * SECOND)
    assert not game.all_saved


@each_puzzle
def test_after_any_play_no_mini_is_lost_and_clearing_frees_them_all(number):
    level, solution, _ideas = puzzle(number)
    dice = random.Random(number)
    game = Game(level)
    sockets = sorted(level.sockets)
    for _move in range(40):
        build = Build(*dice.sample(sockets, 2))
        wake = Wake(dice.choice(level.cells(Tile.MINI)))
        play_if_allowed(game, dice.choice([build, build, Clear(dice.choice(sockets)), wake]))
        run(game, dice.randrange(SECOND))
    for _try in range(20):  # a new girder can shut in a Mini that is just below it
        for socket in sockets:
            play_if_allowed(game, Clear(socket))
        run(game, dice.randrange(6 * SECOND))
        follow_the_hand(game, solution, wait=0)
    assert (game.lost, game.all_saved) == (0, True)


def test_the_series_begins_with_one_girder_and_one_mini():
    assert [len(puzzle(number).solution) for number in (1, 2, 3)] == [2, 2, 2]


def test_no_two_in_a_row_have_the_same_layout():
    assert all(one is not other for one, other in pairwise([*LAYOUTS, LAYOUTS[0]]))


def test_a_number_gives_the_same_puzzle_on_every_machine():
    rows = [row for number in NUMBERS for row in puzzle(number).level.rows]
    assert zlib.crc32("\n".join(rows).encode()) == 1037590251


@pytest.mark.parametrize(
    ("top_row", "other_end", "word"),
    [
        ("M_D", (3, 1), "bridge"),
        ("M_D", (3, 0), "ramp"),
        ("M_D", (3, 4), "slide"),
        ("MMD", (3, 1), "Minis"),
        ("MKd", (3, 1), "key"),
    ],
)
def test_the_guidance_names_what_is_special(top_row, other_end, word):
    assert word in guidance_for(Level((top_row,)), [TimedMove(0, Build((0, 1), other_end))])


def test_solving_one_leads_to_the_next_and_leaves_the_other_series_alone(monkeypatch):
    career = Career(shipped_packs(), Family(pytest.fail))
    first = Work(career.puzzles.opened(career.puzzles.next_gentle)).result()
    assert (first.is_gentle, first.name, first.title, first.look) == (
        True,
        "puzzle-1-gentle",
        "Gentle puzzle 1",
        "nursery",
    )
    round_ = career.start(first)
    for _tick, move in first.solution():
        round_.make(move)
    while not round_.game.over:
        round_.step()
    monkeypatch.setattr(PuzzleId, "generated", pytest.fail)
    again = Career(shipped_packs(), Family(pytest.fail))
    assert again.puzzles.next_gentle == PuzzleId(2, Gentle.SERIES)
    assert again.puzzles.next_in_series == PuzzleId(1, Difficulty.EASY)
    assert not again.puzzles.next_in_series.is_gentle
    assert Work(again.puzzles.opened(first.id)).result() == first
    assert again.record_of(first).stars == (True, True, True)
