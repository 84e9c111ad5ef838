"""What the bosses throw, the marks that warn of it, and a sign's picture for each attack."""

from tools.art import svg
from tools.art.animation import loop, numbered
from tools.art.unicorn.drawing import inked, parts, put
from tools.art.unicorn.pictograms import SIZE

# Width and height, and the part's origin on them.
_STILL = {
    "pudding": (68, 68, 34, 66),
    "splash": (108, 66, 54, 64),
    "tyre": (62, 62, 31, 31),
    "ball": (84, 84, 42, 42),
    "pot": (82, 62, 41, 60),
    "bomb": (62, 98, 31, 96),
    "mine": (64, 64, 32, 32),
    "wall": (68, 50, 34, 49),
    "gust": (76, 36, 38, 19),
    "viewfinder": (120, 120, 60, 60),
    "camera": (48, 40, 24, 21),
    "snapshot": (112, 116, 56, 58),
    "mark": (94, 28, 47, 14),
    "danger": (50, 46, 25, 24),
    "chevron": (32, 32, 16, 16),
    "here": (54, 54, 27, 52),
    "snore": (56, 52, 29, 25),
}
_FLOOR = 62  # of a pictogram


def pictures() -> dict[str, str]:
    sheet = parts("attacks")

    def framed(body: str, width: float, height: float, x: float, y: float) -> str:
        return svg.document(width, height, svg.placed(inked(body), x, y), sheet)

    found = {f"attack-{name}": framed(svg.use(f"a-{name}"), *layout) for name, layout in _STILL.items()}
    found["attack-lock"] = framed(svg.use("a-shackle") + svg.use("a-lock-body"), 48, 52, 24, 29)
    found["attack-lock-open"] = framed(put("a-shackle", 7, -6, 28) + svg.use("a-lock-body"), 48, 52, 21, 29)
    found |= numbered("attack-fan", (framed(_fan(time), 104, 146, 52, 144) for time in loop(3)))
    found |= numbered("attack-jam", (framed(_jam(time), 48, 72, 24, 72) for time in loop(4)))
    for name, body in _signs().items():
        found[f"pictogram-attack-{name}"] = svg.document(*SIZE, inked(body, 1.4), parts("pictograms") + sheet)
    return found


def _fan(time: float) -> str:
    return svg.use("a-fan-stand") + put("a-fan-blades", 0, -92, 120 * time)


def _jam(time: float) -> str:
    return put("a-steam", 0, -38 - 10 * time) + put("a-jam-wave", 48 * time - 24)


def _unicorn(pose: str, x: float, y: float = _FLOOR, facing: int = 1) -> str:
    return svg.placed(f'<use href="#{pose}" fill="url(#pink)"/>', x, y, 0, 0.9 * facing, 0.9)


def _arrow(path: str, x: float, y: float, angle: float) -> str:
    """Its tip is at x, y."""
    line = f'<path d="{path}" fill="none"'
    tip = f'<use href="#tip" transform="translate({x} {y}) rotate({angle})" fill="#ffc428"/>'
    return f'{line} stroke-width="6.6"/>{tip}{line} stroke="#ffc428" stroke-width="3.8"/>'


def _signs() -> dict[str, str]:
    """Each shows the danger, and the unicorn doing the right thing."""
    bombs = "".join(put("a-bomb", x, 50, size=0.42) + put("a-mark", x, 63, size=0.26) for x in (14, 106))
    wall = "".join(put("a-wall", 88, _FLOOR - 19 * storey, size=0.4) for storey in range(3))
    mines = "".join(put("a-mine", 108, y, size=0.32) for y in (16, 34, 52))
    jam = "".join(put("a-jam-wave", x, 63, size=0.4) for x in (22, 60, 98))
    ledge = '<rect x="14" y="37" width="46" height="5" rx="2.5" fill="url(#icing)"/>'
    photo = put("a-viewfinder", 30, 42, size=0.36) + put("a-camera", 30, 42, size=0.55)
    pudding = put("a-pudding", 28, 36, size=0.5) + put("a-mark", 28, 62, size=0.5)
    arc = '<path d="M112 44Q84 -14 22 28" fill="none" stroke="#e8173f" stroke-width="2" stroke-dasharray="2 4"/>'
    ball = arc + put("a-ball", 18, 32, size=0.34) + put("a-mark", 16, 62, size=0.32)
    fan = svg.placed(_fan(0), 17, _FLOOR, 0, 0.32, 0.32) + put("a-gust", 44, 12, size=0.4)
    away = _unicorn("running", 88) + _arrow("M72 14H102", 102, 14, 0)
    bodies = {
        "charge": svg.placed(svg.use("van"), 28, _FLOOR, sx=-1) + put("a-danger", 28, 14, size=0.5) + away,
        "tyre": put("a-tyre", 62, 52, size=0.4)
        + _unicorn("jumping", 60, 38)
        + _arrow("M14 54Q15 36 26 26", 26, 26, -45),
        "photos": photo + away,
        "pudding": pudding + away,
        "ball": ball + _unicorn("running", 62) + _arrow("M86 52H100", 100, 52, 0),
        "jam": jam + ledge + _unicorn("standing", 37, 37) + _arrow("M96 42Q92 20 72 20", 72, 20, 180),
        "bombs": bombs + put("a-here", 60, 22, size=0.4) + _unicorn("standing", 60),
        "wall": wall + _unicorn("ramming", 50) + put("bang", 78, 44, size=0.9) + _arrow("M24 18H54", 54, 18, 0),
        "fan": fan + mines + _unicorn("running", 68, facing=-1) + _arrow("M88 22H70", 70, 22, 180),
    }
    return {name: svg.use("ground") + body for name, body in bodies.items()}
