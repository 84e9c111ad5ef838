"""What happens when gum or a unicorn touches a boss, or something that it has thrown."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.attacks import wall
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.fight import is_in_the_fight, weaken
from spielkiste.unicorn.rules.terrain import Area
from spielkiste.unicorn.rules.tiles.gate import open_gate
from spielkiste.unicorn.rules.tuning import GRAZE
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import Missile, World

_NEAR = 5  # no boss further off can touch


def stops_gum(boss: Boss, world: World, ball: Missile) -> bool:
    if boss.act is Act.BEATEN:
        return False
    kind = kind_of(boss, world)
    body = kind.body(boss)
    is_on_target = kind.is_gummed(boss, body, ball)
    if is_on_target and not kind.locks_left(boss):
        weaken(boss, world, ball.seat)
    elif is_on_target:
        world.tell(Happening.BLOCKED, ball.x, ball.y, seat=ball.seat)
    elif body.holds(ball.x, ball.y):
        world.tell(Happening.GUM_CLEARED, ball.x, ball.y, seat=ball.seat)
    else:
        return False
    return True


def meet(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    """True if the boss itself hurts the unicorn."""
    if abs(boss.x - unicorn.x) > _NEAR or boss.act in (Act.ASLEEP, Act.GLOATING, Act.BEATEN):
        return False
    kind = kind_of(boss, world)
    body = kind.body(boss)
    x, y = unicorn.centre
    # A weak boss is easy to hit, and a dangerous one easy to miss.
    reach = HALF + (tuning.HORN_LENGTH if boss.act is Act.WEAK else -2 * GRAZE)
    if not (body.left - reach < x < body.right + reach and body.top - 0.5 < y < body.bottom + 0.5):
        return False
    if boss.act is Act.WEAK:
        if unicorn.mode is kind.beaten_by:
            _strike(boss, world, unicorn)
        return False
    if kind.repels_the_horn and unicorn.mode is Mode.DASHING and not boss.stride:
        _repel(boss, world, unicorn)
        return False
    return not boss.groggy and is_in_the_fight(boss, kind, unicorn)


def _strike(boss: Boss, world: World, unicorn: Unicorn) -> None:
    boss.begin(Act.BEATEN)
    world.shots = []
    blow = Happening.BOSS_BEATEN if boss.yard.phase == LAST_PHASE else Happening.BOSS_HIT
    world.tell(blow, *unicorn.centre, seat=unicorn.seat)
    open_gate(world, world.level.gate_nearest((boss.yard.right, boss.y)))


def _repel(boss: Boss, world: World, unicorn: Unicorn) -> None:
    boss.groggy = max(boss.groggy, tuning.KNOCK_TICKS)
    world.tell(Happening.BLOCKED, *unicorn.centre, seat=unicorn.seat)
    unicorn.throw_back(1 if unicorn.x > boss.x else -1)


def meet_hazards(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    """True if one of them hurts the unicorn."""
    if not boss.arena.holds(unicorn.x, unicorn.y):
        return False
    is_hurt = False
    for hazard in boss.hazards:
        if not hazard.is_out(world.clock):
            continue
        area = hazard.area(world.clock)
        is_touched = touches(unicorn, area)
        if hazard.is_brittle:
            unicorn.horn_cooldown = 0  # so that a dash that came too early can be made again
        if hazard.is_brittle and _breaks(unicorn, area):
            boss.hazards = tuple(other for other in boss.hazards if other is not hazard)
            world.tell(Happening.HAZARD_ENDED, *hazard.foot(world.clock), name=hazard.stuff)
        elif is_touched and hazard.push:
            unicorn.x = space.slide(world.terrain, unicorn.x, unicorn.y, HALF, hazard.push * tuning.TICK)
        elif is_touched and hazard.hurts:
            is_hurt = True
    return is_hurt


def _breaks(unicorn: Unicorn, area: Area) -> bool:
    if unicorn.mode is Mode.DASHING:
        return touches(unicorn, area) or wall.is_ahead(area, unicorn, wall.HORN_REACH)
    return bool(unicorn.rainbow) and touches(unicorn, area)


def touches(unicorn: Unicorn, area: Area) -> bool:
    is_across = area.left - HALF + GRAZE < unicorn.x < area.right + HALF - GRAZE
    return is_across and area.top + GRAZE < unicorn.y < area.bottom + tuning.HEIGHT - GRAZE
