"""The part of a level's recording that leads from one checkpoint to the next."""

from typing import NamedTuple

from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.recording import GRACE_TICKS, Recording
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND

SETBACKS_BEFORE_OFFER = 3


class Demonstration(NamedTuple):
    game: Game  # as it is at the start
    until: int


def demonstration(level: Level, recording: Recording, checkpoint: Cell) -> Demonstration:
    """It starts where the recording comes nearest, since that may fly over the checkpoint."""
    game, end = Game(level), recording.changes[-1].tick + GRACE_TICKS
    gaps: list[float] = []
    checkpoints: list[Cell] = []
    while game.outcome is Outcome.PLAYING and game.tick < end:
        gaps.append(distance(game.player.unicorn.foot, checkpoint))
        checkpoints.append(game.checkpoint)
        recording.step(game)
    start = gaps.index(min(gaps))
    later_ticks = range(start, game.tick)
    arrival = next(
        (tick for tick in later_ticks if checkpoints[tick] not in (checkpoints[start], checkpoint)), game.tick
    )
    return Demonstration(recording.replay(level, until=start), arrival + SECOND // 4)
