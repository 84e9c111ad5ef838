import datetime
import random
from collections import Counter
from functools import cache
from itertools import pairwise, product

import pytest

from spielkiste.girders.play import formats
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles import passages
from spielkiste.girders.play.puzzles.draft import drafted
from spielkiste.girders.play.puzzles.generator import proven_draft
from spielkiste.girders.play.puzzles.grades import GRADES, Difficulty
from spielkiste.girders.play.puzzles.proof import proven_solution, wins_without
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.play.puzzles.spares import with_spare_sockets
from spielkiste.girders.play.puzzles.week import IDEAS, ROTA_DAYS, ideas_to_try, own_idea
from spielkiste.girders.play.solver.limits import NO_LIMITS
from spielkiste.girders.rules.moves import Build, Clear, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.family import Family
from spielkiste.work import Work
from tests.girders.sketch import has_slack

CHRISTMAS = datetime.date(2026, 12, 25)
MONDAY = datetime.date(2027, 1, 4)
ALL_TURNS = range(ROTA_DAYS)
PRIZES = (Tile.KEY, Tile.STAR, Tile.RESOURCE)


@cache
def proven(day, difficulty):
    return Work(proven_draft(random.Random(day), day, difficulty)).result()


def opened(puzzle_id):
    return Work(Career(shipped_packs(), Family(pytest.fail)).puzzles.opened(puzzle_id)).result()


@pytest.mark.parametrize("day", range(len(IDEAS)), ids=lambda day: own_idea(day, Difficulty.MEDIUM).id)
def test_each_idea_makes_a_puzzle_that_is_won_with_slack_and_not_without_it(day):
    draft, solution = proven(day, Difficulty.MEDIUM)
    assert Timeline(draft.level, solution).run_out().all_saved
    assert has_slack(draft.level, solution)
    (idea,) = draft.ideas
    assert not Work(wins_without(draft, idea, 6000, limits=NO_LIMITS)).result()
    only_waking = [TimedMove(0, Wake(home)) for home in draft.level.cells(Tile.MINI)]
    assert not Timeline(draft.level, only_waking).run_out(3000).all_saved


@pytest.mark.parametrize("day", range(7))
def test_a_hard_puzzle_has_two_ideas_and_is_lost_without_the_prize_that_joins_them(day):
    draft, solution = proven(day, Difficulty.HARD)
    assert len(set(draft.ideas)) == 2
    assert Timeline(draft.level, solution).run_out().all_saved
    (prize,) = [cell for cell, letter in draft.way.items() if letter == "?"]
    assert draft.level.tiles[prize] in PRIZES
    assert not Timeline(draft.level.with_tiles({prize: Tile.EMPTY}), solution).run_out(3000).all_saved


def test_a_draft_with_a_way_round_its_idea_is_refused():
    draft = Work(drafted(random.Random(1), (IDEAS["crate-first"],), GRADES[Difficulty.EASY])).result()
    assert Work(proven_solution(draft, GRADES[Difficulty.MEDIUM])).result()
    start = draft.level.cells(Tile.MINI)[0]
    with_a_second_crate = draft._replace(level=draft.level.with_tiles({beside(draft.level, start): Tile.RESOURCE}))
    assert Work(proven_solution(with_a_second_crate, GRADES[Difficulty.MEDIUM])).result() is None


def beside(level, cell):
    column, row = cell
    return next((column + side, row) for side in (-1, 1) if (column + side, row) not in level.tiles)


def test_spare_sockets_replace_walls_and_nothing_else():
    draft = Work(drafted(random.Random(2), (IDEAS["about-turn"],), GRADES[Difficulty.MEDIUM])).result()
    level = with_spare_sockets(random.Random(2), draft, 3, within_ideas=True).level
    changed = [(draft.level.tiles[cell], tile) for cell, tile in level.tiles.items() if draft.level.tiles[cell] != tile]
    assert changed == [(Tile.WALL, Tile.SOCKET)] * 3


def test_every_drawing_is_a_rectangle_with_a_mark_under_each_column():
    groups = [passages.STARTS, passages.ENDS, passages.CROSSINGS, passages.STEPS, passages.DETOURS, passages.TOLLS]
    for scenes in [*groups, *(idea.scenes for idea in IDEAS.values())]:
        for scene in scenes:
            assert {len(row) for row in scene.rows} == {len(scene.column_marks)}, scene.rows


@pytest.mark.parametrize("first", range(21))
def test_four_weeks_bring_all_ideas_and_none_more_than_five_times(first):
    days = product(range(first, first + 28), (Difficulty.MEDIUM, Difficulty.HARD))
    counts = Counter(own_idea(day, difficulty).id for day, difficulty in days)
    assert (len(counts), max(counts.values()) <= 5) == (21, True)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_no_idea_can_come_two_days_in_a_row(difficulty):
    possible = [
        {idea.id for ideas in ideas_to_try(day, difficulty) for idea in ideas} for day in [*ALL_TURNS, ROTA_DAYS]
    ]
    assert all(today and today.isdisjoint(tomorrow) for today, tomorrow in pairwise(possible))


@pytest.mark.parametrize("other", [Difficulty.EASY, Difficulty.HARD])
def test_a_days_medium_puzzle_has_an_idea_of_its_own(other):
    assert all(own_idea(day, Difficulty.MEDIUM) != own_idea(day, other) for day in ALL_TURNS)


def test_each_weekday_has_its_look_and_a_series_begins_like_a_monday():
    looks = ["workshop", "attic", "boiler", "clock", "factory", "roof", "observatory"]
    assert [PuzzleId(MONDAY + datetime.timedelta(days), Difficulty.HARD).look for days in range(14)] == looks * 2
    assert [PuzzleId(number, Difficulty.EASY).look for number in range(1, 8)] == looks


def test_the_third_star_counts_different_girders_and_not_time():
    puzzle = opened(PuzzleId(1, Difficulty.EASY))
    moves = puzzle.solution()
    first = next(move for _tick, move in moves if isinstance(move, Build))
    assert puzzle.par == len({move for _tick, move in moves if isinstance(move, Build)})

    def stars_after(tried_out):
        late = [TimedMove(tick + 3000, move) for tick, move in moves]
        before = [TimedMove(0, tried_out), TimedMove(0, Clear(tried_out.one))]
        return puzzle.stars(Timeline(puzzle.level, before + late).run_out())

    game = Timeline(puzzle.level).game
    builds = [Build(*ends) for ends in product(sorted(puzzle.level.sockets), repeat=2) if ends[0] < ends[1]]
    needless = next(
        build for build in builds if not game.refusal(build) and build not in [move for _tick, move in moves]
    )
    assert stars_after(first) == (True, True, True)
    assert stars_after(needless) == (True, True, False)


def test_the_command_gives_a_day_the_same_puzzle_in_every_process(spielkiste):
    printed = spielkiste("girders", "daily", "--date", CHRISTMAS, "--json", PYTHONHASHSEED="7").json
    level, solution, ideas = Work(PuzzleId(CHRISTMAS, Difficulty.MEDIUM).generated()).result()
    assert (printed["rows"], printed["solution"]) == (list(level.rows), list(map(formats.format_move, solution)))
    assert (printed["idea"], printed["ideas"], len(level.cells(Tile.MINI)) >= 3) == (ideas[0], list(ideas), True)
    assert spielkiste("girders", "check", printed["code"], "--json").json["rows"] == printed["rows"]


def test_a_solved_puzzle_outlives_its_generator(monkeypatch):
    career, day = Career(shipped_packs(), Family(pytest.fail)), PuzzleId(CHRISTMAS, Difficulty.EASY)
    puzzle = Work(career.puzzles.opened(day)).result()
    round_ = career.start(puzzle)
    round_.timeline = Timeline(puzzle.level, puzzle.solution())
    round_.go()
    while not round_.game.over:
        round_.step()
    monkeypatch.setattr(PuzzleId, "generated", pytest.fail)
    again = Career(shipped_packs(), Family(pytest.fail))
    assert Work(again.puzzles.opened(day)).result() == puzzle
    assert (again.record_of(puzzle).stars, again.has_best_run(puzzle), again.stars) == ((True,) * 3, True, 0)
