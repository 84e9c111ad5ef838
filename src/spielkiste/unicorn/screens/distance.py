"""The sky, and the three layers that drift past in front of it."""

from functools import lru_cache
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, Rect, clamp
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import HEIGHT, WIDTH, Canvas
from spielkiste.shell.drawing.colours import Tint, multiplied
from spielkiste.unicorn.rules.level import Level


class Layer(NamedTuple):
    name: str
    speed: float  # as a share of the level's own
    bottom: float  # where its bottom edge lies while the camera is on the ground


class _Band(NamedTuple):
    layer: Layer
    picture: Need
    solid_height: float
    colour_below: str


LAYERS = (Layer("far", 0.1, 600), Layer("mid", 0.25, 620), Layer("near", 0.5, 650))
SINK = 200  # how far a layer of speed 1 sinks in one climb
CLIMB = 25  # tiles
CLIMB_IN_A_TALL_LEVEL = 11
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


def climb_of(level: Level, height: float) -> float:
    """The layers sink by one climb at most. Only in a level that is taller than wide do they sink out of sight."""
    if level.height > level.width:
        return max(0, height / CLIMB_IN_A_TALL_LEVEL)
    return clamp(height / CLIMB, 0, 1)


class Distance:
    def __init__(self, level: Level) -> None:
        look = level.look
        self._heaven = heaven_of(level)
        self._light = LIGHTS[look.sky] if look.sky else DAYLIGHT
        tint = Tint(self._light) if look.sky else None
        self._pictures = {layer: Need(f"{level.theme}-{layer.name}", tint=tint) for layer in LAYERS}
        self._plan = lru_cache(maxsize=1)(self._make_plan)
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
        """`climbed` is from `climb_of`. Each picture is drawn only down to where the next one hides it."""
        heaven, (far, mid, near) = self._plan(canvas, canvas.art)
        with canvas.clipped(_not_hidden_by(far, canvas, climbed)):
            canvas.picture(heaven.name, WIDTH / 2, HEIGHT / 2, zoom=heaven.zoom)
        room_of_far = _not_hidden_by(mid, canvas, climbed)
        with canvas.clipped(room_of_far):
            _draw_band(far, canvas, room_of_far, shift, climbed)
            self._draw_landmark(canvas, shift, climbed)
        room_of_mid = _not_hidden_by(near, canvas, climbed)
        with canvas.clipped(room_of_mid):
            _draw_band(mid, canvas, room_of_mid, shift, climbed)
        _draw_band(near, canvas, canvas.bounds, shift, climbed)

    def _make_plan(self, canvas: Canvas, art: Art) -> tuple[Need, list[_Band]]:
        """The sky and the layers, with all that is the same in every frame."""
        bands = []
        for layer, picture in self._pictures.items():
            edges = art.edges(picture.name)
            bands.append(_Band(layer, picture, edges.solid_height, multiplied(edges.bottom_colour, self._light)))
        return canvas.covering(self._heaven), bands

    def _draw_landmark(self, canvas: Canvas, shift: float, climbed: float) -> None:
        """It comes round again once it has left the window."""
        if self._landmark is None:
            return
        left = canvas.bounds.left - LANDMARK_HALF_WIDTH
        period = max(LANDMARK_EVERY, canvas.bounds.width + 2 * LANDMARK_HALF_WIDTH)
        x = left + (LANDMARK_FIRST_AT + shift * LANDMARK_SPEED - left) % period
        canvas.tinted(self._landmark, x, LANDMARK_BOTTOM + SINK * LANDMARK_SPEED * climbed, BOTTOM)


def _not_hidden_by(band: _Band, canvas: Canvas, climbed: float) -> Rect:
    bounds = canvas.bounds
    bottom = _bottom_of(band.layer, climbed) - band.solid_height + 2
    return Rect(bounds.left, bounds.top, bounds.width, bottom - bounds.top)


def _draw_band(band: _Band, canvas: Canvas, room: Rect, shift: float, climbed: float) -> None:
    bottom = _bottom_of(band.layer, climbed)
    canvas.band(band.picture, shift * band.layer.speed, bottom)
    if bottom - 1 < room.bottom:
        canvas.fill(Rect(room.left, bottom - 1, *canvas.bounds.size), band.colour_below)


def _bottom_of(layer: Layer, climbed: float) -> float:
    return layer.bottom + SINK * layer.speed * climbed
