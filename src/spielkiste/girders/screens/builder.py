"""The player's hand: the target under the pointer, the chosen socket, and the preview of a girder."""

import math
from itertools import product

from spielkiste.geometry import BOTTOM, CENTRE, TOP_LEFT, Point, Rect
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
from spielkiste.shell.theme import CREAM, GOLD, INK, SMOKED, WHITE
from spielkiste.shell.widgets.layout import GAP, columns, inset
from spielkiste.shell.widgets.neighbours import nearest_toward

NEAR_MISS = 10  # pixels
COVERED = 1.3  # in fingertips; a finger hides so much of the screen
TAG_ICON = Need("resource", 0.6)
NEEDS = [TAG_ICON, Need("pointer")]


class Builder:
    """A target is a socket, or the home of a sleeping Mini; the two never share a cell."""

    def __init__(self, is_plain: bool = False) -> None:
        self._is_plain = is_plain  # without tags of words and costs, and without a second hand
        self.target: Cell | None = None
        self.selected: Cell | None = None
        self.finger: Point | None = None  # while one is down on a target, or drags a girder

    def lift_finger(self) -> None:
        self.finger = None
        self.target = None

    def targets(self, game: Game, view: View) -> dict[Cell, Rect]:
        return self._sleepers(game, view) | {socket: view.rect(socket) for socket in sorted(game.level.sockets)}

    def point_at(
        self, at: Point, game: Game, view: View, near_miss: float = NEAR_MISS, sockets_only: bool = False
    ) -> None:
        """A near miss counts, for small hands and small tiles."""
        self.target = None
        if not view.area.contains(at):
            return
        places = {} if sockets_only else self._sleepers(game, view)
        column, row = view.cell_at(at)
        tiles = math.ceil(near_miss / view.tile)
        for cell in product(range(column - tiles, column + tiles + 1), range(row - tiles, row + tiles + 1)):
            if cell in game.level.sockets:
                places[cell] = view.rect(cell)
        near = [cell for cell, rect in places.items() if inset(rect, -near_miss).contains(at)]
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
        target = self._place_of_target(game, board.view)
        self._draw_frames(canvas, board.view, target)
        if self.selected and self.target == self.selected:
            self._draw_refund(canvas, board.view, game, self.selected, _("Click again to clear"))
        else:
            self._draw_girder_to_come(canvas, board, game, pointer)
        if target and pointer is None and not self._is_plain:
            canvas.picture("pointer", target.centre_x + 4, target.centre_y + 4, TOP_LEFT)

    def draw_for_finger(self, canvas: Canvas, board: Board, game: Game, fingertip: float) -> None:
        """All is kept clear of the finger. When that is up, only the chosen socket is marked."""
        view = board.view
        side = COVERED * fingertip
        target = None
        hand = None
        if self.finger:
            x, y = self.finger
            hand = Rect.between(x - side / 2, y - side / 2, x + side / 2, view.area.bottom)
            if place := self._place_of_target(game, view):
                target = Rect.at(place.centre, (max(side, view.tile), max(side, view.tile)), CENTRE)
        self._draw_frames(canvas, view, target)
        if self.selected and self.finger is None:
            self._draw_refund(canvas, view, game, self.selected, _("Tap again to clear"))
        elif self.target != self.selected:
            self._draw_girder_to_come(canvas, board, game, self.finger, hand)

    def _draw_frames(self, canvas: Canvas, view: View, target: Rect | None) -> None:
        if self.selected:
            canvas.frame(view.rect(self.selected).grown(8, 8), GOLD, 10, 5)
        if target:
            canvas.frame(target.grown(13, 13), INK, 12, 6.5)  # for the bright rooms
            canvas.frame(target.grown(10, 10), WHITE, 11, 3.5)

    def _draw_refund(self, canvas: Canvas, view: View, game: Game, socket: Cell, label: str) -> None:
        refund = sum(girder.cost for girder in game.girders_at(socket))
        if refund and not self._is_plain:
            draw_tag(canvas, view.area, view.point(*top_centre(socket)), label, CREAM, f"+{refund}")

    def _draw_girder_to_come(
        self, canvas: Canvas, board: Board, game: Game, pointer: Point | None, hand: Rect | None = None
    ) -> None:
        first = self.selected
        second = self.target
        if first is None:
            return
        view = board.view
        start = view.point(*top_centre(first))
        if second is None or second not in game.level.sockets:
            if pointer:
                canvas.dots(start, pointer, CREAM, 2.5)
            return
        end = view.point(*top_centre(second))
        girder = girder_between(first, second)
        refusal = game.refusal(Build(first, second))
        label, colour = _label_and_colour(girder.slope, refusal)
        if refusal is None:
            board.draw_girder(canvas, girder, alpha=0.6)
        canvas.dots(start, end, colour)
        if self._is_plain:
            return
        cost = str(girder.cost) if refusal in (None, Refusal.TOO_DEAR) else ""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        draw_tag(canvas, view.area, middle, label, colour, cost, hand)


def _label_and_colour(slope: Slope, refusal: Refusal | None) -> tuple[str, str]:
    """For the preview of a girder: what it would be, or why it cannot be built."""
    if refusal:
        reasons = {Refusal.TOO_DEAR: _("Too costly"), Refusal.TOO_CLOSE: _("Too close")}
        return reasons.get(refusal, _("Already built")), RED
    kinds = {Slope.FLAT: (_("Bridge"), GREEN), Slope.RAMP: (_("Ramp"), GREEN), Slope.STEEP: (_("Wall"), AMBER)}
    return kinds[slope]


def clear_of(hand: Rect, box: Rect, area: Rect) -> Rect:
    """The box, moved above the hand, or beside it where there is no room above."""
    if not box.overlaps(hand):
        return box
    if hand.top - box.height >= area.top:
        return box.moved(0, hand.top - box.bottom)
    if hand.centre_x > area.centre_x:
        return box.moved(hand.left - box.right, 0)
    return box.moved(hand.right - box.left, 0)


def draw_tag(
    canvas: Canvas, area: Rect, above: Point, label: str, colour: str, resources: str = "", hand: Rect | None = None
) -> None:
    style = STRONG.coloured(colour)
    words_width = text.width_of(label, style) + 1
    icon_width = 40 if resources else 0
    figure_width = text.width_of(resources, style) + 1
    widths = words_width, icon_width, figure_width
    box = Rect.at((above[0], above[1] - 20), (sum(widths) + 2 * GAP, 38), BOTTOM)
    box = box.kept_inside(area)
    if hand:
        box = clear_of(hand, box, area)
    canvas.plate(box, SMOKED)
    words, icon, figure = columns(inset(box, GAP, 0), *widths)
    canvas.label(label, words, style)
    if resources:
        canvas.picture(TAG_ICON.name, icon.centre_x, icon.centre_y - 3, zoom=TAG_ICON.zoom)
        canvas.label(resources, figure, style)
