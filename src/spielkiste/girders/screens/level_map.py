"""The level map: a pack's levels along a trail of girders, and the ways to a player's own."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from spielkiste.geometry import CENTRE, Rect
from spielkiste.girders.play.cards import Chapter
from spielkiste.girders.play.packs import Pack
from spielkiste.girders.screens.card_screen import CARDS_ACROSS, CARDS_DOWN, CardScreen, CardWays, card_places
from spielkiste.girders.screens.level_card import LevelCard
from spielkiste.girders.screens.look import GREEN, LOOK_NAMES, THEME, emblem_of
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL, width_of
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, CREAM, INK, SMOKED, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.layout import GAP, REST, SCREEN, columns, inset, rows
from spielkiste.shell.widgets.widget import draw_focus, draw_tick

TABS, CARDS, FOOTER = rows(inset(SCREEN, 40, 16), 108, REST, 50, gap=26)
STARS, BUTTONS = columns(FOOTER, 200, REST, gap=GAP)
TAB_GAP = 6
EMBLEM_ZOOM = 0.75
EMBLEM_WIDTH = 96 * EMBLEM_ZOOM
STAR_ZOOM = 0.875
PER_PAGE = CARDS_ACROSS * CARDS_DOWN


class ChapterTab(Pressable):
    """The chapter's picture and name. A bar along its foot fills as its levels are solved."""

    def __init__(self, rect: Rect, pack: Pack, solved: int, is_open: bool, action: Callable[[], object]) -> None:
        super().__init__(rect, pack.look, action)
        self.label = _("{name}, {count} of {most} solved").format(name=pack.title, count=solved, most=len(pack.stages))
        self._pack = pack
        self._solved = solved
        self._is_open = is_open

    @property
    def is_on(self) -> bool:
        return self._is_open

    def needs(self) -> list[Need]:
        return [Need(emblem_of(self._pack.look), EMBLEM_ZOOM)]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, THEME.primary if self._is_open else BUTTON)
        picture, name = rows(inset(rect, 6, 4), REST, 30)
        canvas.picture(emblem_of(self._pack.look), *picture.centre, zoom=EMBLEM_ZOOM)
        canvas.label(_name_of(self._pack), name, LABEL.coloured(WHITE if self._is_open else INK), MIDDLE)
        if self._solved == len(self._pack.stages):
            draw_tick(canvas, rect.right - 12, rect.top + 12)
        elif self._solved:
            bar = Rect.at(rect.bottom_middle, (rect.width - 28, 12), CENTRE)
            canvas.fill(bar, INK, radius=6)
            filled = max(8, (bar.width - 4) * self._solved / len(self._pack.stages))
            canvas.fill(Rect(bar.left + 2, bar.top + 2, filled, 8), GREEN, radius=4)


def _name_of(pack: Pack) -> str:
    return _(LOOK_NAMES[pack.look])


def _tab_places(packs: list[Pack]) -> list[Rect]:
    """Each gets what its name and its picture need, and an equal share of the rest."""
    needed = [max(width_of(_name_of(pack), LABEL), EMBLEM_WIDTH) for pack in packs]
    spare = (TABS.width - sum(needed) - TAB_GAP * (len(packs) - 1)) / len(packs)
    return columns(TABS, *(width + spare for width in needed), gap=TAB_GAP)


class LevelMap(CardScreen):
    """`turn_to` asks for another chapter, which then comes through `show`. `others` are the buttons at the bottom."""

    def __init__(
        self, app: App, chapter: Chapter, cards: CardWays, turn_to: Callable[[Pack], object], others: list[Entry]
    ) -> None:
        super().__init__(app, cards)
        self._chapter = chapter
        self._first = _first_on_page_to_open(chapter)
        self._turn_to = turn_to
        self._others = others

    @property
    def backdrop(self) -> str:
        return f"{self._chapter.pack.look}-backdrop"

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Need("star-full", STAR_ZOOM), Need("truss")]

    def show(self, chapter: Chapter) -> None:
        if chapter.pack is not self._chapter.pack:
            self._first = _first_on_page_to_open(chapter)
        if chapter != self._chapter:
            self._chapter = chapter
            self.app.reload_pictures()
            self.rebuild()

    def build(self) -> None:
        chapter = self._chapter
        tab_places = _tab_places(list(chapter.solved_by_pack))
        for rect, (pack, solved) in zip(tab_places, chapter.solved_by_pack.items(), strict=True):
            self.add(ChapterTab(rect, pack, solved, pack is chapter.pack, partial(self._turn_to, pack)))
        for rect, card in zip(card_places(CARDS), chapter.cards[self._first :], strict=False):
            self.add_card(rect, card)
        self.focus = self.widget(chapter.next_stage.name)
        entries = [*self._others, Entry("back", _("Back"), self.back, "back")]
        buttons = BUTTONS
        if len(chapter.cards) > PER_PAGE:
            page, buttons = columns(BUTTONS, 170, REST, gap=GAP)
            self.add_button(page, self._page_entry(), primary=True)
        wide = [REST] * len(self._others)
        self.add_buttons(columns(buttons, *wide, 180, gap=GAP), entries)

    def _page_entry(self) -> Entry:
        """It leads to the chapter's next page, and from the last to the first."""
        first = self._first + PER_PAGE
        if first >= len(self._chapter.cards):
            first = 0
        cards = self._chapter.cards[first : first + PER_PAGE]
        label = f"{cards[0].number}–{cards[-1].number}"
        return Entry("page", label, partial(self._turn_page, first), "right" if first else "left")

    def _turn_page(self, first: int) -> None:
        self._first = first
        self.app.reload_pictures()
        self.rebuild()

    def press(self, press: Press) -> None:
        if step := press.step("page-up", "page-down"):
            packs = list(self._chapter.solved_by_pack)
            index = packs.index(self._chapter.pack) + step
            self._turn_to(packs[index % len(packs)])
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.plate(STARS, SMOKED)
        star, figure = columns(inset(STARS, 8, 0), 44, REST)
        canvas.picture("star-full", *star.centre, zoom=STAR_ZOOM)
        canvas.label(f"{self._chapter.stars}/{self._chapter.most_stars}", figure, HEADING.coloured(CREAM), MIDDLE)
        cards = [widget.rect for widget in self.widgets if isinstance(widget, LevelCard)]
        for one, other in pairwise(cards):
            if one.top == other.top:
                canvas.picture("truss", (one.right + other.left) / 2, one.centre_y)


def _first_on_page_to_open(chapter: Chapter) -> int:
    """The page with the next level, if that is in this chapter."""
    for index, card in enumerate(chapter.cards):
        if card.stage == chapter.next_stage:
            return index - index % PER_PAGE
    return 0
