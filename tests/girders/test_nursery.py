import io
from itertools import combinations, permutations

import pytest
from PIL import Image

from spielkiste.girders.play.hints import next_to_show
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import Build, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import PIXEL, SECOND, TILE
from spielkiste.girders.rules.walker import State
from tools.art import svg
from tools.art.girders.figure_parts import FOLDER, groups_in
from tools.art.girders.frames import sheet

NURSERY = next(pack for pack in shipped_packs().packs if pack.look == "nursery")
every_stage = pytest.mark.parametrize("stage", NURSERY.stages, ids=lambda stage: stage.name)


def moves_of(stage, kind):
    return [move for _tick, move in stage.solution() if isinstance(move, kind)]


def built(stage, builds):
    game = Game(stage.level)
    for build in builds:
        game.play(build)
    return game


def is_walking(game):
    return any(mini.state is State.WALKING for mini in game.walkers)


def endings(game, wakes, ticks_apart):
    """The games that come of waking in this order, after every pause until all who are awake are home."""
    game = game.copy()
    game.play(wakes[0])
    for tick in range(40 * SECOND):
        if wakes[1:] and (tick % ticks_apart == 0 or not is_walking(game)):
            yield from endings(game, wakes[1:], ticks_apart)
        if not is_walking(game):
            break
        game.step()
    if not wakes[1:] or is_walking(game):
        yield game


def test_there_are_sixteen_levels_and_a_hand_shows_the_first_three():
    assert [stage.shows_hand for stage in NURSERY.stages] == [True] * 3 + [False] * 13
    assert NURSERY.stages[0].name == "little-house"


@every_stage
def test_a_level_is_small_and_harmless(stage):
    level = stage.level
    assert level.width <= 23
    assert level.height <= 10
    assert 1 <= len(moves_of(stage, Build)) <= 3
    assert 1 <= len(level.cells(Tile.MINI)) <= 3
    assert not level.cells(Tile.SPIKES, Tile.FIRE, Tile.CANNON)
    assert stage.hints_in_words


@every_stage
def test_the_hand_shows_every_girder_before_the_first_wake(stage):
    game = Game(stage.level)
    shown = []
    while move := next_to_show(stage.solution(), game):
        game.play(move)
        shown.append(move)
    assert shown == moves_of(stage, Build) + moves_of(stage, Wake)


@every_stage
def test_the_solution_wins_with_any_pause_between_two_wakes(stage):
    wakes = moves_of(stage, Wake)
    ticks_apart = 3 if len(wakes) < 3 else 20
    for game in endings(built(stage, moves_of(stage, Build)), wakes, ticks_apart):
        assert stage.stars(game) == (True, True, True)


@every_stage
def test_the_minis_get_home_whoever_is_woken_first(stage):
    for wakes in permutations(moves_of(stage, Wake)):
        game = built(stage, moves_of(stage, Build))
        for wake in wakes:
            game.play(wake)
            for _tick in range(100):
                game.step()
        while not game.over and game.tick < 40 * SECOND:
            game.step()
        assert game.all_saved


def places_stood_on(stage):
    """In pixels, with every choice of the solution's girders. Only on plain walls, and not at their very edge."""
    builds = moves_of(stage, Build)
    places = set()
    for count in range(len(builds) + 1):
        for chosen in combinations(builds, count):
            game = built(stage, [*chosen, *moves_of(stage, Wake)])
            while not game.over and game.tick < 15 * SECOND:
                game.step()
                places |= {(mini.x, mini.y) for mini in game.walkers if mini.y % TILE == 0 and not mini.airborne}
    walls = set(stage.level.cells(Tile.WALL))
    on_walls = [(x, y) for x, y in places if (x // TILE, y // TILE) in walls and TILE / 3 < x % TILE < TILE * 2 / 3]
    return {(x // PIXEL, y // PIXEL) for x, y in on_walls}


@every_stage
def test_the_figure_has_something_under_every_foot(stage):
    source = (FOLDER / f"{stage.name}.svg").read_text(encoding="utf-8")
    groups = groups_in(source)
    assert list(groups) == [part.name for part in stage.figure.parts]
    at_rest = "".join(groups[part.name] for part in stage.figure.parts if stage.figure.is_seen_at_rest(part))
    drawn = svg.to_png(svg.document(*svg.size_of(source), at_rest, sheet("figures")), 1 / 5)
    cover = Image.open(io.BytesIO(drawn)).getchannel("A")
    places = places_stood_on(stage)
    assert places
    assert [(x, y) for x, y in sorted(places) if cover.getpixel((x // 5, y // 5 + 1)) < 200] == []
