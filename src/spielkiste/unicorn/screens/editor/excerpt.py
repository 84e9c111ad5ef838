"""A level with only the parts that can be seen in some of its columns, so that its length costs nothing."""

from collections.abc import Mapping
from dataclasses import replace

from spielkiste.unicorn.play.editing.links import Link
from spielkiste.unicorn.play.tiled.parts import Object, points_of
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Thing, Yard
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.toy import Toy

MARGIN = 12  # columns; no picture reaches further from where its part stands
STEP = 16  # so that scrolling seldom needs another excerpt


def columns_round(seen: Area) -> range:
    first = int((seen.left - MARGIN) // STEP)
    last = int((seen.right + MARGIN) // STEP)
    return range(first * STEP, (last + 1) * STEP)


def excerpt_of(level: Level, columns: range, links: Mapping[Toy | Yard, Link]) -> Level:
    """The start stays, which a game needs. So does a part whose link leads there, as a clock may hang on its gate."""

    def is_near(part: Object) -> bool:
        xs = [x for x, _y in points_of(part)]
        if isinstance(part, Toy | Yard) and (link := links.get(part)) and link.end:
            xs.append(link.end[0])
        width = _width_of(part)
        return min(xs) - width < columns.stop and max(xs) + width > columns.start

    return replace(
        level,
        things={cell: kinds for cell, kinds in level.things.items() if cell[0] in columns or Thing.START in kinds},
        patrols=tuple(filter(is_near, level.patrols)),
        platforms=tuple(filter(is_near, level.platforms)),
        signs=tuple(filter(is_near, level.signs)),
        toys=tuple(filter(is_near, level.toys)),
        yards=tuple(filter(is_near, level.yards)),
    )


def _width_of(part: Object) -> float:
    if isinstance(part, Patrol):
        return part.count * tuning.GROUP_SPACING
    return part.width if isinstance(part, Platform) else 0
