"""Draws the authors' tileset from the game's own pictures: python -m tools.tileset"""

import io
import math

from PIL import Image

from spielkiste.unicorn.play.campaign import LEVELS
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.screens.enemies import LOOKS
from tools.art import svg
from tools.art.unicorn import pictures

SIDE = 48
COLUMNS = 4
# Authors' maps know a tile by its number, so these keep their places, and a new enemy goes after them.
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
    "target": "toy-target-off",
    "gear": "toy-gear-free",
    "geyser": "toy-geyser-mouth",
    "wind": "pictogram-wind",
    "flood": "pictogram-flood",
    "van": "van-portrait",
    "tower": "tower-portrait",
    "airship": "airship-portrait",
    "bodyguard": "bodyguard-idle-0",
    "drone": "drone-fly-0",
}
ICONS |= {kind.map_class: LOOKS[name].portrait for name, kind in KINDS.items() if kind.map_class not in ICONS}


def main() -> None:
    sources, sheet = pictures(), Image.new("RGBA", (COLUMNS * SIDE, math.ceil(len(ICONS) / COLUMNS) * SIDE))
    for index, picture in enumerate(ICONS.values()):
        icon = Image.open(io.BytesIO(svg.to_png(sources[picture], 2)))
        icon = icon.crop(icon.getbbox())
        icon.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
        sheet.paste(icon, (index % COLUMNS * SIDE + (SIDE - icon.width) // 2, index // COLUMNS * SIDE))
    sheet.save(LEVELS / "kit" / "candy.png", optimize=True)
    tiles = "".join(f' <tile id="{index}" type="{name}"/>\n' for index, name in enumerate(ICONS))
    (LEVELS / "kit" / "candy.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="candy" tilewidth="{SIDE}" tileheight="{SIDE}"'
        f' tilecount="{len(ICONS)}" columns="{COLUMNS}">\n'
        f' <image source="candy.png" width="{sheet.width}" height="{sheet.height}"/>\n{tiles}</tileset>\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
