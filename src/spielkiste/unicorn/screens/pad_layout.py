"""Where the buttons for two thumbs lie: a cross in the bottom left corner, and an arc in the bottom right."""

import math

from spielkiste.geometry import CENTRE, Point, Rect, clamp
from spielkiste.unicorn.rules.buttons import Button

DIRECTIONS = Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN
# The width of an ordinary button, in logical pixels. Only a fingertip that is wider still makes it larger.
SMALLEST, LARGEST = 88, 104

# All other measures count in ordinary buttons.
EDGE = 0.2  # left free toward the edges of the screen
SMALL = 0.8
JUMP_WIDTH = 1.3
ARC_RADIUS = 1.28  # from the middle of the jump button to those around it
ARC = {Button.PINK: 187, Button.HORN: 135, Button.BLUE: 83}  # degrees, anticlockwise from the right
REACH = 0.9  # a thumb that lands this far beside a button still means it


class PadLayout:
    def __init__(self, bounds: Rect, fingertip: float) -> None:
        self.unit = max(clamp(2 * fingertip, SMALLEST, LARGEST), fingertip / SMALL)
        self.places = self._cross(bounds) | self._arc(bounds)
        self.cross = self.places[Button.LEFT].union(*(self.places[button] for button in DIRECTIONS))
        self.arc = self.places[Button.JUMP].union(*(self.places[button] for button in (*ARC, Button.CARRY)))

    def _cross(self, bounds: Rect) -> dict[Button, Rect]:
        across, down = 0.76, 0.64  # from its middle to that of a button
        x = bounds.left + (EDGE + 0.55 + across) * self.unit
        y = bounds.bottom - (EDGE / 2 + SMALL / 2 + down) * self.unit
        return {
            Button.LEFT: self._place((x, y), -across, 0, 1.1),
            Button.RIGHT: self._place((x, y), across, 0, 1.1),
            Button.UP: self._place((x, y), 0, -down, SMALL),
            Button.DOWN: self._place((x, y), 0, down, SMALL),
        }

    def _arc(self, bounds: Rect) -> dict[Button, Rect]:
        from_the_corner = (EDGE + JUMP_WIDTH / 2) * self.unit
        middle = bounds.right - from_the_corner, bounds.bottom - from_the_corner
        places = {Button.JUMP: self._place(middle, 0, 0, JUMP_WIDTH)}
        for button, degrees in ARC.items():
            angle = math.radians(degrees)
            places[button] = self._place(middle, ARC_RADIUS * math.cos(angle), -ARC_RADIUS * math.sin(angle), 1)
        places[Button.CARRY] = self._place(places[Button.PINK].centre, -1.15, 0.1, SMALL)
        return places

    def _place(self, start: Point, right: float, down: float, width: float) -> Rect:
        middle = start[0] + right * self.unit, start[1] + down * self.unit
        side = math.ceil(width * self.unit)
        return Rect.at(middle, (side, side), CENTRE)

    def gap_to(self, button: Button, at: Point) -> float:
        """From the button's round edge, counted in ordinary buttons. It is negative on the button."""
        place = self.places[button]
        return (math.dist(at, place.centre) - place.width / 2) / self.unit

    def is_near_the_cross(self, at: Point) -> bool:
        return self.cross.distance_to(at) < REACH * self.unit
