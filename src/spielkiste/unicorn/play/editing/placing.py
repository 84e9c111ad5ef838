"""New parts, and how they come to stand on the ground instead of in it."""

from math import ceil, floor

from spielkiste.unicorn.play.editing.picking import cell_at
from spielkiste.unicorn.play.tiled.objects import COUNT, ENEMY_KINDS, PHASE, SPEED, WIDTH
from spielkiste.unicorn.play.tiled.parts import Item, Part, foot_of, moved, points_of, with_points
from spielkiste.unicorn.play.tiled.pictograms import PICTOGRAMS
from spielkiste.unicorn.play.tiled.reader import THINGS
from spielkiste.unicorn.rules import enemy, space
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Sign, Thing, Yard
from spielkiste.unicorn.rules.properties import Number
from spielkiste.unicorn.rules.terrain import Area, Cell, Ground
from spielkiste.unicorn.rules.toy import PointToy, RectangleToy, Shape, Toy
from spielkiste.unicorn.rules.toys.kinds import TOYS

PATH_LENGTH = 4  # of a new enemy or platform
RECTANGLE_SIDE = 4
HALF_A_YARD = 6
LONGEST_DROP = 3  # rows; what is put higher above a floor is meant to be in the air
SWEETS = Thing.COIN, Thing.BONBON  # they are painted, and give way to any other thing
NEEDED = Thing.START, Thing.GOAL
_NEEDING_ROOM = Thing.START, Thing.CHECKPOINT, Thing.GOAL, Thing.SECRET_EXIT  # for a unicorn


def new_part(name: str, cell: Cell) -> Part:
    """Of that class on a map, with all its settings at their defaults."""
    x, y = foot_of(cell)
    if name in THINGS:
        return Item(cell, THINGS[name])
    if name in ENEMY_KINDS:
        kind = ENEMY_KINDS[name]
        count = int(COUNT.default) if KINDS[kind].comes_in_groups else 1
        return Patrol(kind, ((x, y), (x + PATH_LENGTH, y)), count)
    if name == "platform":
        return Platform(((x, y - 1), (x + PATH_LENGTH, y - 1)), float(WIDTH.default), float(SPEED.default))
    if name == "sign":
        return Sign((x, y), "", {}, PICTOGRAMS[0])
    if name in TOYS:
        return _new_toy(name, cell)
    return Yard(name, int(PHASE.default), (x, y), x - HALF_A_YARD, x + HALF_A_YARD)


def _new_toy(name: str, cell: Cell) -> Part:
    kind = TOYS[name]
    column, row = cell
    places = {
        Shape.TILE: cell,
        Shape.POINT: foot_of(cell),
        Shape.RECTANGLE: Area(column, row, column + RECTANGLE_SIDE, row + RECTANGLE_SIDE),
    }
    values = {each.name: float(each.default) if isinstance(each, Number) else each.default for each in kind.properties}
    toy: Toy = kind.toy_class(places[kind.shape], **values)
    return with_points(toy, points_of(toy))


def cell_of(part: Part) -> Cell:
    """The tile above its first point."""
    x, y = points_of(part)[0]
    return floor(x), ceil(y) - 1


def home_of(part: Part) -> Cell:
    """The tile on which it is seen."""
    if isinstance(part, RectangleToy):
        return cell_at(part.middle)
    return cell_at(part.path[0]) if isinstance(part, Platform) else cell_of(part)


def is_in_the_ground(level: Level, part: Part) -> bool:
    """Never true of what may be there, such as a target in a wall."""
    match part:
        case Item() if part.thing in _NEEDING_ROOM:
            return space.standing_room(level.terrain, part.cell) is None
        case Patrol():
            return space.in_ground(level.terrain, *part.path[0], enemy.HALF)
        case Item() | Sign() | PointToy() | Yard():
            return level.ground(*cell_of(part)) == Ground.GROUND
    return False


def has_room(level: Level, part: Part) -> bool:
    return not is_in_the_ground(level, part) and not _is_in_the_way(level, part)


def lifted(level: Level, part: Part) -> Part | None:
    """Straight up to where it has room. None if there is no such place."""
    _column, row = cell_of(part)
    for height in range(row + 1):
        higher = moved(part, 0, -height) if height else part
        if has_room(level, higher):
            return higher
    return None


def settled(level: Level, part: Part) -> Part | None:
    """Lifted out of the ground, or let down on a floor that is near. The level must not hold it yet."""
    if is_in_the_ground(level, part):
        return lifted(level, part)
    if _walks(part):
        x, y = points_of(part)[0]
        floor_y = space.floor_between(level.terrain, x, space.HAIR, y, y + LONGEST_DROP)
        lower = part if floor_y is None else moved(part, 0, floor_y - y)
        is_in_a_river = level.terrain.ground(*cell_of(lower)) == Ground.CHOCOLATE
        if not (is_in_the_ground(level, lower) or is_in_a_river):
            part = lower
    return None if _is_in_the_way(level, part) else part


def _walks(part: Part) -> bool:
    """Or stands, rather than floats."""
    if isinstance(part, Item):
        return part.thing in _NEEDING_ROOM
    if isinstance(part, Patrol):
        return not KINDS[part.kind].flies
    return isinstance(part, Sign | PointToy | Yard)


def _is_in_the_way(level: Level, part: Part) -> bool:
    """A thing may take a tile only from sweets."""
    return isinstance(part, Item) and not has_room_for_a_thing(level, part.cell)


def has_room_for_a_thing(level: Level, cell: Cell) -> bool:
    return all(thing in SWEETS for thing in level.things.get(cell, ()))
