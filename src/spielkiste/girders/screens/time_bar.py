"""The bar under a level that shows the moves and losses so far, to be dragged along."""

from collections.abc import Callable, Iterable

from spielkiste.geometry import Point, Rect
from spielkiste.girders.rules.moves import Build, Clear, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.screens.look import AMBER, GREEN, RED
from spielkiste.locale import _
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import CREAM, GOLD, INK, WHITE
from spielkiste.shell.widgets.widget import Widget

STRETCH_TICKS = 15 * SECOND  # the bar grows by so much at a time, so that its marks seldom move
_COLOURS = {Build: GREEN, Clear: AMBER, Wake: WHITE}


class TimeBar(Widget):
    role = "img"  # a screen reader cannot drag it, and has the buttons for that

    def __init__(self, rect: Rect, timeline: Callable[[], Timeline], seek: Callable[[int], object]) -> None:
        super().__init__(rect, "time")
        self.label = _("Time bar")
        self._timeline = timeline
        self._seek = seek
        self.due: int | None = None  # the tick of a hint's next move
        self._track = Rect(rect.left, rect.top + 6, rect.width, 8)

    @property
    def reach(self) -> Rect:
        """It grows only downwards, or it would take the taps that are meant for the level's floor."""
        return Rect.at(self.rect.top_left, (self.rect.width, super().reach.height))

    @property
    def _length(self) -> int:
        """How many ticks the whole bar stands for."""
        line = self._timeline()
        last_move = line.moves[-1].tick if line.moves else 0
        last = max(line.furthest, self.due or 0, last_move)
        return (last // STRETCH_TICKS + 1) * STRETCH_TICKS

    def pointer_down(self, at: Point) -> None:
        share = (at[0] - self._track.left) / self._track.width
        wanted = round(share * self._length)
        self._seek(max(0, min(wanted, self._timeline().furthest)))

    def pointer_move(self, at: Point, dragging: bool) -> None:
        if dragging:
            self.pointer_down(at)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        line = self._timeline()
        track = self._track
        per_tick = track.width / self._length

        def place(tick: int) -> Point:
            return track.left + round(tick * per_tick), track.centre_y

        def places(ticks: Iterable[int]) -> set[Point]:
            return {place(tick) for tick in ticks}

        canvas.fill(track.grown(4, 4), INK)
        for tick, colour in ((self._length, "#5a4668"), (line.furthest, "#a08cb0"), (line.game.tick, GOLD)):
            canvas.fill(Rect.at(track.top_left, (tick * per_tick, track.height)), colour)
        canvas.circles(places(tick for tick, _move in line.moves), INK, 7)
        for kind, colour in _COLOURS.items():
            canvas.circles(places(tick for tick, move in line.moves if isinstance(move, kind)), colour, 5)
        for x, y in places(line.losses):
            canvas.circle(x, y, INK, 11)
            canvas.icon("cross", x, y, RED, 16)
        if self.due is not None:
            x, y = place(self.due)
            canvas.circle(x, y, INK, 13)
            canvas.icon("hint", x, y, GOLD, 20)
        knob = {place(line.game.tick)}
        canvas.circles(knob, INK, 12 if focused else 10)
        canvas.circles(knob, CREAM, 9 if focused else 7)

    def needs(self) -> list[Need]:
        return [Canvas.icon_need("cross", 16), Canvas.icon_need("hint", 20)]
