"""The players' toys, which stand in a corner of the felt and hop when their owner scores well."""

import math

from spielkiste.geometry import BOTTOM, Rect
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.screens.felt import WHO
from spielkiste.shell.cheers import toy_picture
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.layout import grid_of

TOY_SIZE = 96  # as they are drawn
MOST_ACROSS = 3
HOPS = 3
HOP_TICKS = 20
HOP_HEIGHT = 18


class Toys:
    def __init__(self, art: Art, match: Match, toys: dict[int, str]) -> None:
        """`toys` is by seat. One that only a newer version of the app knows is left out."""
        self._match = match
        known = {need.name for need in art.needs(toy_picture(""))}
        self.pictures = {seat: toy_picture(toy) for seat, toy in toys.items() if toy_picture(toy) in known}
        count = len(self.pictures)
        self._zoom = 0.75 if count < MOST_ACROSS else 0.5
        side = TOY_SIZE * self._zoom
        across = min(count, MOST_ACROSS)
        down = math.ceil(count / MOST_ACROSS)
        self.corner = Rect(WHO.right - across * side, WHO.bottom + 8 - down * side, across * side, down * side)
        self._places = dict(zip(self.pictures, grid_of(across, down, self.corner, gap=0), strict=False))
        self.hopping: dict[int, int] = {}  # by seat, the ticks for which it has hopped

    def needs(self) -> list[Need]:
        toys = [Need(picture, self._zoom) for picture in self.pictures.values()]
        return toys + [Need(self._owner_of(seat), self._zoom / 2) for seat in self.pictures]

    def hop(self, seat: int) -> None:
        if seat in self.pictures:
            self.hopping[seat] = 0

    def tick(self) -> None:
        self.hopping = {seat: age + 1 for seat, age in self.hopping.items() if age + 1 < HOPS * HOP_TICKS}

    def draw(self, canvas: Canvas, between: float) -> None:
        for seat, place in self._places.items():
            height = 0.0
            if seat in self.hopping:
                height = HOP_HEIGHT * abs(math.sin(math.pi * (self.hopping[seat] + between) / HOP_TICKS))
            canvas.picture(self.pictures[seat], place.centre_x, place.bottom - height, BOTTOM, zoom=self._zoom)
            canvas.picture(self._owner_of(seat), place.right - 8, place.bottom - 8, zoom=self._zoom / 2)

    def _owner_of(self, seat: int) -> str:
        return portrait_of(seat, self._match.players[seat])
