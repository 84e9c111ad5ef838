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

MIXES = {
    "few among girders": "_" * 60 + "S" * 14 + "WWMMMF",
    "few among things": "_" * 50 + "S" * 8 + "W" * 6 + "MMMMFTTTBBXDddKKKPPCR",
    "a crowd": "_" * 30 + "M" * 14 + "SSSSWW",
    "a crowd with fires": "_" * 40 + "M" * 14 + "FFFFFFPPPPSSSSWWTB",
    "a crowd with keys": "_" * 30 + "M" * 8 + "K" * 6 + "d" * 6 + "SSSWWT",
}
DIGESTS = {
    "few among girders": "4a1107d24c3632e8",
    "few among things": "25a80bcfff80b555",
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
