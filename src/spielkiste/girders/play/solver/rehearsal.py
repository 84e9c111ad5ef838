"""Tries changes to a winning plan. It runs only from where the two part until they have come together again."""

import math
from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import GRACE_TICKS
from spielkiste.girders.rules.walker import Walker

Moves = list[TimedMove]
SCENE_TICKS = 20  # between two games that are kept
PATIENCE_TICKS = 240  # how much later than the plan a changed one may win


class Trial(NamedTuple):
    """A run that saves every Mini."""

    moves: Moves  # but for those that were refused
    scenes: dict[int, Game]  # by tick, before the moves of that tick


def tried(start: Game, moves: Moves, known: Trial | None = None) -> Generator[None, None, Trial | None]:
    """None if the moves do not win. `known` is a win from the same start."""
    moves = sorted(moves, key=lambda timed: timed.tick)
    scenes = {start.tick: start}
    first, last = _where_they_differ(moves, known.moves) if known else (start.tick, math.inf)
    if known:
        scenes |= {tick: scene for tick, scene in known.scenes.items() if tick <= first}
    game = scenes[max(scenes)].copy()
    end = max(known.scenes) + PATIENCE_TICKS if known else (moves[-1].tick if moves else start.tick) + GRACE_TICKS
    made = [timed for timed in moves if timed.tick < game.tick]
    due = deque(moves[len(made) :])
    while not (game.outcome or game.lost) and game.tick < end:
        while due and due[0].tick <= game.tick:
            timed = due.popleft()
            if not game.refusal(timed.move):
                game.play(timed.move)
                made.append(timed)
        game.step()
        yield
        if game.tick % SCENE_TICKS == 0:
            if known and game.tick > last and _is_same(game, known.scenes.get(game.tick)):
                return Trial([*made, *due], scenes | {t: scene for t, scene in known.scenes.items() if t >= game.tick})
            scenes[game.tick] = game.copy()
    return Trial(made, scenes) if game.all_saved else None


def _where_they_differ(one: Moves, other: Moves) -> tuple[float, float]:
    """The first tick and the last."""
    ticks = sorted({tick for tick, _move in one + other})
    differing = [t for t in ticks if [m for m in one if m.tick == t] != [m for m in other if m.tick == t]]
    return (differing[0], differing[-1]) if differing else (math.inf, math.inf)


def _is_same(game: Game, other: Game | None) -> bool:
    """In all but the score."""

    def state(game: Game) -> tuple[object, ...]:
        walkers = [[getattr(walker, field) for field in Walker.__slots__] for walker in game.walkers]
        return game.resources, game.terrain.girders, game.terrain.locked, game.bullets, game.things, walkers

    return other is not None and state(game) == state(other)
