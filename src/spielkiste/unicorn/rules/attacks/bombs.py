"""A row of bombs sails down, with one gap in it: stand in the gap."""

from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.attacks.aiming import ground_of, level_of, roomy_side, thrown
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.hazard import Hazard, Stuff
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World

SPACING = 2
PLACES = -3, -2, -1, 0, 3, 4, 5  # counted from the unicorn toward the gap
GAP = 3  # tiles from the unicorn to its middle
THROW_TICKS = 30
FALL_TICKS = 50
DROP = 4.5  # above the unicorn's floor
WIDTH, HEIGHT = 1.0, 1.0


def aim(boss: Boss, world: World, unicorn: Unicorn, begins: int) -> list[Hazard]:
    side = roomy_side(boss, world, unicorn, GAP + 1)
    ground = ground_of(unicorn, world)
    top = level_of(unicorn, world) - DROP
    falls = begins + THROW_TICKS
    lands = falls + FALL_TICKS
    gap = unicorn.x + side * GAP, ground
    hazards = [Hazard(Stuff.GAP, gap, gap, falls, lands, hurts=False)]
    for place in PLACES:
        x = unicorn.x + side * place * SPACING
        if not space.is_solid_at(world.terrain, x, ground - 0.5):
            hazards.append(thrown(Stuff.BOMB, boss, world, (x, top), begins, THROW_TICKS))
            hazards.append(Hazard(Stuff.BOMB, (x, top), (x, ground), falls, lands, WIDTH, HEIGHT))
    return hazards
