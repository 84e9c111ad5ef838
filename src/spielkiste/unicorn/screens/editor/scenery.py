"""Draws the level that is being made, in the finished art and at any zoom. Nothing in it moves."""

from spielkiste.geometry import Rect
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.screens import bosses, enemies, figures, props, toys
from spielkiste.unicorn.screens.distance import Distance, climb_of
from spielkiste.unicorn.screens.editor.view import SheetView
from spielkiste.unicorn.screens.landscape import Landscape


class Scenery:
    def __init__(self, level: Level) -> None:
        self._show(level)

    def _show(self, level: Level) -> None:
        self._game = Game(level)
        self._landscape = Landscape(level)
        self._distance = Distance(level)

    def needs(self, art: Art, canvas: Canvas, level: Level, zoom: float) -> list[Need]:
        return Distance(level).needs(canvas) + art.needs(f"{level.theme}-ground", zoom=zoom)

    def draw(self, canvas: Canvas, level: Level, view: SheetView, is_changing: bool) -> None:
        """While a stroke `is_changing` the level, what takes long to work out may lag behind."""
        if level is not self._game.level:
            self._show(level)
        self._distance.draw(canvas, view.point(0, 0)[0], climb_of(level, level.height - view.seen.bottom))
        zoomed = Canvas(canvas.graphics, canvas.painter, canvas.scale * view.zoom)
        zoomed.art = canvas.art
        corners = (view.area.top_left, view.area.bottom_right, view.level_origin)
        top_left, bottom_right, origin = (zoomed.to_logical(canvas.to_pixels(*point)) for point in corners)
        zoomed.bounds = Rect.between(*top_left, *bottom_right)
        game = self._game
        self._landscape.draw_decoration(zoomed, origin)
        props.draw_things(zoomed, game, origin, 0, {})
        self._landscape.draw_ground(zoomed, origin, 0)
        toys.draw_toys(zoomed, game.world, origin, toys.OVERVIEW_CLOCK)
        props.draw_platforms(zoomed, game.world, level.platforms, origin, 0)
        bosses.draw_bosses(zoomed, game.world, origin, 0, 0)
        toys.draw_reaches(zoomed, level, origin)
        for enemy in game.world.enemies:
            enemies.draw_enemy(zoomed, enemy, props.on_canvas(origin, enemy.x, enemy.y), 0, origin)
        unicorn = game.leader.unicorn
        figures.draw_unicorn(zoomed, unicorn, props.on_canvas(origin, *unicorn.foot), 0)
