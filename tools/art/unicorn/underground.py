"""What every theme has below the surface: back walls and their fittings, and shapes pressed into thick ground."""

from spielkiste.unicorn.screens.dressing import FOSSILS
from tools.art import svg
from tools.art.animation import numbered
from tools.art.unicorn.drawing import inked, parts, put
from tools.art.unicorn.ground import THEMES

_TILE = 48
_RUNS = (0, 1, 2, 0), (2, 3, 0, 1), (1, 0, 2, 1)  # the grains of wall tiles side by side
_PAIRS = (_RUNS[0], _RUNS[1]), (_RUNS[2], _RUNS[0]), (_RUNS[1], _RUNS[2])
# Each shard's place, tilt, size and colour.
_CRYSTALS = (
    ((-15, -24, 0.7, "#a982dd"), (17, 26, 0.6, "#a982dd"), (0, 2, 1.1, "#e08ac4")),
    ((13, 18, 0.85, "#7fb6dc"), (-6, -10, 1, "#a982dd"), (-22, -38, 0.45, "#7fb6dc")),
)


def pictures() -> dict[str, str]:
    defs = parts("underground")

    def framed(width: int, height: int, body: str, x: float = 0, y: float = 0) -> str:
        return svg.document(width, height, svg.placed(inked(body), x, y), defs)

    walls: dict[str, str] = {}
    for theme in THEMES:
        walls |= wall_pictures((f"{theme}-wall",), f"{theme}-grain", defs)
    return {
        **walls,
        "cave-beam": framed(_TILE, 16, svg.use("beam")),
        "cave-prop": framed(_TILE, _TILE, svg.use("pit-prop")),
        "cave-lantern": framed(3 * _TILE, 3 * _TILE, svg.use("lantern"), 1.5 * _TILE, _TILE / 2),
        **numbered("cave-crystal", (framed(2 * _TILE, 2 * _TILE, _crystal(c), _TILE, 2 * _TILE) for c in _CRYSTALS)),
        **numbered("fossil", (framed(2 * _TILE, 2 * _TILE, _fossil(n), _TILE, _TILE) for n in range(FOSSILS))),
    }


def wall_pictures(courses: tuple[str, ...], grain: str, defs: str) -> dict[str, str]:
    """Single tiles and runs of each course, and for every other course pairs of runs with the one below it."""

    def framed(columns: int, rows: int, body: str) -> str:
        return svg.document(columns * _TILE, rows * _TILE, svg.placed(inked(body), 0, 0), defs)

    def row(course: str, grains: tuple[int, ...]) -> str:
        tiles = (svg.use(course) + svg.use(f"{grain}-{number}") for number in grains)
        return "".join(svg.placed(tile, _TILE * index) for index, tile in enumerate(tiles))

    found: dict[str, str] = {}
    for place, course in enumerate(courses):
        found |= numbered(course, (framed(1, 1, row(course, (number,))) for number in range(4)))
        found |= numbered(f"{course}-run", (framed(len(run), 1, row(course, run)) for run in _RUNS))
        if place % 2 == 0:
            below = courses[(place + 1) % len(courses)]
            pairs = (row(course, upper) + svg.placed(row(below, lower), y=_TILE) for upper, lower in _PAIRS)
            found |= numbered(f"{course}-pair", (framed(4, 2, pair) for pair in pairs))
    return found


def _crystal(shards: tuple[tuple[int, int, float, str], ...]) -> str:
    """Round and faded into the wall, or it would pass for spikes."""
    drawn = (f'<g fill="{colour}">{put("shard", x, 4, tilt, size)}</g>' for x, tilt, size, colour in shards)
    return svg.use("shard-gleam") + f'<g stroke="#55335c" opacity=".42">{"".join(drawn)}</g>'


def _fossil(number: int) -> str:
    """A light edge below a dark one reads as a dent."""
    light, dark = (put(f"fossil-{number}", 0, y, 23 * number - 40) for y in (2.5, 0))
    return (
        f'<g fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="3">{light}</g>'
        f'<g fill="#8a2f3c" fill-opacity=".1" stroke="#8a2f3c" stroke-opacity=".22" stroke-width="3">{dark}</g>'
    )
