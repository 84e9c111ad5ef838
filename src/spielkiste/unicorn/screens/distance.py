"""The sky, and the three layers that drift past in front of it."""

from typing import NamedTuple

from spielkiste.geometry import BOTTOM, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.colours import Tint, multiplied
from spielkiste.unicorn.rules.level import Level


class Layer(NamedTuple):
    name: str
    speed: float  # as a share of the level's own
    bottom: float  # where its bottom edge lies while the camera is on the ground


LAYERS = (Layer("far", 0.1, 600), Layer("mid", 0.25, 620), Layer("near", 0.5, 650))
SINK = 200  # how far a layer of speed 1 sinks while the camera climbs to the top
# The light of each sky.
LIGHTS = {
    "dawn": "#fff0f4", "sunset": "#ffdcd8", "dusk": "#e4c8ec", "night": "#b4b8f4",
    "storm": "#d4d4ec", "aurora": "#c4d4fc",
}  # fmt: skip
DAYLIGHT = "#ffffff"

LANDMARK_SPEED = 0.15
LANDMARK_FIRST_AT = 940
LANDMARK_EVERY = 1750
LANDMARK_BOTTOM = 560
LANDMARK_HALF_WIDTH = 220
HAZE = Tint("#a8a8a8", "#463e54")  # on a landmark, so that nobody takes it for something to jump on


def heaven_of(level: Level) -> str:
    return f"heaven-{level.look.sky}" if level.look.sky else f"{level.theme}-heaven"


class Distance:
    def __init__(self, level: Level) -> None:
        look = level.look
        self._heaven = heaven_of(level)
        self._light = LIGHTS[look.sky] if look.sky else DAYLIGHT
        tint = Tint(self._light) if look.sky else None
        self._pictures = {layer: Need(f"{level.theme}-{layer.name}", tint=tint) for layer in LAYERS}
        self._landmark: Need | None = None
        if look.landmark:
            haze = Tint(multiplied(HAZE.multiply, self._light), HAZE.add)
            self._landmark = Need(f"landmark-{look.landmark}", tint=haze)

    def needs(self, canvas: Canvas) -> list[Need]:
        needs = [canvas.covering(self._heaven), *self._pictures.values()]
        if self._landmark:
            needs.append(self._landmark)
        return needs

    def draw(self, canvas: Canvas, shift: float, climbed: float) -> None:
        """`climbed` goes from 0 to 1. Each picture is drawn only down to where the next one hides it."""
        far, mid, near = LAYERS
        with canvas.clipped(self._not_hidden_by(far, canvas, climbed)):
            canvas.backdrop(self._heaven)
        with canvas.clipped(self._not_hidden_by(mid, canvas, climbed)):
            self._draw_layer(far, canvas, shift, climbed)
            self._draw_landmark(canvas, shift, climbed)
        with canvas.clipped(self._not_hidden_by(near, canvas, climbed)):
            self._draw_layer(mid, canvas, shift, climbed)
        self._draw_layer(near, canvas, shift, climbed)

    def _not_hidden_by(self, layer: Layer, canvas: Canvas, climbed: float) -> Rect:
        solid_height = canvas.art.edges(self._pictures[layer].name).solid_height
        bounds = canvas.bounds
        return Rect.between(bounds.left, bounds.top, bounds.right, _bottom_of(layer, climbed) - solid_height + 2)

    def _draw_layer(self, layer: Layer, canvas: Canvas, shift: float, climbed: float) -> None:
        picture = self._pictures[layer]
        bottom = _bottom_of(layer, climbed)
        canvas.band(picture, shift * layer.speed, bottom)
        below = Rect(canvas.bounds.left, bottom - 1, *canvas.bounds.size)
        canvas.fill(below, multiplied(canvas.art.edges(picture.name).bottom_colour, self._light))

    def _draw_landmark(self, canvas: Canvas, shift: float, climbed: float) -> None:
        """It comes round again once it has left the window."""
        if self._landmark is None:
            return
        left = canvas.bounds.left - LANDMARK_HALF_WIDTH
        period = max(LANDMARK_EVERY, canvas.bounds.width + 2 * LANDMARK_HALF_WIDTH)
        x = left + (LANDMARK_FIRST_AT + shift * LANDMARK_SPEED - left) % period
        canvas.tinted(self._landmark, x, LANDMARK_BOTTOM + SINK * LANDMARK_SPEED * climbed, BOTTOM)


def _bottom_of(layer: Layer, climbed: float) -> float:
    return layer.bottom + SINK * layer.speed * climbed
