"""The editor's palette, its sheet to paint on, and the dialog for saving."""

import os
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from spielkiste.girders.play.draft import Draft, levels_folder
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT, TILE_PICTURES
from spielkiste.girders.screens.view import View
from spielkiste.locale import _, later
from spielkiste.shell.canvas import MIDDLE, Canvas, Point
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.events import Press
from spielkiste.shell.scene import Scene
from spielkiste.shell.text import Style
from spielkiste.shell.theme import BUTTON, FAINT_INK, GOLD, WHITE
from spielkiste.shell.widgets.button import Button, Pressable
from spielkiste.shell.widgets.dialogs import Dialog, confirm, refuse_file
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.storage.errors import FileError

TILE_NAMES = {
    Tile.EMPTY: later("Eraser"),
    Tile.WALL: later("Wall"),
    Tile.SOCKET: later("Socket"),
    Tile.MINI: later("Mini"),
    Tile.DOOR: later("Door"),
    Tile.LOCKED_DOOR: later("Locked door"),
    Tile.KEY: later("Key"),
    Tile.SPIKES: later("Spikes"),
    Tile.FIRE: later("Fire"),
    Tile.CANNON: later("Cannon"),
    Tile.TRAMPOLINE: later("Trampoline"),
    Tile.COIN: later("Coin"),
    Tile.RESOURCE: later("Resources"),
    Tile.STAR: later("Star"),
}
SWATCHES = TILE_PICTURES | {Tile.EMPTY: "eraser", Tile.WALL: "workshop-wall-0"}
SWATCH_ZOOM = 0.875


class Sheet(Widget):
    """Painted by dragging, or by moving a cursor with the accept button held."""

    def __init__(self, rect: FRect, draft: Draft, changed: Callable[[], object]) -> None:
        super().__init__(rect, "sheet")
        self._draft, self._changed = draft, changed
        self.brush = Tile.WALL
        self.erasing = False  # for one stroke of the right button
        self.cursor: Cell = (0, 0)
        self.board: Board

    def lay_out(self, canvas: Canvas) -> None:
        level = self._draft.level
        self.cursor = min(self.cursor[0], level.width - 1), min(self.cursor[1], level.height - 1)
        self.board = Board(View(level, self.rect, canvas), "workshop")
        self.board.view.reveal(self.board.view.rect(self.cursor).center)

    def press(self, press: Press) -> bool:
        for name in press.actions & DIRECTIONS.keys():
            cell = self.cursor[0] + DIRECTIONS[name][0], self.cursor[1] + DIRECTIONS[name][1]
            if not self._contains(cell):
                return press.repeat
            self.cursor = cell
            self.board.view.reveal(self.board.view.rect(cell).center)
        used = bool(press.actions & {"accept", *DIRECTIONS})
        if used and self.form.app.input.holds("accept"):
            self._paint(self.cursor)
        return used

    def pointer_down(self, at: Point) -> None:
        self.pointer_move(at, dragging=False)
        self._paint(self.board.view.cell_at(at))

    def pointer_move(self, at: Point, dragging: bool) -> None:
        (x0, y0), (x1, y1) = self.cursor, self.board.view.cell_at(at)
        # A quick drag skips tiles, so the line between two events is painted.
        steps = max(abs(x1 - x0), abs(y1 - y0), 1)
        for step in range(1, steps + 1) if dragging and self.rect.collidepoint(at) else ():
            self._paint((round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)))
        if self._contains((x1, y1)):
            self.cursor = x1, y1

    def scroll(self, rows: float) -> None:
        self.board.view.scroll_by(0, -60 * rows)

    def tick(self, focused: bool) -> None:
        self.board.view.scroll_by(*self._edge_push())
        if not self.form.app.input.busy:
            self.erasing = False
            if self._draft.commit():
                self._changed()

    @property
    def animating(self) -> bool:
        return self._edge_push() != (0, 0)

    def _edge_push(self) -> Point:
        return self.board.view.edge_push(self.form.app.input.mouse)

    def _contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self._draft.level.width and 0 <= cell[1] < self._draft.level.height

    def _paint(self, cell: Cell) -> None:
        if self._draft.paint(cell, Tile.EMPTY if self.erasing else self.brush):
            self.board.view.level = self._draft.level
            self.sound("paint")

    def draw(self, canvas: Canvas, focused: bool) -> None:
        view = self.board.view
        inner = view.frame.inflate(-2 * view.tile, -2 * view.tile)
        with canvas.clipped(self.rect):
            for column in range(1, view.level.width):
                canvas.fill(FRect(inner.left + column * view.tile, inner.top, 1, inner.height), "#8a7280")
            for row in range(1, view.level.height):
                canvas.fill(FRect(inner.left, inner.top + row * view.tile, inner.width, 1), "#8a7280")
            self.board.draw_unplayed(canvas)
            if focused:
                self.board.draw_tile(canvas, SWATCHES[self.brush], self.cursor, alpha=0.6)
                canvas.frame(view.rect(self.cursor).inflate(8, 8), WHITE, 8, 3)


class Swatch(Pressable):
    def __init__(self, rect: FRect, tile: Tile, sheet: Sheet) -> None:
        super().__init__(rect, tile.name, lambda: setattr(sheet, "brush", tile))
        self._tile, self._sheet = tile, sheet

    def draw(self, canvas: Canvas, focused: bool) -> None:
        chosen = self._sheet.brush is self._tile
        if focused:
            draw_focus(canvas, self.rect)
            self.form.show_tip(_(TILE_NAMES[self._tile]), self.rect)
        canvas.plate(self.rect, BUTTON if chosen else NIGHT)
        if chosen:
            canvas.frame(self.rect, GOLD, 14, 4)
        canvas.picture(SWATCHES[self._tile], *self.rect.center, zoom=SWATCH_ZOOM)


class SaveDialog(Dialog):
    PANEL = centred(760, 290)

    def __init__(self, over: Scene, draft: Draft) -> None:
        super().__init__(over)
        self._draft = draft
        self._folder = draft.file.parent if draft.file else levels_folder()
        self._name = draft.file.name if draft.file else ""

    def build(self) -> None:
        rect = FRect(self.PANEL.left + 40, self.PANEL.top + 60, 680, 52)
        hint = _("Name of the level")
        self.add(TextField(rect, "file", self._name, self._rename, entered=self._ask, placeholder=hint, limit=200))
        save, cancel = footer_of(self.PANEL, 2)
        self.add(Button(save, _("Save"), self._ask, "save", primary=True))
        self.add(Button(cancel, _("Cancel"), self.back, "cross"))

    def _rename(self, name: str) -> None:
        self._name = name

    def _ask(self) -> None:
        name = self._name.strip() or _("My level")
        is_own_file = self._draft.file is not None and name == self._draft.file.name
        suffix = "" if is_own_file or name.lower().endswith(".txt") else ".txt"
        file = self._folder / os.path.expanduser(name + suffix)
        if os.path.lexists(file):
            question = _("{name} exists already. Replace it?").format(name=file.name)
            confirm(self, _("Save"), question, lambda: self._save(file))
        else:
            self._save(file)

    def _save(self, file: Path) -> None:
        try:
            self._draft.save(file)
        except FileError as error:
            refuse_file(self, error)
            return
        self.app.pop()
        self.app.notify(_("Saved as {name}").format(name=file.name))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.PANEL, _("Save"))
        where = _("In the folder {folder}").format(folder=str(self._folder)[-110:])
        canvas.paragraph(
            where, FRect(self.PANEL.left + 40, self.PANEL.top + 122, 680, 80), Style(18, colour=FAINT_INK), MIDDLE, 0.5
        )
