"""The family's own levels, a page at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.girders.play.level_pages import OwnLevel
from spielkiste.girders.screens.card_screen import CardScreen, CardWays, card_places
from spielkiste.girders.screens.sharing import copy_entry
from spielkiste.locale import _
from spielkiste.pages import Page
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, TITLE
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.shell.widgets.layout import GAP, REST, SCREEN, centred_in, columns, inset, row_of, rows
from spielkiste.storage.errors import FileError

HEAD, CARDS, FOOTER = rows(inset(SCREEN, 40, 18), 50, REST, 50, gap=32)


class MyLevelsWays(NamedTuple):
    turn: Callable[[int], object]  # asks for the page that many further on, which then comes through `show`
    change: Callable[[OwnLevel], object]  # to rename or delete it
    paste: Callable[[], object]
    dropped: Callable[[Path], object]


class MyLevels(CardScreen):
    def __init__(self, app: App, page: Page[OwnLevel], cards: CardWays, ways: MyLevelsWays) -> None:
        super().__init__(app, cards)
        self.page = page
        self._ways = ways

    def show(self, page: Page[OwnLevel]) -> None:
        if page != self.page:
            self.page = page
            self.app.reload_pictures()
            self.rebuild()

    def build(self) -> None:
        page = self.page
        for rect, level in zip(card_places(CARDS), page.levels, strict=False):
            self._add_level(rect, level)
        left, paste, back, right = columns(centred_in(FOOTER, 840), 64, REST, REST, 64, gap=GAP)
        self.add_button(paste, Entry("paste", _("Paste a level"), self._ways.paste, "paste"))
        self.add_back_button(back)
        if page.last > 0:
            newer = Entry("newer", _("Newer"), partial(self._ways.turn, -1), "left", page.number > 0)
            older = Entry("older", _("Older"), partial(self._ways.turn, 1), "right", page.number < page.last)
            self.add_button(left, newer, icon_only=True)
            self.add_button(right, older, icon_only=True)

    def _add_level(self, rect: Rect, level: OwnLevel) -> None:
        name = level.file.stem
        change_place, copy_place = row_of(2, Rect.at(rect.moved(-8, -8).top_left, (118, 44)), gap=6)
        if isinstance(level.card, FileError):
            entry = Entry(level.file.name, level.title, partial(refuse_file, self.app, level.card), "cross")
            self.add_button(rect, entry)
        else:
            self.add_card(rect, level.card)
            copy = copy_entry(self.app, level.card.stage, f"copy {name}")
            self.add_button(copy_place, copy, icon_only=True).on_top = True
        change = Entry(f"change {name}", _("Rename or delete"), partial(self._ways.change, level), "pencil")
        self.add_button(change_place, change, icon_only=True).on_top = True

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def press(self, press: Press) -> None:
        if press.is_paste:
            self._ways.paste()
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("My levels"), HEAD, TITLE.coloured(GOLD, INK))
        if not self.page.levels:
            words = _("Nothing here yet. Save a level in the editor, or paste one that a friend has sent you.")
            canvas.paragraph(words, centred_in(CARDS, 760), HEADING.coloured(CREAM, INK), MIDDLE, 0.5)
