"""Points, rectangles and vectors. The y axis points down, as on a screen."""

import math
from collections.abc import Iterator

from msgspec import Struct

Point = tuple[float, float]
Size = tuple[float, float]

# An anchor names a point of a rectangle, as shares of its width and its height.
TOP_LEFT = (0.0, 0.0)
TOP = (0.5, 0.0)
TOP_RIGHT = (1.0, 0.0)
CENTRE = (0.5, 0.5)
BOTTOM_LEFT = (0.0, 1.0)
BOTTOM = (0.5, 1.0)
BOTTOM_RIGHT = (1.0, 1.0)


def lerp(start: float, end: float, share: float) -> float:
    """The value that lies this share of the way from `start` to `end`."""
    return start + (end - start) * share


def clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))


class Rect(Struct, frozen=True, gc=False):
    """Its left and top edges belong to it, and its right and bottom edges to its neighbours."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def at(point: Point, size: Size, anchor: Point = TOP_LEFT) -> "Rect":
        """The rectangle of this size whose anchor lies on the point."""
        x, y = point
        width, height = size
        return Rect(x - width * anchor[0], y - height * anchor[1], width, height)

    @staticmethod
    def between(left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre_x(self) -> float:
        return self.left + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.top + self.height / 2

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def top_left(self) -> Point:
        return self.left, self.top

    @property
    def top_middle(self) -> Point:
        return self.centre_x, self.top

    @property
    def top_right(self) -> Point:
        return self.right, self.top

    @property
    def left_middle(self) -> Point:
        return self.left, self.centre_y

    @property
    def right_middle(self) -> Point:
        return self.right, self.centre_y

    @property
    def bottom_left(self) -> Point:
        return self.left, self.bottom

    @property
    def bottom_middle(self) -> Point:
        return self.centre_x, self.bottom

    @property
    def bottom_right(self) -> Point:
        return self.right, self.bottom

    def moved(self, right: float, down: float) -> "Rect":
        return Rect(self.left + right, self.top + down, self.width, self.height)

    def grown(self, wider: float, higher: float) -> "Rect":
        """About its centre. Negative amounts shrink it."""
        return Rect(self.left - wider / 2, self.top - higher / 2, self.width + wider, self.height + higher)

    def kept_inside(self, area: "Rect") -> "Rect":
        """Moved no further than it must be. Where it is too large for the area, it is centred on it."""
        left = clamp(self.left, area.left, area.right - self.width)
        if self.width > area.width:
            left = area.centre_x - self.width / 2
        top = clamp(self.top, area.top, area.bottom - self.height)
        if self.height > area.height:
            top = area.centre_y - self.height / 2
        return Rect(left, top, self.width, self.height)

    def contains(self, point: Point) -> bool:
        x, y = point
        return self.left <= x < self.left + self.width and self.top <= y < self.top + self.height

    def distance_to(self, point: Point) -> float:
        """0 for a point within it."""
        x, y = point
        return math.hypot(x - clamp(x, self.left, self.right), y - clamp(y, self.top, self.bottom))

    def encloses(self, other: "Rect") -> bool:
        fits_across = self.left <= other.left and other.right <= self.right
        return fits_across and self.top <= other.top and other.bottom <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        meets_across = self.left < other.right and other.left < self.right
        return meets_across and self.top < other.bottom and other.top < self.bottom

    def intersection(self, other: "Rect") -> "Rect":
        """It has no width or no height if the two do not overlap."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def union(self, *others: "Rect") -> "Rect":
        """The smallest rectangle that encloses them all."""
        rects = (self, *others)
        return Rect.between(
            min(rect.left for rect in rects),
            min(rect.top for rect in rects),
            max(rect.right for rect in rects),
            max(rect.bottom for rect in rects),
        )


class Vector(Struct, frozen=True, gc=False):
    """A point to reckon with. `Vector(*point)` makes one, and `*vector` gives its x and y."""

    x: float = 0
    y: float = 0

    def __iter__(self) -> Iterator[float]:
        return iter((self.x, self.y))

    def __add__(self, other: "Vector") -> "Vector":
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other: "Vector") -> "Vector":
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor: float) -> "Vector":
        return Vector(self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "Vector":
        return Vector(self.x / divisor, self.y / divisor)

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def length(self) -> float:
        return math.hypot(self.x, self.y)

    @property
    def angle(self) -> float:
        """In degrees, clockwise from pointing right."""
        return math.degrees(math.atan2(self.y, self.x))

    def lerp(self, other: "Vector", share: float) -> "Vector":
        return Vector(lerp(self.x, other.x, share), lerp(self.y, other.y, share))

    def no_longer_than(self, length: float) -> "Vector":
        return self * (length / self.length) if self.length > length else self
