"""Draws the authors' tileset from the game's own pictures: python -m tools.tileset"""

import io
import math
from xml.etree import ElementTree

from PIL import Image

from spielkiste.unicorn.play.campaign import LEVELS, themes
from spielkiste.unicorn.screens.editor.brushes import LOOKS
from tools.art import svg
from tools.art.unicorn import pictures

SIDE = 48
COLUMNS = 4
TILESET = LEVELS / "kit" / "candy.tsx"


def icons() -> dict[str, str]:
    """In the order of the tiles. Authors' maps know a tile by its number, so a new class goes after all others."""
    by_class = {name: brush.picture_in(themes()[0]) for name, brush in LOOKS.items()}
    numbered = [tile.attrib["type"] for tile in ElementTree.parse(TILESET).findall("tile")]
    new = [name for name in by_class if name not in numbered]
    return {name: by_class[name] for name in numbered + new}


def main() -> None:
    sources = pictures()
    by_class = icons()
    rows = math.ceil(len(by_class) / COLUMNS)
    sheet = Image.new("RGBA", (COLUMNS * SIDE, rows * SIDE))
    for index, picture in enumerate(by_class.values()):
        icon = Image.open(io.BytesIO(svg.to_png(sources[picture], 2)))
        icon = icon.crop(icon.getbbox())
        icon.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
        row, column = divmod(index, COLUMNS)
        sheet.paste(icon, (column * SIDE + (SIDE - icon.width) // 2, row * SIDE))
    sheet.save(LEVELS / "kit" / "candy.png", optimize=True)
    tiles = "".join(f' <tile id="{index}" type="{name}"/>\n' for index, name in enumerate(by_class))
    TILESET.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="candy" tilewidth="{SIDE}" tileheight="{SIDE}"'
        f' tilecount="{len(by_class)}" columns="{COLUMNS}">\n'
        f' <image source="candy.png" width="{sheet.width}" height="{sheet.height}"/>\n{tiles}</tileset>\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
