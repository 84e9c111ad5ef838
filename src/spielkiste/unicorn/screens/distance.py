"""The sky, and the three layers that drift past in front of it."""

import pygame
from pygame import FRect

from spielkiste.shell.art import Need
from spielkiste.shell.canvas import Canvas

LAYERS = (("far", 0.1, 600), ("mid", 0.25, 620), ("near", 0.5, 650))  # name, speed, and where its bottom edge lies
SINK = 200  # how far a layer of speed 1 sinks while the camera climbs to the top
_SLICES = 4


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
        canvas.fill(FRect(canvas.bounds.left, bottom - 1, *canvas.bounds.size), self._colour)


class Distance:
    def __init__(self, theme: str) -> None:
        self._heaven, self._names = f"{theme}-heaven", [f"{theme}-{name}" for name, _speed, _bottom in LAYERS]
        self._layers: list[_Layer] = []
        self._scale = 0.0

    def needs(self, canvas: Canvas) -> list[Need]:
        return [canvas.covering(self._heaven), *map(Need, self._names)]

    def draw(self, canvas: Canvas, shift: float, climbed: float) -> None:
        """`climbed` goes from 0 to 1. Each picture is drawn only down to where the next one hides it."""
        if canvas.scale != self._scale:
            self._scale = canvas.scale
            self._layers = [_Layer(canvas.art.surface(name, canvas.scale), canvas.scale) for name in self._names]
        bounds = canvas.bounds
        bottoms = [bottom + SINK * speed * climbed for _name, speed, bottom in LAYERS]
        ends = [bottom - layer.solid + 1 for layer, bottom in zip(self._layers, bottoms, strict=True)] + [bounds.bottom]
        behind, *areas = (FRect(bounds.topleft, (bounds.width, end - bounds.top)) for end in ends)
        with canvas.clipped(behind):
            canvas.backdrop(self._heaven)
        for layer, (_name, speed, _bottom), bottom, area in zip(self._layers, LAYERS, bottoms, areas, strict=True):
            with canvas.clipped(area):
                layer.draw(canvas, shift * speed, bottom)
