"""The level map: a chapter's levels along a trail of girders, and the way to a player's own files."""

import os
from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from spielkiste.girders.play import runs
from spielkiste.girders.play.packs import CHAPTERS, Stage, campaign
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT, THEME
from spielkiste.girders.screens.view import View
from spielkiste.girders.screens.watch import Watch
from spielkiste.locale import _
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, TOP_LEFT, WIDTH, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import BUTTON, CREAM, GOLD, INK, WHITE
from spielkiste.shell.widgets.button import Button, Pressable
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import row_of
from spielkiste.shell.widgets.widget import draw_focus
from spielkiste.storage.errors import FileError

if TYPE_CHECKING:
    from spielkiste.girders.screens.menu import MainMenu

CARD_SIZE = (276, 212)
THUMBNAIL_TILE = 11


class LevelCard(Pressable):
    def __init__(self, rect: FRect, stage: Stage, menu: "MainMenu") -> None:
        super().__init__(rect, stage.name, lambda: menu.play(stage))
        self._stage = stage
        self._record = menu.progress.value.solved.get(stage.name)
        self._thumbnail: pygame.Surface | None = None

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.move(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        canvas.blit(self._picture(canvas), rect.left + 8, rect.top + 8, TOP_LEFT)
        badge = FRect(rect.left - 8, rect.top - 8, 44, 40)
        canvas.plate(badge, THEME.primary)
        canvas.text(str(campaign().index(self._stage) + 1), *badge.center, Style(22, Face.HEADING, WHITE), MIDDLE)
        canvas.text(self._stage.title, rect.left + 12, rect.top + 157, Style(21, Face.HEADING), width=rect.width - 24)
        for index, earned in enumerate(self._record.stars if self._record else (False,) * 3):
            canvas.picture(
                "star-full" if earned else "star-empty", rect.left + 27 + 32 * index, rect.top + 188, zoom=0.625
            )
        if self._record:
            canvas.text(str(self._record.score), rect.left + 116, rect.top + 189, Style(19, Face.BOLD, THEME.accent))

    def _picture(self, canvas: Canvas) -> pygame.Surface:
        if self._thumbnail is None:
            area = FRect(0, 0, self.rect.width - 16, 130)
            self._thumbnail = pygame.Surface(canvas.pixel_rect(area).size, pygame.SRCALPHA)
            small = Canvas(self._thumbnail, canvas.scale)
            small.art = canvas.art
            small.plate(area, NIGHT)
            # A larger area than the picture keeps the level centred where its border is cut off.
            view = View(self._stage.level, area.inflate(60, 60), small, largest=THUMBNAIL_TILE)
            with small.clipped(area.inflate(-6, -6)):
                Board(view, self._stage.chapter).draw_unplayed(small)
        return self._thumbnail


class LevelMap(Form):
    def __init__(self, menu: "MainMenu") -> None:
        super().__init__(menu.app, THEME)
        self._menu = menu
        self._chapter = menu.first_unsolved().chapter

    @property
    def backdrop(self) -> str:
        return f"{self._chapter}-backdrop"

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Need("truss"), Need("mini-cheer-0")]

    def build(self) -> None:
        chapters = {stage.chapter: _(CHAPTERS[stage.chapter]) for stage in campaign()}
        self.add(Choice(FRect(40, 78, WIDTH - 80, 48), "chapter", chapters, self._chapter, self._turn_to))
        stages = [stage for stage in campaign() if stage.chapter == self._chapter]
        for index, stage in enumerate(stages):
            rect = FRect((40 + index % 4 * 308, 156 + index // 4 * 244), CARD_SIZE)
            card = self.add(LevelCard(rect, stage, self._menu))
            if stage == self._menu.first_unsolved():
                self.focus = card
            if os.path.isfile(runs.run_file(stage)):
                corner = FRect(rect.right - 50, rect.bottom - 38, 56, 44)
                watch = self.add(
                    Button(corner, _("Watch the best run"), partial(self._watch, stage), "eye", icon_only=True)
                )
                watch.name, watch.on_top = f"watch {stage.name}", True
        own, back = row_of(2, FRect(324, 648, 632, 50))
        self.add(Button(own, _("Choose a level file"), lambda: self._menu.choose_file(self), "folder"))
        self.add_back_button(back)

    def _turn_to(self, chapter: str) -> None:
        self._chapter = chapter
        self.app.reload_pictures()
        self.rebuild()

    def _watch(self, stage: Stage) -> None:
        try:
            if moves := runs.best_run(stage, self.app.notify):
                self.app.push(Watch(self.app, stage, moves))
        except FileError as error:
            self.app.notify(error.brief)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.text(_("Level"), 40, 40, Style(44, Face.HEADING, GOLD, INK))
        stars = f"{self._menu.progress.value.stars}/{3 * len(campaign())}"
        width = canvas.text(stars, WIDTH - 40, 40, Style(30, Face.HEADING, CREAM, INK), RIGHT)
        canvas.picture("star-full", WIDTH - 70 - width, 38)
        cards = [widget.rect for widget in self.widgets if isinstance(widget, LevelCard)]
        for one, other in pairwise(cards):
            if one.top == other.top:
                canvas.picture("truss", (one.right + other.left) / 2, one.centery)
