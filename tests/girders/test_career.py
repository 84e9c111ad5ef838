"""The play floor, with no screen at all."""

import itertools
import sys
from itertools import pairwise

import pytest

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.formats import format_moves
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.progress import Progress, Record
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import TimedMove, Wake
from spielkiste.girders.rules.tiles import TILES, Tile
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import FIRST, Family
from spielkiste.storage.safe import write_file
from tests.girders.sketch import level


def played(career, stage, moves, hinted=False):
    round_ = career.start(stage)
    round_.hinted = hinted
    round_.go()
    for tick, move in moves:
        while round_.game.tick < tick:
            round_.step()
        round_.make(move)
    while not round_.game.over:
        round_.step()
    return round_


@pytest.fixture
def career():
    return Career(shipped_packs(), Family(pytest.fail))


def test_a_round_is_recorded_when_it_ends_and_only_a_better_one_replaces_it(career):
    stage = career.next_stage
    for delay in (120, 0, 240):
        played(career, stage, [TimedMove(tick + delay, move) for tick, move in stage.solution()])
    later = Career(shipped_packs(), Family(pytest.fail))
    assert (later.best_run(stage), later.stars, later.next_stage) == (stage.solution(), 3, shipped_packs().stages[1])


def test_a_best_run_without_its_result_written_under_it_is_replayed_to_compare(career):
    stage = career.next_stage
    write_file(runs.run_file(FIRST, stage), format_moves(stage.solution(), stage.level).encode())
    played(career, stage, [TimedMove(tick + 120, move) for tick, move in stage.solution()])
    assert career.best_run(stage) == stage.solution()


def test_a_win_with_a_hint_holds_no_record_and_replaces_nothing_that_was_won_without():
    family, stage = Family(pytest.fail), shipped_packs().stages[0]
    family.add("Mia")
    career, slow = Career(shipped_packs(), family), [TimedMove(tick + 120, move) for tick, move in stage.solution()]
    played(career, stage, stage.solution(), hinted=True)
    assert (career.stars, career.family_record(stage)) == (3, None)
    unaided = played(career, stage, slow).game.score
    played(career, stage, stage.solution(), hinted=True)
    assert (career.family_record(stage), career.best_run(stage)) == ((FIRST, unaided), slow)


def test_a_high_score_is_never_left_without_its_maker(home):
    family, stage = Family(pytest.fail), shipped_packs().stages[0]
    family.switch_to(family.add("Mia"))
    career = Career(shipped_packs(), family)
    (home / "girders/highscores/.players.json.part").mkdir(parents=True)
    with pytest.raises(FileError):
        career.save_high_score(played(career, stage, stage.solution()))
    assert ScorePages(shipped_packs(), family).saved_files == []


def test_stars_once_earned_are_kept():
    progress, stage = Progress(), shipped_packs().stages[0]
    progress.add(stage, Record((True, True, False), 900))
    progress.add(stage, Record((True, False, True), 700))
    assert progress.record_of(stage) == Record((True, True, True), 900)


def test_a_players_level_does_not_share_the_high_scores_of_its_namesake(career):
    round_ = played(career, Stage("wake-up", level("MD")), [(0, Wake((0, 0)))])
    assert career.save_high_score(round_) == 1
    lists = ScorePages(shipped_packs(), Family(pytest.fail))
    assert (highscores.highscore_file("wake-up").exists(), lists.shown.title) == (False, "wake-up")


@pytest.mark.skipif(sys.platform == "win32", reason="the whole path would be too long")
@pytest.mark.parametrize("name", ["ä" * 120, "ä" * 125])
def test_a_level_with_a_very_long_name_saves_its_score(career, name):
    career.save_high_score(played(career, Stage(name, level("MD")), [(0, Wake((0, 0)))]))
    assert highscores.read_entries(highscores.highscore_file(name)) == [(1000, 1, 1)]


def test_every_tile_has_its_facts_and_its_look():
    assert set(Tile) == TILES.keys() == LOOKS.keys()


def test_the_solver_pauses_at_every_tick_however_many_walk(monkeypatch):
    ticks, step = [], Game.step
    monkeypatch.setattr(Game, "step", lambda game: ticks.append(game.tick) or step(game))
    counts = [len(ticks) for _pause in itertools.islice(Search(Game(level("M_" * 40 + "F_" * 9 + "WD"))).plans(), 500)]
    assert max(later - earlier for earlier, later in pairwise(counts)) == 1
