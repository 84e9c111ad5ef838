"""The rescue assist: where the soap bubble takes a unicorn that has fallen."""

from spielkiste.unicorn.rules import soap, space
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.toys.acting import drown
from spielkiste.unicorn.rules.unicorn import HALF
from spielkiste.unicorn.rules.world import World

MOST_IN_ONE_PLACE = 4  # rescues in a row; after that there may be no way on from there
ONE_PLACE = 6  # tiles


def note_safe_place(player: Player, world: World) -> None:
    """A place is safe if there is firm ground under both ends of the unicorn."""
    x, y = player.unicorn.foot
    if not (player.unicorn.is_standing and _has_firm_ground(world, x, y)):
        return
    may_be_shut = world.edition.rescue_finds_a_way_on and space.in_ground(world.level.terrain, x, y, HALF)
    if not may_be_shut:  # as the place of an open gate may
        player.last_safe = x, y


def begin(player: Player, world: World, checkpoint: Point) -> bool:
    """False if it cannot be rescued."""
    place = player.last_safe or checkpoint
    if world.edition.rescue_finds_a_way_on:
        player.last_safe = _with_a_way_on(place, player, world, checkpoint)
        if player.has_flown:  # it may have landed where only flying leads on
            player.blue_gum = max(1, player.blue_gum)
    elif drown(world, *place):
        return False
    player.is_being_rescued = True
    soap.pick_up(player, world)
    return True


def _with_a_way_on(place: Point, player: Player, world: World, checkpoint: Point) -> Point:
    """That place; or the checkpoint, if the floor has gone or the unicorn never gets away from there."""
    if player.rescued_to and distance(player.rescued_to[0], place) > ONE_PLACE:
        player.rescued_to = ()
    player.rescued_to += (place,)
    if len(player.rescued_to) > MOST_IN_ONE_PLACE or not _has_firm_ground(world, *place):
        player.rescued_to = ()
        return checkpoint
    return place


def _has_firm_ground(world: World, x: float, y: float) -> bool:
    return soap.is_firm(world, x - HALF, y) and soap.is_firm(world, x + HALF, y)
