"""Oscillators, envelopes, filters and reverb. Times are in seconds and pitches in hertz."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator

RATE = 44_100
HIGHEST_PARTIAL = 12_000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decay(seconds: float, life: float) -> Signal:
    """An envelope that falls to 1/e in every `life` seconds."""
    return np.exp(-times(seconds) / life)


def curve(seconds: float, *points: float) -> Signal:
    """Straight lines through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def glide(seconds: float, *pitches: float) -> Signal:
    """A pitch that slides through evenly spaced points, at a speed the ear hears as steady."""
    return np.exp(curve(seconds, *np.log(pitches)))


def wobble(seconds: float, speed: float, depth: float | Signal) -> Signal:
    """A factor that swings about 1: vibrato on a pitch, tremolo on a level."""
    return 1 + depth * np.sin(2 * np.pi * speed * times(seconds))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """The signal eased in from silence and out to it, so that neither end clicks."""
    index = np.arange(len(signal))
    rise = np.minimum(index / (attack * RATE), 1)
    fall = np.minimum(index[::-1] / (release * RATE), 1)
    faded: Signal = signal * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2
    return faded


def damped(signal: Signal, life: float) -> Signal:
    """The signal dying sooner, as under a hand."""
    return signal * decay(len(signal) / RATE, life)


def tone(pitch: Signal, harmonics: Iterable[float | Signal] = (1,)) -> Signal:
    """A wave that follows a pitch curve, with a level or an envelope for each harmonic."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(len(pitch))
    for number, level in enumerate(harmonics, start=1):
        if number * pitch.max() > HIGHEST_PARTIAL:
            break
        wave += level * np.sin(number * phase)
    return wave


def ring(pitch: float, seconds: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck or plucked body. Each mode is its ratio to the pitch, its level and its life."""
    wave = np.zeros(samples(seconds))
    for ratio, level, life in modes:
        if ratio * pitch < HIGHEST_PARTIAL:
            time = times(min(seconds, 9 * life))
            wave[: len(time)] += level * np.exp(-time / life) * np.sin(2 * np.pi * ratio * pitch * time)
    return wave


def _fast_size(length: int) -> int:
    return 1 << length.bit_length()


def band(signal: Signal, low: float, high: float) -> Signal:
    """What lies between two frequencies, with slopes of 12 dB an octave."""
    size = _fast_size(len(signal) + samples(0.05))
    s = 1j * np.fft.rfftfreq(size, 1 / RATE)
    high_pass = s**2 / (s**2 + np.sqrt(2) * low * s + low**2)
    low_pass = high**2 / (s**2 + np.sqrt(2) * high * s + high**2)
    return np.fft.irfft(np.fft.rfft(signal, size) * high_pass * low_pass, size)[: len(signal)]


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """A band of noise, about as loud as a plain tone however wide it is."""
    hiss = band(band(rng.standard_normal(samples(seconds)), low, high), low / 2, high * 1.5)
    return hiss * (0.5 / float(hiss.std()))


def mix(*sounds: Signal) -> Signal:
    total = np.zeros(max(len(sound) for sound in sounds))
    for sound in sounds:
        total[: len(sound)] += sound
    return total


def after(seconds: float, sound: Signal) -> Signal:
    return np.pad(sound, (samples(seconds), 0))


def series(gap: float, sounds: Sequence[Signal]) -> Signal:
    """The sounds started one after another at a steady pace."""
    return mix(*(after(index * gap, sound) for index, sound in enumerate(sounds)))


def faster(signal: Signal, semitones: float) -> Signal:
    """The signal played like a tape at another speed."""
    positions = np.arange(0, len(signal) - 1, 2 ** (semitones / 12))
    return np.asarray(np.interp(positions, np.arange(len(signal)), signal))


def reverb(rng: Rng, signal: Signal, seconds: float) -> Signal:
    """The echo alone of a room that takes so long to die away; its treble dies first."""
    body = noise(rng, seconds, 220, 2200) * decay(seconds, seconds / 6.9)
    air = noise(rng, seconds, 2200, 6500) * decay(seconds, seconds / 13)
    response = after(0.014, fade(body + 0.8 * air, 0.01, 0.05))
    # Dividing by the mean response in the middle register makes the echo about as loud as its cause.
    response /= np.sqrt(np.mean(np.abs(np.fft.rfft(response, 4 * RATE)[4 * 300 : 4 * 2000]) ** 2))
    length = len(signal) + len(response)
    size = _fast_size(length)
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size), size)[:length]
