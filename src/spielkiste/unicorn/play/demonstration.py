"""The part of a level's recording that leads from one checkpoint to the next."""

from typing import NamedTuple

from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND

SETBACKS_BEFORE_OFFER = 3


class Demonstration(NamedTuple):
    game: Game  # as it is at the start
    recording: Recording
    until: int


def demonstration_for(run: Run) -> Demonstration:
    """From the checkpoint at which the run is, by the level's own recording. Raises FileError."""
    level = run.game.level
    return demonstration(read_inputs(run.stage.solution_path, level), run.game.checkpoint)


def demonstration(recording: Recording, checkpoint: Cell) -> Demonstration:
    """It starts where the recording comes nearest, since that may fly over the checkpoint."""
    game = recording.start()
    gaps: list[float] = []  # for each tick, how far the unicorn is from the checkpoint
    checkpoints: list[Cell] = []  # for each tick, the last one that it has passed
    while game.outcome is Outcome.PLAYING and game.tick < recording.last_tick:
        gaps.append(distance(game.leader.unicorn.foot, checkpoint))
        checkpoints.append(game.checkpoint)
        recording.step(game)
    start = gaps.index(min(gaps))
    arrival = start
    while arrival < game.tick and checkpoints[arrival] in (checkpoints[start], checkpoint):
        arrival += 1
    return Demonstration(recording.replay(until=start), recording, arrival + SECOND // 4)
