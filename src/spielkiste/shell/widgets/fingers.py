"""Tells apart what fingers do on a level: a stroke, a tap on nothing, panning and pinching."""

import math
from typing import Generic, Protocol

from spielkiste.device.events import MOUSE
from spielkiste.geometry import Point
from spielkiste.shell.app import App
from spielkiste.shell.input.events import NOWHERE, Event, Interrupted, PointerDown, PointerMove, PointerUp
from spielkiste.shell.widgets.pinch import Pinch, V

WOBBLE = 0.3  # in fingertips; a finger that has moved no further is still tapping


class Stroke:
    """What a single finger does. This one does nothing, and so the finger pans."""

    def begin(self, at: Point) -> bool:
        """False if there is nothing to act on."""
        return False

    def drag(self, at: Point) -> bool:
        """The finger has done more than wobble. False gives the stroke up, and the finger pans from then on."""
        return False

    def end(self) -> None:
        pass

    def take_back(self) -> None:
        """It was not meant, and must leave nothing behind."""

    def tap_on_nothing(self) -> None:
        pass


class Board(Protocol[V]):
    view: V  # a pinch replaces it


class Fingers(Generic[V]):
    def __init__(self, app: App, board: Board[V], stroke: Stroke) -> None:
        self._app = app
        self._board = board
        self._stroke = stroke
        self._down: dict[int, Point] = {}  # where each finger is; a third does not count
        self._pinch: Pinch[V] | None = None
        self._is_stroking = False
        self._tap: Point | None = None  # where the only finger came down, for as long as it stays there
        self._spot: Point = (0, 0)  # of the level, under a finger that pans

    @property
    def zooming(self) -> Pinch[V] | None:
        return self._pinch if self._pinch and self._pinch.is_zooming else None

    @property
    def dragging_at(self) -> Point | None:
        """Where the finger is whose stroke has left its start."""
        if self._is_stroking and self._tap is None:
            return next(iter(self._down.values()))
        return None

    def take(self, event: Event) -> bool:
        """True if it was a finger on the level. Do not offer a finger that comes down on a button."""
        match event:
            case PointerDown(at, pointer=finger) if finger != MOUSE and self._board.view.area.contains(at):
                self._put_down(finger, at)
            case PointerMove(at, finger) if finger in self._down:
                self._move(finger, at)
            case PointerUp(at, finger) if finger in self._down:
                self._lift(finger, at)
            case Interrupted():
                self.let_go()
                return False
            case _:
                return False
        return True

    def let_go(self) -> None:
        """For when the fingers' lifting will not be heard of, as when another screen has opened."""
        self._take_stroke_back()
        self._settle()
        self._down = {}

    def _put_down(self, finger: int, at: Point) -> None:
        if finger in self._down:  # its lifting was never reported
            self.let_go()
        if not self._down:
            self._down[finger] = at
            self._tap = at
            self._spot = self._board.view.spot_at(at)
            self._is_stroking = self._stroke.begin(at)
        elif len(self._down) == 1:
            self._down[finger] = at
            self._take_stroke_back()
            self._tap = None
            self._pinch = Pinch(self._board.view, *self._down.values())

    def _move(self, finger: int, at: Point) -> None:
        self._down[finger] = at
        if self._pinch:
            self._pinch.follow(*self._down.values())
            return
        if self._tap and math.dist(self._tap, at) <= WOBBLE * self._app.fingertip:
            return
        self._tap = None
        if self._is_stroking and not self._stroke.drag(at):
            self._take_stroke_back()
        if not self._is_stroking:
            self._board.view.bring(self._spot, at)

    def _lift(self, finger: int, at: Point) -> None:
        if at == NOWHERE:
            self._take_stroke_back()
            self._tap = None
        elif at != self._down[finger]:
            self._move(finger, at)
        del self._down[finger]
        if self._pinch:
            self._settle()
            self._spot = self._board.view.spot_at(*self._down.values())  # the other finger goes on panning
        elif self._is_stroking:
            self._is_stroking = False
            self._stroke.end()
        elif self._tap:
            self._stroke.tap_on_nothing()

    def _take_stroke_back(self) -> None:
        if self._is_stroking:
            self._is_stroking = False
            self._stroke.take_back()

    def _settle(self) -> None:
        if pinch := self.zooming:
            self._board.view = pinch.view
            self._app.reload_pictures()
        self._pinch = None
