"""Draws four weeks of Girders' puzzles on one sheet: python -m tools.puzzle_month FILE.png [--difficulty D]"""

import datetime
import os
import tempfile
from pathlib import Path

import click
from PIL import Image, ImageDraw

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from spielkiste.girders.play.puzzles.grades import Difficulty
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.screens.routes import Routes
from spielkiste.work import Work
from tools.driver import Driver

WEEKS = 4
WIDTH = 640
HEIGHT = 360
CAPTION = 30


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--difficulty", type=click.Choice([each.value for each in Difficulty]), default="medium")
@click.option("--from", "first", type=click.DateTime(["%Y-%m-%d"]), default="2027-01-04")
def main(file: Path, difficulty: str, first: datetime.datetime) -> None:
    """Each week is a column."""
    sheet = Image.new("RGB", (WEEKS * WIDTH, 7 * HEIGHT))
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIELKISTE_HOME"] = home
        driver = Driver()
        routes = driver.open(Routes)
        for days in range(7 * WEEKS):
            day = first.date() + datetime.timedelta(days)
            puzzle = Work(routes.career.puzzles.opened(PuzzleId(day, Difficulty(difficulty)))).result()
            routes.play(puzzle)
            driver.wait(60)
            picture = driver.picture().resize((WIDTH, HEIGHT))
            pen = ImageDraw.Draw(picture)
            pen.rectangle((0, 0, WIDTH, CAPTION), fill="black")
            pen.text((8, 2), f"{day:%a %d}: {' + '.join(puzzle.ideas)}, par {puzzle.par}", font_size=22)
            week, weekday = divmod(days, 7)
            sheet.paste(picture, (week * WIDTH, weekday * HEIGHT))
        driver.close()
    sheet.save(file)


main()
