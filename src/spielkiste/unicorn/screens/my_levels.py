"""The family's levels, and those of the game that can be copied. Both come a page at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from spielkiste.geometry import Rect
from spielkiste.locale import _
from spielkiste.pages import Page
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import HEADING, TITLE
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import WHITE
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.fresh_form import FreshForm
from spielkiste.shell.widgets.large_buttons import LargeButton
from spielkiste.shell.widgets.layout import GAP, REST, SCREEN, centred_in, columns, grid_of, inset, row_of, rows
from spielkiste.unicorn.play.campaign import WorldStage
from spielkiste.unicorn.play.level_cards import Card, Damaged, Original
from spielkiste.unicorn.screens.level_tile import DamagedTile, LevelTile, OriginalTile
from spielkiste.unicorn.screens.look import GLASS, PLUM, THEME
from spielkiste.unicorn.screens.thumbnails import Thumbnails

T = TypeVar("T")

HEAD, BODY, FOOTER = rows(inset(SCREEN, 40, 18), 56, REST, 64, gap=22)
MAKING, TILES = columns(BODY, 250, REST, gap=28)
BACK, OTHER_WAYS, TURNING = columns(FOOTER, 250, REST, 360, gap=28)
TILE_GAP = 22
LEAP = 10  # pages


class _PagedForm(FreshForm, Generic[T]):
    """`read` gives the page of a number."""

    def __init__(self, app: App, thumbnails: Thumbnails, page: Page[T], read: Callable[[int], Page[T]]) -> None:
        super().__init__(app, THEME, lambda: self._turn_to(self.page.number))
        self.page = page
        self.thumbnails = thumbnails
        self._read = read

    @property
    def backdrop(self) -> str:
        return "story-backdrop"

    def add_footer(self) -> None:
        self.add_back_button(BACK)
        if self.page.last == 0:
            return
        entries = [
            Entry("previous", _("Previous page"), partial(self._turn, -1), "left"),
            Entry("following", _("Next page"), partial(self._turn, 1), "right"),
        ]
        if self.app.is_for_a_small_child:
            del entries[0]
        elif self.page.last > LEAP:
            entries.insert(0, Entry("leap-back", _("Ten pages back"), partial(self._turn, -LEAP), "rewind"))
            entries.append(Entry("leap", _("Ten pages on"), partial(self._turn, LEAP), "fast-forward"))
        for place, entry in zip(row_of(len(entries), TURNING, gap=12), entries, strict=True):
            self.add_button(place, entry, icon_only=True)

    def _turn(self, step: int) -> None:
        """After the last page comes the first."""
        self._turn_to((self.page.number + step) % (self.page.last + 1))

    def _turn_to(self, number: int) -> None:
        self.page = self._read(number)
        self.app.reload_pictures()
        self.rebuild()

    def press(self, press: Press) -> None:
        if step := press.step("page-up", "page-down"):
            self._turn(step)
        else:
            super().press(press)

    def draw(self, canvas: Canvas, between: float) -> None:
        if self is self.app.scene:
            self.thumbnails.begin_frame()
        super().draw(canvas, between)

    def draw_head(self, canvas: Canvas, title: str) -> None:
        words, figures = columns(HEAD, REST, 200)
        canvas.label(title, words, TITLE.coloured(WHITE, PLUM))
        if self.page.last > 0:
            canvas.label(
                f"{self.page.number + 1} / {self.page.last + 1}", figures, HEADING.coloured(WHITE, PLUM), RIGHT
            )


class MyLevelsWays(NamedTuple):
    read: Callable[[int], Page[Card | Damaged]]
    last_opened: Callable[[], Path | None]
    show: Callable[[Path], object]  # a level's card, or what is wrong with its file
    new: Callable[[], object]
    copy: Callable[[], object]
    paste: Callable[[], object]
    choose_file: Callable[[], object]
    dropped: Callable[[Path], object]


class MyLevels(_PagedForm[Card | Damaged]):
    def __init__(self, app: App, thumbnails: Thumbnails, page: Page[Card | Damaged], ways: MyLevelsWays) -> None:
        super().__init__(app, thumbnails, page, ways.read)
        self._ways = ways
        self._focused_for: Path | None = None

    @property
    def read_aloud(self) -> str:
        return _("Press the big button to draw a level of your own!")

    def rebuild(self, keep_focus: bool = True) -> None:
        """The level from which the player comes back gets the focus, once."""
        super().rebuild(keep_focus)
        path = self._ways.last_opened()
        for tile in self.widgets:
            if isinstance(tile, LevelTile) and tile.path == path and path != self._focused_for:
                self.focus = tile
                self._focused_for = path

    def build(self) -> None:
        ways = self._ways
        new, copy = rows(MAKING, REST, 190, gap=TILE_GAP)
        self.add(LargeButton(new, Entry("new", _("New level"), ways.new, "pencil"), primary=True))
        self.add(LargeButton(copy, Entry("copy", _("Copy a game level"), ways.copy, "copy")))
        for place, level in zip(grid_of(3, 2, TILES, TILE_GAP), self.page.levels, strict=False):
            self._add_tile(place, level)
        self.add_footer()
        if not self.app.is_for_a_small_child:
            entries = [
                Entry("paste", _("Paste a level"), ways.paste, "paste"),
                Entry("file", _("Tiled map"), ways.choose_file, "folder"),
            ]
            self.add_buttons(row_of(len(entries), OTHER_WAYS, GAP), entries)

    def _add_tile(self, place: Rect, level: Card | Damaged) -> None:
        if isinstance(level, Damaged):
            self.add(DamagedTile(place, level, partial(self._ways.show, level.path)))
        else:
            self.add(LevelTile(place, level, self.thumbnails, partial(self._ways.show, level.stage.path)))

    def take_file(self, path: Path) -> bool:
        self._ways.dropped(path)
        return True

    def press(self, press: Press) -> None:
        if press.is_paste:
            self._ways.paste()
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_head(canvas, _("My levels"))
        if not self.page.levels:
            note = centred_in(TILES, 720, 200)
            canvas.plate(note, GLASS)
            words = _("Nothing here yet. Draw a level of your own, or paste one that a friend has sent you.")
            canvas.paragraph(words, inset(note, 30, 16), HEADING.coloured(WHITE), MIDDLE, 0.5)


class Originals(_PagedForm[Original]):
    def __init__(
        self, app: App, thumbnails: Thumbnails, page: Page[Original],
        read: Callable[[int], Page[Original]], copy: Callable[[WorldStage], object],
    ) -> None:  # fmt: skip
        super().__init__(app, thumbnails, page, read)
        self._copy = copy

    @property
    def read_aloud(self) -> str:
        return _("Which level do you want to copy?")

    def build(self) -> None:
        for place, original in zip(grid_of(4, 2, BODY, TILE_GAP), self.page.levels, strict=False):
            self.add(OriginalTile(place, original, self.thumbnails, partial(self._copy, original.stage)))
        self.add_footer()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_head(canvas, _("Which level do you want to copy?"))
