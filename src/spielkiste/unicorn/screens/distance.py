"""The sky, and the three layers that drift past in front of it."""

import pygame

from spielkiste.geometry import BOTTOM, Rect
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.level import Level

LAYERS = (("far", 0.1, 600), ("mid", 0.25, 620), ("near", 0.5, 650))  # name, speed, and where its bottom edge lies
SINK = 200  # how far a layer of speed 1 sinks while the camera climbs to the top
TINTS = {
    "dawn": "#fff0f4", "sunset": "#ffdcd8", "dusk": "#e4c8ec", "night": "#b4b8f4",
    "storm": "#d4d4ec", "aurora": "#c4d4fc",
}  # fmt: skip
LANDMARK_SPEED, LANDMARK_FIRST_AT, LANDMARK_EVERY, LANDMARK_BOTTOM = 0.15, 940, 1750, 560
HAZE_KEEPS, HAZE_ADDS = "#a8a8a8", "#463e54"
_SLICES = 4


def heaven_of(level: Level) -> str:
    return f"heaven-{level.look.sky}" if level.look.sky else f"{level.theme}-heaven"


class _Layer:
    """In run-length coded slices: SDL draws those much faster, unless the window's edge cuts them."""

    def __init__(self, picture: pygame.Surface, scale: float) -> None:
        self._size = width, height = picture.size
        self._colour = picture.get_at((0, height - 2)).hex[:7]  # of its bottom, which goes on down
        alpha = pygame.image.tobytes(picture, "RGBA")[3::4][:-width]  # the last row may be rounded off
        self.solid = (len(alpha) - len(alpha.rstrip(b"\xff"))) // width / scale  # so much of its bottom has no gaps
        step = width // _SLICES
        self._slices = {x: picture.subsurface(x, 0, step, height).copy() for x in range(0, width, step)}
        for piece in self._slices.values():
            piece.set_alpha(255, pygame.RLEACCEL)

    def draw(self, canvas: Canvas, shift: float, bottom: float) -> None:
        (left, foot), (width, height) = canvas.to_pixels(shift, bottom), self._size
        for start in range(left % width - width, canvas.surface.width, width):  # whole pixels leave no seam
            canvas.surface.fblits((piece, (start + x, foot - height)) for x, piece in self._slices.items())
        canvas.fill(Rect(canvas.bounds.left, bottom - 1, *canvas.bounds.size), self._colour)


class Distance:
    def __init__(self, level: Level) -> None:
        self._heaven, self._names = heaven_of(level), [f"{level.theme}-{name}" for name, _speed, _bottom in LAYERS]
        self._look = level.look
        self._layers: list[_Layer] = []
        self._landmark: pygame.Surface | None = None
        self._scale = 0.0

    def needs(self, canvas: Canvas) -> list[Need]:
        landmark = [f"landmark-{self._look.landmark}"] if self._look.landmark else []
        return [canvas.covering(self._heaven), *map(Need, self._names + landmark)]

    def _prepare(self, canvas: Canvas) -> None:
        self._scale = canvas.scale
        self._layers = [_Layer(self._in_this_light(canvas, name), canvas.scale) for name in self._names]
        if self._look.landmark:
            self._landmark = self._in_this_light(canvas, f"landmark-{self._look.landmark}").copy()
            # A haze, so that nobody takes it for something to jump on.
            self._landmark.fill(HAZE_KEEPS, special_flags=pygame.BLEND_RGB_MULT)
            self._landmark.fill(HAZE_ADDS, special_flags=pygame.BLEND_RGB_ADD)
            self._landmark.set_alpha(255, pygame.RLEACCEL)

    def _in_this_light(self, canvas: Canvas, name: str) -> pygame.Surface:
        picture = canvas.art.surface(name, canvas.scale)
        if self._look.sky:
            picture, light = picture.copy(), pygame.Surface(picture.size, pygame.SRCALPHA)
            light.fill(TINTS[self._look.sky])
            picture.blit(light, special_flags=pygame.BLEND_RGBA_MULT)
        return picture

    def _draw_landmark(self, canvas: Canvas, shift: float, climbed: float) -> None:
        if self._landmark:
            left = canvas.bounds.left - 220
            x = left + (LANDMARK_FIRST_AT + shift * LANDMARK_SPEED - left) % max(
                LANDMARK_EVERY, canvas.bounds.width + 440
            )
            canvas.blit(self._landmark, x, LANDMARK_BOTTOM + SINK * LANDMARK_SPEED * climbed, BOTTOM)

    def draw(self, canvas: Canvas, shift: float, climbed: float) -> None:
        """`climbed` goes from 0 to 1. Each picture is drawn only down to where the next one hides it."""
        if canvas.scale != self._scale:
            self._prepare(canvas)
        bounds = canvas.bounds
        bottoms = [bottom + SINK * speed * climbed for _name, speed, bottom in LAYERS]
        ends = [bottom - layer.solid + 1 for layer, bottom in zip(self._layers, bottoms, strict=True)] + [bounds.bottom]
        behind, *areas = (Rect.at(bounds.top_left, (bounds.width, end - bounds.top)) for end in ends)
        with canvas.clipped(behind):
            canvas.backdrop(self._heaven)
        for layer, (_name, speed, _bottom), bottom, area in zip(self._layers, LAYERS, bottoms, areas, strict=True):
            with canvas.clipped(area):
                layer.draw(canvas, shift * speed, bottom)
                if layer is self._layers[0]:
                    self._draw_landmark(canvas, shift, climbed)
