"""The noises of things: wood, tin, air, bubbles, springs and small voices."""

from collections.abc import Callable

import numpy as np

from .dsp import Rng, Signal, after, decay, fade, glide, mix, noise, ring, series, tone, wobble
from .instruments import bell


def puff(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A burst of noise that dies away."""
    return fade(noise(rng, seconds, low, high) * decay(seconds, seconds / 5), 0.001, seconds / 3)


def knock(rng: Rng, pitch: float, life: float = 0.015) -> Signal:
    """Wood."""
    modes = [(1, 1, life), (rng.uniform(1.5, 1.7), 0.4, life * 0.7), (rng.uniform(2.5, 2.9), 0.25, life / 2)]
    return mix(fade(ring(pitch, 7 * life, modes), 0.0007, life), 0.25 * puff(rng, 0.015, pitch, 3 * pitch))


def clank(rng: Rng, pitch: float, life: float = 0.05) -> Signal:
    """Tin: many modes that belong to no scale."""
    ratios = (1, 1.47, 2.09, 2.56, 3.39, 4.18, 5.4)
    modes = [(ratio * rng.uniform(0.98, 1.02), 0.55 / ratio, life * rng.uniform(0.6, 1.1)) for ratio in ratios]
    return mix(fade(ring(pitch, 7 * life, modes), 0.0007, life), 0.25 * puff(rng, 0.02, 1200, 5000))


def thud(pitch: float, seconds: float = 0.15) -> Signal:
    """Something soft and heavy. The overtones keep it audible on small speakers."""
    body = tone(glide(seconds, 1.7 * pitch, pitch, 0.85 * pitch, 0.8 * pitch), (1, 0.35, 0.12))
    return fade(body * decay(seconds, seconds / 4.5), 0.002, seconds / 3)


def slide(seconds: float, *pitches: float, vibrato: float = 0) -> Signal:
    """A slide whistle; kept very short, it is a drop or a bubble."""
    wave = tone(glide(seconds, *pitches) * wobble(seconds, 11, vibrato), (1, 0.15, 0.05))
    return fade(wave, 0.004, seconds * 0.6)


def boing(seconds: float, start: float, end: float, speed: float) -> Signal:
    """A spring whose quiver settles."""
    quiver = wobble(seconds, speed, 0.22 * decay(seconds, seconds / 2))
    pitch = (end + (start - end) * decay(seconds, seconds / 5)) * quiver
    return fade(tone(pitch, (1, 0.4, 0.2, 0.08)) * decay(seconds, seconds / 3), 0.003, seconds / 3)


def whoosh(rng: Rng, seconds: float, *pitches: float) -> Signal:
    """Rushing air: a band of noise whose centre slides."""
    centre = glide(seconds, *pitches)
    bands = [noise(rng, seconds, 10, min(pitches) / 2) * tone(centre * ratio) / ratio for ratio in (1, 1.5, 2.2)]
    return fade(mix(*bands), min(0.03, seconds / 4), seconds * 0.7)


def voice(seconds: float, pitches: tuple[float, ...], mouth: tuple[float, ...], vibrato: float = 0.015) -> Signal:
    """A cartoon voice. The mouth is a moving resonance: near 400 Hz it says "oo", near 1000 Hz "ah"."""
    pitch = glide(seconds, *pitches) * wobble(seconds, 9, vibrato)
    formant = glide(seconds, *mouth)
    harmonics = ((0.25 + np.exp(-(np.log(number * pitch / formant) ** 2) * 5)) / number for number in range(1, 11))
    return fade(tone(pitch, harmonics), 0.012, seconds * 0.4)


def ratchet(rng: Rng, clicks: int, gap: float, start: float, end: float) -> Signal:
    pitches = np.geomspace(start, end, clicks)
    return series(gap, [rng.uniform(0.7, 1) * clank(rng, pitch, 0.007) for pitch in pitches])


def scatter(rng: Rng, seconds: float, count: int, grain: Callable[[], Signal]) -> Signal:
    """Many small sounds at uneven times, the first at once and the later ones softer."""
    moments = [0, *((index + rng.uniform(-0.4, 0.4)) / count for index in range(1, count))]
    return mix(*(after(moment * seconds, (1 - 0.8 * moment) * grain()) for moment in moments))


def bubbles(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def bubble() -> Signal:
        start = pitch * rng.uniform(0.7, 1.5)
        return slide(rng.uniform(0.035, 0.07), start, 1.9 * start)

    return scatter(rng, seconds, count, bubble)


def sparkle(rng: Rng, seconds: float, count: int) -> Signal:
    """High bells from the pentatonic scale on C, which suits every jingle."""
    return scatter(rng, seconds, count, lambda: bell(rng, rng.choice([2093, 2349, 2637, 3136, 3520]), 0.1))


def scratch(rng: Rng, seconds: float, pitch: float) -> Signal:
    """One stroke of a pencil on paper."""
    grain = 1 + 0.6 * noise(rng, seconds, 40, 220)
    return fade(noise(rng, seconds, 0.6 * pitch, 1.5 * pitch) * grain, 0.008, seconds * 0.6)
