"""Arrows at the edge of the view, which point at a unicorn that is outside it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.screens import props
from spielkiste.unicorn.screens.hud import Hud

SIZE = 88  # with a little room round the picture
PICTURES = "edge-arrow-", "head-"


class EdgeArrow(NamedTuple):
    seat: int
    place: Rect
    degrees: float  # clockwise from the right

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(f"edge-arrow-{self.seat}", *self.place.centre, angle=self.degrees)
        canvas.picture(f"head-{self.seat}", *self.place.centre, flip=abs(self.degrees) > 90)


class HudWithArrows(Hud):
    def arrows(self, game: Game, origin: Point, view: Rect, taken: Callable[[], list[Rect]]) -> list[EdgeArrow]:
        """They keep clear of the plates, of each other, and of the other places that are `taken`."""
        arrows: list[EdgeArrow] = []
        for player in game.players:
            x, y = props.on_canvas(origin, *player.unicorn.centre)
            if not view.contains((x, y)):
                plates = [rect for rect, _plate in self._plates(game)]
                place = _free_place((x, y), view, [*taken(), *plates, *(arrow.place for arrow in arrows)])
                degrees = math.degrees(math.atan2(y - place.centre_y, x - place.centre_x))
                arrows.append(EdgeArrow(player.seat, place, degrees))
        return arrows


def _free_place(toward: Point, view: Rect, taken: list[Rect]) -> Rect:
    """What is in the way lies along the top and the bottom, so it gives way toward the middle."""
    place = Rect.at(toward, (SIZE, SIZE), CENTRE).kept_inside(view)
    if place.centre_y < view.centre_y:
        for rect in sorted(taken, key=lambda rect: rect.top):
            if rect.overlaps(place):
                place = place.moved(0, rect.bottom - place.top)
    else:
        for rect in sorted(taken, key=lambda rect: rect.bottom, reverse=True):
            if rect.overlaps(place):
                place = place.moved(0, rect.top - place.bottom)
    return place
