"""The whole level in the top bar. Pressing on it goes there."""

import itertools
import math
from typing import NamedTuple

from spielkiste.geometry import CENTRE, Point, Rect
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.colours import multiplied
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import GOLD, WHITE, Plate
from spielkiste.shell.widgets.layout import inset
from spielkiste.shell.widgets.widget import Widget, draw_focus
from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.screens.distance import DAYLIGHT, LIGHTS
from spielkiste.unicorn.screens.editor.sheet import Sheet
from spielkiste.unicorn.screens.look import PLUM
from spielkiste.unicorn.screens.overview import PATH_COLOUR, PLAN_COLOURS, PLAN_THINGS

FINEST = 2  # logical pixels; a larger level shows only every second or third tile
MOST_STRETCH = 4  # so that a tower is more than a line
FRAME = "#d6368f"
_SWEETS = frozenset({Thing.COIN, Thing.BONBON})


class _Colours(NamedTuple):
    zenith: str
    horizon: str
    icing: str
    ground: str


_WORLDS = {
    "forest": _Colours("#84d0ff", "#e2f6ff", "#4fd6a2", "#eeb468"),
    "canyon": _Colours("#ffc9b0", "#fff4d6", "#ffffff", "#e08630"),
    "sky": _Colours("#b4c4ff", "#f4ecff", "#ffffff", "#f068b4"),
}


class SmallMap(Widget):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet.rect, "map")
        self._sheet = sheet
        self._page: Page = sheet.draft.page  # as it was before the present stroke
        self._sticker = Sticker()

    @property
    def tip(self) -> str:
        return _("The whole level")

    @property
    def _plan(self) -> Rect:
        level = self._page.level
        room = inset(self.rect, 2)
        across, down = room.width / level.width, room.height / level.height
        size = level.width * min(across, down * MOST_STRETCH), level.height * min(down, across * MOST_STRETCH)
        return Rect.at(room.centre, (round(size[0]), round(size[1])), CENTRE)

    def pointer_down(self, at: Point) -> None:
        plan = self._plan
        level, (left, top) = self._page
        column = (at[0] - plan.left) / plan.width * level.width
        row = (at[1] - plan.top) / plan.height * level.height
        self._sheet.look_at((left + column, top + row))

    def pointer_move(self, at: Point, dragging: bool) -> None:
        if dragging:
            self.pointer_down(at)

    def press(self, press: Press) -> bool:
        """Each press goes a screen further along the level, and from its end to its beginning."""
        if "accept" not in press.actions:
            return False
        view = self._sheet.view
        level, (left, top) = self._page
        seen = view.seen
        x, y = view.middle
        if level.width >= level.height:
            x = x + seen.right - seen.left if seen.right < level.width else left
        else:
            y = y - (seen.bottom - seen.top) if seen.top > 0 else top + level.height
        self._sheet.look_at((x, y))
        return True

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self._sheet.toolbox.stroke is None:
            self._page = self._sheet.draft.page
        level, (left, top) = self._page
        plan = self._plan
        if focused:
            draw_focus(canvas, plan, 2)
        self._sticker.draw(canvas, plan, level, lambda sheet, area: _paint_plan(sheet, area, level))
        view = self._sheet.view
        corners = []
        for corner in (view.area.top_left, view.area.bottom_right):
            x, y = view.spot_at(corner)
            corners += [plan.left + (x - left) / level.width * plan.width]
            corners += [plan.top + (y - top) / level.height * plan.height]
        _draw_window(canvas, plan, Rect.between(*corners).intersection(plan))


def _draw_window(canvas: Canvas, plan: Rect, seen: Rect) -> None:
    """What is out of view is a little darker."""
    for unseen in (
        Rect.between(plan.left, plan.top, seen.left, plan.bottom),
        Rect.between(seen.right, plan.top, plan.right, plan.bottom),
        Rect.between(seen.left, plan.top, seen.right, seen.top),
        Rect.between(seen.left, seen.bottom, seen.right, plan.bottom),
    ):
        canvas.fill(unseen, PLUM, alpha=0.18)
    across = [Rect(seen.left, y, seen.width, 0) for y in (seen.top, seen.bottom)]
    down = [Rect(x, seen.top, 0, seen.height) for x in (seen.left, seen.right)]
    for side in across + down:
        canvas.fill(side.grown(2, 2), FRAME)


def _paint_plan(canvas: Canvas, area: Rect, level: Level) -> None:
    across, down = area.width / level.width, area.height / level.height
    every_column, every_row = math.ceil(FINEST / across), math.ceil(FINEST / down)
    world = _WORLDS[level.theme]
    light = LIGHTS.get(level.look.sky, DAYLIGHT)
    zenith = multiplied(world.zenith, light)
    canvas.plate(area, Plate(zenith, world.horizon, zenith, radius=0, border=0, gloss=False, shadow=False))
    colours = PLAN_COLOURS | {Ground.GROUND: world.ground}
    above = level.rows[0][::every_column]
    for row in range(0, level.height, every_row):
        tiles = level.rows[row][::every_column]
        column = 0
        for (ground, over_it), run in itertools.groupby(zip(tiles, above, strict=True)):
            length = len(list(run)) * every_column
            if ground != Ground.AIR:
                place = Rect(column * across, row * down, length * across, every_row * down).intersection(area)
                canvas.fill(place, colours[Ground(ground)])
                if (ground, over_it) == (Ground.GROUND, Ground.AIR):
                    canvas.fill(Rect(place.left, place.top, place.width, min(place.height, 1.5)), world.icing)
            column += length
        above = tiles
    if every_column == 1:
        sweets = [cell for cell, things in level.things.items() if not _SWEETS.isdisjoint(things)]
        canvas.circles([((column + 0.5) * across, (row + 0.5) * down) for column, row in sweets], GOLD, 1.2)
        feet = [patrol.path[0] for patrol in level.patrols]
        canvas.circles([(x * across, (y - 1) * down) for x, y in feet], PATH_COLOUR, 1.6)
    for thing, colour in PLAN_THINGS.items():
        places = [((column + 0.5) * across, row * down) for column, row in level.cells(thing)]
        canvas.circles(places, WHITE, 4.5)
        canvas.circles(places, colour, 3)
