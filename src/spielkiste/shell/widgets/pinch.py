"""Two fingers that move a level and change its size."""

import math
from typing import Generic, Protocol, Self, TypeVar

from spielkiste.device.protocol import Image
from spielkiste.geometry import TOP_LEFT, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas

LEAST_CHANGE = 0.12  # two fingers that only pan never keep their distance exactly


class Viewport(Protocol):
    """Where a level lies on the screen. A spot is a place in the level, in the game's own units."""

    area: Rect  # of the screen, in which the level is shown
    tile: float  # the side of one, in logical pixels

    @property
    def frame(self) -> Rect:
        """All that is drawn of the level."""

    def with_tile(self, wanted: float) -> Self: ...

    def spot_at(self, point: Point) -> Point: ...

    def point(self, x: float, y: float) -> Point: ...

    def bring(self, spot: Point, point: Point) -> None:
        """Scrolls until the spot lies at that point, or as near as it can."""


V = TypeVar("V", bound=Viewport)


class Pinch(Generic[V]):
    """Each size of tile needs pictures of its own, so a captured one is stretched until the fingers lift."""

    def __init__(self, view: V, one: Point, other: Point) -> None:
        self._before = view
        self.view = view  # as it will be when the fingers lift
        self._spot = view.spot_at(_middle(one, other))
        self._span = max(1, math.dist(one, other))
        self._picture: Image | None = None

    @property
    def is_zooming(self) -> bool:
        return self.view is not self._before

    @property
    def has_picture(self) -> bool:
        return self._picture is not None

    def follow(self, one: Point, other: Point) -> None:
        factor = math.dist(one, other) / self._span
        if self.is_zooming or abs(factor - 1) > LEAST_CHANGE:
            self.view = self._before.with_tile(self._before.tile * factor)
        self.view.bring(self._spot, _middle(one, other))

    def capture(self, canvas: Canvas) -> None:
        """Call when the level has just been drawn in its old size."""
        self._picture = canvas.capture(self._seen)

    def draw(self, canvas: Canvas) -> None:
        if self._picture is None:
            return
        factor = self.view.tile / self._before.tile
        width, height = self._picture.size
        corner = canvas.to_pixels(*self.view.point(*self._before.spot_at(self._seen.top_left)))
        with canvas.clipped(self.view.area):
            canvas.painter.draw_transformed(self._picture, corner, TOP_LEFT, (width * factor, height * factor), 0)

    @property
    def _seen(self) -> Rect:
        return self._before.frame.intersection(self._before.area)


def _middle(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2
