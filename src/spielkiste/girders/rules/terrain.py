"""What walkers stand on and bump into. A terrain never changes; building gives a new one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from spielkiste.girders.rules.girder import Girder, Slope
from spielkiste.girders.rules.level import Cell, Level
from spielkiste.girders.rules.tiles import DOORS, SOLID, Tile
from spielkiste.girders.rules.tuning import TILE


@dataclass(frozen=True, slots=True)
class Terrain:
    level: Level
    solid: frozenset[Cell]
    solid_for_fire: frozenset[Cell]
    locked: frozenset[Cell]
    girders: tuple[Girder, ...] = ()
    _by_column: dict[int, list[Girder]] = field(default_factory=dict)
    _slopes_by_column: dict[int, list[Girder]] = field(default_factory=dict)
    # What `plain_floor` has found out about this terrain so far, by column and height.
    known_plain_floor: dict[tuple[int, int], tuple[int, int]] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, level: Level) -> "Terrain":
        solid = frozenset([*level.cells(*SOLID), *level.border()])
        solid_for_fire = solid.union(level.cells(*DOORS))
        locked = frozenset(level.cells(Tile.LOCKED_DOOR))
        return cls(level, solid, solid_for_fire, locked)

    def with_girders(self, girders: Iterable[Girder]) -> "Terrain":
        standing = tuple(girders)
        slopes = [girder for girder in standing if girder.slope is not Slope.FLAT]
        return Terrain(
            self.level, self.solid, self.solid_for_fire, self.locked, standing, _by_column(standing), _by_column(slopes)
        )

    def unlocking(self, door: Cell) -> "Terrain":
        return replace(self, solid=self.solid - {door}, locked=self.locked - {door})

    def girders_near(self, x: int) -> Iterable[Girder]:
        return self._by_column.get(x // TILE, ())

    def slopes_near(self, x: int) -> Sequence[Girder]:
        """The ramps and steep girders among those. A flat girder is never in anybody's way."""
        return self._slopes_by_column.get(x // TILE, ())


def _by_column(girders: Iterable[Girder]) -> dict[int, list[Girder]]:
    by_column: dict[int, list[Girder]] = {}
    for girder in girders:
        # A girder ends mid-tile, so no box centred in another column can reach it.
        left_end, right_end = girder.ends
        for column in range(left_end[0], right_end[0] + 1):
            by_column.setdefault(column, []).append(girder)
    return by_column
