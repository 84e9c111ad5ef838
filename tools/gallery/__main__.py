"""Draws every screen in both languages: python -m tools.gallery FOLDER [--size WxH] [--by DEVICE] [--large]"""

import os
import tempfile
from contextlib import nullcontext
from pathlib import Path

import click

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from spielkiste.locale import languages, set_language
from tools.gallery import TOURS, visit
from tools.hands import FINGERS, HANDS
from tools.small_child import text_blanked


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--size", default="1280x720")
@click.option("--by", type=click.Choice([*HANDS, *FINGERS]), default="mouse")
@click.option("--only", type=click.Choice(list(TOURS)), multiple=True)
@click.option("--lang", type=click.Choice(list(languages())), multiple=True)
@click.option("--large", is_flag=True, help="With large text.")
@click.option("--blank", is_flag=True, help="Without any text, as for a child who cannot read.")
def main(
    folder: Path, size: str, by: str, only: tuple[str, ...], lang: tuple[str, ...], large: bool, blank: bool
) -> None:
    width, height = map(int, size.split("x"))
    folder.mkdir(parents=True, exist_ok=True)
    for language in lang or languages():
        for name in only or TOURS:
            with tempfile.TemporaryDirectory() as home, text_blanked() if blank else nullcontext():
                os.environ["SPIELKISTE_HOME"] = home
                set_language(language)
                driver = (HANDS | FINGERS)[by]((width, height))
                driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", large))
                for shot in visit(name, driver):
                    driver.screenshot(folder / f"{name}-{shot}.{language}.png")
                for text in driver.app.canvas.overflowed:
                    click.echo(f"Is cut: {text}")
                driver.close()


main()
