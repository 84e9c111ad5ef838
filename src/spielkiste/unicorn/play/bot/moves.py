"""What the bot can try next. It changes its buttons only every 0.15 s, as a person could."""

from collections.abc import Hashable, Iterator
from math import ceil
from typing import NamedTuple

from spielkiste.unicorn.play.bot import fighting, seats, senses
from spielkiste.unicorn.play.bot.spitting import CHARGES, LONGEST_FLIGHT
from spielkiste.unicorn.rules import gum, tuning
from spielkiste.unicorn.rules.buttons import NONE, PLAYED, Button, Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.tiles import biscuit
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.rules.world import copy

BEAT = 9  # ticks
LONGEST_WAIT = 100 * BEAT  # for a unicorn that cannot be steered
NEAR_BLUE_GUM = 6  # tiles, within which it waits for that to grow back
_HELPLESS = Mode.CHEWING, Mode.DYING, Mode.CARRIED
_WORTH_SPITTING = {Happening.TOY_ACTED, Happening.RAFT, Happening.GLUED, Happening.BOSS_WEAK}
_TOWARD = {1: Button.RIGHT, -1: Button.LEFT}


def _choices(*names: str) -> list[Buttons]:
    return [frozenset(map(Button, name.split())) for name in names]


STEERING = _choices("right", "left", "")
JUMPING = _choices("right jump", "left jump", "jump")
FLYING = _choices("right", "right up", "right down", "up", "down", "left", "left up", "left down", "", "blue")


Plan = list[tuple[Buttons, int]]  # buttons to hold one after the other, each for so many ticks


class Step(NamedTuple):
    """A state of the game, and the step from which it was reached."""

    game: Game
    before: "Step | None"
    presses: int = 0  # how often a button has gone down on the way

    def games_on_the_way(self) -> list[Game]:
        """From the first step's to its own."""
        steps = [self]
        while before := steps[-1].before:
            steps.append(before)
        return [step.game for step in reversed(steps)]


class Moves:
    """It never presses the buttons that it has to do `without`, and holds the `assists` if there are any."""

    def __init__(self, without: Buttons = NONE, assists: Buttons | None = None) -> None:
        self._without = without
        self._assists = assists
        self._useful_charges: dict[Hashable, list[int]] = {}

    def after(self, step: Step) -> Iterator[Step]:
        """The steps that can follow, except those in which the unicorn dies."""
        game = step.game
        for plan in self._plans(game):
            is_allowed = all(held.isdisjoint(self._without) for held, _ticks in plan)
            if is_allowed and (after := _followed(step, plan, self._assists)):
                yield after

    def _plans(self, game: Game) -> Iterator[Plan]:
        """To keep the buttons as they are comes first, since that is most often right."""
        kept = game.leader.held.intersection(PLAYED)
        for held in sorted(_options(game), key=lambda held: held != kept):
            yield [(held, BEAT)]
        if game.leader.unicorn.mode is Mode.GROUND:
            yield from self._spits(game)
            if not kept:
                yield from ([(NONE, ticks)] for ticks in sorted(set(_useful_waits(game))) if ticks > BEAT)

    def _spits(self, game: Game) -> list[Plan]:
        """Each turns, charges and lets go, in a way that would hit something if nothing moved."""
        unicorn = game.leader.unicorn
        if unicorn.pink_cooldown or Button.PINK in self._without:
            return []
        places = senses.places_for_gum(game)
        sides = set(senses.sides_with(game, Ground.SYRUP, 5))
        sides.update(1 if x > unicorn.x else -1 for x in places)
        plans = []
        for side in sides:
            situation = round(unicorn.x * 3), round(unicorn.y * 2), side, *map(round, places)
            if situation not in self._useful_charges:
                self._useful_charges[situation] = [ticks for ticks in CHARGES if _would_hit(game, side, ticks)]
            for ticks in self._useful_charges[situation]:
                plans.append([(frozenset({Button.PINK, _TOWARD[side]}), ticks), (NONE, BEAT)])
        return plans


def _useful_waits(game: Game) -> Iterator[int]:
    """In ticks. A long wait is one step, since beat by beat the search would first try everything else."""
    world = game.world
    unicorn = game.leader.unicorn
    if senses.is_timing_near(game) or game.boss:
        yield 5 * BEAT
    else:
        yield unicorn.horn_cooldown or unicorn.pink_cooldown
    if world.trodden:
        yield max(world.trodden.values()) + biscuit.CRUMBLING_TICKS + biscuit.GONE_TICKS - world.clock
    if not senses.is_in_a_flood(game):
        yield ceil(senses.ticks_until_drained(game))
    if any(distance(cell, unicorn.foot) < NEAR_BLUE_GUM for cell in senses.missing_blue_gum(game)):
        yield tuning.REGROW_TICKS - game.leader.ticks_without_gum + 1


def _would_hit(game: Game, side: int, ticks: int) -> bool:
    """Lets gum that was charged for so many ticks fly through a copy of the world."""
    unicorn = copy(game.leader.unicorn)
    unicorn.facing = side
    unicorn.mode_ticks = ticks
    world = game.world.copy()
    world.flying_gum = [gum.spat_by(unicorn)]
    world.events = []
    for _tick in range(LONGEST_FLIGHT):
        gum.move_gum(world)
        if not world.flying_gum:
            break
    happened = {event.what for event in world.events}
    if Happening.SPLAT in happened and fighting.has_use_for_lying_gum(game):
        return True
    return not happened.isdisjoint(_WORTH_SPITTING)


def _followed(step: Step, plan: Plan, assists: Buttons | None) -> Step | None:
    """Where the plan leads, or None if the unicorn dies. It also waits until it can be steered and gum has landed."""
    deaths = step.game.deaths
    for number, (held, ticks) in enumerate(plan):
        game = step.game.copy()
        end = game.tick + ticks
        by_seat = seats.steering(game, held, assists)
        while game.outcome is Outcome.PLAYING and game.deaths == deaths:
            if game.tick >= end:
                is_gum_out = number > 0 and game.world.flying_gum and game.tick < end + LONGEST_FLIGHT
                is_helpless = game.leader.unicorn.mode in _HELPLESS and game.tick < end + LONGEST_WAIT
                if not is_gum_out and not is_helpless:
                    break
            game.step(*by_seat)
        if game.deaths > deaths:
            return None
        step = Step(game, step, step.presses + len(held - step.game.leader.held))
    return step


def _options(game: Game) -> list[Buttons]:
    """The buttons that are worth holding for the next beat."""
    unicorn = game.leader.unicorn
    holds_jump = Button.JUMP in game.leader.held
    if not unicorn.is_in_play:
        return [NONE]
    if unicorn.mode is Mode.FLYING:
        return FLYING
    if unicorn.mode is Mode.CHARGING:
        return _choices("", "pink")
    if unicorn.mode is not Mode.GROUND:
        is_rising_in_a_jump = holds_jump and unicorn.vy < 0
        return STEERING + JUMPING if is_rising_in_a_jump else STEERING
    options = list(STEERING)
    if not holds_jump:
        options += JUMPING
    is_gum_lying = any(not blob.sinks_at for blob in game.world.blobs)
    is_threatened = is_gum_lying or senses.enemies_near(game)
    is_boss_weak = fighting.has_use_for_the_horn(game)
    if not unicorn.horn_cooldown and (is_threatened or is_boss_weak or senses.sides_with(game, Ground.WAFER, 3)):
        options += _choices("right horn", "left horn")
    if is_threatened and not unicorn.pink_cooldown:
        options += _choices("pink")
    if game.leader.blue_gum:
        options += _choices("blue")
    return options
