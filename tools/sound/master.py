"""The last stage: even levels, clean ends, and Ogg Vorbis files."""

import io
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped, unused-ignore]

from .dsp import RATE, Signal, band, fade, gain, samples

# Levels are in dB below full scale. The ceiling leaves room for the codec's overshoot and for sounds that overlap.
EFFECT_LEVEL = -19
MUSIC_LEVEL = -22
CEILING = -3

# libsndfile's scale runs from 0 (largest) to 1 (smallest).
EFFECT_COMPRESSION = 0.6
MUSIC_COMPRESSION = 0.8


def loudness(sound: Signal) -> float:
    """The RMS of the loudest fifth of a second, without the deep bass that ears and laptops hardly notice."""
    window = samples(0.2)
    energy = np.cumsum(band(np.pad(sound, window), 120, 16_000) ** 2)
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def _limited(signal: Signal) -> Signal:
    """Peaks in the upper half of the range are rounded off below the ceiling; the rest is untouched."""
    knee = gain(CEILING) / 2
    inside = np.clip(signal, -knee, knee)
    return inside + knee * np.tanh((signal - inside) / knee)


def _trimmed(sound: Signal) -> Signal:
    level = np.abs(sound) / np.abs(sound).max()
    return sound[np.flatnonzero(level > gain(-40))[0] : np.flatnonzero(level > gain(-48))[-1]]


def finish_effect(sound: Signal, level: float) -> Signal:
    """The sound without silence or clicks at its ends, `level` dB away from the common loudness."""
    sound = fade(_trimmed(band(sound, 50, 9000)), 0.002, 0.012)
    # The codec smears noise past the end of a sound, so it gets a moment to settle.
    sound = np.pad(sound, (0, samples(0.004)))
    return _limited(sound * gain(EFFECT_LEVEL + level) / loudness(sound))


def finish_music(loop: Signal) -> Signal:
    return _limited(loop * gain(MUSIC_LEVEL) / float(loop.std()))


def write(file: Path, signal: Signal) -> None:
    """Saves a mono effect or a stereo tune, unless the file already holds that sound."""
    channels, compression = (1, EFFECT_COMPRESSION) if signal.ndim == 1 else (2, MUSIC_COMPRESSION)
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, channels, "VORBIS", format="OGG", compression_level=compression
    ) as ogg:
        # The encoder overflows its stack when given a whole tune at once.
        for start in range(0, len(signal), RATE):
            ogg.write(signal[start : start + RATE])
    # Every Ogg stream gets a random serial number, so equal sounds differ as bytes and would show up in git.
    encoded.seek(0)
    if not file.exists() or not np.array_equal(soundfile.read(file)[0], soundfile.read(encoded)[0]):
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(encoded.getvalue())
