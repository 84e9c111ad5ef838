"""Levels from a few letters, and runs from a few lines."""

from pathlib import Path

from spielkiste.unicorn.play.inputs import parse_inputs, stamp_of
from spielkiste.unicorn.rules.level import Level, Patrol, Platform, Thing
from spielkiste.unicorn.rules.terrain import Ground

GROUNDS = {"#": Ground.GROUND, "=": Ground.LEDGE, "~": Ground.CHOCOLATE}
GROUNDS |= {"s": Ground.SYRUP, "k": Ground.BISCUIT, "w": Ground.WAFER, "g": Ground.GATE}
THINGS = dict(zip("UG!obBRL^$?", Thing, strict=True))
FLOOR = 12
WIDTH = 120
FIRST_RULES = "first rules;"  # before the lines of input


def level(*rows, floor="", patrols=(), platforms=(), toys=(), yards=()):
    """The rows stand on a long floor at y = 12, under open sky. `floor` replaces the start of it."""
    rows = [*[""] * (FLOOR - len(rows)), *rows]
    grid = [*(row.ljust(WIDTH, ".") for row in rows), floor.ljust(WIDTH, "#"), floor.ljust(WIDTH, "#")]
    things = {
        (x, y): (THINGS[letter],) for y, row in enumerate(grid[:-1]) for x, letter in enumerate(row) if letter in THINGS
    }
    return Level(
        tuple(bytes(GROUNDS.get(letter, 0) for letter in row) for row in grid),
        things,
        tuple(patrols),
        tuple(platforms),
        toys=tuple(toys),
        yards=tuple(yards),
    )


def hunter(*xs, y=FLOOR):
    return Patrol("hunter", tuple((x, y) for x in xs))


def paparazzi(*xs, count=2):
    return Patrol("paparazzo", tuple((x, FLOOR) for x in xs), count)


def platform(*path, width=3, speed=2):
    return Platform(path, width, speed)


def ticks(level, inputs="", until=600):
    """Yields the game and its events after each tick. Lines of input are separated by semicolons."""
    header = f"# spielkiste format=1 rules=1 level={stamp_of(level).level};"
    lines = inputs.replace(FIRST_RULES, header).replace(";", "\n")
    recording = parse_inputs(lines, Path("inputs"), level)
    game = recording.start()
    for _ in range(until):
        yield game, recording.step(game)


def played(level, inputs="", until=600):
    *_, (game, _events) = ticks(level, inputs, until)
    return game


def trace(level, inputs="", until=600, of=lambda game: (game.players[0].unicorn.x, game.players[0].unicorn.y)):
    return [of(game) for game, _ in ticks(level, inputs, until)]


def when(what, level, inputs="", until=900):
    """The ticks on which something happens."""
    return [game.tick for game, events in ticks(level, inputs, until) for event in events if event.what.name == what]


def height(level, inputs, until=120):
    return FLOOR - min(y for _, y in trace(level, inputs, until))
