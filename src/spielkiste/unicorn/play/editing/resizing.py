"""The hand pulls a level's edges out, or pushes them in."""

from math import ceil, floor

from spielkiste.unicorn.play.editing.changes import Growth, cut, grown
from spielkiste.unicorn.play.editing.draft import Draft, Page
from spielkiste.unicorn.play.editing.faults import size_fault
from spielkiste.unicorn.play.editing.strokes import Stroke
from spielkiste.unicorn.play.tiled.limits import HIGHEST, WIDEST
from spielkiste.unicorn.play.tiled.parts import foot_of, objects_of, points_of
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.terrain import Area, Cell, Point

MARGIN = Growth(left=1, top=4, right=1, bottom=1)  # that an edge keeps from every part's points
_OUTWARD = {"left": (-1, 0), "top": (0, -1), "right": (1, 0), "bottom": (0, 1)}


def rims_of(level: Level, thickness: float = 1) -> dict[str, Area]:
    """The strips just outside it, by which its edges are taken."""
    width, height = level.width, level.height
    return {
        "left": Area(-thickness, 0, 0, height),
        "top": Area(0, -thickness, width, 0),
        "right": Area(width, 0, width + thickness, height),
        "bottom": Area(0, height, width, height + thickness),
    }


def edge_at(level: Level, spot: Point, reach: float) -> str | None:
    return next((edge for edge, rim in rims_of(level, max(1, reach)).items() if rim.holds(*spot)), None)


def spare_tiles(level: Level) -> Growth:
    """How far each edge can come in. Ground may be cut off, but no part."""
    points = [*map(foot_of, level.things), *(point for each in objects_of(level) for point in points_of(each))]
    xs, ys = zip(*points, strict=True)
    free = floor(min(xs)), floor(min(ys)), level.width - ceil(max(xs)), level.height - ceil(max(ys))
    return Growth(*(max(0, tiles - margin) for tiles, margin in zip(free, MARGIN, strict=True)))


class Resizing(Stroke):
    def __init__(self, draft: Draft, spot: Point, edge: str) -> None:
        super().__init__(draft, spot)
        self._edge = edge
        self._spare: int = getattr(spare_tiles(draft.level), edge)

    def reach(self, cell: Cell) -> None:
        level = self.before.level
        right, down = _OUTWARD[self._edge]
        outward = (cell[0] - self.first[0]) * right + (cell[1] - self.first[1]) * down
        room = WIDEST - level.width if right else HIGHEST - level.height
        if outward > room:
            self.fault = size_fault()
        tiles = max(-self._spare, min(outward, room))
        growth = Growth(**{self._edge: abs(tiles)})
        if tiles >= 0:
            self.draft.page = Page(grown(level, growth), self.before.on_sheet((-growth.left, -growth.top)))
        else:
            self.draft.page = Page(cut(level, growth), self.before.on_sheet((growth.left, growth.top)))
