import pytest

from spielkiste.girders.play.packs import CHAPTERS, campaign
from spielkiste.girders.rules.moves import TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from tests.girders.sketch import has_slack

every_stage = pytest.mark.parametrize("stage", campaign(), ids=lambda stage: stage.name)


@every_stage
def test_the_solution_earns_all_three_stars(stage):
    line = Timeline(stage.level, stage.solution())
    assert stage.stars(line.run_out()) == (True, True, True)
    assert not line.refused


@every_stage
def test_the_solution_survives_any_one_move_a_tenth_of_a_second_late(stage):
    assert has_slack(stage.level, stage.solution())


@pytest.mark.parametrize("stage", campaign()[2:], ids=lambda stage: stage.name)
def test_just_waking_everyone_does_not_win(stage):
    minis = stage.level.cells(Tile.MINI)
    for order, gap in [(minis, 0), (minis, 400), (minis[::-1], 400)][: 1 if len(minis) == 1 else 3]:
        moves = [TimedMove(index * gap, Wake(home)) for index, home in enumerate(order)]
        assert not Timeline(stage.level, moves).run_out(4000).all_saved


def test_every_level_is_its_own_and_has_words_in_both_languages():
    stages = campaign()
    shapes = {min(stage.level.rows, tuple(row[::-1] for row in stage.level.rows)) for stage in stages}
    assert (
        len(shapes)
        == len({stage.name for stage in stages})
        == len({stage.titles["de"] for stage in stages})
        == len(stages)
    )
    assert all(set(stage.titles) == set(stage.guidance) == {"de", "en"} for stage in stages)


def test_there_are_five_chapters_of_eight():
    assert [stage.chapter for stage in campaign()] == [chapter for chapter in CHAPTERS for _ in range(8)]
