"""What two unicorns do with each other. They never block or hurt each other."""

from spielkiste.unicorn.rules import soap, space, tuning
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_SLOWEST_BOUNCE = 8.0  # a slower fall goes through the other, so that bouncing comes to an end
_LET_GO_TICKS = 30


def joining(first: Player, world: World, held: Buttons) -> Player:
    """The second player, beside the first; or in the soap bubble, if there is no standing there."""
    leader = first.unicorn
    second = Player(Unicorn(*soap.place_beside(leader, world), leader.legs, facing=leader.facing, riding=leader.riding))
    second.respawn(second.unicorn)
    second.last_safe = first.last_safe
    world.tell(Happening.JOINED, *second.unicorn.centre)
    if Button.CARRY in held or not soap.stands_safely(leader, world):
        second.unicorn.enter(Mode.CARRIED)
    return second


def keep_together(first: Player, second: Player, world: World) -> None:
    for player, other in ((second, first), (first, second)):
        if Button.CARRY in player.held and player.unicorn.is_in_play and other.unicorn.is_in_play:
            soap.pick_up(player, world)
    one, two = first.unicorn, second.unicorn
    across, down = tuning.LEASH
    # A first that is falling may be about to die, and then the second should be on its feet.
    is_far = abs(one.x - two.x) > across or (abs(one.y - two.y) > down and not (one.mode is Mode.AIR and one.y > two.y))
    if is_far and one.is_in_play and two.is_in_play:
        soap.pick_up(second, world)


def meet(player: Player, other: Unicorn, world: World) -> None:
    unicorn = player.unicorn
    if unicorn.mode is Mode.HANGING:
        _hang_on(player, other, world)
    elif unicorn.mode is Mode.AIR and other.is_in_play and abs(unicorn.x - other.x) < 1:
        below = unicorn.y - other.y
        if other.mode is Mode.FLYING and 0 < below < 2 * tuning.HANGING_BELOW and not unicorn.loose:
            unicorn.vx, unicorn.vy = 0, 0
            unicorn.enter(Mode.HANGING)
        elif unicorn.vy > _SLOWEST_BOUNCE and 0 <= below + tuning.HEIGHT <= unicorn.vy * tuning.TICK * 2:
            held, falling = tuning.LEAPFROG_SHARES
            wants_height = Button.JUMP in player.held or Button.UP in player.held
            unicorn.throw_up(held * unicorn.legs.jump_speed if wants_height else falling * unicorn.vy)
            world.tell(Happening.LEAPFROG, *unicorn.foot)


def _hang_on(player: Player, flyer: Unicorn, world: World) -> None:
    """Where there is no room below, it draws up its legs."""
    unicorn = player.unicorn
    if flyer.mode is not Mode.FLYING or not player.pressed.isdisjoint({Button.JUMP, Button.DOWN}):
        unicorn.loose = _LET_GO_TICKS
        unicorn.enter(Mode.AIR)
        return
    below = min(tuning.HANGING_BELOW, max(0, unicorn.y - flyer.y) + 0.1)
    while below > 0 and _is_in_the_way(world, flyer.x, flyer.y + below):
        below = max(0, below - 0.1)
    unicorn.x, unicorn.y, unicorn.facing = flyer.x, flyer.y + below, flyer.facing


def _is_in_the_way(world: World, x: float, y: float) -> bool:
    return space.in_ground(world.terrain, x, y, HALF) or space.in_chocolate(world.terrain, x, y, HALF)
