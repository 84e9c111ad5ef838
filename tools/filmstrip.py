"""Frames of Unicorn Bubblegum's shipped recordings, on sheets: python -m tools.filmstrip FOLDER [LEVEL ...]"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
from PIL import Image, ImageDraw

from spielkiste.unicorn.play.campaign import shipped
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.routes import Routes
from tools.driver import Driver

LONGEST_RUN = 600 * tuning.SECOND  # a recording that no longer fits its map never reaches the goal


def frames_of(driver: Driver, recording: Recording, seconds: float) -> Iterator[Image.Image]:
    """Each says in its corner when and where it was taken."""
    driver.open(Routes).watch(recording, LONGEST_RUN)
    screen = driver.scene
    assert isinstance(screen, LevelScreen)
    while screen.running:
        driver.wait(max(1, round(seconds * tuning.SECOND)))
        frame = driver.picture()
        x, y = screen.game.leader.unicorn.foot
        caption = f"{screen.game.tick / tuning.SECOND:.0f} s at {x:.0f},{y:.0f}"
        ImageDraw.Draw(frame).text(
            (10, frame.height - 40), caption, "white", font_size=30, stroke_width=3, stroke_fill=0
        )
        yield frame


def sheet_of(frames: list[Image.Image], across: int, shrink: int) -> Image.Image:
    small = [frame.reduce(shrink) for frame in frames]
    width, height = small[0].size
    rows = -(-len(small) // across)
    sheet = Image.new("RGB", (across * width, rows * height))
    for place, frame in enumerate(small):
        row, column = divmod(place, across)
        sheet.paste(frame, (column * width, row * height))
    return sheet


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice([stage.path.stem for stage in shipped()]))
@click.option("--every", default=4.0, help="Seconds between two frames.")
@click.option("--across", default=3, type=click.IntRange(1), help="Frames side by side.")
@click.option("--down", default=4, type=click.IntRange(1), help="Rows on a sheet.")
@click.option("--shrink", default=2, type=click.IntRange(1), help="1 keeps the playing size.")
def main(folder: Path, names: tuple[str, ...], every: float, across: int, down: int, shrink: int) -> None:
    """Writes LEVEL-1.jpg and so on into FOLDER, for the named levels or for all."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SPIELKISTE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        driver = Driver()
        for stage in shipped():
            if names and stage.path.stem not in names:
                continue
            recording = read_inputs(stage.solution_path, read_map(stage.path).level)
            frames = list(frames_of(driver, recording, every))
            for number, first in enumerate(range(0, len(frames), across * down), 1):
                file = folder / f"{stage.path.stem}-{number}.jpg"
                sheet_of(frames[first : first + across * down], across, shrink).save(file, quality=88)
                print(file)
        driver.close()


if __name__ == "__main__":
    main()
