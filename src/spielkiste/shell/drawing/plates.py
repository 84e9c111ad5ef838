"""Makes the rounded plates of buttons and panels, and discs and rings. Measures are in logical pixels."""

import math

from spielkiste.device.protocol import Graphics, Image, PixelSize
from spielkiste.device.shapes import Disc, Polygon, RoundedBox
from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.colours import faded
from spielkiste.shell.theme import Plate

SHADOW = 5  # below a plate
_SHADOW_COLOUR = "#1a0d2459"
_GLOSS_COLOUR = "#ffffff73"
_STEPS_OF_A_RING = 60


def plate_image(graphics: Graphics, plate: Plate, width: float, height: float, scale: float) -> Image:
    size = _pixels(width, height + SHADOW, scale)
    radius = min(plate.radius, height / 2) * scale
    border = plate.border * scale
    outer = Rect(0, 0, size[0], height * scale)
    parts = []
    if plate.shadow:
        parts.append(RoundedBox(outer.grown(-border, -border).moved(0, SHADOW * scale), radius, _SHADOW_COLOUR))
    parts.append(RoundedBox(outer, radius + border / 2, faded(plate.outline, plate.opacity)))
    face = outer.grown(-2 * border, -2 * border)
    gradient = faded(plate.top, plate.opacity), faded(plate.bottom, plate.opacity)
    parts.append(RoundedBox(face, max(0, radius - border / 2), *gradient))
    if plate.gloss:
        gloss = Rect(0.7 * radius, 5.5 * scale, outer.width - 1.4 * radius, 4 * scale)
        parts.append(RoundedBox(gloss, 2 * scale, _GLOSS_COLOUR, blends=True))
    return graphics.shape(size, parts)


def disc_image(graphics: Graphics, colour: str, radius: float, scale: float) -> Image:
    size = _pixels(2 * radius + 2, 2 * radius + 2, scale)
    return graphics.shape(size, [Disc((size[0] / 2, size[1] / 2), radius * scale, colour)])


def ring_image(graphics: Graphics, colour: str, radius: float, thickness: float, share: float, scale: float) -> Image:
    """That share of a ring, clockwise from the top."""
    size = _pixels(2 * (radius + thickness), 2 * (radius + thickness), scale)
    steps = math.ceil(_STEPS_OF_A_RING * share)
    if steps <= 0:
        return graphics.shape(size, [])

    def arc(distance: float) -> list[Point]:
        middle = size[0] / 2
        angles = [math.tau * share * step / steps for step in range(steps + 1)]
        return [(middle + distance * math.sin(angle), middle - distance * math.cos(angle)) for angle in angles]

    outer = arc((radius + thickness / 2) * scale)
    inner = arc((radius - thickness / 2) * scale)
    return graphics.shape(size, [Polygon([*outer, *reversed(inner)], colour)])


def _pixels(width: float, height: float, scale: float) -> PixelSize:
    return max(1, round(width * scale)), max(1, round(height * scale))
