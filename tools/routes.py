"""Records levels: python -m tools.routes [LEVEL...] [--fair] [--via COLUMN,ROW]"""

import click

from spielkiste.unicorn.play.bot.fairness import faults_of
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.campaign import find_stage, shipped
from spielkiste.unicorn.play.inputs import format_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.tuning import SECOND


@click.command()
@click.argument("levels", nargs=-1)
@click.option("--fair", is_flag=True, help="Also check that the level is fair, from every checkpoint.")
@click.option(
    "--via", multiple=True, metavar="COLUMN,ROW", help="Only show that these cells can be reached on the way."
)
def main(levels: tuple[str, ...], fair: bool, via: tuple[str, ...]) -> None:
    """Writes NAME.inputs beside each map; with no LEVEL, beside all shipped ones."""
    failed = False
    stages = [find_stage(name) for name in levels] or shipped()
    for stage in stages:
        level = read_map(stage.path).level
        try:
            recording = Bot().route(level, via=[tuple(map(int, cell.split(","))) for cell in via])
        except NoRouteError as error:
            faults = [str(error)]
        else:
            game = recording.replay()
            click.echo(f"{stage.name}: {game.tick / SECOND:.1f} s, coins: {game.coins}, bonbons: {game.bonbons}")
            if not via:
                stage.solution_path.write_text(format_inputs(recording), encoding="utf-8", newline="\n")
            faults = list(faults_of(level, recording, Bot())) if fair else []
        for fault in faults:
            click.echo(f"{stage.name}: {fault}")
            failed = True
    if failed:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
