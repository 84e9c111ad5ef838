"""Tries changes to a winning plan. Only the stretch in which the two games differ is run again."""

import math
from collections import deque
from collections.abc import Generator
from typing import NamedTuple

from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.rules.timeline import GRACE_TICKS, Timeline
from spielkiste.girders.rules.walker import Walker

Moves = list[TimedMove]
SCENE_TICKS = 20  # between two snapshots of the game
PATIENCE_TICKS = 240  # how much later than the plan a changed one may win


class Trial(NamedTuple):
    """A run that saves every Mini."""

    moves: Moves  # without those that were refused
    scenes: dict[int, Game]  # snapshots by tick, before the moves of that tick


def tried(start: Game, moves: Moves, known: Trial | None = None) -> Generator[None, None, Trial | None]:
    """None if the moves do not win. `known` is a win from the same start."""
    moves = sorted(moves, key=lambda timed: timed.tick)
    scenes = {start.tick: start}
    if known:
        first_change, last_change = _where_they_differ(moves, known.moves)
        scenes |= {tick: scene for tick, scene in known.scenes.items() if tick <= first_change}
        end = max(known.scenes) + PATIENCE_TICKS
    else:
        last_change = math.inf
        last_move = moves[-1].tick if moves else start.tick
        end = last_move + GRACE_TICKS
    game = scenes[max(scenes)].copy()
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
            if known and game.tick > last_change and _is_same(game, known.scenes.get(game.tick)):
                # From here on it goes as the known win did.
                scenes |= {tick: scene for tick, scene in known.scenes.items() if tick >= game.tick}
                return Trial([*made, *due], scenes)
            scenes[game.tick] = game.copy()
    return Trial(made, scenes) if game.all_saved else None


def played_out(level: Level, moves: Moves) -> Generator[None, None, Game]:
    """What `Timeline.run_out` gives, with a pause after each tick."""
    line = Timeline(level, moves)
    last_move = line.moves[-1].tick if line.moves else 0
    while not line.game.over and line.game.tick < last_move + GRACE_TICKS:
        line.step()
        yield
    return line.game


def _where_they_differ(one: Moves, other: Moves) -> tuple[float, float]:
    """The first and the last tick on which they have different moves. Both are infinite if there is none."""
    these = _by_tick(one)
    those = _by_tick(other)
    differing = [tick for tick in these.keys() | those.keys() if these.get(tick) != those.get(tick)]
    return min(differing, default=math.inf), max(differing, default=math.inf)


def _by_tick(moves: Moves) -> dict[int, Moves]:
    by_tick: dict[int, Moves] = {}
    for timed in moves:
        by_tick.setdefault(timed.tick, []).append(timed)
    return by_tick


def _is_same(game: Game, other: Game | None) -> bool:
    """True if the two games differ at most in their score."""

    def state(game: Game) -> tuple[object, ...]:
        walkers = [[getattr(walker, field) for field in Walker.__slots__] for walker in game.walkers]
        return game.resources, game.terrain.girders, game.terrain.locked, game.bullets, game.things, walkers

    return other is not None and state(game) == state(other)
