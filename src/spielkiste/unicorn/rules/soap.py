"""The soap bubble, which carries a unicorn through anything: to the other one, or out of a fall."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import Platform, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Ground, Point
from spielkiste.unicorn.rules.toys.acting import drown
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_ABOVE = 1.6  # it floats so high over the place that it is bound for
_ARRIVED = 2.5  # from this near, it can set the unicorn down
_FIRM = Ground.GROUND, Ground.LEDGE, Ground.WAFER, Ground.GATE
_HEAD_START = 6  # tiles, that a rescued unicorn gets on a flood
_GATHERING_TICKS = 30  # until it is at full speed


def pick_up(player: Player, world: World) -> None:
    unicorn = player.unicorn
    unicorn.vx, unicorn.vy = 0, 0
    unicorn.riding = None
    unicorn.knocked = 0
    unicorn.enter(Mode.CARRIED)
    world.tell(Happening.CARRIED, *unicorn.centre, seat=player.seat)


def carry(player: Player, world: World, leader: Unicorn) -> None:
    """For one tick. It sets the unicorn down beside the leader, as soon as that stands safely."""
    unicorn = player.unicorn
    if player.is_being_rescued and player.last_safe:
        has_arrived = _float_toward(unicorn, player.last_safe, 0) < 0.1
        if has_arrived and not _is_flood_near(world, *player.last_safe):
            _set_down(player, world, player.last_safe, None)
        return
    unicorn.facing = leader.facing
    way_left = _float_toward(unicorn, (leader.x - leader.facing * tuning.BESIDE, leader.y), _ABOVE)
    wants_down = Button.CARRY not in player.held and unicorn.mode_ticks >= tuning.SHORTEST_CARRY
    if way_left < _ARRIVED and wants_down and stands_safely(leader, world):
        _set_down(player, world, place_beside(leader, world), leader.riding)


def stands_safely(unicorn: Unicorn, world: World) -> bool:
    """On ground, a ledge, a platform or lying gum, but on nothing that is about to go."""
    on_gum = any(abs(blob.x - unicorn.x) < 2 and blob.sinks_at is None for blob in world.blobs)
    return unicorn.is_standing and (unicorn.riding is not None or on_gum or is_firm(world, *unicorn.foot, HALF))


def place_beside(leader: Unicorn, world: World) -> Point:
    """Behind the leader, or else in front of it. Where neither is safe, the leader's own place."""
    if leader.riding:
        return leader.foot
    for side in (-leader.facing, leader.facing):
        x, y = leader.x + side * tuning.BESIDE, leader.y
        is_blocked = space.in_ground(world.terrain, x, y, HALF) or space.in_chocolate(world.terrain, x, y, HALF)
        if is_firm(world, x, y) and not is_blocked:
            return x, y
    return leader.foot


def is_firm(world: World, x: float, y: float, half: float = space.HAIR) -> bool:
    """Whether a foot that reaches `half` to each side stands on a tile that will not crumble."""
    if y % 1 != 0:
        return False
    under = [(column, int(y)) for column in space.tiles_between(x - half, x + half)]
    return any(world.level.ground(*cell) in _FIRM and cell not in world.gone for cell in under)


def _is_flood_near(world: World, x: float, y: float) -> bool:
    """The bubble waits while it drains."""
    return world.edition.floods_drain and any(drown(world, x, y + below) for below in range(_HEAD_START))


def _float_toward(unicorn: Unicorn, place: Point, above: float) -> float:
    """Returns how far it still is."""
    x, y = place[0], place[1] - above
    way = distance(unicorn.foot, (x, y))
    under_way = min(1, unicorn.mode_ticks / _GATHERING_TICKS)
    speed = max(tuning.SOAP_SPEED, tuning.SOAP_PULL * way) * under_way
    step = min(way, speed * tuning.TICK)
    if step:
        unicorn.x += (x - unicorn.x) * step / way
        unicorn.y += (y - unicorn.y) * step / way
    return way - step


def _set_down(player: Player, world: World, place: Point, riding: Platform | None) -> None:
    player.is_being_rescued = False
    unicorn = player.unicorn
    unicorn.x, unicorn.y = place
    unicorn.riding = riding
    unicorn.safe = tuning.SAFE_TICKS
    unicorn.enter(Mode.GROUND)
    world.tell(Happening.SET_DOWN, *unicorn.centre, seat=player.seat)
