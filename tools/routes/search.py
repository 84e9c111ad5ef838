"""Best-first search over held buttons. The bot changes them only every 0.15 s, as a person could."""

import heapq
import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.enemy import Enemy
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Cell, Level, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.unicorn import Mode
from tools.routes.compass import Compass

BEAT = 9  # ticks
MOST_STEPS = 60_000
_TICKS_ALIKE = {Mode.CHARGING: BEAT, Mode.DASHING: BEAT, Mode.FLYING: 120}


def _choices(*names: str) -> list[Buttons]:
    return [frozenset(map(Button, name.split())) for name in names]


STEERING = _choices("right", "left", "")
JUMPING = _choices("right jump", "left jump", "jump")
FLYING = _choices("right", "right up", "right down", "up", "down", "left", "left up", "left down", "", "horn")


class Step(NamedTuple):
    game: Game
    before: "Step | None"


class NoRouteError(Exception):
    """Its text says how far the bot came."""


def has_finished(game: Game) -> bool:
    return game.outcome is Outcome.FINISHED


def _is_at(cell: Cell, game: Game) -> bool:
    return abs(game.player.unicorn.x - cell[0] - 0.5) < 1.2 and -0.1 < game.player.unicorn.y - cell[1] < 2.3


def find_route(level: Level, via: Sequence[Cell] = ()) -> Recording:
    """A run to the goal without a death, through the cells of `via`. Raises NoRouteError."""
    step = Step(Game(level), None)
    for waypoint in via:
        step = search(step, Compass(level, [waypoint]), partial(_is_at, waypoint))
    step = search(step, Compass(level, level.cells(Thing.GOAL)), has_finished)
    changes = []
    while step.before:
        changes.append((step.before.game.tick, step.game.player.held))
        step = step.before
    recording = Recording()
    for tick, held in reversed(changes):
        recording.add(tick, held)
    return recording


def search(first: Step, compass: Compass, arrived: Callable[[Game], bool]) -> Step:
    """Raises NoRouteError."""
    order, effort = itertools.count(), MOST_STEPS
    queue = [(0.0, next(order), 0, first)]
    seen, visits = set(), Counter()
    nearest = (inf, first.game.player.unicorn.x, first.game.player.unicorn.y)
    while queue and effort:
        cost, _order, counted, step = heapq.heappop(queue)
        # A place grows dearer with every try, which drives the search out of dead ends.
        place = _place(step.game)
        if visits[place] > counted + 1:
            heapq.heappush(queue, (cost + 0.5 * (visits[place] - counted), next(order), visits[place], step))
            continue
        visits[place] += 1
        effort -= 1
        for game in _successors(step.game):
            x, y = game.player.unicorn.x, game.player.unicorn.y
            if arrived(game):
                return Step(game, step)
            if game.outcome is Outcome.PLAYING and (key := _key(game)) not in seen:
                seen.add(key)
                distance = compass.distance(x, y)
                nearest = min(nearest, (distance, x, y))
                heapq.heappush(queue, (distance + _toll(game), next(order), 0, Step(game, step)))
    raise NoRouteError(f"no route; came nearest at {nearest[1]:.0f},{nearest[2]:.0f}")


def _successors(game: Game) -> Iterator[Game]:
    for held in _options(game):
        if after := _held_for(game, held, BEAT):
            yield after
    # Long waits are one step, since beat by beat the search would first try everything else.
    if game.player.unicorn.mode is Mode.GROUND and not game.player.held:
        wait = 5 * BEAT if _near_platform(game) else game.player.unicorn.horn_cooldown
        if wait > BEAT and (after := _held_for(game, game.player.held, wait)):
            yield after


def _held_for(game: Game, held: Buttons, ticks: int) -> Game | None:
    """None if the unicorn dies."""
    after, end = game.copy(), game.tick + ticks
    while (after.tick < end or after.player.unicorn.mode is Mode.CHEWING) and after.outcome is Outcome.PLAYING:
        after.step(held)
    return None if after.deaths else after


def _near_platform(game: Game) -> bool:
    x, y = game.player.unicorn.x, game.player.unicorn.y
    return any(
        platform.reach[0] - 4 < x < platform.reach[1] + 4 and min(ys) - 6 < y < max(ys) + 6
        for platform in game.world.platforms
        for ys in [[point[1] for point in platform.path]]
    )


def _options(game: Game) -> list[Buttons]:
    unicorn = game.player.unicorn
    if unicorn.mode is Mode.FLYING:
        return FLYING
    if unicorn.mode is Mode.CHARGING:
        return _choices("", "pink")
    if unicorn.mode is not Mode.GROUND:
        return STEERING + (JUMPING if Button.JUMP in game.player.held and unicorn.vy < 0 else [])
    options = STEERING + ([] if Button.JUMP in game.player.held else JUMPING)
    if game.world.blobs or _enemies_near(game):
        if not unicorn.horn_cooldown:
            options += _choices("right horn", "left horn")
        if not unicorn.pink_cooldown:
            options += _choices("pink")
    if game.player.blue_gum:
        options += _choices("blue")
    return options


def _toll(game: Game) -> float:
    """In tiles of distance. A spent horn counts, or the bot would dash for speed and meet a tunnel unarmed."""
    can_fly = game.player.blue_gum > 0 or game.player.unicorn.mode is Mode.FLYING
    hurt, unarmed = tuning.HITS - game.player.hits, game.player.unicorn.horn_cooldown / tuning.HORN_COOLDOWN
    return 0.02 * game.tick + 6 * hurt + 4 * unarmed - 0.8 * game.sweets - (8 if can_fly else 0)


def _place(game: Game) -> tuple[object, ...]:
    unicorn = game.player.unicorn
    waiting = (
        game.world.clock // (5 * BEAT)
        if unicorn.mode is Mode.GROUND and not game.player.held and _near_platform(game)
        else None
    )
    means = game.player.blue_gum > 0, unicorn.mode is Mode.FLYING, unicorn.riding, not unicorn.horn_cooldown
    return int(unicorn.x / 2), int(unicorn.y / 2), *means, waiting


def _key(game: Game) -> tuple[object, ...]:
    """States with the same key count as one."""
    unicorn, held, world = game.player.unicorn, game.player.held, game.world
    near = [(round(enemy.x / 2), enemy.glued > 0) for enemy in _enemies_near(game)]
    return (
        round(unicorn.x * 1.5), round(unicorn.y * 2), round(unicorn.vy / 8), unicorn.mode, Button.JUMP in held,
        unicorn.mode is Mode.GROUND and not held, unicorn.mode_ticks // _TICKS_ALIKE.get(unicorn.mode, 10**9),
        game.player.hits, game.player.blue_gum, unicorn.rainbow > 0, not unicorn.horn_cooldown, *near,
        len(world.shots), len(world.flying_gum), world.clock // (3 * BEAT) % 60 if _near_platform(game) else 0,
    )  # fmt: skip


def _enemies_near(game: Game) -> list[Enemy]:
    x, y = game.player.unicorn.x, game.player.unicorn.y
    return [enemy for enemy in game.world.awake if enemy.alive and abs(enemy.x - x) < 8 and abs(enemy.y - y) < 4]
