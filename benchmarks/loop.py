"""Frames at 1080p through the real command and loop, against another checkout, such as the last release.

python -m benchmarks.loop CHECKOUT [--frames N] [--rounds N] [LEVEL...]

Run `python3 run.py setup` in that checkout first.
"""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.watching import COMMAND, THIS_CHECKOUT, watch
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.unicorn.play.campaign import campaign

WARM_UP_FRAMES = 30


class Frames(NamedTuple):
    seconds: float  # of CPU time, in the mean
    rate: float


def replays() -> Iterator[tuple[str, list[str]]]:
    """The Girders level with the most things, and every level of Unicorn."""
    stage = max(shipped_packs().stages, key=lambda stage: sum(tile not in "WS" for tile in stage.level.tiles.values()))
    yield stage.name, ["girders", "replay", str(stage.path), str(stage.path.with_suffix(".moves")), "--watch"]
    for stage in campaign():
        yield stage.name, ["unicorn", "replay", stage.name, str(stage.solution_path), "--watch"]


def measure(checkout: Path, arguments: list[str], frames: int) -> Frames:
    with tempfile.TemporaryDirectory() as home:
        shown = watch(COMMAND, ["--size", "1920x1080", *arguments], WARM_UP_FRAMES + frames, home, checkout)
    first, last = shown[WARM_UP_FRAMES - 1], shown[-1]
    return Frames(
        seconds=(last.thread_seconds - first.thread_seconds) / frames,
        rate=frames / (last.clock_seconds - first.clock_seconds),
    )


@click.command()
@click.argument("checkout", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.argument("levels", nargs=-1)
@click.option("--frames", default=240)
@click.option("--rounds", default=4, help="The two take turns, and the cheapest round of each counts.")
def main(checkout: Path, levels: tuple[str, ...], frames: int, rounds: int) -> None:
    ratios = []
    for name, arguments in replays():
        if levels and name not in levels:
            continue
        ours, theirs = [], []
        for _round in range(rounds):
            ours.append(measure(THIS_CHECKOUT, arguments, frames))
            theirs.append(measure(checkout, arguments, frames))
        ratios.append(min(ours).seconds / min(theirs).seconds)
        print(f"{name}: {ratios[-1]:.2f}× the cost, at {min(ours).rate:.2f} frames a second", flush=True)
    print(f"Median {statistics.median(ratios):.2f}×, from {min(ratios):.2f}× to {max(ratios):.2f}×")


if __name__ == "__main__":
    main()
