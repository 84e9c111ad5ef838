"""Each badge of each level is proven by a recording. `python -m tools.routes --sweets` makes them."""

import pytest

from spielkiste.unicorn.play.badges import Badge, earned_by
from spielkiste.unicorn.play.bot.search import has_finished
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from tools.routes import sweets_path


def badges_of(path, level, stage):
    game = read_inputs(path, level).replay()
    assert has_finished(game) and not game.assisted, path.name
    return set(earned_by(game, stage))


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_every_badge_can_be_earned(stage):
    level = read_map(stage.path).level
    assert badges_of(stage.solution_path, level, stage) >= {Badge.NO_HIT, Badge.PAR_TIME}
    assert Badge.ALL_SWEETS in badges_of(sweets_path(stage), level, stage)
