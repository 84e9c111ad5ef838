"""The editor's sheet to paint on, and the swatches of its palette."""

from collections.abc import Callable

from spielkiste.geometry import Point, Rect
from spielkiste.girders.play.draft import Draft
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT, RED
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.girders.screens.view import SCROLL_STEP, View
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, GOLD, WHITE
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.fingers import Fingers, Stroke
from spielkiste.shell.widgets.widget import Widget, draw_focus

SWATCH_ZOOM = 0.875
LARGE_SWATCH = 72  # from this height on, its picture is larger too
LARGE_SWATCH_ZOOM = 1.125
GRID_COLOUR = "#8a7280"


class Sheet(Widget):
    """Painted by dragging, or by moving a cursor with the accept button held."""

    role = "img"

    def __init__(self, app: App, rect: Rect, draft: Draft, changed: Callable[[], object]) -> None:
        super().__init__(rect, "sheet")
        self.app = app  # it is laid out before it is added to the form
        self._draft = draft
        self._changed = changed
        self.brush = Tile.WALL
        self.erasing = False  # for one stroke of the right button
        self.cursor: Cell = (0, 0)
        self.board = Board(View(draft.level, rect, app.canvas), draft.look)
        self.fingers = Fingers(app, self.board, _PaintingStroke(self, draft))
        self._usual_tile = self.board.view.tile  # without a pinch
        self.marks: dict[Level, set[Cell]] = {}  # coins out of reach; kept by level, so they go when it changes

    def lay_out(self, rect: Rect, canvas: Canvas) -> None:
        """What fingers have zoomed to stays in sight, so that an undo does not lose the place."""
        self.fingers.let_go()
        self.rect = rect
        level = self._draft.level
        column, row = self.cursor
        self.cursor = min(column, level.width - 1), min(row, level.height - 1)
        before = self.board.view
        view = View(level, rect, canvas)
        is_pinched = before.tile != self._usual_tile
        self._usual_tile = view.tile
        if is_pinched:
            view = view.with_tile(before.tile)
        if is_pinched or self.app.input.by_touch:
            view.bring(before.spot_at(before.area.centre), rect.centre)
        else:
            view.reveal_cell(self.cursor)
        self.board.view = view
        self.board.look = self._draft.look

    def press(self, press: Press) -> bool:
        for name in press.actions & DIRECTIONS.keys():
            right, down = DIRECTIONS[name]
            cell = self.cursor[0] + right, self.cursor[1] + down
            if not self._draft.level.contains(cell):
                return press.repeat  # a held arrow stops at the edge, and a fresh press leaves the sheet
            self.cursor = cell
            self.board.view.reveal_cell(cell)
        used = bool(press.actions & {"accept", *DIRECTIONS})
        if used and self.app.input.holds("accept"):
            self._paint(self.cursor)
        return used

    def pointer_down(self, at: Point) -> None:
        self.pointer_move(at, dragging=False)
        self._paint(self.board.view.cell_at(at))

    def pointer_move(self, at: Point, dragging: bool) -> None:
        cell = self.board.view.cell_at(at)
        if dragging and self.rect.contains(at):
            self._paint_line(self.cursor, cell)  # a quick drag skips tiles between two events
        if self._draft.level.contains(cell):
            self.cursor = cell

    def take_stroke_back(self) -> None:
        self._draft.drop_stroke()
        self.board.view.level = self._draft.level

    def commit(self) -> None:
        if self._draft.commit():
            self._changed()

    def scroll(self, notches: float) -> None:
        self.board.view.scroll_by(0, -SCROLL_STEP * notches)

    def tick(self, focused: bool) -> None:
        self.board.view.scroll_by(*self._edge_push())
        if not self.app.input.busy:
            self.erasing = False
            self.commit()

    @property
    def animating(self) -> bool:
        return self._edge_push() != (0, 0)

    def _edge_push(self) -> Point:
        return self.board.view.edge_push(self.app.input.mouse)

    def _paint_line(self, start: Cell, end: Cell) -> None:
        across = end[0] - start[0]
        down = end[1] - start[1]
        steps = max(abs(across), abs(down), 1)
        for step in range(1, steps + 1):
            column = round(start[0] + across * step / steps)
            row = round(start[1] + down * step / steps)
            self._paint((column, row))

    def _paint(self, cell: Cell) -> None:
        if self._draft.paint(cell, Tile.EMPTY if self.erasing else self.brush):
            self.board.view.level = self._draft.level
            self.sound("paint")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        pinch = self.fingers.zooming
        if pinch and pinch.has_picture:
            pinch.draw(canvas)
            return
        self._draw_level(canvas, focused)
        if pinch:
            pinch.capture(canvas)

    def _draw_level(self, canvas: Canvas, focused: bool) -> None:
        view = self.board.view
        inner = Rect.at(view.origin, (view.level.width * view.tile, view.level.height * view.tile))
        with canvas.clipped(self.rect):
            for column in range(1, view.level.width):
                canvas.fill(Rect(inner.left + column * view.tile, inner.top, 1, inner.height), GRID_COLOUR)
            for row in range(1, view.level.height):
                canvas.fill(Rect(inner.left, inner.top + row * view.tile, inner.width, 1), GRID_COLOUR)
            self.board.draw_unplayed(canvas)
            for cell in self.marks.get(view.level, ()):
                canvas.gauge(*view.rect(cell).centre, RED, 0.7 * view.tile, 1, 5)
            if focused:
                self.board.draw_tile(canvas, LOOKS[self.brush].picture, self.cursor, alpha=0.6)
                canvas.frame(view.rect(self.cursor).grown(8, 8), WHITE, 8, 3)


class _PaintingStroke(Stroke):
    """A finger paints as the mouse does. One that comes down beside the level pans."""

    def __init__(self, sheet: Sheet, draft: Draft) -> None:
        self._sheet = sheet
        self._draft = draft

    def begin(self, at: Point) -> bool:
        if not self._draft.level.contains(self._sheet.board.view.cell_at(at)):
            return False
        self._sheet.pointer_down(at)
        return True

    def drag(self, at: Point) -> bool:
        self._sheet.pointer_move(at, dragging=True)
        return True

    def end(self) -> None:
        self._sheet.commit()

    def take_back(self) -> None:
        self._sheet.take_stroke_back()


class Swatch(Pressable):
    """Makes its tile the brush."""

    def __init__(self, rect: Rect, tile: Tile, sheet: Sheet) -> None:
        super().__init__(rect, tile.name, self._choose)
        self._zoom = LARGE_SWATCH_ZOOM if rect.height >= LARGE_SWATCH else SWATCH_ZOOM
        self._tile = tile
        self._sheet = sheet

    def _choose(self) -> None:
        self._sheet.brush = self._tile

    @property
    def tip(self) -> str:
        return _(LOOKS[self._tile].name)

    @property
    def is_on(self) -> bool:
        return self._sheet.brush is self._tile

    def needs(self) -> list[Need]:
        return [Need(LOOKS[self._tile].picture, self._zoom)]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect)
        canvas.plate(self.rect, BUTTON if self.is_on else NIGHT)
        if self.is_on:
            canvas.frame(self.rect, GOLD, 14, 4)
        canvas.picture(LOOKS[self._tile].picture, *self.rect.centre, zoom=self._zoom)
