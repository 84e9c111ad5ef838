"""A recording proves that each level's sweets can all be had. `python -m tools.routes --sweets` makes them.

The solutions prove the other two badges, in `test_campaign.py`.
"""

import pytest

from spielkiste.unicorn.play.badges import Badge, earned_by
from spielkiste.unicorn.play.bot.search import has_finished
from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from tools.routes import sweets_path


@pytest.mark.parametrize("stage", shipped(), ids=lambda stage: stage.name)
def test_the_badge_for_all_sweets_can_be_earned(stage):
    game = read_inputs(sweets_path(stage), read_map(stage.path).level).replay()
    assert has_finished(game) and not game.assisted
    assert Badge.ALL_SWEETS in earned_by(game, stage)
