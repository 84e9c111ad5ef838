"""Which of two unicorns leads: the one that is going forward.

A way may wind, climb or return to a hub, so "forward" means onto ground on which neither has been.
"""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Cell, Point
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode

PATCH_WIDTH, PATCH_HEIGHT = 2, 5  # tiles
FORWARD_TICKS = SECOND  # a unicorn goes forward for this long after it has found new ground
ABSENT_TICKS = 10 * SECOND  # without a button
CLEARLY_NEARER = 4  # tiles


class Lead(NamedTuple):
    front: Point  # where new ground was last found
    seat: int = 0
    known: frozenset[Cell] = frozenset()  # the patches on which a unicorn has stood, flown or bounced
    known_at_checkpoint: frozenset[Cell] = frozenset()

    def at_checkpoint(self) -> "Lead":
        return self._replace(known_at_checkpoint=self.known)

    def after_respawn(self, checkpoint: Point) -> "Lead":
        """The way on from the checkpoint is new again, and the way back is not."""
        return self._replace(front=checkpoint, seat=0, known=self.known_at_checkpoint)


def followed(lead: Lead, players: list[Player], level: Level, tick: int) -> Lead:
    """The lead after this tick."""
    for player in players:
        unicorn = player.unicorn
        is_thrown_up = unicorn.mode is Mode.AIR and unicorn.vy < 0 and not unicorn.jumping  # as by a jump pad
        if unicorn.mode is Mode.GROUND or unicorn.mode is Mode.FLYING or is_thrown_up:
            patch = int(unicorn.x / PATCH_WIDTH), int(unicorn.y / PATCH_HEIGHT)
            if patch not in lead.known:
                lead = lead._replace(front=unicorn.foot, known=lead.known | {patch})
                player.forward_until = tick + FORWARD_TICKS
    if len(players) > 1:
        return lead._replace(seat=_next_leader(lead, players, level, tick).seat)
    return lead


def _next_leader(lead: Lead, players: list[Player], level: Level, tick: int) -> Player:
    """While neither goes forward, it is whoever has stayed at the front, unless that player has stopped playing."""
    on_foot = [player for player in players if player.unicorn.is_in_play]
    going_forward = [player for player in on_foot if tick < player.forward_until]
    if going_forward:
        return min(going_forward, key=lambda player: _from_the_goal(player, level))

    def from_the_front(player: Player) -> float:
        head_start = CLEARLY_NEARER if player.seat == lead.seat else 0
        return distance(player.unicorn.foot, lead.front) - head_start

    present = [player for player in on_foot if player.idle_ticks < ABSENT_TICKS]
    return min(present or on_foot, key=from_the_front, default=players[lead.seat])


def _from_the_goal(player: Player, level: Level) -> float:
    return min((distance(player.unicorn.foot, goal) for goal in level.goals), default=0)
