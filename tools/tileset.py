"""Draws the authors' tileset from the game's own pictures: python -m tools.tileset"""

import io
import math
from xml.etree import ElementTree

from PIL import Image

from spielkiste.unicorn.play.campaign import LEVELS
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.toys.kinds import TOYS
from spielkiste.unicorn.screens import enemies, toys
from tools.art import svg
from tools.art.unicorn import pictures

SIDE = 48
COLUMNS = 4
TILESET = LEVELS / "kit" / "candy.tsx"
# The picture for each class. Enemies, toys and bosses come from their tables, unless they are named here.
ICONS = {
    "ground": "forest-ground-15-0",
    "ledge": "forest-ledge-single",
    "chocolate": "chocolate-top-0",
    "start": "unicorn-pink-idle-0",
    "goal": "goal-0",
    "checkpoint": "checkpoint-on-0",
    "coin": "coin-0",
    "bonbon": "bonbon",
    "blue_gum": "blue-gum",
    "rainbow_gum": "rainbow-gum",
    "life": "life",
    "jump_pad": "jump-pad-2",
    "paparazzi": "paparazzo0-walk-0",
    "hunter": "hunter-idle-0",
    "platform": "platform-mid",
    "sign": "sign",
    "syrup": "toy-syrup-top-0",
    "biscuit": "toy-biscuit-0",
    "wafer": "toy-wafer",
    "gate": "toy-gate",
    "gift": "gift",
    "secret_exit": "secret-exit",
}


def icons() -> dict[str, str]:
    """In the order of the tiles. Authors' maps know a tile by its number, so a new class goes after all others."""
    by_class = {kind.map_class: enemies.LOOKS[name].portrait for name, kind in KINDS.items()}
    by_class |= {name: toys.LOOKS[name].icon for name in TOYS}
    by_class |= {name: f"{name}-portrait" for name in BOSSES}
    by_class |= ICONS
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
