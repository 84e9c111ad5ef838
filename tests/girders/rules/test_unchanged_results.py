"""Seeded random games end as they always have, tick for tick. This guards the shortcuts, which may change nothing.

The digests were taken from the rules without those shortcuts. They change only together with RULES_VERSION.
"""

import json
import random
from hashlib import sha256
from operator import attrgetter

import pytest

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import Build, Clear, Wake
from spielkiste.girders.rules.tuning import THING_HEIGHT, TILE
from tests.girders.sketch import foot, played

MIXES = {
    "few among girders": "_" * 60 + "S" * 14 + "WWMMMF",
    "few among things": "_" * 50 + "S" * 8 + "W" * 6 + "MMMMFTTTBBXDddKKKPPCR",
    "long falls": "_" * 90 + "MMMMCCCCRX",
    "trampolines": "_" * 40 + "S" * 10 + "T" * 8 + "MMMW",
    "cannons": "_" * 40 + "B" * 6 + "MMMMPPWWS",
    "a crowd": "_" * 30 + "M" * 14 + "SSSSWW",
    "a crowd with fires": "_" * 40 + "M" * 14 + "FFFFFFPPPPSSSSWWTB",
    "a crowd with keys": "_" * 30 + "M" * 8 + "K" * 6 + "d" * 6 + "SSSWWT",
}
DIGESTS = {
    "few among girders": "4a1107d24c3632e8",
    "few among things": "25a80bcfff80b555",
    "long falls": "7e4df81926b481f1",
    "trampolines": "84628cc8ac86e3b3",
    "cannons": "4fcab38dc83a7af9",
    "a crowd": "962a90ccea14fd8d",
    "a crowd with fires": "fe12be49970ef393",
    "a crowd with keys": "851544797fc89ed1",
}
GAMES = 20
TICKS = 400

state_of = attrgetter(
    "state", "x", "y", "facing", "fall_speed", "airborne", "sliding", "trampoline", "has_star", "has_key"
)


def random_game(dice, letters):
    width, height = dice.randint(6, 11), dice.randint(4, 7)
    rows = ["".join(dice.choices(letters, k=width)) for _row in range(height)]
    game = Game(Level(("M".ljust(width, "_"), *rows)))
    game.resources = 15
    return game


def random_move(dice, game):
    sockets = sorted(game.level.sockets) or [(0, 0)]
    build = Build(dice.choice(sockets), dice.choice(sockets))
    wake = Wake(dice.choice(game.walkers).home)
    return dice.choice([build, wake, wake, wake, wake, wake, build, Clear(dice.choice(sockets))])


def story_of(dice, letters):
    """All that is to be seen of one game, a tick at a time."""
    game = random_game(dice, letters)
    while game.tick < TICKS and not game.over:
        events = []
        move = random_move(dice, game)
        is_busy = game.tick < 60 or dice.random() < 0.1
        if is_busy and game.refusal(move) is None:
            events += game.play(move)
        if game.tick % 50 == 0:
            game = game.copy()
        events += game.step()
        yield (
            [(event.what.name, event.x, event.y, event.points) for event in events],
            [(state_of(walker), walker.ramp and walker.ramp.ends) for walker in game.walkers],
            (game.score, game.resources, game.saved, game.lost, game.coins, game.bullets),
        )


def digest_of(mix):
    dice = random.Random(mix)
    digest = sha256()
    for _game in range(GAMES):
        digest.update(json.dumps(list(story_of(dice, MIXES[mix]))).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("mix", MIXES)
def test_random_games_go_as_they_always_have(mix):
    assert digest_of(mix) == DIGESTS[mix]


def test_a_trampoline_in_the_floor_throws_a_walker_as_soon_as_its_foot_is_on_the_edge():
    game = played("M____ W____ W___F WWWTW", until=15)
    assert (foot(game.walkers[1]), game.walkers[1].trampoline) == ((200, 150), (3, 3))


@pytest.mark.parametrize("depth", range(20, 25))
def test_a_fast_fall_takes_a_coin_in_the_tick_in_which_it_reaches_it(depth):
    game = played("M " + "_ " * (depth - 1) + "C _", until=0)
    top_of_coin = (depth + 1) * TILE - THING_HEIGHT
    while game.walkers[0].y <= top_of_coin:
        game.step()
    assert game.coins == 1
