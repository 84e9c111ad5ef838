"""Best-first search over held buttons."""

import heapq
import itertools
import time
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from math import inf

from spielkiste.locale import _
from spielkiste.unicorn.play.bot import senses
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import BEAT, Moves, Step
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses import van
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, Thing, distance
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell, Ground, Point
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import Mode

PATIENCE_STEPS = 20_000  # without coming any nearer
REPORT_STEPS = 100
_TICKS_ALIKE = {Mode.CHARGING: BEAT, Mode.DASHING: BEAT, Mode.FLYING: 120}


class NoRouteError(Exception):
    """Its text says how far the bot came."""


class Bot:
    """`report` is told now and then which place is the nearest so far. It gives up at the `deadline`."""

    def __init__(
        self, without: Buttons = NONE, report: Callable[[Point], object] = lambda place: None,
        deadline: float = inf, patience: int = PATIENCE_STEPS,
    ) -> None:  # fmt: skip
        self._without, self._report, self._deadline, self._patience = without, report, deadline, patience

    def route(self, level: Level, via: Sequence[Cell] = ()) -> Recording:
        """A run to the goal without a death, through the cells of `via`. Raises NoRouteError."""
        step = Step(Game(level), None)
        for waypoint in via:
            step = self.search(step, Compass(level, [waypoint]), partial(_is_at, waypoint))
        step = self.search(step, Compass(level, level.cells(Thing.GOAL)), has_finished)
        changes = []
        while step.before:
            changes.append((step.before.game.tick, step.game.leader.held))
            step = step.before
        recording = Recording()
        for tick, held in reversed(changes):
            recording.add(tick, held)
        return recording

    def search(self, first: Step, compass: Compass, arrived: Callable[[Game], bool]) -> Step:
        """Raises NoRouteError."""
        moves, order, effort = Moves(self._without), itertools.count(), self._patience
        queue = [(0.0, next(order), 0, first)]
        seen: set[Hashable] = set()
        visits: Counter[Hashable] = Counter()
        nearest = inf, first.game.leader.unicorn.foot
        while queue and effort and time.monotonic() < self._deadline:
            cost, _order, counted, step = heapq.heappop(queue)
            # A place grows dearer with every try, which drives the search out of dead ends.
            place = _place(step.game)
            if visits[place] > counted + 1:
                heapq.heappush(queue, (cost + 0.5 * (visits[place] - counted), next(order), visits[place], step))
                continue
            visits[place] += 1
            effort -= 1
            if effort % REPORT_STEPS == 0 or effort == self._patience - 1:
                self._report(nearest[1])
            for after in moves.after(step):
                game = after.game
                if arrived(game):
                    return after
                if game.outcome is Outcome.PLAYING and (key := _key(game)) not in seen:
                    seen.add(key)
                    way_left = _way_left(game, compass)
                    if way_left < nearest[0] - 1:
                        nearest, effort = (way_left, game.leader.unicorn.foot), self._patience
                    heapq.heappush(queue, (way_left + _toll(game), next(order), 0, after))
        x, y = nearest[1]
        raise NoRouteError(_("no route was found; the bot came as far as {x},{y}").format(x=round(x), y=round(y)))


def has_finished(game: Game) -> bool:
    return game.outcome is Outcome.FINISHED


def _is_at(cell: Cell, game: Game) -> bool:
    return abs(game.leader.unicorn.x - cell[0] - 0.5) < 1.2 and -0.1 < game.leader.unicorn.y - cell[1] < 2.3


def _way_left(game: Game, compass: Compass) -> float:
    """In tiles. While a boss is about, the way leads to him and not to the gate."""
    unicorn, boss = game.leader.unicorn, game.boss
    beaten = sum(each.act is Act.BEATEN for each in game.world.bosses)
    if boss is None or (boss.yard.kind == "van" and van.is_on_the_road(boss)):
        return compass.distance(*unicorn.foot) - 150 * beaten
    body = BOSSES[boss.yard.kind].body(boss)
    gap = distance(unicorn.centre, (boss.x, (body.top + body.bottom) / 2))
    from_yard = compass.distance(boss.yard.right, boss.y) - 150 * beaten - 20
    return from_yard + (gap - 40 if boss.act is Act.WEAK else 0.3 * abs(gap - 6) - 5 * boss.tally)


def _toll(game: Game) -> float:
    """In tiles of distance. A spent horn counts, or the bot would dash for speed and meet a tunnel unarmed."""
    world, unicorn = game.world, game.leader.unicorn
    can_fly = game.leader.blue_gum > 0 or unicorn.mode is Mode.FLYING
    hurt, unarmed = tuning.HITS - game.leader.hits, unicorn.horn_cooldown / tuning.HORN_COOLDOWN
    opened = sum(kind_of(toy).gum_is_worth for toy in world.stuck)
    guards = sum(enemy.glued > 0 or not enemy.alive for enemy in world.enemies if KINDS[enemy.kind].has_shield)
    return 0.02 * game.tick + 6 * hurt + 4 * unarmed - 0.8 * game.sweets - (8 if can_fly else 0) - opened - 7 * guards


def _changes(game: Game) -> Hashable:
    """What the unicorn has done to the level."""
    world, boss = game.world, game.boss
    broken = sum(game.level.ground(*cell) != Ground.BISCUIT for cell in world.gone)
    gum_in_use = [round(blob.x / 2) for blob in world.blobs if blob.sinks_at or boss][-1:]
    return broken, len(world.stuck), *gum_in_use, boss and (boss.act, boss.tally)


def _place(game: Game) -> Hashable:
    unicorn = game.leader.unicorn
    is_waiting = unicorn.mode is Mode.GROUND and not game.leader.held
    waited = game.world.clock // (5 * BEAT) if is_waiting and (senses.is_timing_near(game) or game.boss) else None
    means = game.leader.blue_gum > 0, unicorn.mode is Mode.FLYING, unicorn.riding, not unicorn.horn_cooldown
    return int(unicorn.x / 2), int(unicorn.y / 2), *means, waited, _changes(game)


def _key(game: Game) -> Hashable:
    """States with the same key count as one."""
    unicorn, held, world, boss = game.leader.unicorn, game.leader.held, game.world, game.boss
    near = [(round(enemy.x / 2), enemy.glued > 0) for enemy in senses.enemies_near(game)]
    return (
        round(unicorn.x * 1.5), round(unicorn.y * 2), round(unicorn.vy / 8), unicorn.mode, Button.JUMP in held,
        unicorn.mode is Mode.GROUND and not held, unicorn.mode_ticks // _TICKS_ALIKE.get(unicorn.mode, 10**9),
        game.leader.hits, game.leader.blue_gum, unicorn.rainbow > 0, not unicorn.horn_cooldown, *near,
        len(world.shots), len(world.flying_gum), world.clock // (3 * BEAT) % 60 if senses.is_timing_near(game) else 0,
        _changes(game), not unicorn.pink_cooldown, boss and (round(boss.x / 3), boss.ticks // (4 * BEAT)),
        bool(world.trodden),
    )  # fmt: skip
