"""The table of attacks, which the rules and the map reader read. Any boss can make any of them."""

from collections.abc import Callable
from dataclasses import dataclass

from spielkiste.unicorn.rules.attacks import ball, bombs, charge, fan, jam, photos, pudding, tyre, wall
from spielkiste.unicorn.rules.boss import Boss
from spielkiste.unicorn.rules.bosses import first_edition
from spielkiste.unicorn.rules.hazard import Hazard
from spielkiste.unicorn.rules.unicorn import Unicorn
from spielkiste.unicorn.rules.world import World


@dataclass(frozen=True)
class Attack:
    """The boss rests, takes aim and warns. Then the attack lasts until its hazards are over."""

    # At the start of the warning. The number is the tick on which the warning ends.
    aim: Callable[[Boss, World, Unicorn, int], list[Hazard]] = lambda boss, world, unicorn, begins: []
    rest_ticks: int = 45
    warning_ticks: int = 60
    # In each tick after the warning. True keeps the attack going, hazards or not.
    go_on: Callable[[Boss, World, Unicorn], bool] = lambda boss, world, unicorn: False
    at_once: Callable[[Boss, World, Unicorn], None] | None = None  # for one that is over as the warning ends


# By the property `attack` of a yard.
ATTACKS = {
    "charge": Attack(charge.aim, rest_ticks=30, warning_ticks=70, go_on=charge.drive),
    "tyre": Attack(tyre.aim, rest_ticks=30, go_on=tyre.burst_once_past),
    "photos": Attack(photos.aim, rest_ticks=30, warning_ticks=photos.FOCUS_TICKS, go_on=photos.take_more),
    "pudding": Attack(pudding.aim, rest_ticks=60),
    "ball": Attack(ball.aim),
    "jam": Attack(jam.aim),
    "bombs": Attack(bombs.aim, rest_ticks=60, warning_ticks=70),
    "wall": Attack(wall.aim, rest_ticks=60, go_on=wall.invite_the_horn),
    "fan": Attack(fan.aim),
}

# With those that only the table of bosses chooses.
EVERY_ATTACK = ATTACKS | {
    "chase": Attack(charge.aim, rest_ticks=0, go_on=charge.drive),
    "slow-ram": Attack(rest_ticks=0, warning_ticks=80, go_on=first_edition.ram),
    "ram": Attack(rest_ticks=0, warning_ticks=65, go_on=first_edition.ram),
    "quick-ram": Attack(rest_ticks=0, warning_ticks=55, go_on=first_edition.ram),
    "volley": Attack(rest_ticks=150, warning_ticks=70, at_once=first_edition.fire_at_the_unicorn),
    "hail": Attack(rest_ticks=110, warning_ticks=60, at_once=first_edition.fire_downward),
}
