"""The level editor."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.girders.play.draft import BLANK, Draft
from spielkiste.girders.play.formats import missing_parts
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.moves import TimedMove
from spielkiste.girders.screens.checking import Checking
from spielkiste.girders.screens.editor_sheet import Sheet, Swatch
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.save_dialog import SaveDialog
from spielkiste.girders.screens.sharing import copy_entry, paste_level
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
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, SCREEN, columns, inset, row_of, rows

TOOL_BAR, AREA, PALETTE_BAR = rows(SCREEN, 66, REST, 80)
FILE_TOOLS, WIDTH_TOOLS, HEIGHT_TOOLS, CHECK, TEST = columns(inset(TOOL_BAR, 10), 368, 168, 176, REST, 220, gap=10)
PREVIOUS_KEY, PALETTE, NEXT_KEY = columns(inset(PALETTE_BAR, 6, 10), 156, REST, 156, gap=6)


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
        self.sheet = Sheet(AREA, draft, self.rebuild)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.sheet.board.needs(self.art)]

    def enter(self) -> None:
        self.sheet.lay_out(self.app.canvas)
        self.rebuild()

    def leave(self) -> None:
        self.draft.commit()

    def open(self, level: Level, file: Path | None) -> None:
        """Asks first if that would lose changes."""
        open_it = self._changing(partial(self.draft.open, level, file))
        if self.draft.has_changes:
            confirm(self.app, _("Editor"), _("Your level is not saved. Throw the changes away?"), open_it)
        else:
            open_it()

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def build(self) -> None:
        self.add(self.sheet)
        tools = [
            Entry("back", _("Back"), self.back, "back"),
            Entry("new", _("New level"), lambda: self.open(BLANK, None), "file"),
            Entry("open", _("Choose a level file"), self._ways.choose_file, "folder"),
            Entry("save", _("Save"), self._save, "save"),
            copy_entry(self.app, self.draft.level),
            Entry("undo", _("Undo"), self._changing(self.draft.undo), "undo", self.draft.can_undo),
            Entry("redo", _("Redo"), self._changing(self.draft.redo), "redo", self.draft.can_redo),
        ]
        for place, tool in zip(row_of(len(tools), FILE_TOOLS, gap=6), tools, strict=True):
            self.add_button(place, tool, icon_only=True)
        self._add_size_tools()
        self.add_button(CHECK, Entry("check", _("Can this be won?"), self._check, "search"))
        self.add_button(TEST, Entry("test", _("Test play"), self._test, "play"), primary=True)
        for place, tile in zip(row_of(len(LOOKS), PALETTE, gap=12), LOOKS, strict=True):
            self.add(Swatch(place, tile, self.sheet))

    def _add_size_tools(self) -> None:
        def resizing(wider: int, higher: int) -> Callable[[], None]:
            return self._changing(partial(self.draft.resize, wider, higher))

        narrower, _width, wider = _stepper(WIDTH_TOOLS)
        shorter, _height, taller = _stepper(HEIGHT_TOOLS)
        self.add_button(narrower, Entry("narrower", _("Narrower"), resizing(-1, 0), "minus"), icon_only=True)
        self.add_button(wider, Entry("wider", _("Wider"), resizing(1, 0), "plus"), icon_only=True)
        self.add_button(shorter, Entry("shorter", _("Shorter"), resizing(0, -1), "minus"), icon_only=True)
        self.add_button(taller, Entry("taller", _("Taller"), resizing(0, 1), "plus"), icon_only=True)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and event.secondary and self.widget_at(event.at) is self.sheet:
            self.sheet.erasing = True
            event = PointerDown(event.at)
        super().handle(event)

    def press(self, press: Press) -> None:
        shortcuts = {
            "key:Z": self._changing(self.draft.redo if press.shift else self.draft.undo),
            "key:Y": self._changing(self.draft.redo),
            "key:S": self._save,
            "key:C": copy_entry(self.app, self.draft.level).action,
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
            change()
            self.enter()

        return change_and_show

    def _save(self) -> None:
        self.app.push(SaveDialog(self.app, self.draft))

    def _paste(self) -> None:
        paste_level(self.app, lambda level: self.open(level, None))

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
        draw_bars(canvas, AREA)
        _draw_size(canvas, WIDTH_TOOLS, _("Width"), self.draft.level.width)
        _draw_size(canvas, HEIGHT_TOOLS, _("Height"), self.draft.level.height)
        if self.app.input.mouse is None:
            for place, action in ((PREVIOUS_KEY, "page-up"), (NEXT_KEY, "page-down")):
                canvas.label(self.app.key_cap(action), place, LABEL.coloured(CREAM).with_keys(), MIDDLE)


def _draw_size(canvas: Canvas, place: Rect, label: str, size: int) -> None:
    _minus, figure, _plus = _stepper(place)
    above, below = rows(figure, 18, REST)
    canvas.label(label, above, LABEL.coloured(CREAM), MIDDLE)
    canvas.label(str(size), below, SUBHEADING.coloured(CREAM), MIDDLE)


def _stepper(place: Rect) -> list[Rect]:
    """The places of a minus button, a figure and a plus button."""
    return columns(place, CONTROL_HEIGHT, REST, CONTROL_HEIGHT)
