"""Frames through the real loop and the real command, so that another checkout can be measured beside this one.

python -m benchmarks.loop [--against CHECKOUT] [--frames N] [LEVEL...]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import click

from spielkiste.unicorn.play.campaign import WorldStage, campaign

ROOT = Path(__file__).parents[1]
WARM_UP_FRAMES = 30

# Notes the clocks whenever a frame is shown, and times a full-screen blit before it leaves.
WATCHER = """
import os, sys, time
from spielkiste.cli import main
from spielkiste.shell.app import App

warm_up, frames = map(int, os.environ["FRAMES"].split())
draw, clocks = App.draw, []

def draw_and_note(app, between):
    loaded = draw(app, between)
    clocks.append((time.thread_time(), time.perf_counter()))
    if len(clocks) > warm_up + frames:
        (cpu, wall), (cpu_at_end, wall_at_end) = clocks[warm_up], clocks[-1]
        source, target, blits = app.window.surface.copy(), app.window.surface.copy(), []
        for _blit in range(40):
            start = time.thread_time()
            target.blit(source)
            blits.append(time.thread_time() - start)
        print((cpu_at_end - cpu) / frames, frames / (wall_at_end - wall), sorted(blits)[20], flush=True)
        os._exit(0)
    return loaded

App.draw = draw_and_note
main()
"""


class Frames(NamedTuple):
    seconds: float  # of CPU time, in the mean
    rate: float
    blit_seconds: float


def measure(checkout: Path, stage: WorldStage, frames: int, home: str) -> Frames:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SPIELKISTE_HOME": home}
    environment |= {"PYTHONPATH": str(checkout / "src"), "FRAMES": f"{WARM_UP_FRAMES} {frames}"}
    replay = ["--size", "1920x1080", "unicorn", "replay", stage.name, str(stage.solution_path), "--watch"]
    done = subprocess.run([sys.executable, "-c", WATCHER, *replay], env=environment, stdout=subprocess.PIPE, check=True)
    return Frames(*map(float, done.stdout.split()[-3:]))


@click.command()
@click.argument("levels", nargs=-1)
@click.option("--against", type=click.Path(exists=True, path_type=Path), help="It runs on this one's libraries.")
@click.option("--frames", default=600)
def main(levels: tuple[str, ...], against: Path | None, frames: int) -> None:
    ours, theirs = [], []
    with tempfile.TemporaryDirectory() as home:
        for stage in (stage for stage in campaign() if stage.name in levels or not levels):
            ours.append(now := measure(ROOT, stage, frames, home))
            line = f"{stage.name}: {now.seconds / now.blit_seconds:.1f} blits at {now.rate:.2f} frames a second"
            if against:
                theirs.append(other := measure(against, stage, frames, home))
                line += f"; {now.seconds / other.seconds:.2f} of the other's frame, at {other.rate:.2f}"
            print(line, flush=True)
    if theirs:
        print(f"The dearest frame: {max(ours).seconds / max(theirs).seconds:.2f} of the other's dearest")


if __name__ == "__main__":
    main()
