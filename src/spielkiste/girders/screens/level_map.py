"""The level map: a pack's levels along a trail of girders, and the way to a player's own files."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from spielkiste.girders.play.career import Career
from spielkiste.girders.play.packs import Pack, PackStage, Stage
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT, THEME
from spielkiste.girders.screens.view import View
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.sticker import Sticker
from spielkiste.shell.text import HEADING, LABEL, SUBHEADING, TITLE, width_of
from spielkiste.shell.theme import BUTTON, CREAM, GOLD, INK, SMOKED, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    CONTROL_HEIGHT,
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
from spielkiste.storage.family import Member

HEAD, TABS, CARDS, FOOTER = rows(inset(SCREEN, 40, 18), 36, CONTROL_HEIGHT, REST, 50, gap=28)
CARDS_ACROSS, CARDS_DOWN, CARD_GAP = 4, 2, 32
THUMBNAIL_TILE = 11
STAR_ZOOM = 0.625


class MapWays(NamedTuple):
    play: Callable[[Stage], object]
    watch_best: Callable[[Stage], object]
    choose_file: Callable[[], object]


class LevelCard(Pressable):
    def __init__(self, rect: FRect, stage: PackStage, career: Career, action: Callable[[], object]) -> None:
        super().__init__(rect, stage.name, action)
        self._stage, self._record = stage, career.record_of(stage)
        self._family_record = career.family_record(stage)
        self._number = career.packs.stages.index(stage) + 1
        self._thumbnail = Sticker()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        rect = self.rect.move(0, -4 * self.lift)
        if focused:
            draw_focus(canvas, rect)
        canvas.plate(rect, BUTTON)
        picture, title, results = rows(inset(rect, 8), REST, 36, 30)
        self._thumbnail.draw(canvas, picture, self._stage.name, self._paint_thumbnail)
        badge = FRect(rect.move(-8, -8).topleft, (44, 40))
        canvas.plate(badge, THEME.primary)
        canvas.label(str(self._number), badge, SUBHEADING.coloured(WHITE), MIDDLE)
        canvas.label(self._stage.title, inset(title, 4, 0), SUBHEADING)
        *places, score = columns(results, 32, 32, 32, REST)
        for place, earned in zip(places, self._record.stars if self._record else (False,) * 3, strict=True):
            canvas.picture("star-full" if earned else "star-empty", *place.center, zoom=STAR_ZOOM)
        if self._record:
            canvas.label(str(self._record.score), inset(score, 10, 0), LABEL.coloured(THEME.accent))
        if self._family_record:
            self._draw_family_record(canvas, picture, *self._family_record)

    def _draw_family_record(self, canvas: Canvas, picture: FRect, holder: Member, score: int) -> None:
        tag = FRect(0, 0, 60 + width_of(str(score), LABEL), 36)
        tag.topright = picture.move(-4, 4).topright
        canvas.plate(tag, SMOKED)
        face, words = columns(tag, 42, REST, gap=4)
        canvas.picture(face_picture(holder.face), *face.center, zoom=0.625)
        canvas.label(str(score), words, LABEL.coloured(GOLD))

    def _paint_thumbnail(self, canvas: Canvas, area: FRect) -> None:
        canvas.plate(area, NIGHT)
        # A larger area than the picture keeps the level centred where its border is cut off.
        view = View(self._stage.level, inset(area, -30), canvas, largest=THUMBNAIL_TILE)
        with canvas.clipped(inset(area, 3)):
            Board(view, self._stage.look).draw_unplayed(canvas)


class LevelMap(Form):
    def __init__(self, app: App, career: Career, ways: MapWays) -> None:
        super().__init__(app, THEME)
        self._career, self._ways = career, ways
        self._pack = career.open_pack

    @property
    def backdrop(self) -> str:
        return f"{self._pack.look}-backdrop"

    def build(self) -> None:
        titles = {pack: pack.title for pack in self._career.packs.packs}
        self.add(Choice(TABS, "pack", titles, self._pack, self._turn_to))
        places = grid_of(CARDS_ACROSS, CARDS_DOWN, CARDS, CARD_GAP)
        for rect, stage in zip(places, self._pack.stages, strict=False):
            self.add(LevelCard(rect, stage, self._career, partial(self._ways.play, stage)))
            if self._career.has_best_run(stage):
                corner = FRect(0, 0, 56, 44)
                corner.bottomright = rect.move(6, 6).bottomright
                watch = partial(self._ways.watch_best, stage)
                entry = Entry(f"watch {stage.name}", _("Watch the best run"), watch, "eye")
                self.add_button(corner, entry, icon_only=True).on_top = True
        self.focus = self.widget(self._career.next_stage.name)
        own, back = row_of(2, centred_in(FOOTER, 632))
        self.add_button(own, Entry("file", _("Choose a level file"), self._ways.choose_file, "folder"))
        self.add_back_button(back)

    def _turn_to(self, pack: Pack) -> None:
        self._pack = self._career.open_pack = pack
        self.app.reload_pictures()
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.label(_("Level"), HEAD, TITLE.coloured(GOLD, INK))
        stars = f"{self._career.stars}/{3 * len(self._career.packs.stages)}"
        width = canvas.label(stars, HEAD, HEADING.coloured(CREAM, INK), RIGHT)
        canvas.picture("star-full", *columns(HEAD, REST, 60, width)[1].center)
        cards = [widget.rect for widget in self.widgets if isinstance(widget, LevelCard)]
        for one, other in pairwise(cards):
            if one.top == other.top:
                canvas.picture("truss", (one.right + other.left) / 2, one.centery)
