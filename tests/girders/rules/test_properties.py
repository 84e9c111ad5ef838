import random
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from spielkiste.girders.cli import describe
from spielkiste.girders.rules.girder import Slope
from spielkiste.girders.rules.level import Level, tiles_between
from spielkiste.girders.rules.moves import Build, Clear, TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import HALF_WIDTH, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import Kind

seeds = st.integers(0, 2**32)


def random_level(dice):
    width, height = dice.randint(5, 10), dice.randint(4, 7)
    letters = dice.choices("_" * 60 + "W" * 9 + "S" * 16 + "MMMFFRRRTTBXDdKPC", k=width * height - 1)
    text = "M" + "".join(letters)
    return Level(tuple(text[start : start + width] for start in range(0, len(text), width)))


def random_move(dice, game):
    sockets = sorted(game.level.sockets) or [(0, 0)]
    built = [end for girder in game.terrain.girders for end in girder.ends] or sockets
    build = Build(dice.choice(sockets), dice.choice(sockets))
    return dice.choice([build, build, build, build, Clear(dice.choice(built)), Wake(dice.choice(game.walkers).home)])


def meddle(dice, line):
    move = random_move(dice, line.game)
    if dice.random() < 0.25 and line.game.refusal(move) is None:
        line.play(move)


def ticks_of(seed):
    dice = random.Random(seed)
    line = Timeline(random_level(dice))
    while line.game.tick < 500 and not line.game.over:
        meddle(dice, line)
        line.step()
        yield line


def is_held(walker, game):
    columns = tiles_between(walker.x - HALF_WIDTH, walker.x + HALF_WIDTH)
    solid = game.terrain.solid_for_fire if walker.kind is Kind.FIRE else game.terrain.solid
    if walker.y % TILE == 0 and any((column, walker.y // TILE) in solid for column in columns):
        return True
    return any(
        walker.y == (extent[0] if girder.slope is Slope.STEEP else girder.y_at(walker.x))
        for girder in game.terrain.girders
        if (extent := girder.extent_near(walker.x))
    )


@settings(max_examples=150)
@given(seeds)
def test_no_walker_is_ever_inside_a_wall_or_hovering(seed):
    hanging = Counter()  # the ticks for which each has kept its height with nothing under it
    heights = {}
    for line in ticks_of(seed):
        game = line.game
        for walker in (walker for walker in game.walkers if walker.in_play):
            box = {
                (column, row)
                for column in tiles_between(walker.x - HALF_WIDTH, walker.x + HALF_WIDTH)
                for row in tiles_between(walker.y - WALKER_HEIGHT, walker.y)
            }
            assert not box & (game.terrain.solid - game.level.sockets)
            # Judged by where it is, not by its own flag. A jump has a top, and a floor may go within a tick.
            is_hanging = heights.get(walker.home) == walker.y and not is_held(walker, game)
            hanging[walker.home] = hanging[walker.home] + 1 if is_hanging else 0
            heights[walker.home] = walker.y
            assert hanging[walker.home] <= 2
            assert walker.ramp is None or walker.ramp in game.terrain.girders


@settings(max_examples=40)
@given(seeds)
def test_resources_and_standing_girders_add_up(seed):
    for line in ticks_of(seed):
        game = line.game
        collected = len(game.level.cells(Tile.RESOURCE)) - list(game.things.values()).count(Tile.RESOURCE)
        assert game.resources >= 0
        assert game.resources + sum(girder.cost for girder in game.terrain.girders) == 5 + 3 * collected


@settings(max_examples=30)
@given(seeds)
def test_a_replay_gives_the_same_result_twice(seed):
    *_, line = ticks_of(seed)
    first, second = (describe(Timeline(line.game.level, line.moves).run_out(line.game.tick)) for _ in range(2))
    assert first == second == describe(line.game)


@settings(max_examples=30)
@given(seeds)
def test_rewinding_always_agrees_with_a_fresh_replay(seed):
    dice = random.Random(seed)
    line = Timeline(random_level(dice))
    for _ in range(12):
        for _ in range(dice.randint(0, 90)):
            if dice.random() < 0.7:
                meddle(dice, line)
            line.step()
        line.seek(line.game.tick - dice.randint(0, 70))
        fresh = Timeline(line.game.level, line.moves).run_out(line.game.tick)
        assert (describe(line.game), line.game.things) == (describe(fresh), fresh.things)


def test_acting_after_a_rewind_drops_the_old_future():
    line = Timeline(Level(("M_M_D", "S_S_S")), [TimedMove(50, Wake((0, 0))), TimedMove(90, Wake((2, 0)))])
    line.seek(100)
    line.seek(70)
    line.play(Build((0, 1), (2, 1)))
    line.seek(130)
    line.seek(95)
    assert [timed.tick for timed in line.moves] == [50, 70]
    assert line.game.walkers[1].state == "asleep"
