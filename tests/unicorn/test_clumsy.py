"""A short part of what `python -m benchmarks.unicorn_clumsy` does."""

from random import Random

import pytest

from spielkiste.unicorn.play import fairness
from spielkiste.unicorn.play.bot.search import Bot
from spielkiste.unicorn.play.campaign import find_stage
from spielkiste.unicorn.play.clumsy import hands
from spielkiste.unicorn.play.clumsy.trial import try_clumsily
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.level import Thing, distance
from spielkiste.unicorn.rules.tuning import SECOND
from tests.unicorn.sketch import level

# A ledge leads to the goal. Whoever misses it stands between two high walls.
TRAP = level(
    "..U..............................G",
    "########....###....###....########",
    *["########....###....###....########"] * 5,
)


@pytest.mark.parametrize(
    ("name", "seed"), [("up-and-away", 0), ("wafer-walls", 1), ("gummed-up-works", 2), ("crumble-creek", 3)]
)
def test_a_clumsy_child_meets_no_dead_end(name, seed):
    trial = try_clumsily(read_map(find_stage(name).path).level, seed, Bot(), 25 * SECOND)
    game = trial.recording.replay(25 * SECOND)
    assert (trial.dead_end, len(game.players)) == (None, 1 + seed % 2)
    assert distance(game.leader.unicorn.foot, game.level.cells(Thing.START)[0]) > 15


def test_the_check_finds_a_pit_that_the_perfect_bot_jumps_over():
    bot = Bot(patience=100)
    assert bot.route(TRAP).replay().outcome == "finished"
    assert list(fairness.dead_ends(TRAP, bot)) == []
    assert next(fairness.clumsy_dead_ends(TRAP, bot)).startswith("a clumsy player came to")


def test_a_seed_always_gives_the_same_run():
    meadow = level("..U" + "." * 60 + "G", floor="#" * 20 + "~~~")
    first, again, other = (try_clumsily(meadow, seed, Bot()).recording.changes for seed in (0, 0, 4))
    assert first == again != other


def test_clumsy_hands_make_every_press_in_its_order_but_not_on_time():
    jump = frozenset({Button.JUMP})
    plan = ([NONE] * 18 + [jump] * 18) * 10
    script = hands.fumbled(plan, Random(1))
    assert script != plan
    assert len([tick for tick in range(1, len(script)) if script[tick] != script[tick - 1]]) == 19
