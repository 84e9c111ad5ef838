"""Colours and pictures that the screens of Girders share."""

from pathlib import Path

from spielkiste.geometry import Rect
from spielkiste.locale import later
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
LOOK_NAMES = {
    "workshop": later("Workshop"),
    "attic": later("Attic"),
    "boiler": later("Boiler room"),
    "clock": later("Clock tower"),
    "roof": later("Rooftops"),
    "nursery": later("Nursery"),
    "factory": later("Factory"),
    "laboratory": later("Laboratory"),
    "observatory": later("Observatory"),
}


def draw_bars(canvas: Canvas, area: Rect, at_the_sides: bool = False) -> None:
    """Darkens all above and below the level's area, for tools and words to stand on."""
    bounds = canvas.bounds
    top = area.top - 2
    bottom = area.bottom + 2
    bars = [
        Rect.between(bounds.left, bounds.top, bounds.right, top),
        Rect.between(bounds.left, bottom, bounds.right, bounds.bottom),
    ]
    if at_the_sides:
        bars.append(Rect.between(bounds.left, top, area.left, bottom))
        bars.append(Rect.between(area.right, top, bounds.right, bottom))
    for bar in bars:
        canvas.fill(bar, "#1d1226", alpha=0.82)


def emblem_of(look: str) -> str:
    return f"chapter-{look}"
