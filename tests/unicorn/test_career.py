"""The play floor, with no screen at all."""

import datetime
from dataclasses import replace

import pytest

from spielkiste.storage.family import Family
from spielkiste.unicorn.play.campaign import LEVELS, campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import Entry, Progress
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.screens.enemies import LOOKS


def entry(ticks, assisted):
    return Entry(str(ticks), "", 1000, ticks, datetime.date(2026, 1, 1), assisted)


def test_a_run_is_recorded_when_it_ends_though_nobody_watches():
    career, stage = Career(Family(pytest.fail)), campaign()[0]
    run = finish(career, stage)
    solution = read_inputs(stage.solution_path, run.game.level)
    later = Career(Family(pytest.fail))
    assert (later.place_of(run), later.next_stage, later.best_run(stage, run.game.level).changes) == (
        1,
        campaign()[1],
        solution.changes,
    )
    assert [later.is_unlocked(stage) for stage in campaign()[:3]] == [True, True, False]


def finish(career, stage, delay=0, assists=frozenset()):
    """Plays the level's own recording, after standing still for a while."""
    run = career.start(stage, read_map(stage.path))
    solution = read_inputs(stage.solution_path, run.game.level)
    while run.game.outcome == "playing":
        run.step(assists | (solution.at(run.game.tick - delay).held[0] if run.game.tick >= delay else frozenset()))
    return run


def test_a_ghost_without_assists_replaces_a_faster_one_with_them_and_never_the_other_way():
    career, stage, shield = Career(Family(pytest.fail)), campaign()[0], frozenset({Button.SHIELD})
    finish(career, stage, assists=shield)
    unaided = finish(career, stage, delay=30)
    finish(career, stage, assists=shield)
    assert career.best_run(stage, unaided.game.level).changes == unaided.recording.changes


def test_a_level_that_was_finished_out_of_turn_stays_open():
    career = Career(Family(pytest.fail))
    finish(career, campaign()[2])
    assert [career.is_unlocked(stage) for stage in campaign()[:5]] == [True, False, True, True, False]


def test_time_and_sweets_with_assists_are_marked_and_never_beat_those_without():
    progress, records = Progress(), []
    for ticks, sweets, assisted in [(100, 9, True), (300, 2, False), (50, 9, True), (200, 1, False)]:
        progress.add("a", entry(ticks, assisted), sweets, 9)
        record = progress.finished["a"]
        records.append((record.best_ticks, record.sweets, record.assisted))
    assert records == [(100, 9, True), (300, 2, False), (300, 2, False), (200, 2, False)]


def test_the_top_ten_keeps_the_ten_best():
    progress = Progress()
    for score in (5, 11, 0, 7, 3, 9, 1, 10, 2, 8, 4, 6):
        progress.add("a", replace(entry(1, False), score=score), 0, 0)
    assert [entry.score for entry in progress.finished["a"].top] == list(range(11, 1, -1))


def test_every_kind_of_enemy_has_a_look_and_a_tile():
    tileset = (LEVELS / "kit/candy.tsx").read_text(encoding="utf-8")
    assert LOOKS.keys() == KINDS.keys()
    assert [kind.map_class for kind in KINDS.values() if f'"{kind.map_class}"' not in tileset] == []
