"""What the picture builders share: parts sheets, the outline and limbs."""

import math
from pathlib import Path

from tools.art import svg

FOLDER = Path(__file__).parent
OUTLINE = "#4a2c78"


def parts(*sheets: str) -> str:
    return "".join(svg.read_parts(FOLDER / "parts" / f"{sheet}.svg") for sheet in sheets)


def inked(content: str, width: float = 2) -> str:
    """The content with the game's outline, which every part inherits unless it sets its own."""
    return f'<g stroke="{OUTLINE}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round">{content}</g>'


def put(part: str, x: float = 0, y: float = 0, angle: float = 0, size: float = 1) -> str:
    return svg.placed(svg.use(part), x, y, angle, size, size)


class Limb:
    """Two bones of equal length. Angles are degrees clockwise from straight down, so forwards is negative."""

    def __init__(self, x: float, y: float, bone: float, swing: float, bend: float) -> None:
        self._angle = swing + bend
        knee_x, knee_y = turned(0, bone, swing)
        shin_x, shin_y = turned(0, bone, self._angle)
        self._end = (x + knee_x + shin_x, y + knee_y + shin_y)
        self._path = f"M{x:.1f},{y:.1f}q{knee_x:.1f},{knee_y:.1f} {knee_x + shin_x:.1f},{knee_y + shin_y:.1f}"

    def stroke(self, paint: str, width: float) -> str:
        return f'<path d="{self._path}" fill="none" stroke="{paint}" stroke-width="{width}"/>'

    def outlined(self, paint: str, width: float) -> str:
        return self.stroke(OUTLINE, width + 4) + self.stroke(paint, width)

    def tip(self, part: str, follow: float = 1) -> str:
        """A hoof or shoe at the end of the limb, turned by that share of the shin's angle."""
        return put(part, *self._end, self._angle * follow)


def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    """The point turned clockwise by degrees about the origin."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x * cos - y * sin, x * sin + y * cos
