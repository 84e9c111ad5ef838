"""More for Unicorn Bubblegum's bank: a boss's entrance, its attacks and its locks."""

from ..drums import cymbal, tom
from ..dsp import Rng, Signal, after, damped, fade, glide, mix, series, tone
from ..foley import bubbles, clank, knock, puff, ratchet, slide, thud, voice, whoosh
from ..instruments import bell, horn, upright_bass
from .bank import in_room, phrase
from .unicorn_toys import bank

__all__ = ["bank"]


@bank.single(1)
def boss_entrance(rng: Rng) -> Signal:
    """Three pompous steps down, and a snigger."""
    pace = 0.1
    steps = mix(
        0.6 * phrase(rng, horn, pace, "G4+B4 . F#4+A#4 . E4+G4 - - -"),
        0.8 * phrase(rng, upright_bass, pace, "G2 - F#2 - E2 - - -"),
        0.6 * series(2 * pace, [tom(rng) for _ in range(3)]),
        after(4 * pace, 0.25 * damped(cymbal(rng), 0.3)),
    )
    snigger = series(0.13, [voice(0.1, (pitch, 0.85 * pitch), (1000, 800)) for pitch in (330, 300, 270)])
    return in_room(rng, steps, after(0.8, 0.6 * snigger))


@bank.single(-2)
def boss_honk(rng: Rng) -> Signal:
    toots = [fade(tone(glide(seconds, 392, 370), (1, 0.8, 0.7, 0.5, 0.3)), 0.01, 0.03) for seconds in (0.1, 0.22)]
    return mix(series(0.14, toots), 0.3 * whoosh(rng, 0.4, 300, 900))


@bank.single(-2)
def boss_throw(rng: Rng) -> Signal:
    return mix(thud(190, 0.1), 0.6 * puff(rng, 0.05, 400, 2500), after(0.04, 0.45 * slide(0.45, 600, 1300, 800)))


@bank.single(-2)
def boss_bang(rng: Rng) -> Signal:
    """More of a party cracker than a bomb."""
    return mix(thud(130, 0.22), 0.8 * puff(rng, 0.16, 300, 4000), 0.5 * knock(rng, 700))


@bank.single(-3)
def boss_jam(rng: Rng) -> Signal:
    return mix(0.7 * thud(150, 0.12), 0.4 * whoosh(rng, 0.5, 1800, 500), bubbles(rng, 0.9, 12, 420))


@bank.single(-4)
def boss_fan(rng: Rng) -> Signal:
    return mix(whoosh(rng, 1.4, 350, 1000, 1200, 600), 0.3 * ratchet(rng, 12, 0.05, 300, 700))


@bank.single(-2)
def boss_unlock(rng: Rng) -> Signal:
    click = mix(0.6 * ratchet(rng, 2, 0.05, 900, 1300), after(0.08, 0.6 * clank(rng, 1100, 0.03)))
    return mix(click, after(0.12, 0.6 * phrase(rng, bell, 0.07, "B5 E6")))
