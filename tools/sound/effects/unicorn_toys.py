"""More for Unicorn Bubblegum's bank: the second player, the levels' toys, the bosses and the badges."""

from ..drums import cymbal, snare, tom
from ..dsp import Rng, Signal, after, curve, damped, fade, glide, mix, noise, series, tone, wobble
from ..foley import boing, bubbles, clank, knock, puff, ratchet, scatter, slide, sparkle, thud, voice, whoosh
from ..instruments import bell, flute, harp, horn, marimba, upright_bass
from .bank import SOFT, in_room, phrase
from .unicorn import bank

__all__ = ["bank"]


def _crumbs(rng: Rng, seconds: float, count: int, pitch: float) -> Signal:
    def crumb() -> Signal:
        return mix(0.6 * knock(rng, pitch * rng.uniform(0.7, 1.5), 0.004), puff(rng, 0.025, pitch, 4 * pitch))

    return scatter(rng, seconds, count, crumb)


@bank.single()
def join(rng: Rng) -> Signal:
    """One voice calls and a second falls in."""
    call = phrase(rng, marimba, 0.085, "G4 C5 E5 . E5 G5 -")
    return in_room(rng, call, 0.7 * phrase(rng, bell, 0.085, ". . . G5 C6 E6 -"))


@bank.single(-2)
def carry(rng: Rng) -> Signal:
    film = slide(0.5, 350, 620, 880, 990, vibrato=0.05)
    return mix(0.6 * bubbles(rng, 0.3, 5, 600), 0.7 * film, after(0.25, 0.2 * sparkle(rng, 0.3, 4)))


@bank.varied(-3, semitones=1)
def set_down(rng: Rng) -> Signal:
    """Thinner and higher than the gum's pop."""
    spray = bubbles(rng, 0.16, 4, 1500)
    return mix(slide(0.045, 750, 2000), 0.3 * puff(rng, 0.03, 2000, 7000), after(0.05, 0.25 * spray))


@bank.varied(-1, semitones=1)
def wafer(rng: Rng) -> Signal:
    snap = mix(knock(rng, 900, 0.008), puff(rng, 0.09, 900, 6000), 0.6 * thud(190, 0.09))
    return mix(snap, after(0.025, 0.8 * _crumbs(rng, 0.3, 14, 1400)))


@bank.single(-1)
def target(rng: Rng) -> Signal:
    return mix(0.7 * knock(rng, 620), 0.3 * boing(0.25, 300, 440, 18), after(0.03, phrase(rng, bell, 0.09, "C6 G6")))


@bank.single(-2)
def gate(rng: Rng) -> Signal:
    winch = mix(ratchet(rng, 9, 0.055, 450, 900), 0.15 * voice(0.5, (110, 150, 190), (400, 800), 0.04))
    return mix(winch, after(0.52, mix(0.6 * thud(160, 0.12), 0.6 * knock(rng, 390, 0.025))))


@bank.varied(-2)
def raft(rng: Rng) -> Signal:
    """Gum plops into syrup and bobs up."""
    bob = boing(0.35, 170, 290, 8)
    return mix(slide(0.1, 520, 190, 260), 0.3 * puff(rng, 0.12, 300, 1800), after(0.1, 0.7 * bob))


@bank.varied(SOFT, semitones=1)
def crumble(rng: Rng) -> Signal:
    return mix(_crumbs(rng, 0.5, 20, 560), 0.35 * thud(130, 0.15), 0.25 * puff(rng, 0.55, 200, 1200))


@bank.varied(SOFT, semitones=1)
def jam(rng: Rng) -> Signal:
    suck = voice(0.22, (190, 130, 240), (350, 500, 1100), 0.08)
    return mix(0.7 * whoosh(rng, 0.16, 1000, 380), 0.4 * bubbles(rng, 0.2, 4, 300), after(0.04, suck))


@bank.varied(SOFT)
def geyser(rng: Rng) -> Signal:
    """A shaken bottle of pop."""
    fizz = fade(noise(rng, 0.8, 2500, 7000), 0.05, 0.6)
    jet = whoosh(rng, 0.7, 400, 1300, 1700)
    return mix(0.7 * slide(0.07, 200, 520), 0.8 * jet, 0.2 * fizz, 0.4 * bubbles(rng, 0.7, 14, 750))


@bank.single(-1)
def flood(rng: Rng) -> Signal:
    swell = fade(noise(rng, 1.5, 120, 600) * curve(1.5, 0.5, 1, 0.8) * wobble(1.5, 4, 0.3), 0.02, 0.6)
    glugs = series(0.19, [slide(0.14, pitch, 0.7 * pitch, 1.5 * pitch) for pitch in (170, 190, 215, 240, 270, 300)])
    return mix(0.6 * swell, 0.8 * glugs, after(0.3, 0.25 * bubbles(rng, 1, 10, 450)))


@bank.varied(-1)
def shield(rng: Rng) -> Signal:
    """A saucepan lid."""
    return mix(clank(rng, 520, 0.08), 0.5 * thud(200, 0.06), after(0.03, 0.4 * boing(0.35, 420, 260, 16)))


@bank.single(-1)
def drone_down(rng: Rng) -> Signal:
    sputter = 0.6 + 0.4 * tone(glide(0.65, 34, 9))
    motor = fade(tone(glide(0.65, 620, 480, 170), (0.7, 0.5, 0.35, 0.2, 0.1)) * sputter, 0.005, 0.15)
    parts = scatter(rng, 0.22, 4, lambda: clank(rng, rng.uniform(600, 1300), 0.02))
    return mix(0.7 * clank(rng, 900, 0.02), 0.6 * motor, after(0.6, mix(0.7 * thud(160, 0.1), 0.8 * parts)))


@bank.single()
def boss_warning(rng: Rng) -> Signal:
    """Short, as it announces an attack."""
    blare = phrase(rng, horn, 0.09, "E4+Bb4 . E4+Bb4 . F4+B4 - -")
    return mix(blare, 0.7 * series(0.18, [tom(rng) for _ in range(3)]))


@bank.single(-1)
def boss_weak(rng: Rng) -> Signal:
    """It reels, and the bells say: now!"""
    reel = voice(0.45, (420, 300, 340, 220), (1000, 500, 900, 450), 0.08)
    return mix(0.7 * reel, after(0.22, 0.7 * phrase(rng, bell, 0.07, "E6 G6 E6 G6 B6")))


@bank.varied(1)
def boss_hit(rng: Rng) -> Signal:
    bonk = mix(thud(120, 0.2), 0.9 * knock(rng, 330, 0.035), 0.5 * snare(rng))
    yelp = voice(0.3, (220, 370, 180), (600, 1100, 450), 0.04)
    return mix(bonk, 0.25 * damped(cymbal(rng), 0.2), after(0.04, 0.4 * boing(0.45, 440, 190, 12)), after(0.1, yelp))


@bank.single(2)
def boss_end(rng: Rng) -> Signal:
    """A tumble and a bump, then the chase's first notes in the major."""
    pace = 0.11
    melody = "E5 . B4 A#4 B4 E5 G#5 - B5 - E6 - - - -"
    fanfare = in_room(
        rng,
        0.55 * phrase(rng, flute, pace, melody),
        0.6 * phrase(rng, marimba, pace, melody),
        0.25 * phrase(rng, horn, pace, "E4+G#4 - . . . . E4+B4 - F#4+A4 - E4+G#4+B4 - - - -"),
        0.8 * phrase(rng, upright_bass, pace, "E2 - - - - - G#2 - B2 - E2 - - - -"),
        after(10 * pace, mix(0.3 * cymbal(rng), 0.3 * phrase(rng, bell, 0.07, "E6 G#6 B6 E7"))),
    )
    tumble = 0.5 * slide(0.6, 1300, 900, 300, vibrato=0.03)
    return mix(tumble, after(0.52, mix(thud(120, 0.25), 0.5 * clank(rng, 430))), after(0.85, fanfare))


@bank.single()
def badge(rng: Rng) -> Signal:
    """Pinned on, and it gleams."""
    pin = mix(thud(220, 0.07), 0.6 * knock(rng, 1100, 0.006))
    gleam = mix(phrase(rng, bell, 0.075, "A5 C6 F6 - E6 C6+G6"), 0.5 * phrase(rng, harp, 0.19, "F4+A4 . G4+E5"))
    return in_room(rng, 0.7 * pin, after(0.07, gleam), after(0.5, 0.15 * sparkle(rng, 0.35, 5)))
