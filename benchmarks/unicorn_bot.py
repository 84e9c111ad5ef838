"""Is every level fair, and which need gum or the horn? python -m benchmarks.unicorn_bot [LEVEL...]"""

import sys
from concurrent.futures import ProcessPoolExecutor

from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.campaign import find_stage, shipped
from spielkiste.unicorn.play.fairness import dead_ends, respawns
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.level import Level

PATIENCE = 5000  # steps without coming nearer, after which the bot counts as stuck


def _without(level: Level, button: Button) -> str:
    try:
        Bot(without=frozenset({button}), patience=PATIENCE).route(level)
    except NoRouteError as error:
        return "stuck at " + str(error).rpartition(" ")[2]
    return "finishes"


def _row(name: str) -> str:
    level = read_map(find_stage(name).path).level
    starts = len(respawns(level))
    fair = f"{starts - len(list(dead_ends(level, Bot())))} of {starts}"
    return f"| {name} | {fair} | {_without(level, Button.PINK)} | {_without(level, Button.HORN)} |"


if __name__ == "__main__":
    print("| Level | Checkpoints from which it finishes | Without pink gum | Without the horn |\n|---|---|---|---|")
    with ProcessPoolExecutor() as workers:
        for row in workers.map(_row, sys.argv[1:] or [stage.name for stage in shipped()]):
            print(row, flush=True)
