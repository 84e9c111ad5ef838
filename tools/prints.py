"""Draws the launcher's pictures as bitmaps, so that even a first start shows it at once: python -m tools.prints"""

import io

from PIL import Image

from spielkiste.launcher.art import PRINTS, pictures
from spielkiste.shell import svg
from spielkiste.shell.window import LARGEST_SCALE


def main() -> None:
    PRINTS.mkdir(exist_ok=True)
    for old in PRINTS.iterdir():
        old.unlink()
    for name, source in pictures().items():
        image = Image.open(io.BytesIO(svg.to_png(source, LARGEST_SCALE)))
        if image.getchannel("A").getextrema() == (255, 255):
            image.convert("RGB").save(PRINTS / f"{name}.jpg", quality=95, subsampling=0)  # four times as quick to load
        else:
            image.save(PRINTS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
