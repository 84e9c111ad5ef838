"""What unicorns do with each other. They never block or hurt each other."""

from spielkiste.unicorn.rules import soap, space, tuning
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_SLOWEST_BOUNCE = 8.0  # a slower fall goes through the other, so that bouncing comes to an end
_LET_GO_TICKS = 30
_HANGING_STEP = 0.1  # a unicorn that hangs on sinks by this much in a tick


def joining(seat: int, first: Player, world: World, held: Buttons) -> Player:
    """A new player beside the first; or in the soap bubble, if there is no standing there."""
    beside = first.unicorn
    x, y = soap.place_beside(beside, world)
    unicorn = Unicorn(x, y, beside.legs, seat, facing=beside.facing, riding=beside.riding)
    newcomer = Player(unicorn)
    newcomer.respawn(unicorn)
    newcomer.last_safe = first.last_safe
    world.tell(Happening.JOINED, *unicorn.centre, seat=seat)
    if Button.CARRY in held or not soap.stands_safely(beside, world):
        unicorn.enter(Mode.CARRIED)
    return newcomer


def keep_together(players: list[Player], leader: Player, world: World) -> None:
    """The soap bubble takes those who ask for it, and those who are far from the leader. One always stays on foot."""
    on_foot = [player for player in players if player.unicorn.is_in_play]
    for player in reversed(players):
        if Button.CARRY in player.held and player.unicorn.is_in_play and len(on_foot) > 1:
            soap.pick_up(player, world)
            on_foot.remove(player)
    if leader.unicorn.is_in_play:
        for player in on_foot:
            if _is_left_behind(player.unicorn, leader.unicorn):
                soap.pick_up(player, world)


def _is_left_behind(unicorn: Unicorn, leader: Unicorn) -> bool:
    if abs(leader.x - unicorn.x) > tuning.LEASH_ACROSS:
        return True
    # A leader that is falling may be about to die, and then the other should be on its feet.
    is_falling_away = leader.mode is Mode.AIR and leader.y > unicorn.y
    return abs(leader.y - unicorn.y) > tuning.LEASH_UP_OR_DOWN and not is_falling_away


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
            _leapfrog(player, world)


def _leapfrog(player: Player, world: World) -> None:
    unicorn = player.unicorn
    if Button.JUMP in player.held or Button.UP in player.held:
        unicorn.throw_up(tuning.LEAPFROG_OF_JUMP * unicorn.legs.jump_speed)
    else:
        unicorn.throw_up(tuning.LEAPFROG_OF_FALL * unicorn.vy)
    world.tell(Happening.LEAPFROG, *unicorn.foot, seat=unicorn.seat)


def _hang_on(player: Player, flyer: Unicorn, world: World) -> None:
    """Where there is no room below, it draws up its legs."""
    unicorn = player.unicorn
    lets_go = Button.JUMP in player.pressed or Button.DOWN in player.pressed
    if flyer.mode is not Mode.FLYING or lets_go:
        unicorn.loose = _LET_GO_TICKS
        unicorn.enter(Mode.AIR)
        return
    below = min(tuning.HANGING_BELOW, max(0, unicorn.y - flyer.y) + _HANGING_STEP)
    while below > 0 and _is_in_the_way(world, flyer.x, flyer.y + below):
        below = max(0, below - _HANGING_STEP)
    unicorn.x, unicorn.y = flyer.x, flyer.y + below
    unicorn.facing = flyer.facing


def _is_in_the_way(world: World, x: float, y: float) -> bool:
    return space.in_ground(world.terrain, x, y, HALF) or space.in_chocolate(world.terrain, x, y, HALF)
