"""Cuts the figures in `figures/` into their parts. Each group at the top of such a file is one, named by its id.

A figure is drawn over its level's cells, 50 pixels to a tile, with the paints and pieces of `parts/figures.svg`.
What is solid has a dark outline, and lies flat wherever a Mini can walk. What a Mini walks past is pale.
"""

import io
import math
import re
from functools import cache
from pathlib import Path

from PIL import Image

from spielkiste.geometry import Point
from spielkiste.girders.play.packs import shipped_packs
from tools.art.girders.frames import sheet
from tools.art.svg import document, placed, size_of, to_png, use

FOLDER = Path(__file__).parent / "figures"
PUFF_SIDES = {"smoke": 60, "flame": 44, "drop": 24, "tea": 20, "snow": 28, "heart": 36}
CONFETTI = ("#ff5d73", "#3fa9f5", "#58c56b", "#b07cf0")
MARGIN = 50  # a part may reach so far beyond its level
GRAIN = 10  # pixels; a part is measured no more finely

_GROUP = re.compile(r'^<g id="([\w-]+)">$(.*?)^</g>$', re.DOTALL | re.MULTILINE)
_OUTLINED = '<g stroke="#33213f" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">{}</g>'


@cache
def pictures() -> dict[str, str]:
    paints = sheet("figures")
    drawn = {}
    for stage in shipped_packs().stages:
        if stage.figure:
            source = (FOLDER / f"{stage.name}.svg").read_text(encoding="utf-8")
            groups = groups_in(source)
            for part in stage.figure.parts:
                body = _OUTLINED.format(groups[part.name])
                drawn[part.picture] = _cut_out(body, part.pivot, size_of(source), paints)
    for name, side in PUFF_SIDES.items():
        drawn[f"figure-puff-{name}"] = document(side, side, placed(use(name), side / 2, side / 2), paints)
    for number, colour in enumerate(CONFETTI):
        scrap = f'<rect x="1" y="4" width="16" height="10" rx="3" fill="{colour}"/>'
        drawn[f"figure-puff-confetti-{number}"] = document(18, 18, scrap)
    return drawn


def groups_in(source: str) -> dict[str, str]:
    """By their ids. Such a group begins and ends on a line of its own, without indentation."""
    return dict(_GROUP.findall(source))


def _cut_out(body: str, pivot: Point, level_size: tuple[float, float], paints: str) -> str:
    """The smallest picture that holds the body and has the pivot at its centre."""
    width, height = level_size
    whole = document(width + 2 * MARGIN, height + 2 * MARGIN, placed(body, MARGIN, MARGIN), paints)
    box = Image.open(io.BytesIO(to_png(whole, 1 / GRAIN))).getchannel("A").getbbox()
    if box is None:
        raise ValueError("a part of a figure is empty")
    left, top, right, bottom = (edge * GRAIN - MARGIN for edge in box)
    x, y = pivot
    half_width = math.ceil(max(x - left, right - x)) + 2
    half_height = math.ceil(max(y - top, bottom - y)) + 2
    return document(2 * half_width, 2 * half_height, placed(body, half_width - x, half_height - y), paints)
