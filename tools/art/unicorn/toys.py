"""Things that horn and gum act on: wafer, biscuit, gate, target, gear, syrup, geyser, wind and flood."""

from spielkiste.unicorn.screens.dressing import SYRUPS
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
        "toy-target-off": centred(80, svg.use("target")),
        **numbered("toy-target-sights", (centred(104, _sights(time)) for time in loop(4))),
        "toy-target-timed": centred(44, put("clock", size=0.36) + put("clock-hands", size=0.36)),
        "toy-target-on": centred(80, svg.use("target-lit") + put("splat", size=1.3)),
        "toy-clock-running": centred(116, svg.use("clock")),
        "toy-clock-resting": centred(88, put("clock", size=0.74)),
        "toy-clock-arrow": centred(48, svg.use("clock-arrow")),
        "toy-plate-lamp-off": centred(68, svg.use("lamp-off")),
        "toy-plate-lamp-on": centred(68, svg.use("lamp-on")),
        "toy-flood-wave": framed(192, 144, svg.use("flood-wave")),
        "toy-flood-swell": framed(192, 44, svg.use("flood-swell")),
        **numbered("toy-flood-bubble", (centred(28, bubble) for bubble in _flood_bubbles())),
        "toy-flood-rim": tile(svg.use("flood-rim")),
        "toy-flood-sign": framed(96, 96, svg.use("flood-sign")),
        "toy-gear-free": centred(80, put("gear", size=1.25)),
        "toy-gear-jammed": centred(80, put("gear", size=1.25) + put("gear-gum", size=1.22)),
        **numbered("toy-syrup-top", (tile(_syrup(time)) for time in loop(8))),
        **numbered("toy-syrup-deep", (tile(_deep_syrup(variant)) for variant in range(SYRUPS))),
        "toy-raft": framed(106, 31, put("raft", 5, 3.5)),
        "toy-geyser-mouth": framed(64, 32, svg.use("bottle-neck")),
        **numbered("toy-geyser-jet", (tile(_jet(time)) for time in loop(4))),
        **numbered("toy-geyser-crown", (framed(80, 48, _crown(time)) for time in loop(4))),
        **numbered("toy-wind", (framed(66, 20, svg.placed(_gust(path), sx=0.84)) for path in _GUSTS)),
    }


def _sights(time: float) -> str:
    """Four points that close in on the target, and draw back."""
    point = put("sight", y=-45 - 3 * wave(time))
    return "".join(svg.placed(point, angle=angle) for angle in (45, 135, 225, 315))


def _flood_bubbles() -> list[str]:
    return [*(put("flood-bubble", size=size) for size in (0.4, 0.7, 1)), svg.use("flood-burst")]


def _biscuit(damage: int) -> str:
    """Old cracks widen as new ones come."""
    cracks = (
        f'<path d="{crack}" fill="none" stroke-width="{0.9 + 0.8 * (damage - order):.1f}"/>'
        for order, crack in enumerate(_CRACKS[:damage])
    )
    return svg.use("biscuit") + "".join(cracks)


def _syrup(time: float) -> str:
    """Glowing, boiling and with pointed crests, so that it is like no ground. It drifts one tile a loop."""
    bubble = put("syrup-bubble", 34, 42 - 22 * time, size=0.4 + 0.8 * time)
    drop = put("syrup-bubble", 12, 16 - 48 * time * (1 - time), size=0.55)
    return drop + put("syrup-wave", _TILE * time) + bubble


def _deep_syrup(variant: int) -> str:
    return svg.use("syrup-deep") + svg.use(f"in-syrup-{variant}")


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
    """A faint edge keeps it visible against clouds, and a point says which way it blows."""
    streak = f'<path d="{path}M66,3L75,10L66,17" fill="none"'
    return f'{streak} stroke-width="4.8" stroke-opacity="0.5"/>{streak} stroke="#fff" stroke-width="2.6"/>'
