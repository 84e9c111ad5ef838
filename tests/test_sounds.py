"""The shipped sound files are clean, even in level and small."""

from functools import cache
from pathlib import Path

import pytest

# Both belong to the development extra, which a player who runs the tests may not have.
pytest.importorskip("numpy")
pytest.importorskip("soundfile")

import numpy as np
import soundfile  # type: ignore[import-untyped, unused-ignore]

from tools.sound.__main__ import PACKAGE, catalogue, render
from tools.sound.band import length_of
from tools.sound.dsp import RATE, Signal, gain, samples
from tools.sound.ledger import entry_for, read_ledger
from tools.sound.master import EFFECT_LEVEL, MUSIC_LEVEL, loudness
from tools.sound.tunes import TUNES as SCORES

FILES = {f"{file.parts[-3]}/{file.stem}": file for file in sorted(PACKAGE.glob("*/sounds/*.ogg"))}
TUNES = [name for name in FILES if "/music-" in name]


def read(file: Path, frames: int = -1) -> Signal:
    sound, rate = soundfile.read(file, frames, dtype="float32")
    assert rate == RATE
    return np.asarray(sound)


@cache
def effects() -> dict[str, Signal]:
    return {name: read(file) for name, file in FILES.items() if name not in TUNES}


def decibels(level: float) -> float:
    return float(20 * np.log10(level))


def test_the_files_are_those_that_the_synthesiser_makes() -> None:
    assert FILES.keys() == catalogue().keys()


def likeness(stored: Signal, fresh: Signal) -> float:
    """The correlation of their spectrograms, which the codec's noise hardly touches."""

    def spectrogram(sound: Signal) -> Signal:
        mono = sound if sound.ndim == 1 else sound.mean(axis=1)
        return np.abs(np.fft.rfft(mono[: len(mono) // 1024 * 1024].reshape(-1, 1024))).ravel()

    return float(np.corrcoef(spectrogram(stored), spectrogram(fresh))[0, 1]) if len(stored) == len(fresh) else 0


@pytest.mark.parametrize("game", ["shell", "girders", "kniffel", "unicorn"])
def test_each_effect_sounds_like_its_recipe(game: str) -> None:
    stale = [name for name in effects() if name.startswith(game) and likeness(effects()[name], render(name)) < 0.97]
    assert stale == [], "run python -m tools.sound"


def test_no_two_files_hold_the_same_sound() -> None:
    assert len({read(file, frames=RATE).tobytes() for file in FILES.values()}) == len(FILES)


@pytest.mark.parametrize("name", TUNES)
def test_each_tune_was_performed_from_its_score_as_it_is_now(name: str) -> None:
    assert entry_for(SCORES[name], FILES[name]) == read_ledger().get(name), f"run python -m tools.sound {name}"
    assert soundfile.info(FILES[name]).frames == length_of(SCORES[name])


def test_all_files_together_are_small() -> None:
    assert sum(file.stat().st_size for file in FILES.values()) < 9_000_000


def test_effects_are_short_mono_and_do_not_clip() -> None:
    for name, sound in effects().items():
        assert sound.ndim == 1, name
        assert samples(0.03) < len(sound) < samples(4.5), name
        assert np.abs(sound).max() < gain(-1), name


def test_effects_start_at_once_and_have_no_click_at_either_end() -> None:
    for name, sound in effects().items():
        level = np.abs(sound)
        assert level[: samples(0.01)].max() > 0.03 * level.max(), name
        # The codec smears a little of a sharp attack back to the first sample.
        assert level[0] < 0.05 * level.max(), name
        assert level[-1] < 0.005, name


def test_effects_are_even_and_ticks_quieter() -> None:
    levels = {name: decibels(loudness(sound)) - EFFECT_LEVEL for name, sound in effects().items()}
    for name, level in levels.items():
        assert -12 < level < 3, name
        if name.endswith(("-1", "-2")):
            assert level == pytest.approx(levels[name[:-1] + "0"], abs=1), name
    assert levels["shell/focus-0"] < levels["shell/press-0"] < levels["shell/award"]


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_long_even_and_loops_without_a_click(name: str) -> None:
    tune = read(FILES[name])
    assert tune.shape[1] == 2
    assert samples(60) <= len(tune) <= samples(90)
    assert np.abs(tune).max() < gain(-1)
    assert decibels(float(tune.std())) == pytest.approx(MUSIC_LEVEL, abs=1)

    reach = samples(0.01)
    assert tune[-reach:].std() > gain(-55), "the tune falls silent before it repeats"
    jump = np.abs(tune[0] - tune[-1]).max()
    usual = np.abs(np.diff(tune[-reach:], axis=0)).max()
    # The two ends are encoded apart, so their coding noise differs.
    assert jump < usual + 0.01
