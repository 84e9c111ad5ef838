import pytest

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import Packs, shipped_packs
from spielkiste.girders.play.solver.polish import with_one_late
from spielkiste.girders.play.solver.rehearsal import tried
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.storage.family import Family
from spielkiste.work import Work

every_stage = pytest.mark.parametrize("stage", shipped_packs().stages, ids=lambda stage: stage.name)


@every_stage
def test_the_solution_earns_all_three_stars(stage):
    line = Timeline(stage.level, stage.solution())
    assert stage.stars(line.run_out()) == (True, True, True)
    assert not line.refused


@every_stage
def test_the_solution_survives_any_one_move_a_tenth_of_a_second_late(stage):
    start, moves = Game(stage.level), stage.solution()
    on_time = Work(tried(start, moves)).result()
    assert all(Work(tried(start, late, on_time)).result() for late in with_one_late(moves))


@pytest.mark.parametrize("stage", shipped_packs().stages[2:], ids=lambda stage: stage.name)
def test_just_waking_everyone_does_not_win(stage):
    minis = stage.level.cells(Tile.MINI)
    for order, gap in [(minis, 0), (minis, 400), (minis[::-1], 400)][: 1 if len(minis) == 1 else 3]:
        moves = [TimedMove(index * gap, Wake(home)) for index, home in enumerate(order)]
        assert not Timeline(stage.level, moves).run_out(4000).all_saved


def test_every_level_is_its_own():
    stages = shipped_packs().stages
    shapes = {min(stage.level.rows, tuple(row[::-1] for row in stage.level.rows)) for stage in stages}
    assert len(shapes) == len({stage.name for stage in stages}) == len({stage.title for stage in stages}) == len(stages)


def test_there_are_nine_packs_and_each_fills_its_pages_of_the_level_map():
    assert [pack.order for pack in shipped_packs().packs] == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert [len(pack.stages) for pack in shipped_packs().packs] == [8, 8, 8, 8, 8, 16, 8, 8, 8]


def test_a_folder_with_a_list_of_levels_is_a_pack(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/one.txt").write_text("M_D")
    (tmp_path / "mine/one.moves").write_text("0 wake 0,0")
    level = '[[level]]\nname = "one"\ntitle = "One"\nguidance = "Go."\npar = 990\n'
    (tmp_path / "mine/pack.toml").write_text(f'title = "Mine"\norder = 1\nlook = "roof"\n{level}')
    career = Career(Packs(tmp_path), Family(pytest.fail))
    round_ = career.start(career.next_stage)
    round_.make(Wake((0, 0)))
    while not round_.game.over:
        round_.step()
    assert (round_.stage.title, round_.stage.look, Career(Packs(tmp_path), Family(pytest.fail)).stars) == (
        "One",
        "roof",
        3,
    )
