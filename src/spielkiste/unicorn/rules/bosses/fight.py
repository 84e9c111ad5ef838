"""What all bosses do alike: wake, warn, weaken and recover. A blow ends the phase, and opens the yard's gate."""

from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import LAST_PHASE, Act, Boss
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.tiles.gate import open_gate
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn
from spielkiste.unicorn.rules.world import Missile, World


def act(boss: Boss, world: World, unicorn: Unicorn) -> None:
    kind = BOSSES[boss.yard.kind]
    before = boss.act
    boss.ticks += 1
    boss.stride = 0
    if boss.act is Act.ASLEEP:
        if unicorn.is_in_play and kind.wakes(boss, unicorn):
            boss.begin(Act.ROAMING)
    elif boss.act is Act.WEAK:
        if boss.ticks >= kind.weak_ticks:
            boss.tally = 0
            boss.begin(Act.ROAMING)
    elif boss.act is not Act.BEATEN and abs(unicorn.x - boss.x) < tuning.WAKING_DISTANCE:
        kind.act(boss, world, unicorn)
    if boss.act is not before and boss.act in (Act.WARNING, Act.WEAK):
        world.tell(Happening.BOSS_WARNS if boss.act is Act.WARNING else Happening.BOSS_WEAK, boss.x, boss.y)


def stops_gum(boss: Boss, world: World, ball: Missile) -> bool:
    kind = BOSSES[boss.yard.kind]
    if boss.act is Act.BEATEN:
        return False
    if kind.is_gummed(boss, ball):
        boss.begin(Act.WEAK)
        world.tell(Happening.BOSS_WEAK, ball.x, ball.y, seat=ball.seat)
    elif kind.body(boss).holds(ball.x, ball.y):
        world.tell(Happening.GUM_CLEARED, ball.x, ball.y, seat=ball.seat)
    else:
        return False
    return True


def meet(boss: Boss, world: World, unicorn: Unicorn) -> bool:
    """True if the boss hurts the unicorn."""
    kind = BOSSES[boss.yard.kind]
    body = kind.body(boss)
    x, y = unicorn.centre
    # A weak boss is easy to hit, and a dangerous one easy to miss.
    reach = HALF + (tuning.HORN_LENGTH if boss.act is Act.WEAK else -2 * tuning.GRAZE)
    if not (body.left - reach < x < body.right + reach and body.top - 0.5 < y < body.bottom + 0.5):
        return False
    if boss.act is Act.WEAK and unicorn.mode is kind.beaten_by:
        boss.begin(Act.BEATEN)
        world.shots = []
        blow = Happening.BOSS_BEATEN if boss.yard.phase == LAST_PHASE else Happening.BOSS_HIT
        world.tell(blow, x, y, seat=unicorn.seat)
        open_gate(world, world.level.gate_nearest((boss.yard.right, boss.y)))
    return boss.act in (Act.ROAMING, Act.WARNING, Act.ATTACKING)
