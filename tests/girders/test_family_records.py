"""Where Start goes on, and how the players notice each other."""

import datetime
import json

import pytest

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.contests import contest_of, level_named
from spielkiste.girders.play.draft import levels_folder
from spielkiste.girders.play.level_notes import LevelNotes
from spielkiste.girders.play.my_levels import my_stage
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.play.solved_days import SolvedDays
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.storage.family import FIRST, Family
from spielkiste.storage.record_notes import open_record_notes
from spielkiste.work import Work
from tests.girders.test_career import played

PACKS = shipped_packs()
WAKE_UP = PACKS.stages[0]
DAY = datetime.date(2026, 12, 24)


@pytest.fixture
def mia():
    return Family(pytest.fail).add("Mia")


def career_of(member):
    return Career(PACKS, Family(pytest.fail, member.id))


def win(member, stage=WAKE_UP, seconds_late=0, hinted=False):
    moves = [TimedMove(tick + seconds_late * SECOND, move) for tick, move in stage.solution()]
    return played(career_of(member), stage, moves, hinted)


def notes_of(member):
    return [(note.subject, note.beaten_by) for note in open_record_notes(member, pytest.fail).value.waiting]


def opened(puzzle_id):
    work = Work(career_of(FIRST).puzzles.opened(puzzle_id))
    while not work.go_on():
        pass
    return work.result()


def test_start_goes_on_in_the_last_chapter_after_a_restart():
    first, second, third, *_rest = PACKS.nursery.stages
    win(FIRST, first)
    assert career_of(FIRST).next_stage == second
    career_of(FIRST).start(third).wake_all()
    assert (career_of(FIRST).next_stage, career_of(FIRST).open_pack) == (third, PACKS.nursery)


def test_start_finishes_a_chapter_before_it_goes_on_to_the_next():
    skipped, *others = PACKS.packs[1].stages
    for stage in others:
        win(FIRST, stage)
    assert career_of(FIRST).next_stage == skipped
    win(FIRST, skipped)
    assert career_of(FIRST).next_stage == PACKS.packs[2].stages[0]


def test_progress_without_a_last_level_goes_on_after_the_one_solved_last(home):
    record = {"stars": [True, True, True], "score": 1}
    (home / "girders").mkdir(parents=True)
    (home / "girders/progress.json").write_text(json.dumps({"version": 1, "solved": {"little-house": record}}))
    assert career_of(FIRST).next_stage == PACKS.nursery.stages[1]


def test_a_beaten_record_leaves_a_note_until_it_is_won_back(mia):
    assert win(FIRST, seconds_late=4).beaten is None
    assert win(mia, seconds_late=2).beaten == FIRST
    assert (notes_of(FIRST), notes_of(mia)) == ([("level/wake-up", mia.id)], [])
    assert win(FIRST).beaten == mia
    assert (notes_of(FIRST), notes_of(mia)) == ([], [("level/wake-up", FIRST.id)])


@pytest.mark.parametrize("run", [{"seconds_late": 2}, {"seconds_late": 3}, {"hinted": True}])
def test_a_tie_a_lower_score_and_a_hint_beat_nobody(mia, run):
    win(FIRST, seconds_late=2)
    assert (win(mia, **run).beaten, notes_of(FIRST)) == (None, [])


def test_raising_ones_own_record_tells_nobody(mia):
    win(mia, seconds_late=2)
    win(FIRST, seconds_late=4)
    assert (win(mia).beaten, notes_of(FIRST)) == (None, [])


def test_a_note_finds_every_kind_of_level_again():
    levels_folder().mkdir(parents=True)
    file = levels_folder() / "Türme 2.txt"
    file.write_text("M_D\nWWW\n")
    for stage in (WAKE_UP, my_stage(file, LevelNotes())):
        assert level_named(contest_of(stage).subject, LevelNotes()) == stage
    for puzzle_id in (PuzzleId(DAY, Difficulty.EASY), career_of(FIRST).puzzles.next_gentle):
        assert level_named(contest_of(opened(puzzle_id)).subject, LevelNotes()) == puzzle_id


@pytest.mark.parametrize("subject", ["", "level/gone", "own/../settings", "puzzle/soon/easy", "puzzle/1/deadly"])
def test_a_note_about_something_unknown_finds_nothing(subject):
    assert level_named(subject, LevelNotes()) is None


def test_the_familys_best_scores_show_although_nobody_saved_them(mia):
    slow = win(FIRST, seconds_late=2).game.score
    (page,) = ScorePages(PACKS, Family(pytest.fail)).pages
    assert (page.title, page.family_bests) == (WAKE_UP.title, [(FIRST, slow)])
    win(mia)
    pages = ScorePages(PACKS, Family(pytest.fail))
    assert (pages.shown.family_bests, pages.saved_files) == ([(mia, slow + 2), (FIRST, slow)], [])


def test_the_calendar_knows_who_solved_a_day(mia):
    win(mia, opened(PuzzleId(DAY, Difficulty.EASY)))
    days = SolvedDays(Family(pytest.fail))
    assert (days.solvers_of(DAY), days.solvers_of(DAY.replace(day=25))) == ([mia], [])
