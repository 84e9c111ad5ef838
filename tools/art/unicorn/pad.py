"""The buttons for two thumbs: round sweets, each with a sign on it."""

from tools.art import svg
from tools.art.unicorn.drawing import inked, parts, put

SIZE = 120
_CREAM = "cream", "#e0a3c8"
# The gradient of its face, the colour of its rim, and its sign.
_BUTTONS = {
    "left": (*_CREAM, svg.placed(svg.use("arrow"), sx=-1)),
    "right": (*_CREAM, put("arrow")),
    "up": (*_CREAM, put("arrow", angle=-90)),
    "down": (*_CREAM, put("arrow", angle=90)),
    "jump": ("mint", "#1f9457", put("jump")),
    "horn": ("grape", "#5a2fa8", put("horn")),
    "pink": ("rose", "#e0609f", put("pink")),
    "blue": ("ice", "#3f9be0", put("blue")),
    "carry": ("gold", "#d9861a", put("carry")),
}


def pictures() -> dict[str, str]:
    sheet = parts("pad")
    bodies = {name: _sweet(*look) for name, look in _BUTTONS.items()}
    bodies["pressed"] = '<circle r="55" fill="#fff" fill-opacity="0.3" stroke="#ffe23d" stroke-width="8"/>'
    return {
        f"pad-{name}": svg.document(SIZE, SIZE, svg.placed(inked(body, 3.5), SIZE / 2, SIZE / 2), sheet)
        for name, body in bodies.items()
    }


def _sweet(face: str, rim: str, sign: str) -> str:
    top = f'<circle r="53" fill="url(#{face})" stroke="none"/>' + svg.use("gloss") + sign
    return f'<circle r="58" fill="{rim}" stroke="none"/>' + svg.placed(top, y=-3) + '<circle r="58" fill="none"/>'
