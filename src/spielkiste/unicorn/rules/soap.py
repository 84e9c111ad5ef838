"""The soap bubble, which carries a unicorn through anything: to the other one, or out of a fall."""

from spielkiste.unicorn.rules import space, tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.level import Platform, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Ground, Point
from spielkiste.unicorn.rules.unicorn import HALF, Mode, Unicorn
from spielkiste.unicorn.rules.world import World

_ABOVE = 1.6  # it floats so high over the place that it is bound for
_ARRIVED = 2.5
_GATHERING_TICKS = 30  # until it is at full speed


def pick_up(player: Player, world: World) -> None:
    unicorn = player.unicorn
    unicorn.vx, unicorn.vy, unicorn.riding, unicorn.knocked = 0, 0, None, 0
    unicorn.enter(Mode.CARRIED)
    world.tell(Happening.CARRIED, *unicorn.centre, seat=player.seat)


def carry(player: Player, world: World, leader: Unicorn) -> None:
    """For one tick. It sets the unicorn down beside the leader, as soon as that stands safely."""
    unicorn = player.unicorn
    if player.is_being_rescued and player.last_safe:
        if _float_toward(unicorn, player.last_safe, 0) < 0.1:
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
    return unicorn.is_standing and (unicorn.riding is not None or on_gum or _is_firm(world, *unicorn.foot, HALF))


def note_safe_place(player: Player, world: World) -> None:
    x, y = player.unicorn.foot
    if player.unicorn.is_standing and _is_firm(world, x - HALF, y, 0.01) and _is_firm(world, x + HALF, y, 0.01):
        player.last_safe = x, y


def place_beside(leader: Unicorn, world: World) -> Point:
    for side in (-leader.facing, leader.facing):
        x = leader.x + side * tuning.BESIDE
        is_clear = not (
            space.in_ground(world.terrain, x, leader.y, HALF) or space.in_chocolate(world.terrain, x, leader.y, HALF)
        )
        if is_clear and _is_firm(world, x, leader.y, 0.01) and not leader.riding:
            return x, leader.y
    return leader.foot


def _is_firm(world: World, x: float, y: float, half: float) -> bool:
    under = [(column, int(y)) for column in space.tiles_between(x - half, x + half)]
    return y % 1 == 0 and any(
        world.level.ground(*cell) in (Ground.GROUND, Ground.LEDGE, Ground.WAFER, Ground.GATE) and cell not in world.gone
        for cell in under
    )


def _float_toward(unicorn: Unicorn, place: Point, above: float) -> float:
    """Returns how far it still is."""
    x, y = place[0], place[1] - above
    way = distance(unicorn.foot, (x, y))
    under_way = min(1, unicorn.mode_ticks / _GATHERING_TICKS)
    step = min(way, max(tuning.SOAP_SPEED, tuning.SOAP_PULL * way) * under_way * tuning.TICK)
    if step:
        unicorn.x, unicorn.y = unicorn.x + (x - unicorn.x) * step / way, unicorn.y + (y - unicorn.y) * step / way
    return way - step


def _set_down(player: Player, world: World, place: Point, riding: Platform | None) -> None:
    unicorn, player.is_being_rescued = player.unicorn, False
    (unicorn.x, unicorn.y), unicorn.riding, unicorn.safe = place, riding, tuning.SAFE_TICKS
    unicorn.enter(Mode.GROUND)
    world.tell(Happening.SET_DOWN, *unicorn.centre, seat=player.seat)
