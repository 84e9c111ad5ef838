"""A level that is meant to be won through its ideas. Only the solver can say whether it is."""

import random
from collections.abc import Generator
from itertools import product
from typing import NamedTuple

from spielkiste.girders.play.puzzles.drawing import Drawing, height_of, moved, width_of
from spielkiste.girders.play.puzzles.grades import Grade
from spielkiste.girders.play.puzzles.ideas.idea import Idea
from spielkiste.girders.play.puzzles.layout import laid_out
from spielkiste.girders.play.puzzles.route import Route, route_for
from spielkiste.girders.play.puzzles.scene import PRIZE, TILES_BY_MARK
from spielkiste.girders.play.puzzles.shapes import SHAPES, Frame, Shape
from spielkiste.girders.play.solver.limits import Skill
from spielkiste.girders.rules.girder import girder_between
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.tuning import START_RESOURCES

# The most columns and rows, tried in turn in each shape. The smaller a level, the larger its tiles.
SIZES = ((25, 11), (27, 12), (29, 13), (29, 14))
LAST_SIZES = ((31, 14), (31, 15), (33, 16))  # once every shape has had the others
MOST_TO_COMPARE = 4
STOREY = 3  # rows, at least
LEFT_BEHIND = {"s": Tile.WALL, "o": Tile.WALL, Tile.CANNON: Tile.WALL}  # by any other thing, air is


class Draft(NamedTuple):
    level: Level
    shape: str
    ideas: tuple[Idea, ...]
    girders: int  # the most that it is meant to take
    way: Drawing  # all that is drawn, without the scenery
    scenes: list[Drawing]  # those of its ideas
    things: dict[str, dict[Cell, Tile]]  # by the idea's id: what stands there once its thing is taken away

    @property
    def stray_sockets(self) -> int:
        return len([socket for socket in self.level.sockets if self.reaches_an_idea(socket)])

    def reaches_an_idea(self, socket: Cell) -> bool:
        """True if a girder can lead from it to an idea's scene on another storey, which often opens a way round."""
        return any(
            abs(cell[1] - socket[1]) >= STOREY and girder_between(socket, cell).cost <= START_RESOURCES
            for scene in self.scenes
            if socket not in scene
            for cell in self.level.sockets.intersection(scene)
        )

    def without_the_thing_of(self, idea: Idea) -> Level:
        return self.level.with_tiles(self.things[idea.id])


def drafted(dice: random.Random, ideas: tuple[Idea, ...], grade: Grade) -> Generator[None, None, Draft | None]:
    """None if the scenes fit into no shape."""
    shapes = [shape for shape in SHAPES if not (shape.girders and any(idea.is_busy for idea in ideas))]
    shapes.sort(key=lambda shape: dice.random() / shape.eagerness)
    drafts = []
    for shape, size in [*product(shapes, SIZES), *product(shapes, LAST_SIZES)]:
        route = route_for(dice, ideas, grade, shape.girders)
        if draft := _in_shape(dice, route, shape, *size):
            drafts.append(draft)
            if draft.stray_sockets == 0 or len(drafts) == MOST_TO_COMPARE:
                break
        yield
    return min(drafts, key=lambda draft: draft.stray_sockets, default=None)


def _in_shape(dice: random.Random, route: Route, shape: Shape, most_width: int, most_height: int) -> Draft | None:
    layout = laid_out(dice, route, shape.turn, dice.choice(shape.turns), most_width)
    if layout is None:
        return None
    margins = shape.margins
    sides = _margins(dice, margins.sides, margins.sides[:2], most_width - width_of(layout.whole))
    ends = _margins(dice, margins.above, margins.below, most_height - height_of(layout.whole))
    if sides is None or ends is None:
        return None
    left, right = sides
    top, bottom = ends
    width = left + width_of(layout.whole) + right
    height = top + height_of(layout.whole) + bottom
    way = moved(layout.whole, left, top)
    filled = shape.filled(dice, Frame(way, width, height))
    tiles = _tiles_by_letter(route.prize)
    letters = {cell: tiles.get(letter, letter) for cell, letter in filled.items()}
    rows = ["".join(letters[column, row] for column in range(width)) for row in range(height)]
    placed = zip(route.stops, layout.parts, strict=True)
    scenes = {stop.idea: moved(part, left, top) for stop, part in placed if stop.idea}
    things = {idea.id: _taken_away(idea, scene, filled) for idea, scene in scenes.items()}
    girders = shape.girders + sum(stop.scene.girders for stop in route.stops)
    return Draft(Level(tuple(rows)), shape.name, route.ideas, girders, way, list(scenes.values()), things)


def _margins(dice: random.Random, before: tuple[int, ...], after: tuple[int, ...], room: int) -> tuple[int, int] | None:
    fitting = [pair for pair in product(before, after) if sum(pair) <= room]
    return dice.choice(fitting) if fitting else None


def _tiles_by_letter(prize: Tile | None) -> dict[str, Tile]:
    tiles = {**TILES_BY_MARK, PRIZE: prize or Tile.COIN}
    if prize is Tile.KEY:
        tiles[Tile.DOOR] = Tile.LOCKED_DOOR
    return tiles


def _taken_away(idea: Idea, scene: Drawing, whole: Drawing) -> dict[Cell, Tile]:
    if isinstance(idea.thing, Skill):
        return {}
    cells = [cell for cell, letter in scene.items() if letter == idea.thing]
    if not cells:  # it is the prize of an earlier scene
        cells = [cell for cell, letter in whole.items() if letter == PRIZE]
    return dict.fromkeys(cells, LEFT_BEHIND.get(idea.thing, Tile.EMPTY))
