"""Building and waking in a level, by any device. What stands round the level differs with the kind of player."""

from collections.abc import Iterable

from spielkiste.device.events import MOUSE
from spielkiste.geometry import Point, clamp
from spielkiste.girders.play.formats import REFUSALS
from spielkiste.girders.play.hints import cells_of
from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.events import Event as GameEvent
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import IllegalMoveError, Move, Refusal
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens import builder, guide
from spielkiste.girders.screens.board_screen import BoardScreen
from spielkiste.girders.screens.building_stroke import BuildingStroke
from spielkiste.girders.screens.hint_view import draw_hint
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import HAND
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Event, PointerDown, PointerMove, PointerUp, Press

FINGER_EDGE = 0.7  # in fingertips; a girder that is dragged so near the edge scrolls the view
CURTAIN_TICKS = 50  # the last Mini's fate is seen before the next screen covers it


class RoundScreen(BoardScreen):
    def __init__(self, app: App, round_: Round) -> None:
        self.round = round_
        self.builder = builder.Builder(is_plain=app.is_for_a_small_child)
        super().__init__(app, round_.stage)
        self.age = 0
        self._ticks_over = 0  # since the game ended
        # Only the keys that move or click the hand turn this on. The pause key, for instance, does not.
        self.steered_by_keys = app.input.by_keys
        self._was_touched = app.input.by_touch  # and the mouse has not moved since
        self._dragged_from: Cell | None = None

    def game_is_over(self) -> None:
        """Called a moment after the game has ended."""
        raise NotImplementedError

    @property
    def timeline(self) -> Timeline:
        return self.round.timeline

    @property
    def stands_still(self) -> bool:
        return self.paused or self.round.stands_still

    @property
    def shown_move(self) -> Move | None:
        return self.round.move_to_show

    @property
    def shown_clicks(self) -> list[Cell]:
        """Those of the move that the hand shows, if it shows one."""
        move = self.shown_move
        return [guide.where_is(cell, self.game) for cell in cells_of(move)] if move else []

    @property
    def pointed_at(self) -> list[Point]:
        clicks = guide.still_to_click(self.shown_clicks, self.builder.selected)
        return [self.board.view.rect(cell).centre for cell in clicks[:1]]

    def new_stroke(self) -> BuildingStroke:
        self._stroke = BuildingStroke(self.app, self.round, self.board, self.builder, self.choose)
        return self._stroke

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *builder.NEEDS, HAND]

    def enter(self) -> None:
        super().enter()
        if self.builder.target is None and self.steered_by_keys:
            self.builder.point_at_first(self.game, self.board.view)  # so that the hand is seen from the start

    def handle(self, event: Event) -> None:
        match event:
            case PointerMove(at, pointer) if pointer == MOUSE:
                self._point_at(at)
            case PointerDown(pointer=pointer) if pointer != MOUSE:
                self.steered_by_keys = False
                self._was_touched = True
            case PointerDown(secondary=True):
                self._cancel()
            case PointerDown(at) if self.widget_at(at) is None:
                self._point_at(at)
                self.choose()
                self._dragged_from = self.builder.selected
            case PointerUp(at, pointer) if pointer == MOUSE:
                self._end_drag(at)
        super().handle(event)

    def _point_at(self, at: Point) -> None:
        self.steered_by_keys = False
        self._was_touched = False
        self.builder.point_at(at, self.game, self.board.view)

    def edge_push(self) -> Point:
        finger = self.fingers.dragging_at
        if finger is None:
            return super().edge_push()
        # A finger that has slid off the level, onto the tools, goes on scrolling.
        area = self.layout.area
        within = clamp(finger[0], area.left, area.right - 1), clamp(finger[1], area.top, area.bottom - 1)
        return self.board.view.edge_push(within, FINGER_EDGE * self.app.fingertip)

    def _end_drag(self, at: Point) -> None:
        """Letting go on another socket counts as the second click."""
        start = self._dragged_from
        self._dragged_from = None
        if start and start == self.builder.selected:
            self._point_at(at)
            if self.builder.target != start and self.builder.target in self.game.level.sockets:
                self.choose()

    def press(self, press: Press) -> None:
        if not press.actions.isdisjoint({"girders.choose", *DIRECTIONS}):
            self.steered_by_keys = True
        if press.means("girders.choose"):
            if self.builder.target is None:
                self.builder.point_at_first(self.game, self.board.view)
            self.choose()
        elif press.means("girders.cancel"):
            self._cancel()
        for name in press.actions & DIRECTIONS.keys():
            self.builder.step_toward(DIRECTIONS[name], self.game, self.board.view)
            self.app.audio.play("focus")
        super().press(press)

    def step(self) -> list[GameEvent]:
        return self.round.step()

    def restart(self) -> None:
        self.round.restart()
        self.effects.hops.clear()
        self.builder.selected = None
        self.paused = False
        self.app.audio.play("clear")

    def _cancel(self) -> None:
        self.builder.selected = None
        self.timeline.drop_future()

    def choose(self) -> None:
        if self.game.over:
            return
        self.timeline.drop_future()
        if move := self.builder.choose(self.game):
            self._make(move)
            self._keep_hand_in_sight()
        elif self.builder.selected:
            self.app.audio.play("select")

    def _keep_hand_in_sight(self) -> None:
        if self.steered_by_keys:
            self.builder.leave_empty_bed(self.game)

    def _make(self, move: Move) -> None:
        try:
            self.perform(lambda: self.round.make(move))
        except IllegalMoveError as error:
            self.app.audio.play("refuse")
            self.refused(error.refusal)

    def refused(self, refusal: Refusal) -> None:
        self.app.notify(_(REFUSALS[refusal]))

    def tick(self) -> None:
        super().tick()
        self.age += 1
        if finger := self.fingers.dragging_at:
            self._stroke.drag(finger)  # the level may have scrolled beneath it
        self._keep_hand_in_sight()
        if self.game.over:
            self._ticks_over += 1
        else:
            self._ticks_over = 0
        if self._ticks_over >= CURTAIN_TICKS:
            self.game_is_over()

    def let_go(self) -> None:
        """Before another screen covers this one."""
        self.fingers.let_go()
        self.builder.selected = None
        self.builder.target = None
        self._ticks_over = 0

    def paint_game(self, canvas: Canvas, behind: float, between: float) -> None:
        self.builder.draw_glow(canvas, self.board, self.game)
        draw_hint(canvas, self.board, self.round)
        super().paint_game(canvas, behind, between)

    def paint_over_game(self, canvas: Canvas) -> None:
        if self.app.input.by_touch or self.builder.finger:
            self.builder.draw_for_finger(canvas, self.board, self.game, self.app.fingertip)
        else:
            pointer = None if self.steered_by_keys or self._was_touched else self.app.input.pointer
            self.builder.draw(canvas, self.board, self.game, pointer)
        if clicks := self.shown_clicks:
            guide.draw_move(canvas, self.board.view, guide.still_to_click(clicks, self.builder.selected), self.age)
