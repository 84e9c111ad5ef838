"""Draws the level that is being made, in the finished art and at any zoom. Nothing in it moves.

A change costs only what it reaches. Rooms and links depend on the whole level, so they follow in slices.
"""

from spielkiste.geometry import Point, Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.play.editing.draft import Page
from spielkiste.unicorn.play.editing.links import Link
from spielkiste.unicorn.rules.boss import LAST_PHASE
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level, Yard
from spielkiste.unicorn.rules.terrain import PASSING
from spielkiste.unicorn.rules.toy import Toy
from spielkiste.unicorn.screens import bosses, enemies, figures, props, toys
from spielkiste.unicorn.screens.differences import has_changed_any
from spielkiste.unicorn.screens.distance import Distance
from spielkiste.unicorn.screens.dressing import GLOWING, ground_pictures, has_same_parts
from spielkiste.unicorn.screens.editor.backdrop import Backdrop
from spielkiste.unicorn.screens.editor.excerpt import columns_round, excerpt_of
from spielkiste.unicorn.screens.editor.grid import Grid
from spielkiste.unicorn.screens.editor.linking import Linking
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.landscape import Landscape
from spielkiste.unicorn.screens.look import TILE
from spielkiste.unicorn.screens.room_search import search_rooms
from spielkiste.unicorn.screens.rooms import Rooms
from spielkiste.unicorn.screens.toys.view import OVERVIEW_CLOCK
from spielkiste.work import Work

FIRST_SLICE = 0.1  # seconds; all but a huge level is whole in its first frame
ROOMS_SLICE = 0.005
LINKS_SLICE = 0.002
PAUSE_FRAMES = 8  # a stroke that has changed nothing for so long lets the rest catch up
_OTHER_PICTURES = (
    "unicorn-pink-idle-0", "chocolate-top-0", "chocolate-deep", "blue-gum", "pink-gum", "attack-snore", "toy-",
)  # fmt: skip
_POSES_IN_MOTION = "-walk-", "-run-", "-glued-", "-aim-", "-block-"


class Scenery:
    def __init__(self, page: Page) -> None:
        level = page.level
        self._page = page
        self._unchanged_frames = 0
        self._search: Work[Rooms] | None = Work(search_rooms(level))
        self._rooms = Rooms()
        self._landscape = Landscape(level, self._rooms)
        self._search_on(FIRST_SLICE)
        self._linking = Linking(level)
        self._linking.go_on(FIRST_SLICE)
        self._backdrop = Backdrop()
        self._dots = Grid.of_dots()
        self._game: Game | None = None  # of an excerpt; None when that is out of date
        self._columns = range(0)  # of the excerpt
        self._zoomed: dict[object, Canvas] = {}

    @property
    def is_catching_up(self) -> bool:
        """The next frame may differ, although the level does not."""
        return self._search is not None or not self._linking.is_done

    @property
    def links(self) -> list[Link]:
        """Those that may be in view."""
        found = self._linking.links
        parts: list[Toy | Yard] = [*self.excerpt.toys, *self.excerpt.yards]
        return [found[part] for part in parts if part in found]

    @property
    def excerpt(self) -> Level:
        """The level with the parts near what was drawn last."""
        return self._game.level if self._game else self._page.level

    def needs(self, art: Art, canvas: Canvas, level: Level, zoom: float) -> list[Need]:
        """All that any stroke can bring into a level of this look."""
        asleep = [f"{kind}{phase}-drive-0" for kind in bosses.LOOKS for phase in range(LAST_PHASE)]
        names = [*ground_pictures(level), *GLOWING, *props.RIGID_PICTURES, *props.pictures_for(level), *asleep]
        needs = art.needs(*names, *_OTHER_PICTURES, zoom=zoom)
        of_enemies = art.needs(*enemies.LOOKS, zoom=zoom)
        needs += [need for need in of_enemies if not any(pose in need.name for pose in _POSES_IN_MOTION)]
        if level.look.weather:
            needs += art.needs(f"weather-{level.look.weather}")
        return Distance(level).needs(canvas) + needs

    def draw(self, canvas: Canvas, page: Page, view: SheetView, is_changing: bool) -> None:
        """While a stroke `is_changing` the level, what takes long to work out may lag behind."""
        self._follow(page, view)
        self._catch_up(is_in_a_hurry=is_changing and self._unchanged_frames < PAUSE_FRAMES)
        columns = columns_round(view.seen)
        if self._game is None or columns != self._columns:
            self._columns = columns
            self._game = Game(excerpt_of(page.level, columns, self._linking.links))
        zoomed = self._zoomed_canvas(canvas, view)
        origin = zoomed.point_of(canvas, view.level_origin)
        self._backdrop.draw(canvas, page.level, view, opening=lambda: self._opening(canvas, zoomed, origin))
        with zoomed.clipped(zoomed.bounds):
            self._landscape.draw_decoration(zoomed, origin)
            toys.draw_reaches(zoomed, self._game.level, origin)
            props.draw_things(zoomed, self._game, origin, 0, {})
            self._landscape.draw_ground(zoomed, origin, 0)
            self._dots.draw(canvas, view)
            _draw_actors(zoomed, self._game, origin, view.zoom)

    def _opening(self, canvas: Canvas, zoomed: Canvas, origin: Point) -> Rect | None:
        """Where on the canvas the level lets the backdrop show."""
        opening = self._landscape.opening(zoomed.bounds, origin)
        return canvas.rect_of(zoomed, opening) if opening else None

    def _zoomed_canvas(self, canvas: Canvas, view: SheetView) -> Canvas:
        key = canvas, canvas.art, view.zoom, view.area
        if key not in self._zoomed:
            self._zoomed = {key: canvas.zoomed(view.zoom, view.area)}
        return self._zoomed[key]

    def _follow(self, page: Page, view: SheetView) -> None:
        level, before = page.level, self._page.level
        if level is before:
            self._unchanged_frames += 1
            return
        self._unchanged_frames = 0
        if page.corner == self._page.corner:
            self._rooms = self._rooms.dug_out(before, level)
        else:
            self._rooms = self._rooms.moved(*page.in_level(self._page.corner))
        self._page = page
        self._landscape.follow(level, self._rooms)
        self._linking.follow(level, near=page.spot_in_level(view.middle))
        if level.rows != before.rows or level.look != before.look or self._search:
            self._search = Work(search_rooms(level))
        if level.look != before.look or not has_same_parts(level, before) or has_changed_any(before, level, PASSING):
            self._game = None

    def _catch_up(self, is_in_a_hurry: bool) -> None:
        if not is_in_a_hurry:
            self._search_on(ROOMS_SLICE)
        if self._linking.is_done:
            return
        self._linking.go_on(LINKS_SLICE, only_the_nearest=is_in_a_hurry)
        if self._linking.is_done:
            self._game = None  # another toy may belong in the excerpt now

    def _search_on(self, seconds: float) -> None:
        if self._search and self._search.go_on(seconds):
            self._rooms = self._search.result()
            self._search = None
            self._landscape.follow(self._page.level, self._rooms)
            self._game = None  # how a group lines up, and where a flood begins, depend on the ground


def _draw_actors(canvas: Canvas, game: Game, origin: Point, zoom: float) -> None:
    """All that is in front of the ground, in the order of play."""
    world = game.world
    toys.draw_toys(canvas, world, origin, OVERVIEW_CLOCK)
    props.draw_platforms(canvas, world, game.level.platforms, origin, 0, dot=props.DOT / min(1, zoom))
    bosses.draw_bosses(canvas, world, origin, 0, 0)
    seen = canvas.bounds.grown(3 * TILE, 5 * TILE)
    for enemy in world.enemies:
        foot = props.on_canvas(origin, enemy.x, enemy.y)
        if seen.contains(foot):
            enemies.draw_enemy(canvas, enemy, foot, 0, origin)
    unicorn = game.leader.unicorn
    figures.draw_unicorn(canvas, unicorn, props.on_canvas(origin, *unicorn.foot), 0)
    toys.draw_toys_in_front(canvas, world, origin, OVERVIEW_CLOCK, 0)
