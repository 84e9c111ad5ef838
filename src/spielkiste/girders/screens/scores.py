"""The high-score screen, with the family's best scores and the saved lists, or any chosen file."""

from collections.abc import Callable
from pathlib import Path

from spielkiste.girders.play.family_records import FamilyRecord
from spielkiste.girders.play.score_pages import ScorePages
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.sharing import download_entry
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL
from spielkiste.shell.theme import FAINT_INK, GOLDEN, WELL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, columns, inset, row_of, rows
from spielkiste.shell.widgets.table import Column, Index, Row, Table, face_cell, place_cell
from spielkiste.storage.errors import FileError

PANEL = Panel.centred(1200, 650)
INDEX, _PAGE = columns(PANEL.body, 360, REST, gap=30)
LEVEL_TITLE, _SCORES = rows(_PAGE, 52, REST)
BESTS, ENTRIES_BENEATH_BESTS = rows(_SCORES, 132, REST, gap=12)
MOST_BESTS = 4
FACE_ZOOM = 0.875


class Scores(Form):
    """`choose_file` is given what to call with the chosen file."""

    def __init__(self, app: App, lists: ScorePages, choose_file: Callable[[Callable[[Path], object]], object]) -> None:
        super().__init__(app, THEME)
        self.lists = lists
        self._choose_file = choose_file
        titles = [page.title for page in lists.pages]
        self._index = Index(INDEX, "files", titles, self._open_row, _("No scores yet."))

    def build(self) -> None:
        pages = self.lists.pages
        shown = self.lists.shown
        self.add(self._index, _("Level")).mark(pages.index(shown) if shown in pages else None)
        heads = [
            Column(_("Place"), 2, MIDDLE),
            Column("", 1.3),
            Column(_("Name"), 4),
            Column(_("Score"), 2.4, RIGHT),
            Column(_("Minis saved"), 4.6, MIDDLE),
        ]
        empty = _("“Save high score” at the end of a level puts a run on this list.")
        place = ENTRIES_BENEATH_BESTS if shown and shown.family_bests else _SCORES
        table = Table(place, "entries", heads, len(self.lists.entries), self._row, empty=empty, row_height=52)
        self.add(table, _("High scores"))
        entries = [Entry("file", _("Choose a file"), lambda: self._choose_file(self.take_file), "folder")]
        if not self.app.device.traits.has_folders:
            # A list that was picked is the player's own file already, and our copy of it does not last.
            entries.append(download_entry(self._download, enabled=bool(shown and shown.file in self.lists.saved_files)))
        *places, back = PANEL.buttons(len(entries) + 1, 280)
        self.add_buttons(places, entries)
        self.add_back_button(back)

    def _download(self) -> None:
        if self.lists.shown:
            self.app.device.download(self.lists.shown.file)

    def _row(self, index: int) -> Row:
        score, saved, total = self.lists.entries[index]
        maker = self.lists.makers[index]
        face = face_cell(maker.face, 48) if maker else ""
        name = maker.name if maker else "–"
        return place_cell(index + 1), face, name, str(score), f"{saved}/{total}"

    def _open_row(self, row: int) -> None:
        self._show(lambda: self.lists.turn_to(self.lists.pages[row]))

    def take_file(self, path: Path) -> bool:
        self._show(lambda: self.lists.open(path))
        return True

    def _show(self, read: Callable[[], object]) -> None:
        try:
            read()
        except FileError as error:
            refuse_file(self.app, error)
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        if page := self.lists.shown:
            canvas.label(page.title, LEVEL_TITLE, HEADING, MIDDLE)
            if page.family_bests:
                _draw_bests(canvas, page.family_bests[:MOST_BESTS])


def _draw_bests(canvas: Canvas, bests: list[FamilyRecord]) -> None:
    heading, cards = rows(BESTS, 32, REST)
    canvas.label(_("The family's best"), heading, LABEL.coloured(FAINT_INK))
    for place, (holder, score) in zip(row_of(MOST_BESTS, cards, gap=8), bests, strict=False):
        canvas.plate(place, GOLDEN if score == bests[0].score else WELL)
        above, name = rows(inset(place, 8, 6), REST, 30)
        face, figure = columns(above, 60, REST)
        canvas.picture(face_picture(holder.face), *face.centre, zoom=FACE_ZOOM)
        canvas.label(str(score), figure, HEADING, MIDDLE)
        canvas.label(holder.name, name, LABEL, MIDDLE)
