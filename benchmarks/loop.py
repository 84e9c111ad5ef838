"""Frames through the real loop and the real command: python -m benchmarks.loop [--frames N] [LEVEL...]"""

import os
import subprocess
import sys
import tempfile
from typing import NamedTuple

import click

from spielkiste.unicorn.play.campaign import WorldStage, campaign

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


def measure(stage: WorldStage, frames: int, home: str) -> Frames:
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SPIELKISTE_HOME": home}
    environment |= {"FRAMES": f"{WARM_UP_FRAMES} {frames}"}
    replay = ["--size", "1920x1080", "unicorn", "replay", stage.name, str(stage.solution_path), "--watch"]
    done = subprocess.run([sys.executable, "-c", WATCHER, *replay], env=environment, stdout=subprocess.PIPE, check=True)
    return Frames(*map(float, done.stdout.split()[-3:]))


@click.command()
@click.argument("levels", nargs=-1)
@click.option("--frames", default=600)
def main(levels: tuple[str, ...], frames: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        for stage in (stage for stage in campaign() if stage.name in levels or not levels):
            seconds, rate, blit_seconds = measure(stage, frames, home)
            print(f"{stage.name}: {seconds / blit_seconds:.1f} blits at {rate:.2f} frames a second", flush=True)


if __name__ == "__main__":
    main()
