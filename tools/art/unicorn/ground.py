"""Ground tiles for every combination of open sides, and the overlays for inner corners."""

from enum import IntFlag

from tools.art import svg
from tools.art.unicorn import strata
from tools.art.unicorn.drawing import inked, parts

THEMES = ("forest", "canyon", "sky")

_TILE = 48
_MARGIN = 8  # Room for icing and outline to overhang.
_BEYOND = 24  # A shape runs on this far past a closed side, which puts its rounded corners out of sight.
_VARIANTS = 3
_CRUST = 'fill="none" stroke="url(#crust)" stroke-width="12" stroke-opacity=".6"'


class Open(IntFlag):
    """The sides of a tile that touch air."""

    ABOVE = 1
    RIGHT = 2
    BELOW = 4
    LEFT = 8


def pictures() -> dict[str, str]:
    bodies = {
        f"ground-{mask}-{variant}": _tile(Open(mask), variant) for mask in range(16) for variant in range(_VARIANTS)
    }
    bodies |= {f"corner-{corner}": _corner(corner) for corner in ("ne", "nw", "se", "sw")}
    size = _TILE + 2 * _MARGIN
    found = strata.pictures()
    for theme in THEMES:
        defs = parts("ground", f"ground-{theme}")
        for name, body in bodies.items():
            found[f"{theme}-{name}"] = svg.document(size, size, svg.placed(inked(body), _MARGIN, _MARGIN), defs)
    return found


def _tile(sides: Open, variant: int) -> str:
    block = _box(sides, when_open=0, when_closed=_BEYOND) + ' rx="11"'
    filling = svg.use("filling") + svg.use(f"crumbs-{variant}") + f"<rect {block} {_CRUST}/>"
    icing = ""
    if Open.ABOVE in sides:
        left = -3 if Open.LEFT in sides else -_BEYOND
        right = _TILE + (3 if Open.RIGHT in sides else _BEYOND)
        shape = _icing_band(left, right) + svg.use(f"drips-{variant}")
        filling += _shadow(shape)
        icing = _iced(shape) + svg.use(f"gloss-{variant}") + svg.use(f"topping-{variant}")
    body = _clipped("block", block, filling) + f'<rect {block} fill="none"/>' + icing
    # Crisp edges, because two half-covered pixels side by side would show as a seam.
    return _clipped("tile", _box(sides, when_open=_MARGIN, when_closed=0) + ' shape-rendering="crispEdges"', body)


def _corner(corner: str) -> str:
    """Joins the crusts of both neighbours, and above also rounds off the icing that arrives from the side."""
    above, right = corner[0] == "n", corner[1] == "e"
    x, y = _TILE if right else 0, 0 if above else _TILE
    body = f'<circle cx="{x}" cy="{y}" r="6" fill="url(#crust)" fill-opacity=".6" stroke="none"/>'
    if above:
        shape = _icing_band(x - 9, x + _BEYOND) if right else _icing_band(x - _BEYOND, x + 9)
        body += _shadow(shape) + _iced(shape)
    else:
        body += f'<path d="M{x},{y}h.01"/>'
    top = -_MARGIN if above else 0
    return _clipped("tile", f'y="{top}" width="{_TILE}" height="{_TILE - top}" shape-rendering="crispEdges"', body)


def _box(sides: Open, *, when_open: int, when_closed: int) -> str:
    """The attributes of the tile's square, grown on each side by one of two amounts."""
    above, right, below, left = (when_open if side in sides else when_closed for side in Open)
    return f'x="{-left}" y="{-above}" width="{left + _TILE + right}" height="{above + _TILE + below}"'


def _icing_band(left: int, right: int) -> str:
    return f'<rect x="{left}" y="-.5" width="{right - left}" height="13.5" rx="6.5"/>'


def _iced(shape: str) -> str:
    """Outline first and fill on top, so that band and drips melt into one."""
    return f'<g stroke-width="4">{shape}</g><g fill="url(#icing)" stroke="none">{shape}</g>'


def _shadow(shape: str) -> str:
    return f'<g transform="translate(0 5.5)" fill="url(#crust)" stroke="none">{shape}</g>'


def _clipped(name: str, rect: str, content: str) -> str:
    return f'<clipPath id="{name}"><rect {rect}/></clipPath><g clip-path="url(#{name})">{content}</g>'
