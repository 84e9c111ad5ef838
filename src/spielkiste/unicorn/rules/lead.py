"""Which of two unicorns leads: the one that is going forward.

A way may wind, climb or return to a hub, so "forward" means onto ground on which neither has been.
"""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level, distance
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode

PATCH_WIDTH, PATCH_HEIGHT = 2, 5  # tiles
FORWARD_TICKS = SECOND  # a unicorn goes forward for this long after it has found new ground
ABSENT_TICKS = 10 * SECOND  # without a button


class Lead(NamedTuple):
    seat: int = 0
    known: frozenset[Cell] = frozenset()  # the patches on which a unicorn has stood or flown
    known_at_checkpoint: frozenset[Cell] = frozenset()

    def at_checkpoint(self) -> "Lead":
        return self._replace(known_at_checkpoint=self.known)

    def after_respawn(self) -> "Lead":
        """The way on from the checkpoint is new again, and the way back is not."""
        return self._replace(seat=0, known=self.known_at_checkpoint)


def followed(lead: Lead, players: list[Player], level: Level, tick: int) -> Lead:
    """The lead after this tick."""
    for player in players:
        unicorn = player.unicorn
        if unicorn.mode is Mode.GROUND or unicorn.mode is Mode.FLYING:
            patch = int(unicorn.x / PATCH_WIDTH), int(unicorn.y / PATCH_HEIGHT)
            if patch not in lead.known:
                lead = lead._replace(known=lead.known | {patch})
                player.forward_until = tick + FORWARD_TICKS
    if len(players) > 1:
        return lead._replace(seat=_next_leader(players[lead.seat], players, level, tick).seat)
    return lead


def _next_leader(leader: Player, players: list[Player], level: Level, tick: int) -> Player:
    on_foot = [player for player in players if player.unicorn.is_in_play]
    going_forward = [player for player in on_foot if tick < player.forward_until]
    if going_forward:
        return min(going_forward, key=lambda player: _from_the_goal(player, level))
    if leader.idle_ticks >= ABSENT_TICKS or not leader.is_up:
        return min(on_foot, key=lambda player: player.idle_ticks, default=leader)
    return leader


def _from_the_goal(player: Player, level: Level) -> float:
    return min((distance(player.unicorn.foot, goal) for goal in level.goals), default=0)
