"""The high-score screen, for a list that the game has saved or any chosen file."""

from contextlib import suppress
from pathlib import Path

from pygame import FRect

from spielkiste.girders.play import highscores
from spielkiste.girders.play.packs import campaign
from spielkiste.girders.screens.look import THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.table import Column, Index, Row, Table, place_cell
from spielkiste.storage.errors import FileError

PANEL = centred(1000, 560, 380)


class Scores(Form):
    def __init__(self, app: App) -> None:
        super().__init__(app, THEME)
        self._files: list[Path] = []
        self.shown: Path | None = None
        self.entries: list[highscores.Entry] = []
        with suppress(OSError):
            found = highscores.highscore_folder().glob(f"*{highscores.SUFFIX}")
            self._files = sorted(found, key=lambda file: -file.stat().st_mtime)
        if self._files:
            with suppress(FileError):  # the message comes when the player asks for this file
                self.entries, self.shown = highscores.read_entries(self._files[0]), self._files[0]
        titles = [_title_of(file) for file in self._files]
        area = FRect(PANEL.left + 30, PANEL.top + 52, 360, 410)
        self._index = Index(
            area, "files", titles, lambda row: self.take_file(self._files[row]), _("Nothing saved yet.")
        )

    def build(self) -> None:
        self.add(self._index).mark(self._files.index(self.shown) if self.shown in self._files else None)
        columns = [Column(_("Place"), 2, MIDDLE), Column(_("Score"), 3, RIGHT), Column(_("Minis saved"), 5, MIDDLE)]
        area = FRect(PANEL.left + 420, PANEL.top + 110, 550, 352)
        empty = _("Finish a level and choose “Save high score”.")
        self.add(Table(area, "entries", columns, len(self.entries), self._row, empty=empty, row_height=60))
        choose, back = footer_of(PANEL, 2, 280)
        self.add(Button(choose, _("Choose a file"), self._choose_file, "folder"))
        self.add_back_button(back)

    def _row(self, index: int) -> Row:
        score, saved, total = self.entries[index]
        return place_cell(index + 1), str(score), f"{saved}/{total}"

    def _choose_file(self) -> None:
        self.app.push(
            FileChooser(self, _("Choose a high-score file"), highscores.highscore_folder(), (".txt",), self.take_file)
        )

    def take_file(self, path: Path) -> bool:
        try:
            self.entries, self.shown = highscores.read_entries(path), path
        except FileError as error:
            refuse_file(self, error)
        self.rebuild()
        return True

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        if self.shown:
            style = Style(30, Face.HEADING)
            canvas.text(
                _title_of(self.shown), PANEL.left + 695, PANEL.top + 76, style, MIDDLE, width=540, may_elide=True
            )


def _title_of(file: Path) -> str:
    name = file.name.removesuffix(highscores.SUFFIX)
    return next((stage.title for stage in campaign() if stage.name == name), name)
