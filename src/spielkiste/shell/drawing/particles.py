"""Sparks, dust, confetti and floating points. Purely cosmetic, with a random stream of their own."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from spielkiste.geometry import Point
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import SUBHEADING, Style
from spielkiste.shell.theme import INK

MOST = 260
TURN_STEP = 15  # degrees; few enough that the canvas can keep each turned picture


@dataclass(frozen=True)
class Spray:
    """Speeds are in logical pixels a tick, and `life` in ticks."""

    pictures: Sequence[str]
    count: int
    speed: float
    life: int
    gravity: float = 0
    lift: float = 0
    spin: float = 0
    drag: float = 1


@dataclass(slots=True)
class _Particle:
    spray: Spray
    picture: str
    x: float
    y: float
    vx: float
    vy: float
    spin: float
    life: float
    age: int = 0


@dataclass(slots=True)
class _Caption:
    text: str
    x: float
    y: float
    style: Style
    age: int = 0


class Particles:
    """False while there are none."""

    CAPTION_TICKS = 55

    def __init__(self, calm: Callable[[], bool]) -> None:
        self._calm = calm
        self._particles: list[_Particle] = []
        self._captions: list[_Caption] = []
        self._random = random.Random(0)

    def __bool__(self) -> bool:
        return bool(self._particles or self._captions)

    def spray(self, spray: Spray, x: float, y: float) -> None:
        chance = self._random.uniform
        count = math.ceil(spray.count / 4) if self._calm() else spray.count
        for _index in range(count):
            angle = chance(0, math.tau)
            speed = spray.speed * chance(0.35, 1)
            vx, vy = speed * math.cos(angle), speed * math.sin(angle) - spray.lift
            picture = self._random.choice(spray.pictures)
            life = spray.life * chance(0.7, 1.1)
            self._particles.append(_Particle(spray, picture, x, y, vx, vy, chance(-spray.spin, spray.spin), life))
        del self._particles[:-MOST]

    def caption(self, text: str, x: float, y: float, colour: str, style: Style = SUBHEADING) -> None:
        self._captions = [*self._captions[-20:], _Caption(text, x, y, style.coloured(colour, INK))]

    def tick(self) -> None:
        for particle in self._particles:
            particle.x += particle.vx
            particle.y += particle.vy
            particle.vx *= particle.spray.drag
            particle.vy = particle.vy * particle.spray.drag + particle.spray.gravity
            particle.age += 1
        for caption in self._captions:
            caption.age += 1
        self._particles = [particle for particle in self._particles if particle.age < particle.life]
        self._captions = [caption for caption in self._captions if caption.age < self.CAPTION_TICKS]

    def draw(self, canvas: Canvas, between: float, origin: Point = (0, 0), zoom: float = 1) -> None:
        """Positions are scaled by `zoom` and then moved by `origin`, for particles that live in a level."""
        for particle in self._particles:
            x = origin[0] + (particle.x + particle.vx * between) * zoom
            y = origin[1] + (particle.y + particle.vy * between) * zoom
            alpha = min(1, 2.5 * (1 - particle.age / particle.life))
            angle = round(particle.spin * particle.age / TURN_STEP) * TURN_STEP
            canvas.picture(particle.picture, x, y, zoom=zoom, alpha=alpha, angle=angle)
        for caption in self._captions:
            share = min(1, (caption.age + between) / self.CAPTION_TICKS)
            x, y = origin[0] + caption.x * zoom, origin[1] + caption.y * zoom - 46 * ease_out(share)
            canvas.text(caption.text, x, y, caption.style, MIDDLE, alpha=min(1, 3.5 * (1 - share)))


def ease_out(share: float) -> float:
    return 1 - (1 - min(1, max(0, share))) ** 3


def ease_in_and_out(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """From 0 to 1 by way of a little more, for things that pop up."""
    rest = min(1, max(0, share)) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2
