"""The player's hand: the target under the pointer, the chosen socket, and the preview of a girder."""

import math
from itertools import product

from spielkiste.geometry import BOTTOM, TOP_LEFT, Point, Rect
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.girder import Slope, girder_between
from spielkiste.girders.rules.level import Cell, top_centre
from spielkiste.girders.rules.moves import Build, Clear, Move, Refusal, Wake
from spielkiste.girders.rules.tuning import TILE
from spielkiste.girders.rules.walker import State
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import AMBER, GREEN, RED
from spielkiste.girders.screens.view import View
from spielkiste.locale import _
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import STRONG
from spielkiste.shell.theme import CREAM, GOLD, SMOKED, WHITE
from spielkiste.shell.widgets.layout import GAP, columns, inset
from spielkiste.shell.widgets.neighbours import nearest_toward

NEAR_MISS = 10  # pixels
TAG_ICON = Need("resource", 0.6)
NEEDS = [TAG_ICON, Need("pointer")]


class Builder:
    """A target is a socket, or the home of a sleeping Mini; the two never share a cell."""

    def __init__(self) -> None:
        self.target: Cell | None = None
        self.selected: Cell | None = None

    def targets(self, game: Game, view: View) -> dict[Cell, Rect]:
        return self._sleepers(game, view) | {socket: view.rect(socket) for socket in sorted(game.level.sockets)}

    def point_at(self, at: Point, game: Game, view: View) -> None:
        """A near miss counts, for small hands and small tiles."""
        self.target = None
        if not view.area.contains(at):
            return
        places = self._sleepers(game, view)
        column, row = view.cell_at(at)
        for cell in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            if cell in game.level.sockets:
                places[cell] = view.rect(cell)
        near = [cell for cell, rect in places.items() if inset(rect, -NEAR_MISS).contains(at)]
        if near:
            self.target = min(near, key=lambda cell: math.dist(places[cell].centre, at))

    def _sleepers(self, game: Game, view: View) -> dict[Cell, Rect]:
        return {
            walker.home: Rect.at(view.point(walker.x - TILE / 2, walker.y - TILE), (view.tile, view.tile))
            for walker in game.walkers
            if walker.state is State.ASLEEP
        }

    def _place_of_target(self, game: Game, view: View) -> Rect | None:
        if self.target is None:
            return None
        if self.target in game.level.sockets:
            return view.rect(self.target)
        return self._sleepers(game, view).get(self.target)

    def point_at_first(self, game: Game, view: View) -> None:
        """Puts the hand on the chosen socket, or else on the first target that there is."""
        targets = self.targets(game, view)
        self.target = self.selected or next(iter(targets), None)
        if self.target in targets:
            view.reveal(targets[self.target].centre)

    def step_toward(self, direction: tuple[int, int], game: Game, view: View) -> None:
        if self.target is None:
            self.point_at_first(game, view)
            return
        targets = self.targets(game, view)
        start = targets.get(self.target) or view.rect(self.target)
        index = nearest_toward(start, list(targets.values()), direction)
        if index is not None:
            self.target = list(targets)[index]
        if self.target in targets:
            view.reveal(targets[self.target].centre)

    def leave_empty_bed(self, game: Game) -> None:
        """When the Mini under the hand is awake or gone, the hand goes to the nearest socket, not out of sight."""
        target = self.target
        if target and target not in game.level.sockets and game.refusal(Wake(target)):
            self.target = min(sorted(game.level.sockets), key=lambda socket: math.dist(socket, target), default=None)

    def choose(self, game: Game) -> Move | None:
        """What a click on the target does. The first of two sockets is only remembered."""
        target = self.target
        first = self.selected
        self.selected = None
        if target is None:
            return None
        if target not in game.level.sockets:
            return Wake(target)
        if first is None:
            self.selected = target
            return None
        return Clear(first) if first == target else Build(first, target)

    def draw_glow(self, canvas: Canvas, board: Board, game: Game) -> None:
        if first := self.selected:
            for socket in game.level.sockets.intersection(board.view.visible_cells()):
                if game.refusal(Build(first, socket)) is None:
                    rect = board.view.rect(socket)
                    canvas.picture("glow", *rect.centre, zoom=board.view.zoom)
                    canvas.frame(rect.grown(4, 4), GREEN, 8, 3)

    def draw(self, canvas: Canvas, board: Board, game: Game, pointer: Point | None) -> None:
        """`pointer` is None while keys or a gamepad are in use."""
        view = board.view
        target = self._place_of_target(game, view)
        if self.selected:
            canvas.frame(view.rect(self.selected).grown(8, 8), GOLD, 10, 5)
        if target:
            canvas.frame(target.grown(10, 10), WHITE, 11, 3.5)
        if self.selected and target and self.target in game.level.sockets:
            self._draw_preview(canvas, board, game, self.selected, self.target)
        elif self.selected and pointer:
            canvas.dots(view.point(*top_centre(self.selected)), pointer, CREAM, 2.5)
        if target and pointer is None:
            canvas.picture("pointer", target.centre_x + 4, target.centre_y + 4, TOP_LEFT)

    def _draw_preview(self, canvas: Canvas, board: Board, game: Game, first: Cell, second: Cell) -> None:
        view = board.view
        start = view.point(*top_centre(first))
        end = view.point(*top_centre(second))
        if first == second:
            if refund := sum(girder.cost for girder in game.girders_at(first)):
                draw_tag(canvas, view.area, start, _("Click again to clear"), CREAM, f"+{refund}")
            return
        girder = girder_between(first, second)
        refusal = game.refusal(Build(first, second))
        label, colour = _label_and_colour(girder.slope, refusal)
        if refusal is None:
            board.draw_girder(canvas, girder, alpha=0.6)
        canvas.dots(start, end, colour)
        cost = str(girder.cost) if refusal in (None, Refusal.TOO_DEAR) else ""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        draw_tag(canvas, view.area, middle, label, colour, cost)


def _label_and_colour(slope: Slope, refusal: Refusal | None) -> tuple[str, str]:
    """For the preview of a girder: what it would be, or why it cannot be built."""
    if refusal:
        reasons = {Refusal.TOO_DEAR: _("Too costly"), Refusal.TOO_CLOSE: _("Too close")}
        return reasons.get(refusal, _("Already built")), RED
    kinds = {Slope.FLAT: (_("Bridge"), GREEN), Slope.RAMP: (_("Ramp"), GREEN), Slope.STEEP: (_("Wall"), AMBER)}
    return kinds[slope]


def draw_tag(canvas: Canvas, area: Rect, above: Point, label: str, colour: str, resources: str = "") -> None:
    style = STRONG.coloured(colour)
    words_width = text.width_of(label, style) + 1
    icon_width = 40 if resources else 0
    figure_width = text.width_of(resources, style) + 1
    widths = words_width, icon_width, figure_width
    box = Rect.at((above[0], above[1] - 20), (sum(widths) + 2 * GAP, 38), BOTTOM)
    box = box.kept_inside(area)
    canvas.plate(box, SMOKED)
    words, icon, figure = columns(inset(box, GAP, 0), *widths)
    canvas.label(label, words, style)
    if resources:
        canvas.picture(TAG_ICON.name, icon.centre_x, icon.centre_y - 3, zoom=TAG_ICON.zoom)
        canvas.label(resources, figure, style)
