"""What makes a level unfair or dull, as far as a program can tell."""

import math
from collections.abc import Iterator
from itertools import pairwise

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.unicorn import USUAL_LEGS, Legs
from tools.routes.compass import Compass
from tools.routes.search import NoRouteError, Step, has_finished, search

WATCH_TICKS = 12 * tuning.SECOND
LONGEST_STRETCH = 40
FAIR_SHARE = 0.85
# A unicorn on these jumps only that share as high and as far: what it can finish is fair to people.
WEAK_LEGS = Legs(*(speed * math.sqrt(FAIR_SHARE) for speed in USUAL_LEGS))


def faults_of(level: Level, recording: Recording) -> Iterator[str]:
    yield from pacing_faults(level, recording)
    yield from ambushes(level)
    yield from dead_ends(level)


def respawns(level: Level) -> list[tuple[int, int]]:
    return level.cells(Thing.START) + level.cells(Thing.CHECKPOINT)


def pacing_faults(level: Level, recording: Recording) -> Iterator[str]:
    game, reached = Game(level), {}
    while game.outcome is Outcome.PLAYING:
        reached.setdefault(game.checkpoint, game.tick / tuning.SECOND)
        game.step(recording.at(game.tick))
    seconds = game.tick / tuning.SECOND
    if not 45 <= seconds <= 180:
        yield f"a clean run takes {seconds:.0f} s, not 45 to 180"
    for cell, (start, end) in zip(reached, pairwise([*reached.values(), seconds]), strict=True):
        if end - start > LONGEST_STRETCH:
            yield f"{end - start:.0f} s without a checkpoint after {cell}"


def ambushes(level: Level) -> Iterator[str]:
    """No enemy may come to see a unicorn that waits where it has respawned."""
    for cell in respawns(level):
        game = Game(level, cell)
        while game.tick < WATCH_TICKS and not any(enemy.watching for enemy in game.world.awake):
            game.step(frozenset())
        if game.tick < WATCH_TICKS:
            yield f"an enemy sees the respawn at {cell}"


def dead_ends(level: Level) -> Iterator[str]:
    """From every checkpoint, with no gum in hand and 85% of the reach, the goal must be within reach.

    They are tried from the last to the first, so a route is done as soon as it meets one that has passed.
    """
    compass, passed = Compass(level, level.cells(Thing.GOAL)), set()
    for cell in sorted(respawns(level), key=lambda cell: compass.distance(cell[0] + 0.5, cell[1] + 1)):
        try:
            start = Step(Game(level, cell, WEAK_LEGS), None)
            search(start, compass, lambda game: game.checkpoint in passed or has_finished(game))
            passed.add(cell)
        except NoRouteError as error:
            yield f"from {cell}, at 85% of the reach: {error}"


def is_won_by_hopping(level: Level) -> bool:
    for period in (2, 30, 52):
        game = Game(level)
        while game.outcome is Outcome.PLAYING and game.tick < 150 * tuning.SECOND:
            hop = game.tick % period < period - 1
            game.step(frozenset({Button.RIGHT, Button.JUMP} if hop else {Button.RIGHT}))
        if game.outcome is Outcome.FINISHED:
            return True
    return False
