"""What the bot can try next. It changes its buttons only every 0.15 s, as a person could."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from spielkiste.unicorn.play.bot import senses
from spielkiste.unicorn.rules import gum
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.buttons import NONE, Button, Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.rules.world import copy

BEAT = 9  # ticks
CHARGES = BEAT, 3 * BEAT, 5 * BEAT, 7 * BEAT
LONGEST_FLIGHT = 12 * BEAT  # of gum
_WORTH_SPITTING = {Happening.TOY_ACTED, Happening.RAFT, Happening.GLUED, Happening.BOSS_WEAK}
_TOWARD = {1: Button.RIGHT, -1: Button.LEFT}


def _choices(*names: str) -> list[Buttons]:
    return [frozenset(map(Button, name.split())) for name in names]


STEERING = _choices("right", "left", "")
JUMPING = _choices("right jump", "left jump", "jump")
FLYING = _choices("right", "right up", "right down", "up", "down", "left", "left up", "left down", "", "blue")


class Step(NamedTuple):
    game: Game
    before: "Step | None"


class Moves:
    """It never presses the buttons that it has to do `without`."""

    def __init__(self, without: Buttons = NONE) -> None:
        self._without = without
        self._useful_charges: dict[Hashable, list[int]] = {}

    def after(self, step: Step) -> Iterator[Step]:
        """All but those in which the unicorn dies."""
        game, unicorn = step.game, step.game.leader.unicorn
        plans = [[(held, BEAT)] for held in _options(game)]
        if unicorn.mode is Mode.GROUND:
            plans += self._spits(game)
            # Long waits are one step, since beat by beat the search would first try everything else.
            is_timed = senses.is_timing_near(game) or game.boss or game.world.trodden
            wait = 5 * BEAT if is_timed else unicorn.horn_cooldown or unicorn.pink_cooldown
            if wait > BEAT and not game.leader.held:
                plans.append([(NONE, wait)])
        for plan in plans:
            if all(held.isdisjoint(self._without) for held, _ticks in plan) and (after := _followed(step, plan)):
                yield after

    def _spits(self, game: Game) -> list[list[tuple[Buttons, int]]]:
        """Each turns, charges and lets go, in a way that would hit something if nothing moved."""
        unicorn, plans = game.leader.unicorn, []
        if unicorn.pink_cooldown or Button.PINK in self._without:
            return []
        places = senses.places_for_gum(game)
        for side in {*senses.sides_with(game, Ground.SYRUP, 5), *(1 if x > unicorn.x else -1 for x in places)}:
            key = round(unicorn.x * 3), round(unicorn.y * 2), side, *map(round, places)
            if key not in self._useful_charges:
                self._useful_charges[key] = [ticks for ticks in CHARGES if _would_hit(game, side, ticks)]
            for ticks in self._useful_charges[key]:
                plans.append([(frozenset({Button.PINK, _TOWARD[side]}), ticks), (NONE, BEAT)])
        return plans


def _would_hit(game: Game, side: int, ticks: int) -> bool:
    world, unicorn, boss = game.world.copy(), copy(game.leader.unicorn), game.boss
    unicorn.facing, unicorn.mode_ticks = side, ticks
    world.flying_gum, world.events = [gum.spat_by(unicorn)], []
    for _tick in range(LONGEST_FLIGHT):
        gum.move_gum(world)
        if not world.flying_gum:
            break
    worth = _WORTH_SPITTING | {Happening.SPLAT} if boss and boss.yard.kind == "van" else _WORTH_SPITTING
    return any(event.what in worth for event in world.events)


def _followed(step: Step, plan: list[tuple[Buttons, int]]) -> Step | None:
    """After a spit it also waits for the gum to land."""
    for number, (held, ticks) in enumerate(plan):
        game, end = step.game.copy(), step.game.tick + ticks
        while game.outcome is Outcome.PLAYING and not game.deaths:
            is_gum_out = number > 0 and game.world.flying_gum and game.tick < end + LONGEST_FLIGHT
            if game.tick >= end and game.leader.unicorn.mode is not Mode.CHEWING and not is_gum_out:
                break
            game.step(held)
        if game.deaths:
            return None
        step = Step(game, step)
    return step


def _options(game: Game) -> list[Buttons]:
    unicorn, held = game.leader.unicorn, game.leader.held
    if unicorn.mode is Mode.FLYING:
        return FLYING
    if unicorn.mode is Mode.CHARGING:
        return _choices("", "pink")
    if unicorn.mode is not Mode.GROUND:
        return STEERING + (JUMPING if Button.JUMP in held and unicorn.vy < 0 else [])
    options = STEERING + ([] if Button.JUMP in held else JUMPING)
    boss, is_threatened = (
        game.boss,
        senses.enemies_near(game) or any(not blob.sinks_at for blob in game.world.blobs),
    )
    if not unicorn.horn_cooldown and (
        is_threatened or senses.sides_with(game, Ground.WAFER, 3) or (boss and boss.act is Act.WEAK)
    ):
        options += _choices("right horn", "left horn")
    if is_threatened and not unicorn.pink_cooldown:
        options += _choices("pink")
    if game.leader.blue_gum:
        options += _choices("blue")
    return options
