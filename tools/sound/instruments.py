"""Pitched instruments. Each plays one note of a pitch and a written length, and may ring on after it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from .dsp import Rng, Signal, decay, fade, mix, noise, ring, times, tone, wobble

Instrument: TypeAlias = Callable[[Rng, float, float], Signal]


def _tap(rng: Rng, low: float, high: float) -> Signal:
    """The noise of the mallet or finger that starts a note."""
    return fade(noise(rng, 0.03, low, high) * decay(0.03, 0.005), 0.0005, 0.01)


def music_box(rng: Rng, pitch: float, seconds: float) -> Signal:
    life = 0.62 * (660 / pitch) ** 0.5
    # Two teeth tuned a hair apart give the shimmer; 6.27 is the first overtone of a clamped bar.
    modes = [(1, 0.75, life), (1.002, 0.25, life), (2, 0.16, life / 2), (3, 0.06, life / 4), (6.27, 0.13, 0.06)]
    return mix(fade(ring(pitch, 5 * life, modes), 0.001, life), 0.05 * _tap(rng, 2000, 6000))


def bell(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A toy glockenspiel."""
    modes = [(1, 1, 0.2), (2, 0.1, 0.12), (2.76, 0.18, 0.06), (5.4, 0.08, 0.025)]
    return mix(fade(ring(pitch, 0.9, modes), 0.001, 0.3), 0.05 * _tap(rng, 2000, 6000))


def marimba(rng: Rng, pitch: float, seconds: float) -> Signal:
    life = 0.2 * (440 / pitch) ** 0.6
    modes = [(1, 1, life), (2, 0.05, life / 2), (4, 0.33, life / 4), (9.9, 0.09, life / 12)]
    return mix(fade(ring(pitch, 6 * life, modes), 0.0015, life), 0.12 * _tap(rng, 500, 2500))


def vibraphone(rng: Rng, pitch: float, seconds: float) -> Signal:
    length = seconds + 0.22
    bar = ring(pitch, length, [(1, 1, 1.1), (2, 0.06, 0.5), (4, 0.26, 0.22), (10, 0.05, 0.04)])
    return mix(fade(bar * wobble(length, 4.8, 0.2), 0.002, 0.25), 0.05 * _tap(rng, 600, 2500))


def _string(rng: Rng, pitch: float, seconds: float, life: float, brightness: float, spot: float) -> Signal:
    """A string plucked at a fraction of its length. Partials above `brightness` are weak and die early."""
    modes = []
    for number in range(1, 21):
        dullness = 1 + (number * pitch / brightness) ** 2
        level = np.sin(np.pi * number * spot * rng.uniform(0.94, 1.06)) / number**1.15 / np.sqrt(dullness)
        modes.append((number * (1 + 2e-5 * number**2), level, life / np.sqrt(dullness) / number**0.35))
    wave = ring(pitch, seconds, modes)
    wave /= np.abs(wave).max()
    return mix(fade(wave, 0.002, min(0.25, seconds * 0.4)), 0.05 * _tap(rng, brightness / 3, brightness * 1.5))


def guitar(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _string(rng, pitch, seconds + 0.1, life=0.9, brightness=2200, spot=0.18)


def banjo(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _string(rng, pitch, seconds + 0.2, life=0.35, brightness=3800, spot=0.09)


def harp(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _string(rng, pitch, seconds + 0.8, life=0.7, brightness=1700, spot=0.3)


def pizzicato(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _string(rng, pitch, 0.5, life=0.15, brightness=1700, spot=0.23)


def upright_bass(rng: Rng, pitch: float, seconds: float) -> Signal:
    # Strong second and third partials carry the line on laptop speakers.
    return _string(rng, pitch, seconds + 0.05, life=0.7, brightness=650, spot=0.15)


def _blown(rng: Rng, pitch: float, seconds: float, harmonics: Sequence[float], vibrato: float, attack: float) -> Signal:
    """A held note: it slides up to pitch, its overtones bloom late, and vibrato grows as it lasts."""
    length = seconds + 0.04
    time = times(length)
    depth = vibrato * np.clip((time - 0.15) / 0.35, 0, 1)
    sway = wobble(length, rng.uniform(4.9, 5.5), depth)
    pitches = pitch * sway * (1 - 0.012 * decay(length, 0.025))
    bloom = 1 - 0.8 * decay(length, attack)
    wave = tone(pitches, (level * bloom ** (index / 2) for index, level in enumerate(harmonics)))
    breath = noise(rng, length, pitch, min(4 * pitch, 5000)) * (0.018 + 0.07 * decay(length, 0.04))
    swell = (0.7 + 0.3 * decay(length, 0.6)) * sway**12
    return fade((wave + breath) * swell, attack, min(0.1, length / 2))


def flute(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _blown(rng, pitch, seconds, (0.9, 0.3, 0.12, 0.04, 0.015), vibrato=0.005, attack=0.035)


def whistle(rng: Rng, pitch: float, seconds: float) -> Signal:
    return _blown(rng, pitch, seconds, (1, 0.04, 0.02), vibrato=0.01, attack=0.03)


def clarinet(rng: Rng, pitch: float, seconds: float) -> Signal:
    harmonics = (0.85, 0.05, 0.42, 0.07, 0.18, 0.04, 0.06, 0.01, 0.02)
    return _blown(rng, pitch, seconds, harmonics, vibrato=0.002, attack=0.03)


def horn(rng: Rng, pitch: float, seconds: float) -> Signal:
    harmonics = (0.65, 0.5, 0.33, 0.2, 0.12, 0.07, 0.04, 0.02)
    return _blown(rng, pitch, seconds, harmonics, vibrato=0.003, attack=0.03)


def strings(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A soft section of three players, never quite in tune with one another."""
    length = seconds + 0.3
    harmonics = [0.4 / number**1.3 / (1 + (number * pitch / 2200) ** 2) for number in range(1, 10)]
    players = [
        level * tone(pitch * detune * wobble(length, rng.uniform(4, 6), 0.002), harmonics)
        for detune, level in ((0.997, 0.5), (1, 1.2), (1.0035, 0.5))
    ]
    return fade(mix(*players), min(0.3, length / 3), min(0.45, length / 2))
