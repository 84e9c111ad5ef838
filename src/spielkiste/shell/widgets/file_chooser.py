"""Choosing a file, by any device."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell.canvas import Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.table import Column, Icon, Row, Table
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.errors import system_cause


class _Item(NamedTuple):
    is_file: bool
    sort_key: str
    path: Path


class FileChooser(Dialog):
    def __init__(
        self, over: Scene, title: str, folder: Path, suffixes: tuple[str, ...], chosen: Callable[[Path], object]
    ) -> None:
        super().__init__(over)
        self._title, self._suffixes, self._chosen = title, suffixes, chosen
        self._start = self.folder = next(
            (place for place in (folder, *folder.parents) if os.path.isdir(place)), Path.home()
        )
        self._all_files = False
        self._items: list[_Item] = []
        self._typed = str(self.folder)
        self._panel = centred(940, 630, 380)

    def build(self) -> None:
        left, top, width = self._panel.left + 30, self._panel.top + 48, self._panel.width - 60
        empty = self._read_folder()
        places = [(_("One folder up"), "up", self.folder.parent), (_("Home folder"), "home", Path.home())]
        for index, (label, icon, place) in enumerate([*places, (_("First folder"), "chest", self._start)]):
            rect = FRect(left + 58 * index, top, 48, 48)
            self.add(Button(rect, label, partial(self._open, place), icon, icon_only=True))
        path_rect = FRect(left + 176, top, width - 176, 48)
        self.add(TextField(path_rect, "path", self._typed, self._set_typed, entered=self._open_typed, limit=500))
        columns = [Column("", 1), Column("", 16)]
        area = FRect(left, top + 66, width, 418)
        table = self.add(Table(area, "files", columns, len(self._items), self._row, chosen=self._open_row, empty=empty))
        self.focus = table if table.enabled else None
        kinds, cancel = footer_of(self._panel, 2, 400)
        options = {False: " ".join(self._suffixes), True: _("All files")}
        self.add(Choice(kinds, "kinds", options, self._all_files, self._show_all))
        self.add(Button(cancel, _("Cancel"), self.back, "cross"))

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
        return Icon("file" if item.is_file else "folder"), item.path.name or str(item.path)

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
