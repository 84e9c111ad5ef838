"""The level editor."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.girders.play.draft import BLANK, Draft
from spielkiste.girders.play.formats import missing_parts
from spielkiste.girders.play.looks import titles_by_look
from spielkiste.girders.play.phrases import size_in_tiles
from spielkiste.girders.play.presents import unwrapped
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.checking import Checking
from spielkiste.girders.screens.editor_layout import TEST_WIDTH, EditorLayout, finger_layout, usual_layout
from spielkiste.girders.screens.editor_menu import EditorMenu
from spielkiste.girders.screens.editor_sheet import Sheet, Swatch
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.look_chooser import LookButton, LookChooser
from spielkiste.girders.screens.save_dialog import SaveDialog
from spielkiste.girders.screens.sharing import copy_level, paste_level
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL, SUBHEADING
from spielkiste.shell.input.events import Event, PointerDown, Press
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import confirm, refuse
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, row_of, rows
from spielkiste.shell.widgets.tool_button import ToolButton


class EditorWays(NamedTuple):
    test_play: Callable[[Stage], object]
    show_solution: Callable[[Stage, list[TimedMove], int | None], object]
    choose_file: Callable[[], object]
    dropped: Callable[[Path], object]


class Editor(Form):
    def __init__(self, app: App, draft: Draft, ways: EditorWays) -> None:
        super().__init__(app, THEME)
        self.draft = draft
        self._ways = ways
        self.layout = self._wanted_layout()
        self.sheet = Sheet(app, self.layout.area, draft, self.rebuild)

    @property
    def backdrop(self) -> str:
        return f"{self.draft.look}-backdrop"

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.sheet.board.needs(self.art)]

    def enter(self) -> None:
        self.layout = self._wanted_layout()
        self._show_draft()

    def _wanted_layout(self) -> EditorLayout:
        if self.app.input.by_touch:
            return finger_layout(self.app.canvas.bounds, self.app.fingertip)
        return usual_layout()

    def _show_draft(self) -> None:
        tile_before = self.sheet.board.view.tile
        look_before = self.sheet.board.look
        self.sheet.lay_out(self.layout.area, self.app.canvas)
        self.rebuild()
        if self.sheet.board.view.tile != tile_before or self.draft.look != look_before:
            self.app.reload_pictures()

    def tick(self) -> None:
        super().tick()
        # Only once the finger has lifted. The tools then stay large, so that they do not jump with each key.
        if self.app.input.by_touch and not self.layout.is_large and not self.app.input.busy:
            self.enter()
            self.app.reload_pictures()

    def leave(self) -> None:
        self.draft.commit()

    def open(self, stage: Stage, file: Path | None) -> None:
        """Asks first if that would lose changes."""
        open_it = self._changing(partial(self.draft.open, stage, file))
        if self.draft.has_changes:
            confirm(self.app, _("Editor"), _("Your level is not saved. Throw the changes away?"), open_it)
        else:
            open_it()

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def build(self) -> None:
        layout = self.layout
        level = self.draft.level
        self.add(self.sheet).label = _("The level, {size}").format(size=size_in_tiles(level.width, level.height))
        tools = self._file_tools()
        for place, tool in zip(row_of(len(tools), layout.file_tools, gap=6), tools, strict=True):
            self.add(ToolButton(place, tool))
        self._add_size_tools()
        self._add_named_tool(layout.check, Entry("check", _("Can this be won?"), self._check, "search"))
        self._add_named_tool(layout.test, Entry("test", _("Test play"), self._test, "play"), primary=True)
        *swatches, look = row_of(len(LOOKS) + 1, layout.palette, gap=6 if layout.is_large else 12)
        for place, tile in zip(swatches, LOOKS, strict=True):
            self.add(Swatch(place, tile, self.sheet))
        self.add(LookButton(look, self.draft.look, self._choose_look))

    def _file_tools(self) -> list[Entry]:
        back = Entry("back", _("Back"), self.back, "back")
        new = Entry("new", _("New level"), lambda: self.open(Stage(_("My level"), BLANK), None), "file")
        choose = Entry("open", _("Choose a level file"), self._ways.choose_file, "folder")
        save = Entry("save", _("Save"), self._save, "save")
        copy = Entry("copy", _("Copy level"), self._copy, "copy")
        undo = Entry("undo", _("Undo"), self._changing(self.draft.undo), "undo", self.draft.can_undo)
        redo = Entry("redo", _("Redo"), self._changing(self.draft.redo), "redo", self.draft.can_redo)
        if not self.layout.is_large:
            return [back, new, choose, save, copy, undo, redo]
        rare = [new, choose, copy, Entry("paste", _("Paste a level"), self._paste, "paste")]
        menu = Entry("menu", _("Menu"), lambda: self.app.push(EditorMenu(self.app, rare)), "folder")
        return [back, menu, save, undo, redo]

    def _add_named_tool(self, place: Rect, entry: Entry, primary: bool = False) -> None:
        """In a narrow place it shows only its icon."""
        if place.width >= TEST_WIDTH:
            self.add_button(place, entry, primary)
        else:
            self.add(ToolButton(place, entry, primary))

    def _add_size_tools(self) -> None:
        def resizing(wider: int, higher: int) -> Callable[[], None]:
            return self._changing(partial(self.draft.resize, wider, higher))

        narrower, _width, wider = self.layout.width_tools
        shorter, _height, taller = self.layout.height_tools
        self.add(ToolButton(narrower, Entry("narrower", _("Narrower"), resizing(-1, 0), "minus")))
        self.add(ToolButton(wider, Entry("wider", _("Wider"), resizing(1, 0), "plus")))
        self.add(ToolButton(shorter, Entry("shorter", _("Shorter"), resizing(0, -1), "minus")))
        self.add(ToolButton(taller, Entry("taller", _("Taller"), resizing(0, 1), "plus")))

    def handle(self, event: Event) -> None:
        if self.sheet.fingers.take(event):
            return
        if isinstance(event, PointerDown) and event.secondary and self.widget_at(event.at) is self.sheet:
            self.sheet.erasing = True
            event = PointerDown(event.at)
        super().handle(event)

    def press(self, press: Press) -> None:
        shortcuts = {
            "key:Z": self._changing(self.draft.redo if press.shift else self.draft.undo),
            "key:Y": self._changing(self.draft.redo),
            "key:S": self._save,
            "key:C": self._copy,
            "key:V": self._paste,
        }
        if press.control and press.source in shortcuts:
            shortcuts[press.source]()
        elif step := press.step("page-up", "page-down"):
            tiles = list(LOOKS)
            index = tiles.index(self.sheet.brush) + step
            self.sheet.brush = tiles[index % len(tiles)]
        else:
            super().press(press)

    def _changing(self, change: Callable[[], object]) -> Callable[[], None]:
        """An action that makes that change to the draft, and then lays the sheet out anew."""

        def change_and_show() -> None:
            self.sheet.fingers.let_go()
            change()
            self._show_draft()

        return change_and_show

    def _save(self) -> None:
        self.app.push(SaveDialog(self.app, self.draft))

    def _choose_look(self) -> None:
        def choose(look: str) -> None:
            self.draft.choose_look(look)
            self._show_draft()

        self.app.push(LookChooser(self.app, titles_by_look(), self.draft.look, choose))

    def _copy(self) -> None:
        copy_level(self.app, self.draft.stage)

    def _paste(self) -> None:
        paste_level(self.app, lambda parcel: self.open(unwrapped(parcel, _("My level")), None))

    def _test(self) -> None:
        if faults := missing_parts(self.draft.level):
            refuse(self.app, " ".join(faults))
        else:
            self._ways.test_play(self.draft.stage)

    def _check(self) -> None:
        show = partial(self._ways.show_solution, self.draft.stage)
        self.app.push(Checking(self.app, self.draft.level, show, partial(self._mark_coins, self.draft.level)))

    def _mark_coins(self, level: Level, coins: set[Cell]) -> None:
        self.sheet.marks = {level: coins}

    def paint(self, canvas: Canvas, between: float) -> None:
        layout = self.layout
        draw_bars(canvas, layout.area)
        _draw_size(canvas, layout.width_tools, _("Width"), self.draft.level.width)
        _draw_size(canvas, layout.height_tools, _("Height"), self.draft.level.height)
        if layout.brush_keys and self.app.input.by_keys:
            for place, action in zip(layout.brush_keys, ("page-up", "page-down"), strict=True):
                canvas.label(self.app.key_cap(action), place, LABEL.coloured(CREAM).with_keys(), MIDDLE)


def _draw_size(canvas: Canvas, stepper: list[Rect], label: str, size: int) -> None:
    _minus, figure, _plus = stepper
    above, below = rows(centred_in(figure, height=46), 18, REST)
    canvas.label(label, above, LABEL.coloured(CREAM), MIDDLE)
    canvas.label(str(size), below, SUBHEADING.coloured(CREAM), MIDDLE)
