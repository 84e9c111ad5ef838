"""The high-score screen, for a list that the game has saved or any chosen file."""

from collections.abc import Callable
from pathlib import Path

from spielkiste.girders.play.score_lists import ScoreLists
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.sharing import download_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import HEADING
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Index, Row, Table, face_cell, place_cell
from spielkiste.storage.errors import FileError

PANEL = Panel.centred(1200, 560)
INDEX, _PAGE = columns(PANEL.body, 360, REST, gap=30)
LEVEL_TITLE, ENTRIES = rows(_PAGE, 62, REST)


class Scores(Form):
    """`choose_file` is given what to call with the chosen file."""

    def __init__(self, app: App, lists: ScoreLists, choose_file: Callable[[Callable[[Path], object]], object]) -> None:
        super().__init__(app, THEME)
        self.lists = lists
        self._choose_file = choose_file
        titles = [lists.title_of(file) for file in lists.files]
        self._index = Index(INDEX, "files", titles, self._open_row, _("Nothing saved yet."))

    def build(self) -> None:
        files = self.lists.files
        shown = self.lists.shown
        self.add(self._index, _("Level")).mark(files.index(shown) if shown in files else None)
        heads = [
            Column(_("Place"), 2, MIDDLE),
            Column("", 1.3),
            Column(_("Name"), 4),
            Column(_("Score"), 2.4, RIGHT),
            Column(_("Minis saved"), 4.6, MIDDLE),
        ]
        empty = _("Finish a level and choose “Save high score”.")
        table = Table(ENTRIES, "entries", heads, len(self.lists.entries), self._row, empty=empty, row_height=60)
        self.add(table, _("High scores"))
        entries = [Entry("file", _("Choose a file"), lambda: self._choose_file(self.take_file), "folder")]
        if not self.app.device.traits.has_folders:
            # A list that was picked is the player's own file already, and our copy of it does not last.
            entries.append(download_entry(self._download, enabled=shown in files))
        *places, back = PANEL.buttons(len(entries) + 1, 280)
        self.add_buttons(places, entries)
        self.add_back_button(back)

    def _download(self) -> None:
        if self.lists.shown:
            self.app.device.download(self.lists.shown)

    def _row(self, index: int) -> Row:
        score, saved, total = self.lists.entries[index]
        maker = self.lists.makers[index]
        face = face_cell(maker.face, 48) if maker else ""
        name = maker.name if maker else "–"
        return place_cell(index + 1), face, name, str(score), f"{saved}/{total}"

    def _open_row(self, row: int) -> None:
        self.take_file(self.lists.files[row])

    def take_file(self, path: Path) -> bool:
        try:
            self.lists.open(path)
        except FileError as error:
            refuse_file(self.app, error)
        self.rebuild()
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        if self.lists.shown:
            canvas.label(self.lists.title_of(self.lists.shown), LEVEL_TITLE, HEADING, MIDDLE)
