"""Kniffel: dice, leather, felt and a pencil, with the band's vibraphone for good news."""

from ..drums import brush, cymbal
from ..dsp import Rng, Signal, after, band, damped, mix, series
from ..foley import knock, puff, ratchet, scatter, scratch, slide, sparkle, thud, whoosh
from ..instruments import bell, clarinet, guitar, horn, marimba, upright_bass, vibraphone, whistle
from .bank import SOFT, Bank, in_room, phrase

bank = Bank()


def _clack(rng: Rng) -> Signal:
    """One die against another."""
    return rng.uniform(0.5, 1) * mix(knock(rng, rng.uniform(1700, 2900), 0.004), 0.5 * puff(rng, 0.012, 1500, 5000))


def _tumble(rng: Rng) -> Signal:
    """One die on felt, in hops that grow shorter and softer."""
    pitch, gap, moment = rng.uniform(480, 760), rng.uniform(0.115, 0.15), 0.0
    hops = []
    for hop in range(8):
        touch = mix(knock(rng, pitch * rng.uniform(0.85, 1.15), 0.006), 0.6 * puff(rng, 0.035, 180, 900))
        hops.append(after(moment, 0.8**hop * touch))
        moment += gap * 0.82**hop * rng.uniform(0.85, 1.15)
    return mix(*hops)


@bank.varied(-2)
def shake(rng: Rng) -> Signal:
    def jolt() -> Signal:
        return mix(scatter(rng, 0.125, 10, lambda: _clack(rng)), 0.4 * knock(rng, rng.uniform(270, 340), 0.02))

    return band(series(0.15, [jolt(), jolt()]), 150, 3400)


@bank.varied(-1)
def roll(rng: Rng) -> Signal:
    dice = series(0.022, [_tumble(rng) for _ in range(5)])
    return mix(0.5 * thud(150, 0.1), dice, 0.7 * scatter(rng, 0.45, 9, lambda: _clack(rng)))


@bank.varied(SOFT)
def hold(rng: Rng) -> Signal:
    return mix(0.5 * _clack(rng), knock(rng, 640), after(0.02, 0.5 * slide(0.07, 620, 900)))


@bank.varied(SOFT - 1)
def release(rng: Rng) -> Signal:
    return mix(0.3 * _clack(rng), knock(rng, 470), after(0.02, 0.5 * slide(0.07, 620, 420)))


@bank.varied(SOFT - 2)
def write(rng: Rng) -> Signal:
    strokes = [rng.uniform(0.6, 1) * scratch(rng, rng.uniform(0.06, 0.1), rng.uniform(2200, 3600)) for _ in range(4)]
    return mix(0.6 * knock(rng, 800, 0.005), series(rng.uniform(0.075, 0.095), strokes))


@bank.single(SOFT)
def strike(rng: Rng) -> Signal:
    lines = series(0.17, [scratch(rng, 0.15, 2600), scratch(rng, 0.2, 1900)])
    return mix(lines, 0.7 * phrase(rng, upright_bass, 0.17, "F3 C3"))


@bank.single()
def bonus(rng: Rng) -> Signal:
    run = phrase(rng, vibraphone, 0.075, "F5 A5 C6 D6 A5+F6 - - -")
    return in_room(rng, run, after(0.3, 0.5 * phrase(rng, bell, 0.08, "C7 A6 F7")))


@bank.single(2)
def kniffel(rng: Rng) -> Signal:
    """Five rising notes, one for each die, and the whole band answers."""
    pace = 0.095
    return in_room(
        rng,
        phrase(rng, vibraphone, pace, "C5 D5 E5 G5 A5 . C6 - A5 C6 - D6 E6+C6 - - - - - -"),
        0.4 * phrase(rng, horn, pace, ". . . . . . A4+F5 - . A4+F#5 - . G4+E5+A5 - - - - - -"),
        phrase(rng, upright_bass, pace, "C3 - - E2 - - F2 - - F#2 - - G2 - - C3 - - -"),
        after(6 * pace, 0.3 * series(3 * pace, [brush(rng), brush(rng), 1.5 * cymbal(rng)])),
        after(12 * pace, 0.3 * sparkle(rng, 0.7, 9)),
    )


@bank.single()
def r2d2(rng: Rng) -> Signal:
    """A tin robot is wound up and dances to a little tune."""
    melody = "C5 G5 E5 G5 D5 A5 F5 A5 G5 . B5 . C6 - -"
    dance = mix(
        phrase(rng, marimba, 0.085, melody),
        0.45 * phrase(rng, clarinet, 0.085, melody),
        0.7 * phrase(rng, upright_bass, 0.085, "C3 - . . D3 - . . G2 - . . C3 - -"),
        after(12 * 0.085, 0.5 * phrase(rng, bell, 0.08, "E6 G6 C7")),
    )
    return in_room(rng, ratchet(rng, 6, 0.028, 1000, 1500), after(0.2, dance))


@bank.single(SOFT)
def turn(rng: Rng) -> Signal:
    return phrase(rng, vibraphone, 0.11, "C5 F5 -")


@bank.single(2)
def podium(rng: Rng) -> Signal:
    pace = 0.125
    melody = "C5 - F5 A5 - F5 Bb5 - A5 G5 - E5 F5 - A5 C6 - - - - -"
    return in_room(
        rng,
        0.7 * phrase(rng, horn, pace, melody),
        0.5 * phrase(rng, vibraphone, pace, melody),
        0.4 * phrase(rng, guitar, pace, "A3+F4 - - C4+F4 - - Bb3+D4 - - Bb3+E4 - - A3+C4+F4 - - C4+F4+A4 - - - - -"),
        0.8 * phrase(rng, upright_bass, pace, "F2 - - A2 - - G2 - - C3 - - F2 - - F2 - - - - -"),
        0.2 * series(3 * pace, [*(brush(rng) for _ in range(5)), 1.6 * cymbal(rng)]),
    )


@bank.single(SOFT)
def undo(rng: Rng) -> Signal:
    return mix(0.6 * whoosh(rng, 0.2, 2000, 700), damped(phrase(rng, marimba, 0.05, "C6 A5 F5"), 0.15))


@bank.single(SOFT)
def coach(rng: Rng) -> Signal:
    return in_room(rng, 0.6 * phrase(rng, whistle, 0.08, "A5 . D6 -"), phrase(rng, marimba, 0.08, "F5 . A5 -"))
