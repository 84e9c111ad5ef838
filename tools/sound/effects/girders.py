"""Girders: tin, springs and clockwork."""

from ..drums import cymbal
from ..dsp import Rng, Signal, after, damped, fade, glide, mix, series, tone, wobble
from ..foley import boing, bubbles, clank, knock, puff, ratchet, scatter, slide, sparkle, thud, voice, whoosh
from ..instruments import bell, clarinet, flute, horn, marimba, music_box, pizzicato, upright_bass, vibraphone
from .bank import SOFT, TICK, Bank, in_room, phrase

bank = Bank()


@bank.varied()
def wake(rng: Rng) -> Signal:
    turns = series(0.17, [ratchet(rng, 5, 0.024, pitch, 1.25 * pitch) for pitch in (950, 1150)])
    return mix(turns, after(0.33, 0.3 * slide(0.12, 620, 1050)))


@bank.varied(SOFT)
def select(rng: Rng) -> Signal:
    return mix(clank(rng, 1050, 0.022), 0.5 * slide(0.06, 650, 900))


@bank.varied()
def build(rng: Rng) -> Signal:
    hit = mix(clank(rng, 390, 0.07), 0.6 * thud(150))
    return mix(hit, after(0.08, 0.7 * ratchet(rng, 5, 0.028, 1100, 1600)), after(0.23, 0.5 * clank(rng, 780, 0.04)))


@bank.varied(-2)
def clear(rng: Rng) -> Signal:
    return mix(ratchet(rng, 5, 0.025, 1500, 850), 0.3 * whoosh(rng, 0.2, 1400, 500), after(0.13, clank(rng, 310, 0.04)))


@bank.varied(TICK, semitones=1)
def turn(rng: Rng) -> Signal:
    return mix(clank(rng, 720, 0.018), 0.5 * knock(rng, 400, 0.012))


@bank.varied(SOFT)
def land(rng: Rng) -> Signal:
    return mix(thud(165, 0.12), 0.7 * clank(rng, 480, 0.03), after(0.06, 0.25 * clank(rng, 820, 0.018)))


@bank.varied(-2)
def bounce(rng: Rng) -> Signal:
    return mix(0.5 * clank(rng, 600, 0.02), boing(0.42, 190, 470, 24))


@bank.varied(semitones=2)
def saved(rng: Rng) -> Signal:
    return in_room(rng, 0.5 * slide(0.09, 520, 784), after(0.05, phrase(rng, bell, 0.075, "G5 E6 C6+G6")))


@bank.varied()
def lost(rng: Rng) -> Signal:
    parts = scatter(rng, 0.45, 7, lambda: clank(rng, rng.uniform(600, 1500), 0.022))
    return mix(clank(rng, 330, 0.06), 0.6 * boing(0.6, 620, 170, 15), after(0.1, 0.55 * parts))


@bank.varied(-2)
def fire_out(rng: Rng) -> Signal:
    embers = scatter(rng, 0.3, 6, lambda: puff(rng, 0.012, 1500, 4500))
    return mix(0.8 * whoosh(rng, 0.2, 900, 300), 0.8 * puff(rng, 0.6, 2200, 6000), 0.6 * embers)


@bank.varied(-2)
def cannon(rng: Rng) -> Signal:
    return mix(thud(115, 0.3), 0.8 * puff(rng, 0.25, 200, 1400), 0.6 * slide(0.05, 700, 260), 0.2 * clank(rng, 280))


@bank.varied(SOFT)
def bullet_pop(rng: Rng) -> Signal:
    return mix(slide(0.05, 950, 320), 0.7 * puff(rng, 0.1, 700, 3500), 0.3 * clank(rng, 1250, 0.02))


@bank.varied(-2, semitones=2)
def coin(rng: Rng) -> Signal:
    return mix(0.4 * clank(rng, 2100, 0.02), damped(phrase(rng, bell, 0.04, "D6 G6 D7"), 0.2))


@bank.single()
def resource(rng: Rng) -> Signal:
    return mix(0.7 * ratchet(rng, 3, 0.03, 800, 1200), after(0.03, phrase(rng, marimba, 0.06, "C5 G5 C6+E5")))


@bank.single()
def star(rng: Rng) -> Signal:
    return in_room(rng, phrase(rng, bell, 0.055, "C6 D6 E6 G6 C7"), after(0.25, 0.3 * sparkle(rng, 0.3, 5)))


@bank.single()
def key(rng: Rng) -> Signal:
    jingle = scatter(rng, 0.16, 5, lambda: clank(rng, rng.uniform(1700, 2600), 0.035))
    return mix(jingle, after(0.08, 0.7 * phrase(rng, bell, 0.09, "A5 E6")))


@bank.single()
def unlock(rng: Rng) -> Signal:
    bolt = mix(clank(rng, 340, 0.05), 0.8 * thud(150), after(0.1, 0.5 * phrase(rng, bell, 0.08, "G5 C6+E6")))
    return mix(0.8 * ratchet(rng, 3, 0.045, 900, 1200), after(0.16, bolt))


@bank.single(TICK)
def rewind(rng: Rng) -> Signal:
    """Five even flutters, so that repeats join into one whirr."""
    spool = tone(glide(0.25, 520, 640, 520) * wobble(0.25, 20, 0.13), (1, 0.3, 0.1)) * wobble(0.25, 20, 0.5)
    return mix(0.3 * fade(spool, 0.005, 0.01), ratchet(rng, 5, 0.05, 1300, 1300))


@bank.single(-2)
def hint(rng: Rng) -> Signal:
    return in_room(rng, phrase(rng, vibraphone, 0.1, "D5 A5 -"), after(0.2, 0.7 * phrase(rng, bell, 0.1, "E6")))


@bank.single(2)
def won(rng: Rng) -> Signal:
    pace = 0.115
    melody = "C5 . E5 G5 A5 . F5 A5 G5 . B5 D6 C6 - - -"
    return in_room(
        rng,
        0.7 * phrase(rng, flute, pace, melody),
        0.7 * phrase(rng, marimba, pace, melody),
        0.4 * phrase(rng, pizzicato, pace, ". . E4+G4 . . . F4+A4 . . . F4+B4 . E4+G4+C5 . . ."),
        0.8 * phrase(rng, upright_bass, pace, "C3 - . . F2 - . . G2 - . . C3 - - -"),
        after(12 * pace, mix(0.25 * cymbal(rng), 0.25 * sparkle(rng, 0.4, 5))),
    )


@bank.single()
def failed(rng: Rng) -> Signal:
    """A spring running down. It ends on the dominant, which asks for another try."""
    ticks = mix(*(after(0.05 * index + 0.018 * index**2, clank(rng, 1200 - 70 * index, 0.008)) for index in range(7)))
    tune = phrase(rng, clarinet, 0.12, "C5 - Ab4 - F4 - - G4 - - -")
    return in_room(rng, 0.6 * ticks, tune, 0.7 * phrase(rng, upright_bass, 0.12, "F2 - - - Ab2 - - G2 - - -"))


@bank.varied(TICK, semitones=1)
def paint(rng: Rng) -> Signal:
    return mix(slide(0.05, 380, 620), 0.5 * puff(rng, 0.08, 900, 3500))


# What a level's figure sounds like when it comes alive.


@bank.single()
def alive_tune(rng: Rng) -> Signal:
    melody = "C5 E5 G5 E5 A5 . G5 . F5 D5 B4 D5 C5 - - -"
    return in_room(rng, phrase(rng, marimba, 0.1, melody), 0.5 * phrase(rng, flute, 0.1, melody))


@bank.single()
def alive_birthday(rng: Rng) -> Signal:
    return in_room(rng, phrase(rng, music_box, 0.085, "G5 - G5 A5 - - G5 - - C6 - - B5 - - -"))


@bank.single()
def alive_breeze(rng: Rng) -> Signal:
    return in_room(rng, 0.4 * whoosh(rng, 1.2, 400, 800, 600), phrase(rng, flute, 0.16, "C5 E5 G5 C6 D6 E6 - -"))


@bank.single()
def alive_horn(rng: Rng) -> Signal:
    return in_room(rng, phrase(rng, horn, 0.16, "C3+G3 - . C3+G3 - - - -"))


@bank.single()
def alive_whistle(rng: Rng) -> Signal:
    steam = series(0.17, [puff(rng, 0.14, 700, 3500) for _chuff in range(5)])
    return in_room(rng, phrase(rng, flute, 0.13, "E5+G5 - . E5+G5 - - - ."), after(0.9, 0.5 * steam))


@bank.single(-2)
def alive_siren(rng: Rng) -> Signal:
    return in_room(rng, phrase(rng, clarinet, 0.28, "A4 D5 A4 D5 A4 D5"))


@bank.single()
def alive_rocket(rng: Rng) -> Signal:
    return mix(thud(110, 0.3), whoosh(rng, 2, 160, 300, 900), 0.2 * slide(1.9, 200, 400, 1100))


@bank.single()
def alive_engine(rng: Rng) -> Signal:
    drone = tone(glide(2, 90, 130, 180, 200), (1, 0.8, 0.6, 0.5, 0.3))
    return fade(drone * wobble(2, 22, 0.5), 0.01, 0.9)


@bank.single()
def alive_splash(rng: Rng) -> Signal:
    song = voice(1, (260, 420, 340), (400, 700, 450))
    return in_room(rng, 0.6 * whoosh(rng, 0.9, 900, 2200), 0.6 * bubbles(rng, 1.3, 12, 600), after(0.4, 0.6 * song))


@bank.single()
def alive_trumpet(rng: Rng) -> Signal:
    blast = voice(0.8, (380, 620, 660, 560), (900, 1800, 1500), vibrato=0.04)
    return in_room(rng, blast, after(0.6, 0.4 * bubbles(rng, 0.9, 8, 700)))


@bank.single()
def alive_roar(rng: Rng) -> Signal:
    """A friendly one."""
    return in_room(rng, voice(1.1, (130, 210, 190, 120), (400, 1000, 900, 450), vibrato=0.06))
