"""Playing with a finger. Nothing is done until it lifts, since it may be the first finger of a pinch."""

from collections.abc import Callable

from spielkiste.geometry import Point
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.builder import NEAR_MISS, Builder
from spielkiste.shell.app import App
from spielkiste.shell.widgets.fingers import Stroke

REACH = 1.5  # in fingertips; a socket or a Mini is at least so wide to a finger


class BuildingStroke(Stroke):
    """`choose` does what a click on the builder's target does."""

    def __init__(self, app: App, round_: Round, board: Board, builder: Builder, choose: Callable[[], object]) -> None:
        self._app = app
        self._round = round_
        self._board = board
        self._builder = builder
        self._choose = choose
        self._start: Cell | None = None
        self._has_left_start = False
        self._selected_before: Cell | None = None

    def begin(self, at: Point) -> bool:
        builder = self._builder
        self._point_at(at, sockets_only=False)
        if builder.target is None:
            return False
        self._start = builder.target
        self._has_left_start = False
        self._selected_before = builder.selected
        builder.finger = at
        if builder.selected is None and self._begins_on_socket:
            builder.selected = self._start  # so that the other sockets glow at once
        return True

    def drag(self, at: Point) -> bool:
        builder = self._builder
        builder.finger = at
        self._point_at(at, sockets_only=self._begins_on_socket)
        if builder.target != self._start:
            if not self._begins_on_socket:
                return False
            self._has_left_start = True
            builder.selected = self._start
        return True

    def end(self) -> None:
        builder = self._builder
        if not self._has_left_start:
            builder.selected = self._selected_before
            self._choose()
        elif builder.target in (None, self._start):
            builder.selected = None  # a girder that is dragged to nowhere is given up
        else:
            self._choose()
        builder.lift_finger()

    def take_back(self) -> None:
        self._builder.selected = self._selected_before
        self._builder.lift_finger()

    def tap_on_nothing(self) -> None:
        self._builder.lift_finger()
        self._choose()

    @property
    def _begins_on_socket(self) -> bool:
        return self._start in self._round.game.level.sockets

    def _point_at(self, at: Point, sockets_only: bool) -> None:
        view = self._board.view
        near_miss = max(NEAR_MISS, (REACH * self._app.fingertip - view.tile) / 2)
        self._builder.point_at(at, self._round.game, view, near_miss, sockets_only)
