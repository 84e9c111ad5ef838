"""Draws in logical pixels (1280 × 720, centred) with a painter of any real size."""

import copy
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from spielkiste.device.memory import ImageMemory
from spielkiste.device.protocol import DESIGN_SIZE, SCALE_STEPS, Graphics, Image, Painter, Pixel, PixelBox
from spielkiste.geometry import BOTTOM, CENTRE, TOP_LEFT, Point, Rect, Size
from spielkiste.shell.drawing import text as lettering
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.colours import Tint
from spielkiste.shell.drawing.lines import line_image, margin
from spielkiste.shell.drawing.plates import SHADOW, disc_image, plate_image, ring_image
from spielkiste.shell.drawing.text import LINE_HEIGHT, Style
from spielkiste.shell.theme import Plate

WIDTH, HEIGHT = DESIGN_SIZE
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0

ICON_SIZE = 28
_DRAWN_ICON_SIZE = 32
_GAUGE_STEPS = 48
_UNSTRETCHED = (1, 1)
_SCREENS_REMEMBERED = 1.5  # texts, plates and icons are kept until they would cover this many screens


class Canvas:
    art: Art  # set by whoever draws a scene

    def __init__(self, graphics: Graphics, painter: Painter, scale: float | None = None) -> None:
        """With a `scale` of its own it is not centred, and its top left corner is at (0, 0)."""
        self.graphics = graphics
        self.painter = painter
        width, height = painter.size
        if scale is None:
            fitting = min(width / WIDTH, height / HEIGHT)
            self.scale = max(1, int(fitting * SCALE_STEPS)) / SCALE_STEPS
            self._origin = int(width - WIDTH * self.scale) // 2, int(height - HEIGHT * self.scale) // 2
        else:
            self.scale = scale
            self._origin = 0, 0
        self.bounds = Rect.at(self.to_logical((0, 0)), (width / self.scale, height / self.scale))
        self.overflowed: set[str] = set()  # texts that were cut; only a player's own words may be
        self._memory: ImageMemory[Image] = ImageMemory(int(_SCREENS_REMEMBERED * WIDTH * HEIGHT * self.scale**2))
        self._clip: Rect | None = None
        self._transcript: list[str] | None = None

    def zoomed(self, zoom: float, area: Rect) -> "Canvas":
        """For drawing larger or smaller in that area. Keep it, since it remembers texts and plates of its own."""
        twin = Canvas(self.graphics, self.painter, self.scale * zoom)
        twin.art = self.art
        twin.bounds = twin.rect_of(self, area)
        twin.overflowed = self.overflowed
        return twin

    def point_of(self, other: "Canvas", point: Point) -> Point:
        """Where a point of another canvas on the same painter lies on this one."""
        return self.to_logical(other.to_pixels(*point))

    def rect_of(self, other: "Canvas", rect: Rect) -> Rect:
        return Rect.between(*self.point_of(other, rect.top_left), *self.point_of(other, rect.bottom_right))

    def to_pixels(self, x: float, y: float) -> Pixel:
        left, top = self._origin
        return math.floor(x * self.scale + 0.5) + left, math.floor(y * self.scale + 0.5) + top

    def to_logical(self, pixel: Point) -> Point:
        left, top = self._origin
        return (pixel[0] - left) / self.scale, (pixel[1] - top) / self.scale

    def pixel_box(self, rect: Rect) -> PixelBox:
        left, top = self.to_pixels(rect.left, rect.top)
        right, bottom = self.to_pixels(rect.right, rect.bottom)
        return PixelBox(left, top, max(0, right - left), max(0, bottom - top))

    def image(self, image: Image, x: float, y: float, anchor: Point = CENTRE, alpha: float = 1) -> None:
        left, top = self.to_pixels(x, y)
        width, height = image.size
        self.painter.draw(image, (left - round(width * anchor[0]), top - round(height * anchor[1])), alpha)

    def picture(
        self, name: str, x: float, y: float, anchor: Point = CENTRE, *,
        zoom: float = 1, flip: bool = False, alpha: float = 1, angle: float = 0, stretch: Point = _UNSTRETCHED,
    ) -> None:  # fmt: skip
        """`zoom` is loaded and kept; `stretch` and `angle` (clockwise, about the centre) may vary freely."""
        scale = self.scale * zoom
        image = self.art.flipped(name, scale) if flip else self.art.image(name, scale)
        if image is None:
            return
        degrees = round(angle) % 360
        if stretch == _UNSTRETCHED and not degrees:
            self.image(image, x, y, anchor, alpha)
            return
        size = image.size[0] * stretch[0], image.size[1] * stretch[1]
        self.painter.draw_transformed(image, self.to_pixels(x, y), anchor, size, degrees, alpha)

    def beam(self, need: Need, centre: Point, length: float, angle: float, alpha: float = 1) -> None:
        """A piece of something long, at exactly this angle and at half the needed zoom, which makes it smooth."""
        if image := self.art.image(need.name, self.scale * need.zoom):
            size = round(length * self.scale + 1, 1), image.size[1] / 2  # a pixel longer, so that pieces overlap
            self.painter.draw_transformed(image, self.to_pixels(*centre), CENTRE, size, round(angle, 2), alpha)

    def band(self, need: Need, shift: float, bottom: float) -> None:
        """A picture side by side with itself, across the whole window. One copy begins at `shift`."""
        if image := self.art.image(need.name, self.scale * need.zoom, need.tint):
            left, foot = self.to_pixels(shift, bottom)
            width, height = image.size
            for start in range(left % width - width, self.painter.size[0], width):
                self.painter.draw(image, (start, foot - height))

    def tinted(self, need: Need, x: float, y: float, anchor: Point = CENTRE) -> None:
        if image := self.art.image(need.name, self.scale * need.zoom, need.tint):
            self.image(image, x, y, anchor)

    def silhouette(self, name: str, x: float, y: float, colour: str, *, zoom: float = 1, alpha: float = 1) -> None:
        """A picture's shape in one colour, standing on that point."""
        if image := self._recoloured(Need(name, zoom), Tint("#000000", colour)):
            self.image(image, x, y, BOTTOM, alpha)

    def _recoloured(self, need: Need, tint: Tint) -> Image | None:
        """For a small picture that is drawn in several colours."""
        key = need, tint
        if key not in self._memory:
            plain = self.art.image(need.name, self.scale * need.zoom)
            if plain is None:
                return None
            self._memory[key] = self.graphics.tinted(plain, *tint)
        return self._memory[key]

    def covering(self, name: str) -> Need:
        """A 1280 × 720 picture, enlarged until it fills the whole window."""
        zoom = max(self.bounds.width / WIDTH, self.bounds.height / HEIGHT)
        steps = math.ceil(zoom * self.scale * SCALE_STEPS - 0.01)
        return Need(name, steps / SCALE_STEPS / self.scale)

    def backdrop(self, name: str) -> None:
        self.picture(name, WIDTH / 2, HEIGHT / 2, zoom=self.covering(name).zoom)

    @staticmethod
    def icon_need(name: str, size: float = ICON_SIZE) -> Need:
        return Need(f"icon-{name}", size / _DRAWN_ICON_SIZE)

    def icon(self, name: str, x: float, y: float, colour: str, size: float = ICON_SIZE) -> None:
        if image := self._recoloured(self.icon_need(name, size), Tint(colour)):
            self.image(image, x, y)

    def text(
        self, text: str, x: float, y: float, style: Style, align: float = LEFT, *,
        width: float | None = None, alpha: float = 1,
    ) -> float:  # fmt: skip
        """Draws one line centred on y, smaller or cut if it exceeds `width`, and returns its width."""
        if self._transcript is not None:
            self._transcript.append(text)
        if width is not None and (wanted := lettering.width_of(text, style)) > width:
            style = style.suited_to(text).shrunk(style.size * width / wanted)
            if lettering.width_of(text, style) > width:
                self.overflowed.add(text)
                text = lettering.elide(text, style, width)
        image = self._memory.get_or_make((text, style), lambda: line_image(self.graphics, text, style, self.scale))
        drawn = lettering.width_of(text, style)
        self.image(image, x - drawn * align - margin(style, self.scale) / self.scale, y, (0, 0.5), alpha)
        return drawn

    def label(self, text: str, rect: Rect, style: Style, align: float = LEFT, *, alpha: float = 1) -> float:
        """One line, fitted into a place of the layout. Returns its width."""
        if style.size > rect.height and lettering.is_large():
            style = style.shrunk(max(rect.height, style.usual_size))
        x = rect.left + rect.width * align
        return self.text(text, x, rect.centre_y, style, align, width=rect.width, alpha=alpha)

    def paragraph(self, text: str, rect: Rect, style: Style, align: float = LEFT, valign: float = 0) -> None:
        style = style.suited_to(text)
        wrap = lettering.wrap_evenly if align == MIDDLE else lettering.wrap
        lines = wrap(text, style, rect.width)
        while len(lines) * style.size * LINE_HEIGHT > rect.height + 1 and style.can_shrink:
            style = style.shrunk(style.size - 1)
            lines = wrap(text, style, rect.width)
        step = style.size * LINE_HEIGHT
        if len(lines) * step > rect.height + 1:
            self.overflowed.add(text)
            lines = lines[: int((rect.height + 1) / step)]
        top = rect.top + (rect.height - len(lines) * step) * valign
        if self._transcript is not None:
            self._transcript.append(text)
        with self.transcribed():  # its lines are not noted once more
            for index, line in enumerate(lines):
                self.text(line, rect.left + rect.width * align, top + (index + 0.5) * step, style, align)

    @contextmanager
    def transcribed(self) -> Iterator[list[str]]:
        """Gives a list of the texts that are drawn within the `with` block."""
        before = self._transcript
        self._transcript = []
        try:
            yield self._transcript
        finally:
            self._transcript = before

    def plate(self, rect: Rect, plate: Plate, alpha: float = 1) -> None:
        size = round(rect.width), round(rect.height)
        image = self._memory.get_or_make((plate, size), lambda: plate_image(self.graphics, plate, *size, self.scale))
        self.image(image, rect.left, rect.top, TOP_LEFT, alpha)

    def fill(self, rect: Rect, colour: str, radius: float = 0, alpha: float = 1) -> None:
        if radius and min(rect.size) >= 1:
            self.plate(rect, Plate(colour, colour, colour, int(radius), 0, gloss=False, shadow=False), alpha)
        elif rect.width > 0 and rect.height > 0:
            left, top, width, height = self.pixel_box(rect)
            self.painter.fill(PixelBox(left, top, max(width, 1), max(height, 1)), colour, alpha)  # a hairline shows

    def frame(self, rect: Rect, colour: str, radius: float, thickness: float = 3) -> None:
        clear = f"{colour}00"
        self.plate(rect, Plate(clear, clear, colour, int(radius), thickness, gloss=False, shadow=False))

    def line(self, points: Sequence[Point], colour: str, thickness: float = 2) -> None:
        pixels = [self.to_pixels(*point) for point in points]
        self.painter.line(pixels, colour, max(1, round(thickness * self.scale)))

    def dots(self, start: Point, end: Point, colour: str, radius: float = 3, gap: float = 14) -> None:
        count = max(1, round(math.dist(start, end) / gap))
        self.circles(evenly_along(start, end, count), colour, radius)

    def circle(self, x: float, y: float, colour: str, radius: float) -> None:
        self.circles([(x, y)], colour, radius)

    def circles(self, centres: Iterable[Point], colour: str, radius: float) -> None:
        scale = self.scale
        disc = self._memory.get_or_make(
            ("disc", colour, radius), lambda: disc_image(self.graphics, colour, radius, scale)
        )
        left = self._origin[0] - disc.size[0] // 2
        top = self._origin[1] - disc.size[1] // 2
        self.painter.draw_many((disc, (left + round(x * scale), top + round(y * scale))) for x, y in centres)

    def gauge(self, x: float, y: float, colour: str, radius: float, share: float, thickness: float = 4) -> None:
        """A ring that fills clockwise from the top."""
        share = int(_GAUGE_STEPS * min(share, 1)) / _GAUGE_STEPS
        key = "gauge", colour, radius, thickness, share
        ring = self._memory.get_or_make(
            key, lambda: ring_image(self.graphics, colour, radius, thickness, share, self.scale)
        )
        self.image(ring, x, y)

    def capture(self, rect: Rect, discarded: Image | None = None) -> Image:
        """What has been drawn there so far. An earlier capture that is `discarded` must not be used again."""
        return self.painter.capture(self.pixel_box(rect), discarded)

    def painted_apart(self, size: Size, paint: Callable[["Canvas", Rect], None]) -> Image:
        """What `paint` draws on a clear sheet of that size, with this canvas's pictures and lettering."""
        area = Rect.at((0, 0), size)
        box = self.pixel_box(area.grown(0, SHADOW))  # with room for a plate's shadow

        def paint_sheet(painter: Painter) -> None:
            sheet = copy.copy(self)
            sheet.painter = painter
            sheet.bounds = area
            sheet._origin = 0, 0
            sheet._clip = None
            sheet._transcript = None
            paint(sheet, area)

        return self.graphics.paint((box.width, box.height), paint_sheet)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self._clip
        self._set_clip(rect if before is None else rect.intersection(before))
        try:
            yield
        finally:
            self._set_clip(before)

    def _set_clip(self, rect: Rect | None) -> None:
        self._clip = rect
        self.painter.clip(None if rect is None else self.pixel_box(rect))


def evenly_along(start: Point, end: Point, gaps: int) -> list[Point]:
    """Both ends included."""
    dx, dy = (end[0] - start[0]) / gaps, (end[1] - start[1]) / gaps
    return [(start[0] + dx * step, start[1] + dy * step) for step in range(gaps + 1)]
