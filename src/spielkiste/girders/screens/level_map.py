"""The level map: a pack's levels along a trail of girders, and the ways to a player's own."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise

from spielkiste.geometry import Rect
from spielkiste.girders.play.cards import Chapter
from spielkiste.girders.play.packs import Pack
from spielkiste.girders.screens.card_screen import CardScreen, CardWays, card_places
from spielkiste.girders.screens.level_card import LevelCard
from spielkiste.girders.screens.look import THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import HEADING, SUBHEADING, TITLE
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, CREAM, GOLD, INK, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.layout import REST, SCREEN, centred_in, columns, inset, row_of, rows
from spielkiste.shell.widgets.widget import draw_focus

HEAD, TABS, CARDS, FOOTER = rows(inset(SCREEN, 40, 18), 36, 56, REST, 50, gap=25)
TAB_ZOOM = 0.8
TAB_LAYERS = ("wall-0", "wall-top")


class ChapterTab(Pressable):
    """A piece of the chapter's wall, and how many of its levels are solved."""

    def __init__(self, rect: Rect, pack: Pack, solved: int, is_open: bool, action: Callable[[], object]) -> None:
        super().__init__(rect, pack.look, action)
        self.label = _("{name}, {count} of {most} solved").format(name=pack.title, count=solved, most=len(pack.stages))
        self._pack = pack
        self._solved = solved
        self._is_open = is_open

    @property
    def is_on(self) -> bool:
        return self._is_open

    @property
    def tip(self) -> str:
        return "" if self._is_open else self._pack.title

    def needs(self) -> list[Need]:
        return [Need(f"{self._pack.look}-{layer}", TAB_ZOOM) for layer in TAB_LAYERS]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, THEME.primary if self._is_open else BUTTON)
        wall, figure = columns(inset(rect, 8), 44, REST)
        for layer in TAB_LAYERS:
            canvas.picture(f"{self._pack.look}-{layer}", *wall.centre, zoom=TAB_ZOOM)
        style = SUBHEADING.coloured(WHITE if self._is_open else INK)
        canvas.label(f"{self._solved}/{len(self._pack.stages)}", figure, style, MIDDLE)


class LevelMap(CardScreen):
    """`turn_to` asks for another chapter, which then comes through `show`. `others` are the buttons at the bottom."""

    def __init__(
        self, app: App, chapter: Chapter, cards: CardWays, turn_to: Callable[[Pack], object], others: list[Entry]
    ) -> None:
        super().__init__(app, cards)
        self._chapter = chapter
        self._turn_to = turn_to
        self._others = others

    @property
    def backdrop(self) -> str:
        return f"{self._chapter.pack.look}-backdrop"

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Need("star-full"), Need("truss")]

    def show(self, chapter: Chapter) -> None:
        if chapter != self._chapter:
            self._chapter = chapter
            self.app.reload_pictures()
            self.rebuild()

    def build(self) -> None:
        chapter = self._chapter
        tab_places = row_of(len(chapter.solved_by_pack), TABS)
        for rect, (pack, solved) in zip(tab_places, chapter.solved_by_pack.items(), strict=True):
            self.add(ChapterTab(rect, pack, solved, pack is chapter.pack, partial(self._turn_to, pack)))
        for rect, card in zip(card_places(CARDS), chapter.cards, strict=False):
            self.add_card(rect, card)
        self.focus = self.widget(chapter.next_stage.name)
        *places, back = row_of(len(self._others) + 1, centred_in(FOOTER, 1020))
        self.add_buttons(places, self._others)
        self.add_back_button(back)

    def press(self, press: Press) -> None:
        if step := press.step("page-up", "page-down"):
            packs = list(self._chapter.solved_by_pack)
            index = packs.index(self._chapter.pack) + step
            self._turn_to(packs[index % len(packs)])
        else:
            super().press(press)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(self._chapter.pack.title, HEAD, TITLE.coloured(GOLD, INK))
        stars = f"{self._chapter.stars}/{self._chapter.most_stars}"
        width = canvas.label(stars, HEAD, HEADING.coloured(CREAM, INK), RIGHT)
        _title, star, _figure = columns(HEAD, REST, 60, width)
        canvas.picture("star-full", *star.centre)
        cards = [widget.rect for widget in self.widgets if isinstance(widget, LevelCard)]
        for one, other in pairwise(cards):
            if one.top == other.top:
                canvas.picture("truss", (one.right + other.left) / 2, one.centre_y)
