"""Menus and rewards: wood and small bells, like the toy chest."""

from ..drums import cymbal, snare
from ..dsp import Rng, Signal, after, damped, mix, series
from ..foley import knock, puff, slide, sparkle, thud, whoosh
from ..instruments import bell, harp, horn, marimba, upright_bass
from .bank import SOFT, TICK, Bank, in_room, phrase

bank = Bank()


@bank.varied(TICK)
def focus(rng: Rng) -> Signal:
    return mix(knock(rng, 880, 0.012), 0.4 * slide(0.04, 700, 950))


@bank.varied(SOFT)
def press(rng: Rng) -> Signal:
    return mix(0.5 * knock(rng, 520), damped(phrase(rng, marimba, 0.045, "G5 C6"), 0.1))


@bank.single(SOFT)
def back(rng: Rng) -> Signal:
    return damped(phrase(rng, marimba, 0.06, "G5 C5"), 0.1)


@bank.single(SOFT)
def refuse(rng: Rng) -> Signal:
    return series(0.11, [mix(knock(rng, pitch, 0.03), 0.7 * thud(pitch * 0.75, 0.12)) for pitch in (290, 245)])


@bank.varied(TICK, semitones=1)
def type(rng: Rng) -> Signal:
    return mix(knock(rng, 620, 0.009), 0.4 * puff(rng, 0.03, 1500, 4500), after(0.028, 0.35 * knock(rng, 1100, 0.006)))


@bank.single()
def open(rng: Rng) -> Signal:
    lid = mix(knock(rng, 260, 0.025), 0.5 * whoosh(rng, 0.35, 400, 1500))
    run = phrase(rng, harp, 0.045, "C4 G4 C5 E5 G5 C6")
    return in_room(rng, lid, after(0.05, 0.6 * run), after(0.3, 0.15 * sparkle(rng, 0.25, 4)))


@bank.single()
def award(rng: Rng) -> Signal:
    chime = phrase(rng, bell, 0.06, "G5 C6 E6+G6")
    return in_room(rng, 0.6 * thud(200), chime, after(0.18, 0.2 * sparkle(rng, 0.25, 4)))


@bank.single(2)
def fanfare(rng: Rng) -> Signal:
    pace = 0.11
    return in_room(
        rng,
        phrase(rng, horn, pace, "G4 C5 D5 E5 - C5 F5 - A5 G5 - D5 C6 - - - - -"),
        0.45 * phrase(rng, horn, pace, ". . . C4+G4 - - F4+A4 - - G4+B4 - - G4+E5 - - - - -"),
        0.8 * phrase(rng, upright_bass, pace, ". . . C3 - - F2 - - G2 - - C3 - - - - -"),
        after(9 * pace, 0.2 * series(pace / 2, [snare(rng) for _ in range(6)])),
        after(12 * pace, mix(0.35 * cymbal(rng), 0.25 * sparkle(rng, 0.6, 7))),
    )
