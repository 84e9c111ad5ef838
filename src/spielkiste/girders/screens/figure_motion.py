"""Where each part of a figure is while it comes alive, and what it gives off."""

import math
from collections.abc import Callable
from typing import NamedTuple

from spielkiste.geometry import Point, clamp
from spielkiste.girders.play.figures import Figure, Motion, Part, Puff, Spot
from spielkiste.shell.drawing.particles import Spray, ease_in_and_out, overshoot

SECONDS = 3.4
WIND_UP_SECONDS = 0.4  # before anything sets off
SETTLING_SECONDS = 1.4
GROWING_SECONDS = 0.4
CALM_PACE = 0.5  # of what goes to and fro
CALM_REACH = 0.4


class Change(NamedTuple):
    """What one motion does to a part."""

    across: float = 0
    up: float = 0
    angle: float = 0
    size: float = 1


class Moment(NamedTuple):
    seconds: float
    is_calm: bool = False

    @property
    def speeding(self) -> float:
        """From 0 to 1 over the whole scene, faster and faster. A calm figure gets less far."""
        share = max(0, self.seconds - WIND_UP_SECONDS) / (SECONDS - WIND_UP_SECONDS)
        return share**2 * (CALM_REACH if self.is_calm else 1)

    @property
    def settling(self) -> float:
        return ease_in_and_out((self.seconds - WIND_UP_SECONDS) / SETTLING_SECONDS)

    def swinging(self, per_second: float) -> float:
        """To and fro between −1 and 1."""
        if self.is_calm:
            return CALM_REACH * math.sin(math.tau * self.seconds * per_second * CALM_PACE)
        return math.sin(math.tau * self.seconds * per_second)

    def grown(self, start: float) -> float:
        share = clamp((self.seconds - start) / GROWING_SECONDS, 0, 1)
        return ease_in_and_out(share) if self.is_calm else overshoot(share)

    def shrunk(self, start: float) -> float:
        return 1 - ease_in_and_out((self.seconds - start) / GROWING_SECONDS)


MOTIONS: dict[Motion, Callable[[Moment, float], Change]] = {
    Motion.DRIVE: lambda now, pixels: Change(across=pixels * now.speeding),
    Motion.RISE: lambda now, pixels: Change(up=pixels * now.speeding),
    Motion.SPIN: lambda now, degrees: Change(angle=degrees * now.speeding),
    Motion.SLIDE: lambda now, pixels: Change(across=pixels * now.settling),
    Motion.CLIMB: lambda now, pixels: Change(up=pixels * now.settling),
    Motion.TIP: lambda now, degrees: Change(angle=degrees * now.settling),
    Motion.ROCK: lambda now, degrees: Change(angle=degrees * now.swinging(0.7)),
    Motion.WAVE: lambda now, degrees: Change(angle=degrees * now.swinging(1.8)),
    Motion.HOP: lambda now, pixels: Change(up=pixels * abs(now.swinging(0.9))),
    Motion.PULSE: lambda now, share: Change(size=1 + share * now.swinging(2.5)),
    Motion.APPEAR: lambda now, start: Change(size=now.grown(start)),
    Motion.VANISH: lambda now, start: Change(size=now.shrunk(start)),
}


class Puffing(NamedTuple):
    spray: Spray
    ticks_between: int


_CONFETTI = [f"figure-puff-confetti-{number}" for number in range(4)]
PUFFS = {
    Puff.SMOKE: Puffing(Spray(["figure-puff-smoke"], 1, 0.8, 70, gravity=-0.02, lift=1.4, drag=0.98), 9),
    Puff.FLAMES: Puffing(Spray(["figure-puff-flame", "figure-puff-smoke"], 2, 4, 30, lift=-2, drag=0.95), 4),
    Puff.WATER: Puffing(Spray(["figure-puff-drop"], 2, 3, 55, gravity=0.16, lift=3), 5),
    Puff.TEA: Puffing(Spray(["figure-puff-tea"], 1, 0.3, 41, gravity=0.25, lift=-1), 2),
    Puff.SNOW: Puffing(Spray(["figure-puff-snow"], 2, 5, 110, gravity=0.06, drag=0.97), 16),
    Puff.HEARTS: Puffing(Spray(["figure-puff-heart"], 1, 1.8, 80, lift=1), 14),
    Puff.CONFETTI: Puffing(Spray(_CONFETTI, 9, 5, 65, gravity=0.08, lift=1.5, spin=9, drag=0.96), 34),
}


class Pose(NamedTuple):
    pivot: Point
    angle: int = 0  # whole degrees, as the canvas draws them, or a rider would slip about
    size: float = 1


def pose_of(figure: Figure, part: Part, now: Moment) -> Pose:
    changes = [MOTIONS[motion](now, amount) for motion, amount in part.motions]
    x = part.pivot[0] + sum(change.across for change in changes)
    y = part.pivot[1] - sum(change.up for change in changes)
    angle = round(sum(change.angle for change in changes))
    size = math.prod(change.size for change in changes)
    carried = pose_at(figure, Spot((x, y), part.carrier), now)
    return Pose(carried.pivot, carried.angle + angle, carried.size * size)


def pose_at(figure: Figure, spot: Spot, now: Moment) -> Pose:
    """Where its carrier has taken a spot."""
    if spot.carrier is None:
        return Pose(spot.at)
    carrier = figure.part(spot.carrier)
    pose = pose_of(figure, carrier, now)
    across = (spot.at[0] - carrier.pivot[0]) * pose.size
    down = (spot.at[1] - carrier.pivot[1]) * pose.size
    sine = math.sin(math.radians(pose.angle))
    cosine = math.cos(math.radians(pose.angle))
    x = pose.pivot[0] + across * cosine - down * sine
    y = pose.pivot[1] + across * sine + down * cosine
    return Pose((x, y), pose.angle, pose.size)
