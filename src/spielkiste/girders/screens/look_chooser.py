"""The editor's choice among the looks of the chapters."""

from collections.abc import Callable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.girders.screens.look import THEME, emblem_of
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import LABEL
from spielkiste.shell.theme import BUTTON, INK, WHITE
from spielkiste.shell.widgets.button import Pressable
from spielkiste.shell.widgets.dialogs import Dialog, closing
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, columns, grid_of, inset, row_of, rows
from spielkiste.shell.widgets.widget import draw_focus

PANEL = Panel.centred(1100, 650)
ACROSS = 3
DOWN = 3
WALL_TILES = ("wall-0", "wall-1", "wall-0", "wall-2", "wall-0")
WALL_SIDE = 40
WALL_ZOOM = 0.8
SMALL_EMBLEM_ZOOM = 0.5


class LookButton(Pressable):
    """Shows the level's look, and leads to the others."""

    def __init__(self, rect: Rect, look: str, action: Callable[[], object]) -> None:
        super().__init__(rect, "look", action)
        self.label = _("Choose a look")
        self._look = look

    @property
    def tip(self) -> str:
        return self.label

    def needs(self) -> list[Need]:
        return [Need(emblem_of(self._look), SMALL_EMBLEM_ZOOM)]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -2 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        canvas.picture(emblem_of(self._look), *rect.centre, zoom=SMALL_EMBLEM_ZOOM)


class LookCard(Pressable):
    """A chapter's emblem, beside a piece of its wall."""

    def __init__(self, rect: Rect, look: str, title: str, is_chosen: bool, action: Callable[[], object]) -> None:
        super().__init__(rect, look, action)
        self.label = title
        self._look = look
        self._is_chosen = is_chosen

    @property
    def is_on(self) -> bool:
        return self._is_chosen

    def needs(self) -> list[Need]:
        walls = [Need(f"{self._look}-{tile}", WALL_ZOOM) for tile in (*WALL_TILES, "wall-top")]
        return [Need(emblem_of(self._look)), *walls]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.moved(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, THEME.primary if self._is_chosen else BUTTON)
        emblem_and_wall, title = rows(inset(rect, 10), REST, 36)
        emblem, beside = columns(emblem_and_wall, 104, REST)
        wall = centred_in(beside, len(WALL_TILES) * WALL_SIDE)
        places = row_of(len(WALL_TILES), wall, gap=0)
        for place, tile in zip(places, WALL_TILES, strict=True):
            canvas.picture(f"{self._look}-{tile}", *place.centre, zoom=WALL_ZOOM)
            canvas.picture(f"{self._look}-wall-top", *place.centre, zoom=WALL_ZOOM)
        canvas.picture(emblem_of(self._look), *emblem.centre)
        canvas.label(self.label, title, LABEL.coloured(WHITE if self._is_chosen else INK), MIDDLE)


class LookChooser(Dialog):
    def __init__(self, app: App, titles_by_look: dict[str, str], chosen: str, choose: Callable[[str], object]) -> None:
        super().__init__(app)
        self._titles_by_look = titles_by_look
        self._chosen = chosen
        self._choose = choose

    def build(self) -> None:
        places = grid_of(ACROSS, DOWN, PANEL.body)
        for place, (look, title) in zip(places, self._titles_by_look.items(), strict=True):
            choose = closing(self.app, partial(self._choose, look))
            self.add(LookCard(place, look, title, look == self._chosen, choose))
        self.add_back_button(PANEL.buttons(1)[0])
        self.focus = self.widget(self._chosen)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Choose a look"))
