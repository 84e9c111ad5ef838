"""Colours and pictures that the screens of Girders share."""

from pathlib import Path

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import Plate, Theme

THEME = Theme(
    "girders",
    Path(__file__).parents[1] / "pictures",
    Path(__file__).parents[1] / "sounds",
    "music-girders",
    Plate("#d8452f", "#a92a22"),
    "workshop-backdrop",
)
NIGHT = Plate("#4a3548", "#2b1d2e", radius=14, gloss=False, shadow=False)
GREEN = "#8ff0a0"
AMBER = "#ffd04a"
RED = "#ff8f80"


def draw_bars(canvas: Canvas, area: Rect) -> None:
    """Darkens all above and below the level's area, for tools and words to stand on."""
    bounds = canvas.bounds
    canvas.fill(Rect(bounds.left, bounds.top, bounds.width, area.top - 2 - bounds.top), "#1d1226", alpha=0.82)
    canvas.fill(Rect(bounds.left, area.bottom + 2, bounds.width, bounds.bottom), "#1d1226", alpha=0.82)
