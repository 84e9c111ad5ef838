"""Draws a level and a game on it."""

import math
from collections.abc import Mapping

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point, Rect, Vector
from spielkiste.girders.play.figures import Figure, Part
from spielkiste.girders.rules import bullets
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Girder, Slope
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.tiles import SOLID, TILES, Tile
from spielkiste.girders.rules.tuning import BULLET_SPEED, CANNON_PERIOD, TILE
from spielkiste.girders.rules.walker import Kind, State, Walker
from spielkiste.girders.screens.look import AMBER
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.girders.screens.view import FULL_TILE, View
from spielkiste.shell.cheers import toy_picture
from spielkiste.shell.drawing.art import Art, Need
from spielkiste.shell.drawing.canvas import Canvas

_SPRITES = ("bullet", "bolt", "glow", "spark", "puff", "gear", "spring", "snooze", "lost", "socket-open")
_TRUSS_DEPTH = 14
_WALL_VARIANTS = (0, 0, 1, 0, 2)  # mostly the plain one
_PAPER_BY_LOOK = {"nursery": "#e9f6fb"}  # these rooms are in daylight
_FLAP_SWING = 0.76  # the share of a socket's height that its front uncovers
_PIT = "#fff6e6"
_HAT_ZOOM = 0.3
HAT_HEIGHT = 55  # of its middle, above a standing Mini's feet
_BOUNCE_TICKS = 12
_TICKS_PER_BOUNCE_FRAME = 4


class Board:
    """`look` is the start of the names of its wall pictures, such as "roof". A `figure` takes the walls' place."""

    def __init__(self, view: View, look: str, figure: Figure | None = None) -> None:
        self.view = view
        self.look = look
        self.figure = figure
        self.hat: str | None = None  # a toy that the Minis wear

    @property
    def inside(self) -> Rect:
        """The level without its border."""
        view = self.view
        return Rect.at(view.origin, (view.level.width * view.tile, view.level.height * view.tile))

    @property
    def _parts_at_rest(self) -> list[Part]:
        if self.figure is None:
            return []
        return [part for part in self.figure.parts if self.figure.is_seen_at_rest(part)]

    def needs(self, art: Art) -> list[Need]:
        moving = [look.animation for look in LOOKS.values() if look.animation]
        others = art.needs(f"{self.look}-wall", f"{self.look}-border", *moving, *_SPRITES, zoom=self.view.zoom)
        tiles = [Need(look.picture, self.view.zoom) for look in LOOKS.values()]
        parts = [Need(part.picture, self.view.zoom) for part in self._parts_at_rest]
        hats = [Need(toy_picture(self.hat), _HAT_ZOOM * self.view.zoom)] if self.hat else []
        return [*tiles, *others, *parts, *hats, *art.needs("truss", zoom=2 * self.view.zoom)]

    def needs_unplayed(self, art: Art) -> list[Need]:
        zoom = self.view.zoom
        tiles = [Need(LOOKS[tile].picture, zoom) for tile in LOOKS if self.view.level.cells(tile)]
        walls = art.needs(f"{self.look}-wall", f"{self.look}-border", zoom=zoom)
        parts = [Need(part.picture, zoom) for part in self._parts_at_rest]
        return [*tiles, *walls, *parts, Need("trampoline-sunk-0", zoom)]

    def draw_room(self, canvas: Canvas) -> None:
        """The border, and a veil over the backdrop, or a lamp or the moon could pass for a thing to collect."""
        if paper := _PAPER_BY_LOOK.get(self.look):
            canvas.fill(self.view.frame, paper, alpha=0.6)
        else:
            canvas.fill(self.view.frame, "#1d1226", alpha=0.35)
        for cell in self.view.visible_cells():
            if not self.view.level.contains(cell):
                self.draw_tile(canvas, f"{self.look}-border", cell)

    def draw_scenery(self, canvas: Canvas) -> None:
        """All that never changes during a game."""
        self.draw_room(canvas)
        with canvas.clipped(self.inside):
            for part in self._parts_at_rest:
                self.draw_placed(canvas, part.picture, part.pivot)
        for cell in self.view.visible_cells():
            tile = self.view.level.tiles.get(cell)
            if tile is Tile.WALL:
                if self.figure is None:
                    self._draw_wall(canvas, cell)
            elif tile is Tile.TRAMPOLINE and self.figure:
                self.draw_pit(canvas, cell)
            elif tile and LOOKS[tile].fixed:
                self.draw_tile(canvas, LOOKS[tile].picture, cell)

    def _draw_wall(self, canvas: Canvas, cell: Cell) -> None:
        column, row = cell
        scattered = column * 7 + row * row * 3 + column * row
        variant = _WALL_VARIANTS[scattered % len(_WALL_VARIANTS)]
        self.draw_tile(canvas, f"{self.look}-wall-{variant}", cell)
        if row and self.view.level.tiles.get((column, row - 1)) not in (Tile.WALL, Tile.SOCKET):
            self.draw_tile(canvas, f"{self.look}-wall-top", cell)

    def draw_pit(self, canvas: Canvas, trampoline: Cell, alpha: float = 1) -> None:
        """A figure has no gap where a trampoline stands, so this makes one."""
        canvas.fill(self.view.rect(trampoline), _PIT, alpha=alpha)

    def draw_unplayed(self, canvas: Canvas) -> None:
        """The level as its file has it, for thumbnails and the editor."""
        if paper := _PAPER_BY_LOOK.get(self.look):
            canvas.fill(self.view.frame, paper)  # a thumbnail has no backdrop
        self.draw_scenery(canvas)
        for cell in self.view.visible_cells():
            tile = self.view.level.tiles.get(cell)
            if tile and not LOOKS[tile].fixed:
                self.draw_tile(canvas, self.picture_at_rest(cell), cell)

    def picture_at_rest(self, cell: Cell) -> str:
        tile = self.view.level.tiles[cell]
        return f"{self._trampoline(cell)}-0" if tile is Tile.TRAMPOLINE else LOOKS[tile].picture

    def draw_placed(self, canvas: Canvas, picture: str, centre: Point, angle: float = 0, size: float = 1) -> None:
        """`centre` is in the level's pixels."""
        canvas.picture(picture, *self.on_screen(centre), zoom=self.view.zoom, angle=angle, stretch=(size, size))

    def on_screen(self, level_pixel: Point) -> Point:
        left, top = self.view.origin
        x, y = level_pixel
        return left + x * self.view.zoom, top + y * self.view.zoom

    def draw_tile(self, canvas: Canvas, picture: str, cell: Cell, alpha: float = 1) -> None:
        canvas.picture(picture, *self.view.rect(cell).top_left, TOP_LEFT, zoom=self.view.zoom, alpha=alpha)

    def draw_things(self, canvas: Canvas, game: Game, clock: float, bounced: Mapping[Cell, int]) -> None:
        """`bounced` gives the ticks since a trampoline last fired."""
        cells = list(game.things)
        if self.view.scrolls:
            cells = [cell for cell in self.view.visible_cells() if cell in game.things]
        for cell in cells:
            thing = game.things[cell]
            x, y = self.view.rect(cell).centre
            if TILES[thing].gift:
                picture = canvas.art.frame("coin", clock / 6 + cell[0]) if thing is Tile.COIN else LOOKS[thing].picture
                canvas.picture(
                    picture, x, y + 2 * self.view.zoom * (math.sin(clock / 14 + cell[0]) - 1), zoom=self.view.zoom
                )
            elif thing is Tile.TRAMPOLINE:
                ticks = bounced.get(cell, _BOUNCE_TICKS)
                frame = 1 + ticks // _TICKS_PER_BOUNCE_FRAME if ticks < _BOUNCE_TICKS else 0
                self.draw_tile(canvas, f"{self._trampoline(cell)}-{frame}", cell)
            elif thing is Tile.LOCKED_DOOR and cell not in game.terrain.locked:
                self.draw_tile(canvas, LOOKS[Tile.DOOR].picture, cell)
            elif not LOOKS[thing].fixed:
                self.draw_tile(canvas, LOOKS[thing].picture, cell)
        for cannon in game.level.cannons:
            self._draw_fuse(canvas, cannon, game.tick)

    def _trampoline(self, cell: Cell) -> str:
        beside = (self.view.level.tiles.get((cell[0] + side, cell[1])) for side in (-1, 1))
        return "trampoline-sunk" if all(tile in (*SOLID, Tile.TRAMPOLINE) for tile in beside) else "trampoline"

    def _draw_fuse(self, canvas: Canvas, cannon: Cell, tick: int) -> None:
        """A ring on the muzzle that fires next shows how long there is to go."""
        rect = self.view.rect(cannon)
        if rect.overlaps(self.view.area):
            x = rect.centre_x + bullets.next_shot_facing(tick) * rect.width * 0.32
            canvas.gauge(
                x, rect.centre_y, AMBER, rect.width * 0.13, tick % CANNON_PERIOD / CANNON_PERIOD, 3 * self.view.zoom
            )

    def draw_open_socket(self, canvas: Canvas, socket: Cell, share: float, is_calm: bool) -> None:
        """Its front swings up like a flap, or fades for a player who wants less motion."""
        if is_calm:
            self.draw_tile(canvas, "socket-open", socket, alpha=share)
            return
        self.draw_tile(canvas, "socket-open", socket)
        corner = self.view.rect(socket).top_left
        height = 1 - _FLAP_SWING * share
        canvas.picture(LOOKS[Tile.SOCKET].picture, *corner, TOP_LEFT, zoom=self.view.zoom, stretch=(1, height))

    def draw_girder(self, canvas: Canvas, girder: Girder, alpha: float = 1, grown: float = 1) -> None:
        start = Vector(*self.view.point(girder.left, girder.left_y))
        end = Vector(*self.view.point(girder.right, girder.right_y))
        count = max(1, round((end - start).length / self.view.tile))
        stride = (end - start) / count
        steep = girder.slope is Slope.STEEP
        # Walkers tread on the line itself, so the truss hangs below it.
        sag = Vector() if steep else Vector(-stride.y, stride.x) / stride.length * _TRUSS_DEPTH / 2 * self.view.zoom
        truss = Need("truss-steep" if steep else "truss", 2 * self.view.zoom)
        near = self.view.area.grown(100, 100)
        for index in range(count):
            centre = start + sag + stride * (index + 0.5)
            from_the_nearer_end = min(index, count - 1 - index)  # a new girder grows from both ends
            if from_the_nearer_end <= grown * count / 2 and near.contains(centre.point):
                canvas.beam(truss, centre.point, stride.length, stride.angle, alpha)
        for joint in (start, end):
            canvas.picture("bolt", joint.x, joint.y + 7 * self.view.zoom, zoom=self.view.zoom, alpha=alpha)

    def draw_walker(self, canvas: Canvas, walker: Walker, foot: Point, clock: float, squash: float = 0) -> None:
        x, y = foot
        zoom = self.view.zoom
        kind = "starmini" if walker.has_star else "mini"
        if walker.kind is Kind.FIRE:
            picture = canvas.art.frame("fire-walk", clock / 4 + walker.home[0])
        elif walker.airborne and walker.state is not State.ASLEEP:
            picture = canvas.art.frame(f"{kind}-air", clock / 4)
        elif walker.state is State.ASLEEP:
            picture = canvas.art.frame(f"{kind}-sleep", clock / 20 + walker.home[0])
            drift = (clock / 90 + walker.home[0] / 3) % 1
            canvas.picture(
                "snooze", x + (14 + 10 * drift) * zoom, y - (46 + 20 * drift) * zoom, zoom=zoom, alpha=1 - drift**3
            )
        else:
            picture = canvas.art.frame(f"{kind}-walk", clock / 2 + walker.home[0])
        canvas.picture(picture, x, y, BOTTOM, zoom=zoom, flip=walker.facing < 0, stretch=(1, 1 - 0.25 * squash))
        if walker.kind is Kind.MINI:
            self._draw_hat_on(canvas, walker, foot, squash)
        if walker.has_key:
            height = 82 if self.hat else 58
            canvas.picture("key", x, y - height * zoom, zoom=zoom, stretch=(0.7, 0.7))

    def _draw_hat_on(self, canvas: Canvas, mini: Walker, foot: Point, squash: float) -> None:
        x, y = foot
        zoom = self.view.zoom
        if mini.state is State.ASLEEP:  # it sits, and its head has sunk forward
            self.draw_hat(canvas, (x + 8 * mini.facing * zoom, y - (HAT_HEIGHT - 7) * zoom), angle=14 * mini.facing)
        else:
            self.draw_hat(canvas, (x + mini.facing * zoom, y - HAT_HEIGHT * (1 - 0.25 * squash) * zoom))

    def draw_hat(self, canvas: Canvas, middle: Point, angle: float = 0, size: float = 1) -> None:
        if self.hat:
            zoom = _HAT_ZOOM * self.view.zoom
            canvas.picture(toy_picture(self.hat), *middle, zoom=zoom, angle=angle, stretch=(size, size))

    def draw_loss(self, canvas: Canvas, mini: Walker) -> None:
        """Marks where a Mini was lost, for a player who was watching another."""
        x, y = self.view.point(mini.x, mini.y - TILE / 2)
        canvas.picture("lost-mark", x, y, zoom=self.view.zoom)

    def draw_bullets(self, canvas: Canvas, game: Game, behind: float) -> None:
        """`behind` is the part of the last tick that is not to be shown yet."""
        for bullet in game.bullets:
            x, y = self.view.point(bullet.x - bullet.facing * BULLET_SPEED * behind, bullet.y)
            canvas.picture("bullet", x, y, zoom=self.view.zoom, flip=bullet.facing < 0)


def to_level_pixels(x: int, y: int) -> Point:
    return x * FULL_TILE / TILE, y * FULL_TILE / TILE
