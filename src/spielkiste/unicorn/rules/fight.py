"""What all bosses do alike: wake, warn, attack, gloat, weaken and recover. A blow ends the phase and opens the gate."""

from spielkiste.unicorn.rules.attacks.kinds import EVERY_ATTACK
from spielkiste.unicorn.rules.boss import Act, Boss
from spielkiste.unicorn.rules.bosses import van
from spielkiste.unicorn.rules.bosses.kinds import BossKind, kind_of
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.tuning import TICK
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

CHARGE, CHASE = "charge", "chase"
BACKING_SPEED = 3.0  # while it gloats
BREATHING_ROOM = 7  # that it then leaves to the unicorn


def act(boss: Boss, world: World, nearest: Unicorn, unicorns: list[Unicorn]) -> None:
    boss.ticks += 1
    boss.stride = 0
    if boss.act is Act.BEATEN:
        return
    kind = kind_of(boss, world)
    if boss.act is Act.ASLEEP:
        _sleep(boss, kind, world, unicorns if kind.keeps_to_its_arena else [nearest])
        return
    boss.age += 1
    boss.groggy = max(0, boss.groggy - 1)
    boss.clearance = abs(nearest.x - boss.x)
    if boss.act is Act.WEAK:
        if boss.ticks >= kind.weak_ticks:
            _recover(boss, kind)
    elif boss.act is Act.GLOATING:
        _back_off(boss, kind, world, nearest)
    elif boss.clearance < kind.furthest:
        opponent = _opponent(boss, kind, unicorns) if kind.keeps_to_its_arena else nearest
        if opponent is None and boss.act is Act.ROAMING:
            boss.begin(Act.ASLEEP)
        else:
            _fight(boss, kind, world, opponent or nearest)


def weaken(boss: Boss, world: World, seat: int | None = None) -> None:
    boss.begin(Act.WEAK)
    world.tell(Happening.BOSS_WEAK, boss.x, boss.y, seat=seat)


def gloat(boss: Boss, world: World) -> None:
    """A hit ends the attack, which so costs one heart at most."""
    kind = kind_of(boss, world)
    if not kind.gloating_ticks:
        return
    for hazard in boss.hazards:
        if hazard.hurts and hazard.is_out(world.clock):
            world.tell(Happening.HAZARD_ENDED, *hazard.foot(world.clock), name=hazard.stuff)
    if boss.act is Act.ATTACKING:
        _count_attack(boss, kind, world)
    boss.begin(Act.GLOATING)


def own_attack(boss: Boss, world: World) -> str:
    """The one that it makes while it has locks."""
    chosen = boss.yard.attack if world.edition.yards_choose_attacks else ""
    return chosen or kind_of(boss, world).attacks[boss.yard.phase - 1]


def is_in_the_fight(boss: Boss, kind: BossKind, unicorn: Unicorn) -> bool:
    return unicorn.is_in_play and (not kind.keeps_to_its_arena or boss.arena.holds(unicorn.x, unicorn.y))


def _sleep(boss: Boss, kind: BossKind, world: World, unicorns: list[Unicorn]) -> None:
    """One that was left alone in the middle of a fight takes it up as soon as anybody is back."""
    for unicorn in unicorns:
        if (boss.age or kind.wakes(boss, unicorn)) and is_in_the_fight(boss, kind, unicorn):
            if not boss.age:
                world.tell(Happening.BOSS_APPEARS, boss.x, boss.y)
            boss.groggy = kind.groggy_ticks
            boss.begin(Act.ROAMING)
            return


def _recover(boss: Boss, kind: BossKind) -> None:
    boss.tally = kind.locks - kind.locks_regained
    boss.blobs_hit = 0
    boss.groggy = kind.groggy_ticks
    boss.begin(Act.ROAMING)


def _back_off(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> None:
    boss.face(unicorn.x)
    if boss.clearance < BREATHING_ROOM:
        boss.drive(-boss.facing * BACKING_SPEED * TICK)
    if boss.ticks >= kind.gloating_ticks:
        boss.groggy = kind.groggy_ticks
        _rest(boss, kind, world)


def _opponent(boss: Boss, kind: BossKind, unicorns: list[Unicorn]) -> Unicorn | None:
    present = [unicorn for unicorn in unicorns if is_in_the_fight(boss, kind, unicorn)]
    choice = [unicorn for unicorn in present if kind.sees(boss, unicorn)] or present
    return choice[boss.turn % len(choice)] if choice else None


def _fight(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> None:
    if boss.act is Act.ROAMING:
        _roam(boss, kind, world, unicorn)
    elif boss.act is Act.ATTACKING:
        _go_on(boss, kind, world, unicorn)
    elif boss.ticks >= EVERY_ATTACK[boss.attack].warning_ticks:
        _let_fly(boss, kind, world, unicorn)
    if kind.gum_reach and world.blobs:
        _run_into_gum(boss, kind, world)
    if boss.blobs_hit >= kind.blobs_needed[boss.yard.phase - 1]:
        weaken(boss, world)


def _roam(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> None:
    kind.roam(boss, world, unicorn)
    name = _next_attack(boss, kind, world, unicorn)
    attack = EVERY_ATTACK[name]
    if boss.stride and _is_thrown_in_a_chase(name, kind):
        boss.ticks = 0  # it pulls up first, since a unicorn on the run would leave the throw behind
    has_rested = boss.ticks >= attack.rest_ticks and boss.age >= kind.entrance_ticks
    if has_rested and kind.sees(boss, unicorn):
        boss.begin(Act.WARNING)
        boss.attack = name
        boss.hazards = tuple(attack.aim(boss, world, unicorn, world.clock + attack.warning_ticks))
        world.tell(Happening.BOSS_WARNS, boss.x, boss.y, name=name)


def _next_attack(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> str:
    """Without locks a van charges, so that gum in its way stops it at once."""
    own = own_attack(boss, world)
    if not kind.chases:
        return own
    if own != CHARGE and kind.locks_left(boss):
        return own
    return CHASE if van.is_on_the_road(boss, unicorn.x) else CHARGE


def _is_thrown_in_a_chase(attack: str, kind: BossKind) -> bool:
    return kind.chases and attack not in (CHARGE, CHASE)


def _let_fly(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> None:
    attack = EVERY_ATTACK[boss.attack]
    boss.attacks += 1
    boss.begin(Act.ATTACKING)
    world.tell(Happening.BOSS_ATTACKS, boss.x, boss.y, name=boss.attack)
    if attack.at_once:
        attack.at_once(boss, world, unicorn)
        _finish(boss, kind, world)


def _go_on(boss: Boss, kind: BossKind, world: World, unicorn: Unicorn) -> None:
    if _is_thrown_in_a_chase(boss.attack, kind):
        kind.roam(boss, world, unicorn)
    goes_on = EVERY_ATTACK[boss.attack].go_on(boss, world, unicorn)
    for hazard in boss.hazards:
        if hazard.hurts and hazard.begins == world.clock:
            world.tell(Happening.HAZARD_BEGAN, *hazard.start, name=hazard.stuff)
        elif hazard.hurts and hazard.ends == world.clock:
            world.tell(Happening.HAZARD_ENDED, *hazard.end, name=hazard.stuff)
    boss.hazards = tuple(hazard for hazard in boss.hazards if hazard.ends > world.clock)
    if not (goes_on or boss.hazards):
        _finish(boss, kind, world)


def _finish(boss: Boss, kind: BossKind, world: World) -> None:
    _count_attack(boss, kind, world)
    _rest(boss, kind, world)


def _count_attack(boss: Boss, kind: BossKind, world: World) -> None:
    boss.turn += 1
    if kind.locks_left(boss):
        world.tell(Happening.BOSS_UNLOCKED, boss.x, kind.body(boss).top)
    boss.tally += 1


def _rest(boss: Boss, kind: BossKind, world: World) -> None:
    boss.begin(Act.ROAMING)
    if kind.tires and not kind.locks_left(boss):
        weaken(boss, world)


def _run_into_gum(boss: Boss, kind: BossKind, world: World) -> None:
    """While it has locks, it only squashes what it drives over."""
    is_open = not kind.locks_left(boss)
    for blob in world.blobs:
        is_touched = abs(blob.x - boss.x) < kind.gum_reach and abs(blob.y - boss.y) < 1
        if is_touched and (is_open or boss.stride):
            world.blobs = [other for other in world.blobs if other is not blob]
            world.tell(Happening.GUM_CLEARED, blob.x, blob.y)
            if is_open:
                boss.blobs_hit += 1
