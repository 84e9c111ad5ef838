"""The family's own levels, a page at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from spielkiste.geometry import Rect
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.my_levels import my_level_files, my_stage
from spielkiste.girders.screens.level_card import CardWays, add_level_card
from spielkiste.girders.screens.level_form import LevelForm
from spielkiste.girders.screens.level_map import CARD_GAP, CARDS_ACROSS, CARDS_DOWN
from spielkiste.girders.screens.look import THEME
from spielkiste.girders.screens.sharing import copy_entry, is_paste
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, TITLE
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import GAP, REST, SCREEN, centred_in, columns, grid_of, inset, row_of, rows
from spielkiste.storage.errors import FileError
from spielkiste.storage.names import title_in

HEAD, CARDS, FOOTER = rows(inset(SCREEN, 40, 18), 50, REST, 50, gap=32)
PER_PAGE = CARDS_ACROSS * CARDS_DOWN


class MyLevels(Form):
    def __init__(self, app: App, career: Career, cards: CardWays, paste: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self._career, self._cards, self._paste = career, cards, paste
        self._files: list[Path] = []
        self._page = 0

    def enter(self) -> None:
        self._files = my_level_files()
        self._page = min(self._page, max(len(self._files) - 1, 0) // PER_PAGE)
        super().enter()

    def build(self) -> None:
        places = grid_of(CARDS_ACROSS, CARDS_DOWN, CARDS, CARD_GAP)
        for rect, file in zip(places, self._files[self._page * PER_PAGE :], strict=False):
            self._add_level(rect, file)
        newer, paste, back, older = columns(centred_in(FOOTER, 840), 64, REST, REST, 64, gap=GAP)
        self.add_button(paste, Entry("paste", _("Paste a level"), self._paste, "paste"))
        self.add_back_button(back)
        if len(self._files) > PER_PAGE:
            has_older = len(self._files) > (self._page + 1) * PER_PAGE
            self.add_button(
                newer, Entry("newer", _("Newer"), partial(self._turn, -1), "left", self._page > 0), icon_only=True
            )
            self.add_button(
                older, Entry("older", _("Older"), partial(self._turn, 1), "right", has_older), icon_only=True
            )

    def _add_level(self, rect: Rect, file: Path) -> None:
        first, second = row_of(2, Rect.at(rect.moved(-8, -8).top_left, (118, 44)), gap=6)
        try:
            stage = my_stage(file)
        except FileError as error:
            entry = Entry(file.name, title_in(file.stem), partial(refuse_file, self.app, error), "cross")
            self.add_button(rect, entry).holds_names = True
        else:
            add_level_card(self, rect, stage, self._career, self._cards)
            copy = copy_entry(self.app, stage.level, f"copy {stage.name}")
            self.add_button(second, copy, icon_only=True).on_top = True
        change = Entry(f"change {file.stem}", _("Rename or delete"), partial(self._change, file), "pencil")
        self.add_button(first, change, icon_only=True).on_top = True

    def _change(self, file: Path) -> None:
        self.app.push(LevelForm(self.app, file, self._career.packs))

    def press(self, press: Press) -> None:
        if is_paste(press):
            self._paste()
        else:
            super().press(press)

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("My levels"), HEAD, TITLE.coloured(GOLD, INK))
        if not self._files:
            words = _("Nothing here yet. Save a level in the editor, or paste one that a friend has sent you.")
            canvas.paragraph(words, centred_in(CARDS, 760), HEADING.coloured(CREAM, INK), MIDDLE, 0.5)
