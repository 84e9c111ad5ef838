"""Makes the pictures in docs/ from a gallery in English: python -m tools.readme_pictures GALLERY"""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from PIL import Image

from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.screens import routes as girders
from spielkiste.kniffel.screens import routes as kniffel
from spielkiste.unicorn.play.campaign import LEVELS, find_stage
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.screens import routes as unicorn
from spielkiste.unicorn.screens.overview import overview
from tools.driver import Driver
from tools.gallery.girders import play_moves
from tools.gallery.kniffel import NAMES, hold_commonest, play_turn, sit_down
from tools.gallery.unicorn import follow_recording

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
STILLS = (
    "girders-play",
    "girders-editor",
    "kniffel-table",
    "kniffel-review",
    "unicorn-no-photos-please",
    "unicorn-two",
    "editor-built",
)
TICKS_PER_FRAME = 5


def _film(driver: Driver) -> Iterator[None]:
    """Yields whenever a frame is to be taken."""

    def frames(count: int) -> Iterator[None]:
        for _frame in range(count):
            driver.wait(TICKS_PER_FRAME)
            yield

    driver.wait(20)
    yield from frames(16)
    stage = shipped_packs().open("up-the-ramp")[0]
    driver.open(girders.Routes).play(stage)
    driver.wait(12)
    for timed in stage.solution():
        yield from frames(max(3, (timed.tick - driver.scene.game.tick) // TICKS_PER_FRAME))
        play_moves(driver, [timed])
    yield from frames(30)

    driver.open(lambda app: kniffel.Routes(app, seed=4))
    driver.click("Start game")
    sit_down(driver, NAMES[3:], 0)
    driver.click("Start game")
    for _turn in range(16):
        play_turn(driver)
    driver.wait(160)
    for _roll in range(2):
        driver.keys("Space")
        yield from frames(14)
        hold_commonest(driver)
        yield from frames(5)

    driver.open(unicorn.Routes).play(find_stage("no-photos-please"))
    for tick in range(440, 700, TICKS_PER_FRAME):
        follow_recording(driver, lambda game, tick=tick: game.tick >= tick, let_go=False)
        driver.app.draw()
        yield


def main(gallery: str) -> None:
    PICTURES.mkdir(exist_ok=True)
    for name in STILLS:
        Image.open(Path(gallery) / f"{name}.en.png").convert("RGB").save(PICTURES / f"{name}.jpg", quality=85)
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPIELKISTE_HOME"] = home
        driver = Driver((800, 450))
        first, *rest = [driver.picture() for _frame in _film(driver)]
        first.save(
            PICTURES / "spielkiste.webp",
            save_all=True,
            append_images=rest,
            duration=1000 * TICKS_PER_FRAME // 60,
            quality=70,
        )
        graphics = driver.desktop.graphics
        template = overview(graphics, read_map(LEVELS / "kit/template.tmx").level)
        graphics.encode(template, "jpg", (PICTURES / "unicorn-template.jpg").write_bytes)


if __name__ == "__main__":
    main(*sys.argv[1:])
