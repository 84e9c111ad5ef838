"""All that the bot knows of bosses.

A fight is mostly waiting and dodging. So that the search presses on through it, every stage of a fight counts as a
piece of the way: each tick of an attack, each lock, the gum, and the run-up to the blow.
"""

from collections.abc import Hashable

from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.attacks.kinds import EVERY_ATTACK
from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.boss_contact import touches
from spielkiste.unicorn.rules.bosses import van
from spielkiste.unicorn.rules.bosses.kinds import body_of, kind_of
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Thing, distance
from spielkiste.unicorn.rules.unicorn import Mode

# What each stage is worth, in tiles.
BEATEN_BOSS = 500
FIGHT_BEGUN = 10
TICK_ENDURED = 0.04  # twice what a tick costs
OUT_OF_HARMS_WAY = 2
LOCK_OPENED = 24  # more than the longest attack and its rest
GUM_IN_ITS_WAY = 6
WEAKNESS = 95
HIT_AVOIDED = 70  # more than the step to a weakness, or the bot would take a hit to get there sooner

LONGEST_REST = 80  # ticks
DISTANCE_FROM_BOSS = 6  # that the bot likes to keep while the boss has locks
SPITTING_DISTANCE = 4
TICKS_ALIKE = 9


def worth_of_victories(game: Game) -> float:
    return BEATEN_BOSS * len([each for each in game.world.bosses if each.act is Act.BEATEN])


def way_left(game: Game, compass: Compass) -> float | None:
    """While a boss is about, the way leads through the fight and not to the gate. None if there is none to fight."""
    boss = game.boss
    if boss is None or _is_chased(game, boss):
        return None
    from_yard = compass.distance(boss.yard.right, boss.y) - FIGHT_BEGUN - HIT_AVOIDED * game.leader.hits
    if boss.act is Act.WEAK:
        return from_yard + _way_to_the_blow(game, boss)
    kind = kind_of(boss, game.world)
    opened = LOCK_OPENED * min(boss.tally, kind.locks)
    if kind.locks_left(boss):
        return from_yard - opened - _endured(game, boss) + _way_to_a_good_place(game, boss)
    return from_yard - opened + _way_to_the_gumming(game, boss)


def _is_chased(game: Game, boss: Boss) -> bool:
    is_a_van = boss.yard.kind == "van"
    return is_a_van and boss.act is not Act.WEAK and van.is_on_the_road(boss, game.leader.unicorn.x)


def _endured(game: Game, boss: Boss) -> float:
    """Of the present rest and attack."""
    if boss.act is Act.GLOATING:
        return TICK_ENDURED * (boss.ticks - kind_of(boss, game.world).gloating_ticks)
    if boss.act is Act.ROAMING:
        return TICK_ENDURED * min(boss.ticks, LONGEST_REST)
    ticks = LONGEST_REST + boss.ticks
    if boss.act is Act.ATTACKING:
        ticks += EVERY_ATTACK[boss.attack].warning_ticks
    unicorn = game.leader.unicorn
    is_marked = any(hazard.hurts and touches(unicorn, hazard.area(hazard.ends)) for hazard in boss.hazards)
    return TICK_ENDURED * ticks + (0 if is_marked else OUT_OF_HARMS_WAY)


def _way_to_a_good_place(game: Game, boss: Boss) -> float:
    player = game.leader
    too_far = abs(player.unicorn.x - boss.x) - DISTANCE_FROM_BOSS
    if kind_of(boss, game.world).beaten_by is not Mode.FLYING:
        return 0.25 * abs(too_far) + 0.2 * max(0, boss.y - player.unicorn.y)
    way = 0.25 * max(0, too_far)
    if player.unicorn.mode is Mode.FLYING:
        return way + 8  # too early
    if not player.blue_gum:
        return 0.4 * (_way_to_blue_gum(game, boss) or 0)
    return way


def _way_to_the_gumming(game: Game, boss: Boss) -> float:
    x, y = game.leader.unicorn.foot
    if has_use_for_lying_gum(game):
        left, right = sorted((x, boss.x))
        if any(left < blob.x < right and abs(blob.y - boss.y) < 1 for blob in game.world.blobs):
            return -GUM_IN_ITS_WAY - _endured(game, boss)
    across = abs(abs(x - boss.x) - SPITTING_DISTANCE)
    too_low = max(0, y - body_of(boss, game.world).top - 3)
    return 0.4 * across + too_low - GUM_IN_ITS_WAY


def _way_to_the_blow(game: Game, boss: Boss) -> float:
    """If the weakness will be over too soon, the way is to sit it out."""
    player = game.leader
    unicorn = player.unicorn
    kind = kind_of(boss, game.world)
    body = kind.body(boss)
    x, y = unicorn.centre
    across = max(0, abs(x - boss.x) - kind.half_width)
    if kind.beaten_by is Mode.FLYING:
        way = across + max(0, y - body.bottom, body.top - y)
        ticks = way / tuning.RUN_SPEED * tuning.SECOND
        if unicorn.mode is not Mode.FLYING:
            to_gum = 0 if player.blue_gum or unicorn.mode is Mode.CHEWING else _way_to_blue_gum(game, boss)
            if to_gum is None:
                return -TICK_ENDURED * boss.ticks
            way += 4 + 2 * to_gum
            ticks += tuning.CHEW_TICKS + to_gum / tuning.RUN_SPEED * tuning.SECOND
    else:
        way = across + max(0, body.top - y)
        ticks = way / tuning.DASH_SPEED * tuning.SECOND
        if unicorn.mode is not Mode.DASHING:
            ticks = max(ticks, unicorn.horn_cooldown)
            way += 5 + TICK_ENDURED * unicorn.horn_cooldown
    if ticks > kind.weak_ticks - boss.ticks:
        return -TICK_ENDURED * boss.ticks
    return way - WEAKNESS


def _way_to_blue_gum(game: Game, boss: Boss) -> float | None:
    """To the nearest that lies in the arena, if any does."""
    centre = game.leader.unicorn.centre
    cells = [cell for cell in game.level.cells(Thing.BLUE_GUM) if (cell, Thing.BLUE_GUM) not in game.taken]
    places = [(column + 0.5, row + 0.5) for column, row in cells if boss.arena.left < column < boss.arena.right]
    return min((distance(centre, place) for place in places), default=None)


def progress_of(game: Game) -> Hashable:
    boss = game.boss
    return (boss.act, boss.tally, boss.attacks) if boss else None


def moment_of(game: Game) -> Hashable:
    """Two moments of a fight with the same answer count as one."""
    boss = game.boss
    if boss is None:
        return None
    aims = tuple(round(hazard.end[0]) for hazard in boss.hazards[-1:])
    return round(boss.x / 3), boss.ticks // TICKS_ALIKE, aims


def places_for_gum(game: Game) -> list[float]:
    boss = game.boss
    if boss is None or boss.act is Act.WEAK or _is_chased(game, boss):
        return []
    kind = kind_of(boss, game.world)
    return [] if kind.tires or kind.locks_left(boss) else [boss.x]


def has_use_for_lying_gum(game: Game) -> bool:
    boss = game.boss
    return boss is not None and boss.yard.kind == "van" and bool(places_for_gum(game))


def has_use_for_the_horn(game: Game) -> bool:
    boss = game.boss
    if boss is None:
        return False
    return boss.act is Act.WEAK or any(hazard.is_brittle for hazard in boss.hazards)
