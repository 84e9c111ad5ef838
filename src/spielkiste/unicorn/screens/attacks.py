"""Draws what the bosses throw, and marks where it will strike: red for danger, and a green arrow for safety.

The marks never blink, so they need no calmer form.
"""

import math
from collections.abc import Callable

from spielkiste.geometry import BOTTOM, Point, Rect
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.theme import WHITE
from spielkiste.unicorn.rules.attacks.photos import FOCUS_TICKS
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.world import World
from spielkiste.unicorn.screens.look import PLUM, TILE
from spielkiste.unicorn.screens.props import on_canvas

DANGER = "#ff2d55"
DEEP_DANGER = "#a3002c"  # darker than any sky by day, and redder than that of the night
HAZE = 0.5  # how strongly a dangerous place is tinted
RIMS = (PLUM, 7), (WHITE, 3)  # round such a place, with their thickness: one of the two shows on any sky
FORESHADOW = 0.45  # how solid a thing is drawn where it is going to stand
DARK_FORESHADOW = 0.85  # likewise for a dark thing, which the tint would swallow
_IN_FLIGHT = {Stuff.JAM: "pot", Stuff.FAN: "fan-0", Stuff.MINES: "mine"}  # where that is not its name
_ROLLING = {Stuff.TYRE: 0.54, Stuff.BALL: 0.8}  # their radii, in tiles


def draw_marks(canvas: Canvas, boss: Boss, world: World, origin: Point) -> None:
    if boss.bound_for is not None and boss.bound_for != boss.x:
        nose = boss.facing * kind_of(boss, world).half_width
        _mark_lane(canvas, origin, boss.x + nose, boss.bound_for + nose, boss.y, 1)
    for hazard in boss.hazards:
        is_on_its_way = not hazard.hurts and hazard.rise
        if not is_on_its_way:
            _MARKS[hazard.stuff](canvas, hazard, world, origin)


def _tint(canvas: Canvas, origin: Point, left: float, right: float, floor: float, height: float) -> None:
    place = Rect.between(*on_canvas(origin, left, floor - height), *on_canvas(origin, right, floor))
    canvas.fill(place.intersection(canvas.bounds), DEEP_DANGER, alpha=HAZE)
    for colour, thickness in RIMS:
        for edge in _edges_of(place):
            canvas.fill(edge.grown(thickness, thickness).intersection(canvas.bounds), colour)


def _edges_of(place: Rect) -> list[Rect]:
    """The floor closes it below."""
    left, top = place.top_left
    return [Rect(left, top, 0, place.height), Rect(left, top, place.width, 0), Rect(place.right, top, 0, place.height)]


def _mark_lane(canvas: Canvas, origin: Point, start: float, end: float, floor: float, height: float) -> None:
    """Its arrows are counted from the end, so that they stay where they are while it shortens."""
    _tint(canvas, origin, min(start, end), max(start, end), floor, height)
    side = 1 if end > start else -1
    for step in range(int(abs(end - start))):
        x = end - side * (step + 0.5)
        canvas.picture("attack-chevron", *on_canvas(origin, x, floor - 0.4), flip=side < 0)


def _mark_landing(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = hazard.end
    _tint(canvas, origin, x - hazard.width / 2, x + hazard.width / 2, y, 2.6)
    canvas.picture("attack-mark", *on_canvas(origin, x, y))
    canvas.picture("attack-danger", *on_canvas(origin, x, y - 2.6))


def _mark_hop(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    ticks = range(max(hazard.begins, world.clock), hazard.ends)
    path = [hazard.foot(tick) for tick in ticks if tick % 4 == 0]
    dots = [on_canvas(origin, x, y - hazard.height / 2) for x, y in path]
    canvas.circles(dots, PLUM, 9)
    canvas.circles(dots, WHITE, 7)
    canvas.circles(dots, DANGER, 5)
    canvas.picture("attack-mark", *on_canvas(origin, *hazard.end))


def _mark_fall(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = hazard.end
    _tint(canvas, origin, x - 0.8, x + 0.8, y, y - hazard.start[1])
    canvas.picture("attack-mark", *on_canvas(origin, x, y))


def _mark_gap(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = hazard.end
    canvas.picture("attack-here", *on_canvas(origin, x, y - 2), BOTTOM)


def _mark_roll(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = hazard.foot(max(hazard.begins, world.clock))
    _mark_lane(canvas, origin, x, hazard.end[0], y, 0.9)


def _mark_slide(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    _mark_roll(canvas, hazard, world, origin)
    if world.clock < hazard.begins:
        left, top, right, floor = hazard.area(hazard.begins)
        _tint(canvas, origin, left - 0.2, right + 0.2, floor, floor - top)
        _draw_wall(canvas, hazard, on_canvas(origin, *hazard.start), FORESHADOW)


def _mark_photo(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = on_canvas(origin, hazard.end[0], hazard.end[1] - hazard.height / 2)
    canvas.picture("attack-viewfinder", x, y)
    above = y - hazard.height / 2 * TILE - 38
    canvas.picture("attack-camera", x, above)
    canvas.gauge(x, above, DANGER, 32, 1 - max(0, hazard.begins - world.clock) / FOCUS_TICKS, 6)


def _mark_flood(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    if world.clock >= hazard.begins:
        return
    left, top, right, floor = hazard.area(hazard.begins)
    _tint(canvas, origin, left, right, floor, floor - top)
    for column in range(math.ceil(left), int(right)):
        if column % 2 == 0:
            canvas.picture("attack-danger", *on_canvas(origin, column + 0.5, floor - 0.45))
    for middle in _ledges_over(world, int(left), int(right), int(floor)):
        if not any(_is_splashed(boss, middle) for boss in world.bosses):
            canvas.picture("attack-here", *on_canvas(origin, *middle), BOTTOM)


def _ledges_over(world: World, left: int, right: int, floor: int) -> list[Point]:
    """The middles of those that a jump reaches."""
    cells = [(column, row) for column in range(left, right + 1) for row in range(floor - 3, floor)]
    ledges = {world.level.joined_to(cell) for cell in cells if world.level.ground(*cell) == Ground.LEDGE}
    return [((min(ledge)[0] + max(ledge)[0] + 1) / 2, min(ledge)[1]) for ledge in ledges]


def _is_splashed(boss: Boss, place: Point) -> bool:
    return any(hazard.stuff is Stuff.SPLASH and math.dist(hazard.end, place) < 2 for hazard in boss.hazards)


def _mark_wind(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    if world.clock < hazard.begins:
        _draw_wind(canvas, hazard, origin, hazard.begins, FORESHADOW)


def _mark_mines(canvas: Canvas, hazard: Hazard, world: World, origin: Point) -> None:
    x, y = hazard.end
    _tint(canvas, origin, x - 0.8, x + 0.8, y, hazard.height)
    canvas.picture("attack-mark", *on_canvas(origin, x, y))
    if world.clock < hazard.begins:
        _draw_mines(canvas, hazard, on_canvas(origin, x, y), DARK_FORESHADOW)


_MARKS: dict[Stuff, Callable[[Canvas, Hazard, World, Point], None]] = {
    Stuff.SPLASH: _mark_landing,
    Stuff.TYRE: _mark_roll,
    Stuff.PHOTO: _mark_photo,
    Stuff.BALL: _mark_hop,
    Stuff.JAM: _mark_flood,
    Stuff.BOMB: _mark_fall,
    Stuff.GAP: _mark_gap,
    Stuff.WALL: _mark_slide,
    Stuff.WIND: _mark_wind,
    Stuff.MINES: _mark_mines,
}


def draw_hazards(canvas: Canvas, boss: Boss, origin: Point, clock: float) -> None:
    for hazard in boss.hazards:
        if hazard.is_out(math.ceil(clock)):
            _draw_hazard(canvas, hazard, origin, clock)
            if hazard.is_brittle and boss.invites_the_horn:
                _draw_horn_badge(canvas, on_canvas(origin, *hazard.foot(clock)))


def _draw_hazard(canvas: Canvas, hazard: Hazard, origin: Point, clock: float) -> None:
    x, y = hazard.foot(clock)
    foot = on_canvas(origin, x, y)
    match hazard.stuff:
        case Stuff.TYRE | Stuff.BALL:
            radius = _ROLLING[hazard.stuff]
            canvas.picture(f"attack-{hazard.stuff}", foot[0], foot[1] - radius * TILE, angle=math.degrees(x / radius))
        case Stuff.PHOTO:
            canvas.picture("attack-snapshot", *foot, BOTTOM)
        case Stuff.WIND:
            _draw_wind(canvas, hazard, origin, clock)
        case Stuff.JAM if hazard.hurts:
            _draw_jam(canvas, hazard, foot, clock)
        case Stuff.WALL if hazard.hurts:
            _draw_wall(canvas, hazard, foot)
        case Stuff.MINES if hazard.hurts:
            _draw_mines(canvas, hazard, foot)
        case Stuff.GAP:
            pass  # it is only a mark
        case _:
            canvas.picture(f"attack-{_IN_FLIGHT.get(hazard.stuff, hazard.stuff)}", *foot, BOTTOM)


def _draw_jam(canvas: Canvas, hazard: Hazard, foot: Point, clock: float) -> None:
    width = hazard.width * TILE
    place = Rect.at(foot, (width, 2 * TILE), BOTTOM)
    with canvas.clipped(place):
        for tile in range(math.ceil(hazard.width)):
            canvas.picture(canvas.art.frame("attack-jam", clock / 7), place.left + tile * TILE, foot[1], (0, 1))
    canvas.picture("attack-pot", *foot, BOTTOM)


def _draw_wall(canvas: Canvas, hazard: Hazard, foot: Point, alpha: float = 1) -> None:
    x, y = foot
    storeys = math.ceil(hazard.height)
    for storey in range(storeys):
        canvas.picture("attack-wall", x, y - storey * TILE, BOTTOM, alpha=alpha)


def _draw_horn_badge(canvas: Canvas, foot: Point) -> None:
    x, y = foot
    canvas.circle(x, y - 2.5 * TILE, WHITE, 30)
    canvas.circle(x, y - 2.5 * TILE, PLUM, 27)
    canvas.picture("horn", x, y - 2.5 * TILE)


def _draw_mines(canvas: Canvas, hazard: Hazard, foot: Point, alpha: float = 1) -> None:
    for storey in range(math.ceil(hazard.height)):
        canvas.picture("attack-mine", foot[0], foot[1] - (storey + 0.5) * TILE, alpha=alpha)


def _draw_wind(canvas: Canvas, hazard: Hazard, origin: Point, clock: float, alpha: float = 1) -> None:
    side = 1 if hazard.push > 0 else -1
    middle, floor = hazard.start
    fan = middle - side * hazard.width / 2
    canvas.picture(canvas.art.frame("attack-fan", clock / 3), *on_canvas(origin, fan, floor), BOTTOM, alpha=alpha)
    blown = (clock - hazard.begins) * 0.16
    for gust in range(2 * math.ceil(hazard.height)):
        along = 1.5 + (gust * 3.7 + blown) % (hazard.width - 3)
        x, y = on_canvas(origin, fan + side * along, floor - 0.4 - gust * 0.45)
        canvas.picture("attack-gust", x, y, flip=side < 0, alpha=alpha)
