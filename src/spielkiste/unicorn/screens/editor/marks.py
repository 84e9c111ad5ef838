"""What trying the level out leaves on the sheet: where a try begins, its trail, the reach, and the robot's finding."""

from collections.abc import Callable, Iterable
from math import ceil, floor
from typing import NamedTuple

from spielkiste.geometry import Point
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import BAD, WHITE
from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.footing import Footing
from spielkiste.unicorn.play.editing.picking import cell_at, part_at
from spielkiste.unicorn.play.editing.reach import Arc, arcs_at
from spielkiste.unicorn.play.editing.robot import Answer, Finding
from spielkiste.unicorn.play.editing.trail import Trail
from spielkiste.unicorn.play.tiled.parts import foot_of
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Cell
from spielkiste.unicorn.screens.editor import arcs, round_signs, tracks
from spielkiste.unicorn.screens.editor.tracks import Tracks
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.look import THEME

PIN, PIN_EDGE = 30, 38
HIGHEST_PIN = 4  # tiles above its place
STUCK_RADIUS = 24


class _Aim(NamedTuple):
    """All on which "here" depends."""

    page: Page
    cell: Cell  # on the sheet
    seen: Area | None


class Marks:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.shows_reach = False
        self.needs_of_a_try: Callable[[], Iterable[Need]] = list  # loaded ahead, so that it begins at once
        self.tracks: Tracks | None = None  # of the last try
        self._finding: Finding | None = None
        self._robots_tracks: Tracks | None = None
        self._footing = Footing(draft.level)
        self._aim = _Aim(draft.page, draft.page.on_sheet(self._footing.start), None)
        self._here = self._footing.start
        self._arcs: list[Arc] = []
        self._arcs_for: object = None

    @property
    def here(self) -> Cell:
        """The tile on which a try begins, in the level as it is now."""
        self._take(self._aim._replace(page=self._draft.page))
        return self._here

    @property
    def arcs(self) -> list[Arc]:
        """There are none while a stroke is changing the level."""
        return self._arcs if self.shows_reach and self._aim.page == self._draft.page else []

    @property
    def finding(self) -> Finding | None:
        """It holds only for the level that the robot was sent through. An undo can bring that back."""
        return self._finding if self._finding and self._finding.trail.page == self._draft.page else None

    def aim_at(self, spot: Point, seen: Area) -> None:
        """The maker's attention has come to rest on this spot of the sheet, while that part of the level is seen."""
        whole_tiles = Area(ceil(seen.left), ceil(seen.top), floor(seen.right), floor(seen.bottom))
        self._take(_Aim(self._draft.page, cell_at(spot), whole_tiles))
        if self.shows_reach:
            self._find_arcs()

    def show_trail(self, trail: Trail) -> None:
        """A try in which the unicorn never moved leaves all as it was."""
        if len(trail.dots) > 1:
            self.tracks = Tracks(trail, tracks.RAINBOW)
            self.show_finding(None)

    def show_finding(self, finding: Finding | None) -> None:
        self._finding = finding
        self._robots_tracks = Tracks(finding.trail, tracks.ROBOT) if finding else None

    @property
    def _spot(self) -> Point:
        """The middle of the tile that is aimed at, in the level."""
        column, row = self._aim.page.in_level(self._aim.cell)
        return column + 0.5, row + 0.5

    def _take(self, aim: _Aim) -> None:
        if aim != self._aim:
            self._aim = aim
            if self._footing.level is not aim.page.level:
                self._footing = Footing(aim.page.level)
            self._here = self._footing.nearest(self._spot, aim.seen)

    def _find_arcs(self) -> None:
        level = self._aim.page.level
        wanted = level, self._aim.cell, self._here
        if wanted != self._arcs_for:
            self._arcs_for = wanted
            self._arcs = arcs_at(level, self._spot, self._here)

    def needs(self, art: Art, zoom: float) -> list[Need]:
        pins = [Canvas.icon_need("play-here", size) for size in (PIN, PIN_EDGE)]
        signs = [*pins, round_signs.icon_need("robot", STUCK_RADIUS), *tracks.NEEDS]
        return [*signs, *arcs.needs(art, zoom), *self.needs_of_a_try()]

    def draw(self, canvas: Canvas, view: SheetView, excerpt: Level) -> None:
        """`excerpt` has the parts near the view."""
        finding = self.finding
        if finding and self._robots_tracks:
            self._robots_tracks.draw(canvas, view)
        elif self.tracks:
            self.tracks.draw(canvas, view, is_outdated=self.tracks.page != self._draft.page)
        arcs.draw_arcs(canvas, view, self.arcs)
        self._draw_pin(canvas, view, excerpt)
        if finding and finding.answer is not Answer.WON:
            x, y = view.point(*finding.spot)
            round_signs.draw_icon(canvas, "robot", (x, y), BAD, STUCK_RADIUS)

    def _draw_pin(self, canvas: Canvas, view: SheetView, excerpt: Level) -> None:
        """It floats above the unicorn, or whatever else stands there."""
        page = self._aim.page
        column, row = self._here
        while part_at(excerpt, (column + 0.5, row + 0.5)) and self._here[1] - row < HIGHEST_PIN:
            row -= 1
        x, floor_y = view.point(*foot_of(page.on_sheet((column, row))))
        y = floor_y - PIN_EDGE / 2
        canvas.icon("play-here", x, y + 1, WHITE, PIN_EDGE)
        canvas.circle(x, y - 2, WHITE, PIN / 3)
        canvas.icon("play-here", x, y, THEME.primary.top, PIN)
