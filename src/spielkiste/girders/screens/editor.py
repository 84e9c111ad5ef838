"""The level editor."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.girders.play.draft import BLANK, Draft, levels_folder
from spielkiste.girders.play.formats import missing_parts
from spielkiste.girders.play.hints import Solving, no_solution
from spielkiste.girders.play.packs import Stage, open_stage
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.screens.editor_tools import SWATCH_ZOOM, SWATCHES, TILE_NAMES, SaveDialog, Sheet, Swatch
from spielkiste.girders.screens.look import THEME, draw_bars
from spielkiste.girders.screens.play import Play
from spielkiste.girders.screens.watch import Watch
from spielkiste.locale import _
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.events import Event, PointerDown, Press
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.dialogs import Message, confirm, refuse, refuse_file
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import row_of
from spielkiste.storage.errors import FileError

if TYPE_CHECKING:
    from spielkiste.girders.screens.menu import MainMenu

AREA = FRect(0, 66, WIDTH, 574)


class Editor(Form):
    def __init__(self, menu: "MainMenu") -> None:
        super().__init__(menu.app, THEME)
        self._menu = menu
        self.draft = Draft(self.app.notify)
        self.sheet = Sheet(AREA, self.draft, self.rebuild)
        self.sheet.lay_out(self.app.window.canvas)
        self.wanted: tuple[Level, Path | None] | None = None  # to be opened as soon as the editor is shown
        if self.draft.has_changes:
            self.app.notify(_("Your unsaved level is still here."))

    @property
    def _stage(self) -> Stage:
        return Stage(self.draft.file.stem if self.draft.file else _("My level"), self.draft.level)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        swatches = [Need(picture, SWATCH_ZOOM) for picture in SWATCHES.values()]
        return [*super().needs(canvas), *swatches, *self.sheet.board.needs(self.art)]

    def enter(self) -> None:
        self._refresh()
        if self.wanted:
            (level, file), self.wanted = self.wanted, None
            self._replace(level, file)

    def leave(self) -> None:
        self.draft.commit()

    def _refresh(self) -> None:
        self.sheet.lay_out(self.app.window.canvas)
        self.rebuild()

    def build(self) -> None:
        self.add(self.sheet)
        tools = [
            Entry(_("Back"), self.back, "back"),
            Entry(_("New level"), lambda: self._replace(BLANK, None), "file"),
            Entry(_("Choose a level file"), self._choose_file, "folder"),
            Entry(_("Save"), self._save, "save"),
            Entry(_("Undo"), partial(self._change, self.draft.undo), "undo", self.draft.can_undo),
            Entry(_("Redo"), partial(self._change, self.draft.redo), "redo", self.draft.can_redo),
        ]
        for index, tool in enumerate(tools):
            self.add_entry(FRect(10 + 54 * index, 8, 48, 46), tool, icon_only=True)
        sizes = [(_("Narrower"), -1, 0), (_("Wider"), 1, 0), (_("Shorter"), 0, -1), (_("Taller"), 0, 1)]
        for x, (label, wider, higher) in zip((350, 472, 536, 658), sizes, strict=True):
            resize = partial(self._change, partial(self.draft.resize, wider, higher))
            icon = "plus" if wider + higher > 0 else "minus"
            self.add(Button(FRect(x, 8, 48, 46), label, resize, icon, icon_only=True))
        self.add(Button(FRect(724, 8, 310, 46), _("Can this be won?"), self._check, "search"))
        self.add(Button(FRect(1044, 8, 226, 46), _("Test play"), self._test, "play", primary=True))
        for rect, tile in zip(row_of(len(TILE_NAMES), FRect(142, 650, 996, 60), 12), TILE_NAMES, strict=True):
            self.add(Swatch(rect, tile, self.sheet))

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and event.secondary and self.widget_at(event.at) is self.sheet:
            self.sheet.erasing = True
            event = PointerDown(event.at)
        super().handle(event)

    def press(self, press: Press) -> None:
        undo = self.draft.redo if press.shift else self.draft.undo
        shortcuts: dict[str, Callable[[], object]] = {
            "key:Z": partial(self._change, undo),
            "key:Y": partial(self._change, self.draft.redo),
            "key:S": self._save,
        }
        if press.control and press.source in shortcuts:
            shortcuts[press.source]()
        elif step := ("page-down" in press.actions) - ("page-up" in press.actions):
            tiles = list(TILE_NAMES)
            self.sheet.brush = tiles[(tiles.index(self.sheet.brush) + step) % len(tiles)]
        else:
            super().press(press)

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self._refresh()

    def _save(self) -> None:
        self.app.push(SaveDialog(self, self.draft))

    def _choose_file(self) -> None:
        folder = self.draft.file.parent if self.draft.file else levels_folder()
        self.app.push(FileChooser(self, _("Choose a level file"), folder, (".txt",), self.take_file))

    def take_file(self, path: Path) -> bool:
        self.app.return_to(self)
        try:
            stage, warnings = open_stage(path)
        except FileError as error:
            refuse_file(self, error)
            return True
        for warning in warnings:
            self.app.notify(warning)
        self._replace(stage.level, None if stage.is_shipped else stage.path)
        return True

    def _replace(self, level: Level, file: Path | None) -> None:
        open_it = partial(self._change, partial(self.draft.open, level, file))
        if self.draft.has_changes:
            confirm(self, _("Editor"), _("Your level is not saved. Throw the changes away?"), open_it)
        else:
            open_it()

    def _test(self) -> None:
        if faults := missing_parts(self.draft.level):
            refuse(self, " ".join(faults))
        else:
            self.app.push(TestPlay(self._menu, self._stage))

    def _check(self) -> None:
        self.app.push(Checking(self, self._stage))

    def paint(self, canvas: Canvas, between: float) -> None:
        draw_bars(canvas, AREA)
        for x, label, size in ((435, _("Width"), self.draft.level.width), (621, _("Height"), self.draft.level.height)):
            canvas.text(label, x, 17, Style(18, Face.BOLD, CREAM), MIDDLE, width=72)
            canvas.text(str(size), x, 42, Style(24, Face.HEADING, CREAM), MIDDLE)
        for x, action in ((72, "page-up"), (WIDTH - 72, "page-down")) if self.app.input.mouse is None else ():
            canvas.text(self.app.key_cap(action), x, 680, Style(18, Face.BOLD, CREAM, keys=True), MIDDLE, width=130)


class TestPlay(Play):
    def finish(self) -> None:
        self.app.pop()
        self.app.notify(_("{saved} of {total} Minis saved").format(saved=self.game.saved, total=self.game.total))


class Checking(Message):
    def __init__(self, editor: Editor, stage: Stage) -> None:
        super().__init__(editor, _("Can this be won?"), "\n", [Entry(_("Cancel"), lambda: None, "cross")])
        self._editor, self._stage = editor, stage
        self._solving = Solving(stage)

    @property
    def animating(self) -> bool:
        return True

    def tick(self) -> None:
        super().tick()
        self.message = self._solving.solver.progress
        if self._solving.work():
            self.app.replace(self._verdict())

    def _verdict(self) -> Message:
        solver, moves = self._solving.solver, self._solving.solver.moves
        if moves is None:
            return Message(self._editor, self.title, no_solution(solver))
        score = Timeline(self._stage.level, moves).run_out().score
        verdict = _("Yes! This solution has {moves} moves and gives {score} points.").format(
            moves=len(moves), score=score
        )
        watch = Entry(_("Show it"), lambda: self.app.push(Watch(self.app, self._stage, moves)), "eye")
        caveat = "" if solver.has_slack else " " + _("These moves need exact timing.")
        return Message(self._editor, self.title, verdict + caveat, [watch, Entry(_("OK"), lambda: None, "check")])
