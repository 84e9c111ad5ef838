"""The layers of thick ground. A picture covers a block, and its shape says which corners lie in the deeper layer."""

import random

from spielkiste.unicorn.screens.dressing import LEVEL_SHAPES, RUN
from spielkiste.unicorn.screens.strata import BLOCK
from tools.art import svg
from tools.art.unicorn.drawing import parts

_TILE = 48
_WIDTH = BLOCK * _TILE
# From the top down: each layer's colour, and the cream that lies on it.
_LAYERS = {
    "forest": (("#e9ad66", "#ffe3ad"), ("#da9659", "#f8b6ae"), ("#c67f50", "#ecb87e")),
    "canyon": (("#dd8847", "#ffe0b4"), ("#cb7345", "#f3a39a"), ("#b66244", "#e09c66")),
    "sky": (("#f59bca", "#ffe6f2"), ("#e58bc8", "#ffe9b8"), ("#d17fc8", "#f0b8ea")),
}
_CORNERS = {1: (0, 0), 2: (_WIDTH, 0), 4: (_WIDTH, _TILE), 8: (0, _TILE)}
_ALL = 15
_LEFT_HALF, _RIGHT_HALF, _TOP_HALF, _BOTTOM_HALF = 9, 6, 3, 12
# Every border crosses a block's edge in the middle and at a right angle, so that it meets its neighbour's.
_UPRIGHT = "M48,-9V0C48,8 53,12 53,24S48,40 48,48V57"
_SWELLS = (5, -6), (-4, 7)  # of the two blocks of a run


def pictures() -> dict[str, str]:
    found = {}
    for theme, layers in _LAYERS.items():
        defs = parts(f"ground-{theme}")
        for number, (colour, cream) in enumerate(layers):
            name = f"{theme}-layer-{number}"
            above = _filled(layers[number - 1][0]) if number else _topsoil()
            for shape in range(1, _ALL + 1):
                body = above + _deeper(shape, colour, cream) + _specks(_WIDTH, shape)
                found[f"{name}-{shape}"] = svg.document(_WIDTH, _TILE, body, defs)
            for shape in LEVEL_SHAPES:
                for variant, swells in enumerate(_SWELLS):
                    body = above + _deeper(shape, colour, cream, swells) + _specks(RUN * _TILE, variant)
                    found[f"{name}-{shape}-run-{variant}"] = svg.document(RUN * _TILE, _TILE, body, defs)
    return found


def _topsoil() -> str:
    return "".join(svg.placed(svg.use("filling"), _TILE * index) for index in range(RUN))


def _filled(colour: str) -> str:
    return f'<rect width="{RUN * _TILE}" height="{_TILE}" fill="{colour}"/>'


def _edged(path: str, colour: str, cream: str) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{cream}" stroke-width="5"/>'


def _level(swells: tuple[int, ...]) -> str:
    waves = "".join(f"c20,0 28,{swell} 48,{swell}s28,{-swell} 48,{-swell}" for swell in swells)
    return f"M-9,24H0{waves}h9"


def _round(corner: int) -> str:
    x, y = _CORNERS[corner]
    return f"M{x - 48},{y}a48,24 0 0 0 96,0a48,24 0 0 0 -96,0Z"


def _deeper(shape: int, colour: str, cream: str, swells: tuple[int, ...] = (5,)) -> str:
    halves = {
        _BOTTOM_HALF: _level(swells) + "V57H-9Z",
        _TOP_HALF: _level(swells) + "V-9H-9Z",
        _LEFT_HALF: _UPRIGHT + "H-9V-9Z",
        _RIGHT_HALF: _UPRIGHT + "H105V-9Z",
    }
    if shape == _ALL:
        return _filled(colour)
    if shape in halves:
        return _edged(halves[shape], colour, cream)
    if _ALL - shape in _CORNERS:
        return _edged("M-99,-99H199V199H-99Z" + _round(_ALL - shape), colour, cream)  # it runs the other way: a hole
    return _edged("".join(_round(corner) for corner in _CORNERS if shape & corner), colour, cream)


def _specks(width: int, seed: int) -> str:
    chance = random.Random(seed)
    specks = []
    for left in range(0, width, 32):
        x, y = left + chance.randint(5, 27), chance.randint(5, _TILE - 5)
        colour = chance.choice(("#fff", "#7a2c40", "#7a2c40"))
        specks.append(f'<circle cx="{x}" cy="{y}" r="{chance.choice((1.5, 2, 3))}" fill="{colour}" opacity=".16"/>')
    return "".join(specks)
