"""Level select: a trail through the three worlds."""

import os
from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import FRect
from pygame.math import lerp

from spielkiste.locale import _, format_duration
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import BOTTOM, MIDDLE, WIDTH, Canvas, Point
from spielkiste.shell.controls import Device
from spielkiste.shell.figures import draw_figures
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK, INK, PANEL, WHITE
from spielkiste.shell.widgets.button import Button, Pressable
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import row_of
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.campaign import WORLDS, Stage, campaign
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.assists import AssistsDialog
from spielkiste.unicorn.screens.look import PLUM, THEME

if TYPE_CHECKING:
    from spielkiste.unicorn.screens.menu import MainMenu

STOPS = [
    (84, 400), (176, 318), (272, 392), (366, 300), (486, 270), (582, 362), (686, 410), (782, 316),
    (908, 384), (998, 296), (1096, 392), (1196, 322),
]  # fmt: skip
LAND = WIDTH / 3
CARD = FRect(40, 520, WIDTH - 80, 186)


class Stop(Pressable):
    def __init__(self, index: int, at: Point, world_map: "WorldMap", finished: bool, unlocked: bool) -> None:
        rect = FRect(0, 0, 72, 72)
        rect.center = at
        self.stage = campaign()[index]
        super().__init__(rect, self.stage.name, partial(world_map.choose, self.stage), enabled=unlocked)
        self._number, self._finished = index + 1, finished

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 36)
        canvas.picture(
            "map-stop-done" if self._finished else "map-stop" if self.enabled else "map-stop-locked", *self.rect.center
        )
        canvas.text(str(self._number), *self.rect.center, Style(28, Face.HEADING, WHITE, PLUM), MIDDLE)


class WorldMap(Form):
    def __init__(self, menu: "MainMenu") -> None:
        super().__init__(menu.app, THEME)
        self._menu = menu
        unlocked = [stage for stage in campaign() if menu.is_unlocked(stage)]
        self.selected = next(
            (stage for stage in unlocked if stage.name not in menu.progress.value.finished), unlocked[-1]
        )

    @property
    def backdrop(self) -> str:
        return "map-backdrop"

    @property
    def stops(self) -> list[Point]:
        """Spread over what the window shows of each land, so that none strays into the next."""
        canvas = self.app.window.canvas
        half = LAND / 2 * min(canvas.covering(self.backdrop).zoom, 1.5 * canvas.bounds.width / WIDTH)
        borders = canvas.bounds.left, WIDTH / 2 - half, WIDTH / 2 + half, canvas.bounds.right
        places = ((int(x // LAND), x % LAND / LAND, y) for x, y in STOPS)
        return [(lerp(borders[land], borders[land + 1], share), y) for land, share, y in places]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self.art.needs("map-stop"), Need("unicorn-pink-idle-0", 0.75)]

    def build(self) -> None:
        menu, finished = self._menu, self._menu.progress.value.finished
        for index, (stage, at) in enumerate(zip(campaign(), self.stops, strict=True)):
            stop = self.add(Stop(index, at, self, stage.name in finished, menu.is_unlocked(stage)))
            self.focus = stop if stage is self.selected else self.focus
        start = FRect(CARD.right - 330, CARD.top + 26, 300, 66)
        self.add(Button(start, _("Start game"), lambda: menu.play(self.selected), "play", primary=True))
        back, own, watch, ghost, assists = row_of(5, FRect(CARD.left + 26, CARD.bottom - 70, CARD.width - 56, 48), 12)
        self.add_back_button(back)
        self.add(Button(own, _("Your own map"), lambda: menu.choose_map(self), "folder"))
        has_run = os.path.isfile(runs.best_file(self.selected))
        self.add(Button(watch, _("Best run"), lambda: menu.watch_best(self.selected), "eye", enabled=has_run))
        self.add(Button(ghost, _("Load a ghost"), lambda: menu.choose_ghost(self), "ghost"))
        self.add(Button(assists, _("Assists"), lambda: self.app.push(AssistsDialog(self, menu.progress)), "heart"))
        self.add(Button(FRect(WIDTH - 220, 20, 190, 48), _("Story"), lambda: menu.show_opening(self.app.pop), "play"))

    def choose(self, stage: Stage) -> None:
        if stage is self.selected:
            self._menu.play(stage)
        else:
            self.selected = stage
            self.rebuild()

    def neighbour(self, widget: Widget, arrow: str) -> Widget | None:
        """Only left and right lead along the trail, so that the way to a button never chooses another level."""
        by_name = {other.name: other for other in self.usable()}
        if not isinstance(widget, Stop):
            found = super().neighbour(widget, arrow)
            crosses_the_map = found and CARD.contains(widget.rect) != CARD.contains(found.rect)
            return by_name[self.selected.name] if crosses_the_map or isinstance(found, Stop) else found
        if arrow in ("up", "down"):
            return by_name[_("Story") if arrow == "up" else _("Start game")]
        beside = self.following(widget, 1 if arrow == "right" else -1)
        return beside if isinstance(beside, Stop) else widget

    def move_focus(self, widget: Widget | None) -> None:
        super().move_focus(widget)
        # A pointer on its way to the start button passes over other stops without meaning them.
        if isinstance(widget, Stop) and self.app.input.device is not Device.MOUSE:
            self.selected = widget.stage
            self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.text(_("Level select"), 40, 46, Style(46, Face.HEADING, WHITE, PLUM))
        for start, end in pairwise(self.stops):
            canvas.dots(start, end, PLUM, 6, 18)
            canvas.dots(start, end, WHITE, 4, 18)
        canvas.plate(CARD, PANEL)
        stage = self.selected
        canvas.text(_(WORLDS[stage.world or ""]), CARD.left + 30, CARD.top + 32, Style(19, Face.BOLD, FAINT_INK))
        canvas.text(stage.title, CARD.left + 30, CARD.top + 70, Style(36, Face.HEADING, INK), width=380)
        record = self._menu.progress.value.finished.get(stage.name)
        figures = {
            _("Best score"): str(record.top[0].score) if record and record.top else "–",
            _("Best time"): format_duration(record.best_ticks / SECOND, 1) if record else "–",
            _("Sweets"): f"{record.sweets}/{record.sweets_in_level}" if record else "–",
        }
        draw_figures(canvas, FRect(CARD.left + 420, CARD.top + 24, 430, 70), figures, self.theme.accent)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        x, y = self.stops[campaign().index(self.selected)]
        canvas.picture("unicorn-pink-idle-0", x, y - 26, BOTTOM, zoom=0.75)
