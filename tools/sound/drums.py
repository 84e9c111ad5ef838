"""Percussion. Each function makes one stroke."""

from collections.abc import Callable
from typing import TypeAlias

from .dsp import Rng, Signal, decay, fade, mix, noise, ring, tone
from .foley import knock, puff

Drum: TypeAlias = Callable[[Rng], Signal]


def kick(rng: Rng) -> Signal:
    skin = tone(56 + 75 * decay(0.3, 0.022), (1, 0.2)) * decay(0.3, 0.065)
    return mix(fade(skin, 0.002, 0.08), 0.1 * puff(rng, 0.03, 300, 1500))


def tom(rng: Rng) -> Signal:
    skin = tone(125 + 55 * decay(0.4, 0.04), (1, 0.25, 0.08)) * decay(0.4, 0.09)
    return mix(fade(skin, 0.002, 0.1), 0.2 * puff(rng, 0.05, 400, 2000))


def snare(rng: Rng) -> Signal:
    skin = ring(205, 0.15, [(1, 0.6, 0.025), (1.6, 0.4, 0.018)])
    return mix(fade(skin, 0.001, 0.03), 0.7 * puff(rng, 0.2, 1200, 6000))


def brush(rng: Rng) -> Signal:
    return fade(noise(rng, 0.22, 1100, 6000) * decay(0.22, 0.05), 0.006, 0.06)


def brush_sweep(rng: Rng) -> Signal:
    return fade(noise(rng, 0.42, 1500, 5500), 0.14, 0.28)


def shaker(rng: Rng) -> Signal:
    return fade(noise(rng, 0.1, 4500, 8500) * decay(0.1, 0.025), 0.012, 0.03)


def cymbal(rng: Rng) -> Signal:
    modes = [(rng.uniform(1, 3.4), 0.07, rng.uniform(0.08, 0.3)) for _ in range(40)]
    return fade(ring(3000, 0.9, modes) + 0.4 * noise(rng, 0.9, 4500, 9000) * decay(0.9, 0.13), 0.001, 0.3)


def triangle(rng: Rng) -> Signal:
    modes = [(ratio, rng.uniform(0.2, 0.35), 0.3) for ratio in (1, 1.58, 2.21, 2.9)]
    return fade(ring(3140, 1.3, modes), 0.001, 0.4)


def high_block(rng: Rng) -> Signal:
    return knock(rng, 1175, 0.012)


def low_block(rng: Rng) -> Signal:
    return knock(rng, 784, 0.016)
