"""Things that horn and gum act on: wafer, biscuit, gate, target, gear, syrup, geyser and wind."""

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import inked, parts, put

_TILE = 48
_CRACKS = (
    "M21,3L25,11L20,18L24,23",
    "M24,23L19,31L25,38L22,45M24,23L33,21L38,27L45,25",
    "M20,18L12,20L9,15L3,17M19,31L11,33L8,43M33,21L35,12L42,6M38,27L34,35L40,43",
)
_FIZZ = ((24, 6, 1.1), (31, 17, 0.7), (21, 26, 0.6), (25, 38, 0.9), (14, 42, 0.55))  # Where and how large.
_FOAM = ((-26, 27, 9), (26, 27, 9), (-16, 19, 11), (16, 19, 11), (0, 16, 12), (-12, 33, 10), (12, 33, 10), (0, 34, 10))
_GUSTS = (
    "M3,13H48C60,13 60,3 53,3C48,3 48,8 52,8M14,17H36",
    "M3,9Q16,4 30,7T52,7C63,7 62,17 55,17C50,17 50,12 54,12M12,14Q22,11 36,14",
    "M3,15H22C36,15 36,3 29,3S22,15 38,15Q50,15 61,11M42,8H53",
)


def pictures() -> dict[str, str]:
    defs = parts("candy", "toys")

    def framed(width: int, height: int, body: str) -> str:
        return svg.document(width, height, inked(body), defs)

    def tile(body: str) -> str:
        return framed(_TILE, _TILE, body)

    def centred(side: int, body: str) -> str:
        return framed(side, side, svg.placed(body, side / 2, side / 2))

    return {
        "toy-wafer": tile(svg.use("wafer-block")),
        **numbered("toy-wafer-bit", (centred(20, svg.use(f"wafer-bit-{bit}")) for bit in range(4))),
        **numbered("toy-biscuit", (tile(_biscuit(damage)) for damage in range(4))),
        "toy-biscuit-gone": tile(svg.use("biscuit-gone")),
        **numbered("toy-crumb", (centred(14, svg.use(f"crumb-{crumb}")) for crumb in range(3))),
        "toy-gate": tile(svg.use("gate")),
        "toy-gate-open": tile(svg.use("gate-open")),
        "toy-target-off": centred(56, svg.use("target")),
        "toy-target-on": centred(56, svg.use("target-lit") + put("splat") + put("twinkle", 18, -18)),
        "toy-gear-free": centred(64, svg.use("gear")),
        "toy-gear-jammed": centred(64, svg.use("gear") + svg.use("gear-gum")),
        **numbered("toy-syrup-top", (tile(_syrup(time)) for time in loop(8))),
        "toy-syrup-deep": tile(svg.use("syrup-deep")),
        "toy-raft": framed(96, 24, svg.use("raft")),
        "toy-geyser-mouth": framed(64, 32, svg.use("bottle-neck")),
        **numbered("toy-geyser-jet", (tile(_jet(time)) for time in loop(4))),
        **numbered("toy-geyser-crown", (framed(80, 48, _crown(time)) for time in loop(4))),
        **numbered("toy-wind", (framed(64, 20, _gust(path)) for path in _GUSTS)),
    }


def _biscuit(damage: int) -> str:
    """Old cracks widen as new ones come."""
    cracks = (
        f'<path d="{crack}" fill="none" stroke-width="{0.9 + 0.8 * (damage - order):.1f}"/>'
        for order, crack in enumerate(_CRACKS[:damage])
    )
    return svg.use("biscuit") + "".join(cracks)


def _syrup(time: float) -> str:
    """Light, smooth and glinting, where chocolate is dark and choppy. It drifts one tile a loop, as the river does."""
    bubble = put("syrup-bubble", 34, 42 - 20 * time, size=0.4 + 0.7 * time)
    glint = put("twinkle", 12, 21, size=0.45 + 0.3 * wave(time))
    return put("syrup-wave", _TILE * time) + svg.use("syrup-glints") + bubble + glint


def _jet(time: float) -> str:
    """Everything repeats every tile and rises one tile a loop, so the pieces join up."""
    fizz = "".join(put("fizz", x, y + _TILE * row, size=size) for x, y, size in _FIZZ for row in (-1, 0, 1))
    return svg.placed(svg.use("jet") + fizz, y=-_TILE * time)


def _crown(time: float) -> str:
    balls = "".join(
        f'<circle cx="{x}" cy="{y + wave(time, place / 3):.1f}" r="{radius + 1.3 * wave(time, place * 0.4):.1f}"/>'
        for place, (x, y, radius) in enumerate(_FOAM)
    )
    # Outlined first and filled afterwards, so that the balls merge into one cloud.
    foam = f'<g stroke-width="3.6">{balls}</g><g fill="#fff" stroke="none">{balls}</g>'
    curls = '<path d="M-22,30q5,5 10,1M-6,36q6,5 12,0M12,30q6,4 11,-2" fill="none" stroke="#7fdfe0"/>'
    spray = "".join(
        put("fizz", side * (27 + 9 * flown), 10 - 16 * flown + 24 * flown**2, size=0.9 - 0.4 * flown)
        for side, flown in ((-1, time), (1, (time + 0.5) % 1))
    )
    fizz = put("fizz", -8, 21 - 6 * time, size=0.7) + put("fizz", 9, 19 + 2 * wave(time), size=0.5)
    return svg.placed(foam + svg.placed(curls, y=wave(time)) + fizz + spray, 40)


def _gust(path: str) -> str:
    """A faint edge keeps it visible against clouds."""
    streak = f'<path d="{path}" fill="none"'
    return f'{streak} stroke-width="4.8" stroke-opacity="0.5"/>{streak} stroke="#fff" stroke-width="2.6"/>'
