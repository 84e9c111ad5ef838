"""The level map: a pack's levels along a trail of girders, and the ways to a player's own."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from spielkiste.geometry import Rect
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import Pack
from spielkiste.girders.screens.level_card import CardWays, LevelCard, add_level_card
from spielkiste.girders.screens.look import THEME
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import HEADING, SUBHEADING, TITLE
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import BUTTON, CREAM, GOLD, INK, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    REST,
    SCREEN,
    centred_in,
    columns,
    grid_of,
    inset,
    row_of,
    rows,
)
from spielkiste.shell.widgets.widget import draw_focus

HEAD, TABS, CARDS, FOOTER = rows(inset(SCREEN, 40, 18), 36, 56, REST, 50, gap=25)
CARDS_ACROSS, CARDS_DOWN, CARD_GAP = 4, 2, 32
TAB_ZOOM = 0.8


class ChapterTab(Pressable):
    """A piece of the chapter's wall, and how many of its levels are solved."""

    def __init__(self, rect: Rect, pack: Pack, career: Career, action: Callable[[], object]) -> None:
        super().__init__(rect, pack.look, action)
        self._pack, self._is_open = pack, pack is career.open_pack
        self._solved = sum(career.record_of(stage) is not None for stage in pack.stages)

    @property
    def tip(self) -> str:
        return "" if self._is_open else self._pack.title

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, THEME.primary if self._is_open else BUTTON)
        wall, figure = columns(inset(rect, 8), 44, REST)
        for layer in ("wall-0", "wall-top"):
            canvas.picture(f"{self._pack.look}-{layer}", *wall.centre, zoom=TAB_ZOOM)
        style = SUBHEADING.coloured(WHITE if self._is_open else INK)
        canvas.label(f"{self._solved}/{len(self._pack.stages)}", figure, style, MIDDLE)


class LevelMap(Form):
    def __init__(self, app: App, career: Career, cards: CardWays, others: list[Entry]) -> None:
        super().__init__(app, THEME)
        self._career, self._cards, self._others = career, cards, others

    @property
    def backdrop(self) -> str:
        return f"{self._career.open_pack.look}-backdrop"

    def build(self) -> None:
        career = self._career
        for rect, pack in zip(row_of(len(career.packs.packs), TABS), career.packs.packs, strict=True):
            self.add(ChapterTab(rect, pack, career, partial(self._turn_to, pack)))
        for rect, stage in zip(
            grid_of(CARDS_ACROSS, CARDS_DOWN, CARDS, CARD_GAP), career.open_pack.stages, strict=False
        ):
            add_level_card(self, rect, stage, career, self._cards)
        self.focus = self.widget(career.next_stage.name)
        *places, back = row_of(len(self._others) + 1, centred_in(FOOTER, 1020))
        self.add_buttons(places, self._others)
        self.add_back_button(back)

    def press(self, press: Press) -> None:
        if step := press.step("page-up", "page-down"):
            packs = self._career.packs.packs
            self._turn_to(packs[(packs.index(self._career.open_pack) + step) % len(packs)])
        else:
            super().press(press)

    def _turn_to(self, pack: Pack) -> None:
        self._career.open_pack = pack
        self.app.reload_pictures()
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(self._career.open_pack.title, HEAD, TITLE.coloured(GOLD, INK))
        stars = f"{self._career.stars}/{3 * len(self._career.packs.stages)}"
        width = canvas.label(stars, HEAD, HEADING.coloured(CREAM, INK), RIGHT)
        canvas.picture("star-full", *columns(HEAD, REST, 60, width)[1].centre)
        cards = [widget.rect for widget in self.widgets if isinstance(widget, LevelCard)]
        for one, other in pairwise(cards):
            if one.top == other.top:
                canvas.picture("truss", (one.right + other.left) / 2, one.centre_y)
