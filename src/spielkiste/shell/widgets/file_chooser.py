"""Choosing a file, by any device."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.dialogs import Dialog, cancel_entry
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, GAP, REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Icon, Row, Table
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.browsing import Item, Listing, listing_near, listing_of, typed_path
from spielkiste.storage.names import storable


def choose_file(
    app: App, title: str, folder: Path, suffixes: tuple[str, ...], chosen: Callable[[Path], object]
) -> None:
    """With the device's own picker if it has one. `chosen` is not called if the player cancels."""
    if not app.device.pick_file(suffixes, app.for_this_scene(chosen)):
        app.push(FileChooser(app, title, listing_near(folder), suffixes, chosen))


class FileChooser(Dialog):
    def __init__(
        self, app: App, title: str, first: Listing, suffixes: tuple[str, ...], chosen: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self._title = title
        self._suffixes = suffixes
        self._chosen = chosen
        self._start = first.folder
        self._listing = first
        self._all_files = False
        self._items: list[Item] = []
        self._typed = str(first.folder)
        self._panel = Panel.centred(940, 630)

    @property
    def folder(self) -> Path:
        return self._listing.folder

    def build(self) -> None:
        self._items = [item for item in self._listing.items if self._is_listed(item)]
        empty = self._listing.trouble or _("There is no such file in this folder.")
        bar, listing = rows(self._panel.body, CONTROL_HEIGHT, REST, gap=GAP)
        places = [
            Entry("up", _("One folder up"), partial(self._open, self.folder.parent), "up"),
            Entry("home", _("Home folder"), partial(self._open, Path.home()), "home"),
            Entry("first", _("First folder"), partial(self._open, self._start), "chest"),
        ]
        *squares, path = columns(bar, *[CONTROL_HEIGHT] * len(places), REST, gap=10)
        for square, place in zip(squares, places, strict=True):
            self.add_button(square, place, icon_only=True)
        self.add(
            TextField(path, "path", self._typed, self._set_typed, entered=self._open_typed, limit=500), _("Folder")
        )
        icon_and_name = [Column("", 1), Column("", 16)]
        table = Table(listing, "files", icon_and_name, len(self._items), self._row, chosen=self._open_row, empty=empty)
        self.add(table, _("Files"))
        self.focus = table if table.enabled else None
        kinds, cancel = self._panel.buttons(2, 400)
        options = {False: " ".join(self._suffixes), True: _("All files")}
        self.add(Choice(kinds, "kinds", options, self._all_files, self._show_all), _("Kind of file"))
        self.add_button(cancel, cancel_entry(self.back))

    def take_file(self, path: Path) -> bool:
        self._open(path)
        return True

    def _is_listed(self, item: Item) -> bool:
        name = item.path.name.casefold()
        if self._all_files:
            return True
        if name.startswith("."):
            return False
        return not item.is_file or name.endswith(self._suffixes)

    def _row(self, index: int) -> Row:
        item = self._items[index]
        return Icon("file" if item.is_file else "folder"), storable(item.path.name or str(item.path))

    def _open_row(self, index: int) -> None:
        self._open(self._items[index].path)

    def _open_typed(self) -> None:
        self._open(typed_path(self._typed, self.folder))

    def _open(self, path: Path) -> None:
        if listing := listing_of(path):
            self._listing = listing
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
