"""The sheet on which the level is made. Fingers, the mouse and a cursor all make the same strokes on it."""

from collections.abc import Callable

from spielkiste.geometry import Point, Rect
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import GOLD, WHITE
from spielkiste.shell.widgets.layout import inset
from spielkiste.shell.widgets.widget import Widget
from spielkiste.unicorn.play.editing.copying import Marking
from spielkiste.unicorn.play.editing.covering import Covering, Erasing
from spielkiste.unicorn.play.editing.faults import Fault
from spielkiste.unicorn.play.editing.picking import cell_at
from spielkiste.unicorn.play.editing.toolbox import ERASER, HAND, Toolbox
from spielkiste.unicorn.play.tiled.parts import foot_of
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.screens.editor import guides
from spielkiste.unicorn.screens.editor.brushes import LOOKS, draw_fitted, fitted
from spielkiste.unicorn.screens.editor.marks import Marks
from spielkiste.unicorn.screens.editor.refusal import SHOWN_TICKS, Refusal
from spielkiste.unicorn.screens.editor.rims import draw_rims
from spielkiste.unicorn.screens.editor.scenery import Scenery
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.look import THEME

FIRST_ZOOM = 0.75
LARGE_FINGERTIP = 60  # on so small a screen the tiles begin at their full size
SOUND_GAP = 5  # ticks between two sounds of a stroke
_SOUNDS = {"coin": "coin", "bonbon": "bonbon", "chocolate": "splat", "syrup": "splat"}


class Sheet(Widget):
    def __init__(self, app: App, area: Rect, toolbox: Toolbox, changed: Callable[[], object]) -> None:
        """`changed` is called when the level, the selection or the zoom may be another."""
        super().__init__(area, "sheet")
        self.app = app
        self.toolbox = toolbox
        self.draft = toolbox.draft
        self._changed = changed
        self.view = SheetView(self.draft, area, app.canvas.scale, 1 if app.fingertip > LARGE_FINGERTIP else FIRST_ZOOM)
        self.marks = Marks(self.draft)
        self.refusal: Refusal | None = None
        self._scenery = Scenery(self.draft.page)
        self._quiet_ticks = 0
        column, row = self.draft.level.cells(Thing.START)[0]
        self.cursor: Cell = column + 2, row  # where the next stroke by keys begins, or the last one has ended
        self._cursor_before_the_stroke = self.cursor
        rows_in_view = area.height / self.view.tile
        self.view.bring((column - 3, max(row + 4.5, rows_in_view)), area.bottom_left)

    @property
    def animating(self) -> bool:
        return self.refusal is not None or self._scenery.is_catching_up

    @property
    def cursor_spot(self) -> Point:
        return self.cursor[0] + 0.5, self.cursor[1] + 0.5

    def lay_out(self, area: Rect) -> None:
        """What was in the middle stays there."""
        if (area, self.app.canvas.scale) != (self.view.area, self.view.scale):
            middle = self.view.middle
            self.rect = area
            self.view = SheetView(self.draft, area, self.app.canvas.scale, self.view.zoom)
            self.view.bring(middle, area.centre)

    def needs(self) -> list[Need]:
        art = self.app.art_of(THEME)
        zoom = self.view.zoom
        level = self.draft.level
        at_the_cursor = [fitted(art, brush.picture_in(level.theme), self.view.tile) for brush in LOOKS.values()]
        scenery = self._scenery.needs(art, self.app.canvas, level, zoom)
        return scenery + guides.needs(art) + at_the_cursor + self.marks.needs(art, zoom)

    def zoom_by(self, steps: int, about: Point | None = None) -> None:
        about = about or self.view.area.centre
        spot = self.view.spot_at(about)
        tile = self.view.tile_after(steps)
        if tile != self.view.tile:
            self.view = self.view.with_tile(tile)
            self.view.bring(spot, about)
            self._changed()

    def look_at(self, spot: Point) -> None:
        """Brings it to the middle, and the cursor with it."""
        self.view.bring(spot, self.view.area.centre)
        self.cursor = cell_at(self.view.middle)

    def begin(self, spot: Point, erases: bool = False) -> bool:
        """False if there is nothing to act on."""
        before = self.draft.level
        self._cursor_before_the_stroke = self.cursor
        self.refusal = None  # or its bubble would hide the new stroke
        has_begun = self.toolbox.begin(spot, max(0.75, self.app.fingertip / 2 / self.view.tile), erases)
        self._answer(spot, has_changed=self.draft.level is not before)
        return has_begun

    def go_to(self, spot: Point) -> None:
        before = self.draft.level
        self.toolbox.go_to(spot)
        self._answer(spot, has_changed=self.draft.level is not before)

    def end(self) -> None:
        self.refuse(self.toolbox.end())
        self.view.scroll_by(0, 0)  # the level may have shrunk
        self._changed()

    def take_back(self) -> None:
        self.toolbox.take_back()
        self.cursor = self._cursor_before_the_stroke

    def drop_selection(self) -> None:
        self.toolbox.drop_selection()
        self._changed()

    def refuse(self, fault: Fault | None) -> None:
        if fault is None:
            return
        spot = self.cursor_spot
        if fault.cell:
            x, y = foot_of(self.draft.page.on_sheet(fault.cell))
            spot = x, y - 0.5
        if self.refusal is None or self.refusal.spot != spot:
            self.sound("refuse")
        self.refusal = Refusal(fault, spot)

    def _answer(self, spot: Point, has_changed: bool) -> None:
        self.cursor = cell_at(spot)
        stroke = self.toolbox.stroke
        if stroke and stroke.fault:
            self.refuse(stroke.fault)
            stroke.fault = None
        elif has_changed and not self._quiet_ticks:
            self._quiet_ticks = SOUND_GAP
            self.sound("crumble" if isinstance(stroke, Erasing) else _SOUNDS.get(self.toolbox.tool, "land"))

    def tick(self, focused: bool) -> None:
        self._quiet_ticks = max(0, self._quiet_ticks - 1)
        if self.refusal:
            self.refusal.age += 1
            if self.refusal.age > SHOWN_TICKS:
                self.refusal = None
        if self.toolbox.stroke is None and not self.app.input.pointer_held:
            is_in_view = inset(self.rect, self.view.tile).contains(self.view.point(*self.cursor_spot))
            self.marks.aim_at(self.cursor_spot if is_in_view else self.view.middle, self.view.seen)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """It lies under all other widgets and the bars, so the editor has it drawn first, by `draw_level`."""

    def draw_level(self, canvas: Canvas, has_focus: bool) -> None:
        view = self.view
        level = self.draft.level
        stroke = self.toolbox.stroke
        self._scenery.draw(canvas, self.draft.page, view, is_changing=stroke is not None)
        guides.draw_edges(canvas, view, level, invites=self.toolbox.tool not in (HAND, ERASER))
        guides.draw_ways(canvas, view, self._scenery.excerpt, self._scenery.links)
        if self.toolbox.tool == HAND and not (self.toolbox.marks or self.toolbox.copied):
            draw_rims(canvas, view, level)
        self.marks.draw(canvas, view, self._scenery.excerpt)
        if part := self.toolbox.selected:
            guides.draw_selection(canvas, view, level, part)
        if isinstance(stroke, Marking) or (isinstance(stroke, Covering) and stroke.as_box):
            guides.draw_outline(canvas, view.box(stroke.first, stroke.last), WHITE)
        elif box := self.toolbox.marked:
            guides.draw_outline(canvas, view.box(*box), GOLD)
        mouse = self.app.input.mouse
        if has_focus and self.app.input.by_keys:
            self._draw_cursor(canvas, self.cursor, GOLD)
        elif has_focus and mouse and self.rect.contains(mouse):
            self._draw_cursor(canvas, cell_at(view.spot_at(mouse)), WHITE)
        if self.refusal:
            self.refusal.draw(canvas, view, self.app.settings.calm)

    def _draw_cursor(self, canvas: Canvas, cell: Cell, colour: str) -> None:
        rect = self.view.rect(cell)
        brush = LOOKS.get(self.toolbox.tool)
        if brush and not (self.toolbox.stroke or self.toolbox.copied):
            draw_fitted(canvas, brush.picture_in(self.draft.level.theme), rect.centre, rect.width, alpha=0.7)
        guides.draw_outline(canvas, rect, colour)
