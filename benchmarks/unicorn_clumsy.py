"""Does a clumsy child meet a dead end, and how often does it fall? python -m benchmarks.unicorn_clumsy [LEVEL...]"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from spielkiste.unicorn.play.bot.search import Bot
from spielkiste.unicorn.play.campaign import find_stage, shipped
from spielkiste.unicorn.play.clumsy.trial import try_clumsily
from spielkiste.unicorn.play.inputs import format_inputs
from spielkiste.unicorn.play.tiled.reader import read_map


def _row(runs: int, keep: Path | None, name: str) -> str:
    stage = find_stage(name)
    level = read_map(stage.path).level
    trials = [try_clumsily(level, seed, Bot()) for seed in range(runs)]
    dead_ends = []
    for seed, trial in enumerate(trials):
        if trial.dead_end:
            dead_ends.append("seed {} at {:.0f},{:.0f}".format(seed, *trial.dead_end))
        if keep:
            (keep / f"{stage.name}.{seed}.inputs").write_text(format_inputs(trial.recording), encoding="utf-8")
    falls = sum(trial.falls for trial in trials) / runs
    finished = sum(trial.has_finished for trial in trials)
    return f"| {stage.name} | {falls:.1f} | {finished} | {'; '.join(dead_ends) or 'none'} |"


@click.command()
@click.argument("levels", nargs=-1)
@click.option("--runs", default=20, show_default=True)
@click.option("--keep", type=click.Path(exists=True, path_type=Path), help="Write every run into this folder.")
def main(levels: tuple[str, ...], runs: int, keep: Path | None) -> None:
    print("| Level | Deaths in a run | Runs finished | Dead ends |\n|---|---|---|---|")
    with ProcessPoolExecutor() as workers:
        for row in workers.map(partial(_row, runs, keep), levels or [stage.name for stage in shipped()]):
            print(row, flush=True)


if __name__ == "__main__":
    main()
