"""Choosing a file, by any device."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Icon, Row, Table
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import system_cause
from spielkiste.storage.names import storable


class _Item(NamedTuple):
    is_file: bool
    sort_key: str
    path: Path


def choose_file(
    app: App, title: str, folder: Path, suffixes: tuple[str, ...], chosen: Callable[[Path], object]
) -> None:
    """With the device's own picker if it has one. `chosen` is not called if the player cancels."""
    if not app.device.pick_file(suffixes, app.for_this_scene(chosen)):
        app.push(FileChooser(app, title, folder, suffixes, chosen))


class FileChooser(Dialog):
    def __init__(
        self, app: App, title: str, folder: Path, suffixes: tuple[str, ...], chosen: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self._title, self._suffixes, self._chosen = title, suffixes, chosen
        self._start = self.folder = next(
            (place for place in (folder, *folder.parents) if os.path.isdir(place)), Path.home()
        )
        self._all_files = False
        self._items: list[_Item] = []
        self._typed = str(self.folder)
        self._panel = Panel.centred(940, 630)

    def build(self) -> None:
        empty = self._read_folder()
        bar, listing = rows(self._panel.body, CONTROL_HEIGHT, REST, gap=GAP)
        places = [
            Entry("up", _("One folder up"), partial(self._open, self.folder.parent), "up"),
            Entry("home", _("Home folder"), partial(self._open, Path.home()), "home"),
            Entry("first", _("First folder"), partial(self._open, self._start), "chest"),
        ]
        *squares, path = columns(bar, *[CONTROL_HEIGHT] * len(places), REST, gap=10)
        for square, place in zip(squares, places, strict=True):
            self.add_button(square, place, icon_only=True)
        self.add(TextField(path, "path", self._typed, self._set_typed, entered=self._open_typed, limit=500))
        icon_and_name = [Column("", 1), Column("", 16)]
        table = Table(listing, "files", icon_and_name, len(self._items), self._row, chosen=self._open_row, empty=empty)
        self.add(table)
        self.focus = table if table.enabled else None
        kinds, cancel = self._panel.buttons(2, 400)
        options = {False: " ".join(self._suffixes), True: _("All files")}
        self.add(Choice(kinds, "kinds", options, self._all_files, self._show_all))
        self.add_button(cancel, cancel_entry(self.back))

    def take_file(self, path: Path) -> bool:
        self._open(path)
        return True

    def _read_folder(self) -> str:
        """Returns what to say if the list is empty."""
        self._items = []
        try:
            with os.scandir(self.folder) as entries:
                items = [_Item(not os.path.isdir(entry), entry.name.casefold(), Path(entry)) for entry in entries]
        except OSError as error:
            return f"{self.folder.name}: {system_cause(error)}"
        self._items = sorted(item for item in items if self._is_listed(item)) + self._other_drives()
        return _("There is no such file in this folder.")

    def _is_listed(self, item: _Item) -> bool:
        fitting = not item.is_file or item.sort_key.endswith(self._suffixes)
        return self._all_files or (fitting and not item.sort_key.startswith("."))

    def _other_drives(self) -> list[_Item]:
        if sys.platform != "win32" or self.folder != self.folder.parent:
            return []
        drives = (Path(f"{letter}:/") for letter in "CDEFGHIJKLMNOPQRSTUVWXYZ")
        return [_Item(False, "", drive) for drive in drives if drive != self.folder and os.path.isdir(drive)]

    def _row(self, index: int) -> Row:
        item = self._items[index]
        return Icon("file" if item.is_file else "folder"), storable(item.path.name or str(item.path))

    def _open_row(self, index: int) -> None:
        self._open(self._items[index].path)

    def _open_typed(self) -> None:
        self._open(self.folder / os.path.expanduser(self._typed.strip().strip('"')))

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):
            self.folder = Path(os.path.abspath(path))
            self._typed = str(self.folder)
            self.rebuild()
        else:
            self.app.pop()
            self._chosen(path)

    def _set_typed(self, typed: str) -> None:
        self._typed = typed

    def _show_all(self, all_files: bool) -> None:
        self._all_files = all_files
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, self._title)
