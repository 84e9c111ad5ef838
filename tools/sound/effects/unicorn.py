"""Unicorn Bubblegum: everything is soft, sticky or sweet."""

from ..drums import cymbal
from ..dsp import Rng, Signal, after, curve, damped, fade, glide, mix, noise, series, tone, wobble
from ..foley import boing, bubbles, knock, puff, ratchet, scatter, slide, sparkle, thud, voice, whoosh
from ..instruments import bell, clarinet, flute, harp, marimba, music_box, pizzicato, strings, upright_bass
from .bank import SOFT, TICK, Bank, in_room, phrase

bank = Bank()


def _squelch(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    return mix(whoosh(rng, seconds, start, end), 0.45 * bubbles(rng, seconds * 0.7, 4, (start + end) / 4))


@bank.varied(SOFT, semitones=1)
def jump(rng: Rng) -> Signal:
    return mix(slide(0.16, 300, 520, 700), 0.25 * whoosh(rng, 0.14, 700, 1800), 0.4 * knock(rng, 420, 0.01))


@bank.varied(SOFT - 2)
def land(rng: Rng) -> Signal:
    return mix(thud(150, 0.12), 0.35 * puff(rng, 0.09, 400, 2200), after(0.03, 0.4 * knock(rng, 430, 0.012)))


@bank.varied(TICK - 3, semitones=1.5)
def step(rng: Rng) -> Signal:
    return mix(knock(rng, 470, 0.011), 0.35 * puff(rng, 0.05, 250, 1300))


@bank.varied(-3, semitones=2)
def coin(rng: Rng) -> Signal:
    return mix(0.5 * slide(0.04, 800, 1300), damped(phrase(rng, bell, 0.045, "E6 G6 A6"), 0.16))


@bank.varied(-2, semitones=2)
def bonbon(rng: Rng) -> Signal:
    wrapper = scatter(rng, 0.08, 5, lambda: puff(rng, 0.015, 2500, 6500))
    return mix(0.4 * wrapper, 0.6 * slide(0.06, 400, 800), after(0.03, phrase(rng, marimba, 0.055, "G5 D6 B5+G6")))


@bank.single()
def gum(rng: Rng) -> Signal:
    drops = series(0.07, [slide(0.08, pitch, 1.6 * pitch) for pitch in (330, 415, 495)])
    return mix(drops, after(0.2, 0.7 * phrase(rng, bell, 0.1, "G5+D6")))


@bank.single()
def life(rng: Rng) -> Signal:
    melody = "G5 A5 C6 - A5 D6 E6 - -"
    return in_room(rng, phrase(rng, bell, 0.08, melody), 0.5 * phrase(rng, flute, 0.08, melody))


@bank.single(1)
def rainbow(rng: Rng) -> Signal:
    run = phrase(rng, harp, 0.045, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6 D6 E6")
    glow = phrase(rng, strings, 0.8, "C5+E5+G5")
    return in_room(rng, run, after(0.25, 0.6 * glow), after(0.5, 0.4 * sparkle(rng, 0.55, 9)))


@bank.single(SOFT)
def charge(rng: Rng) -> Signal:
    quiver = 1 + 0.35 * tone(glide(1, 7, 22))
    rise = tone(glide(1, 220, 880), (1, 0.35, 0.15)) * quiver + 0.1 * noise(rng, 1, 900, 3000)
    return fade(rise * curve(1, 0.4, 0.7, 1), 0.01, 0.05)


@bank.varied(-2)
def spit(rng: Rng) -> Signal:
    return mix(0.8 * puff(rng, 0.05, 900, 4500), after(0.012, slide(0.12, 420, 900, 560)), 0.4 * thud(200, 0.05))


@bank.varied(-2)
def splat(rng: Rng) -> Signal:
    return mix(0.9 * thud(170, 0.1), 0.8 * puff(rng, 0.09, 600, 3500), _squelch(rng, 0.2, 1600, 450))


@bank.varied(-2)
def glue(rng: Rng) -> Signal:
    return mix(_squelch(rng, 0.16, 1200, 500), after(0.04, 0.8 * voice(0.28, (260, 150, 190), (1000, 350, 600), 0.07)))


@bank.varied(SOFT - 2)
def chew(rng: Rng) -> Signal:
    def bite(pitch: float) -> Signal:
        return mix(0.5 * _squelch(rng, 0.1, 900, 1500), voice(0.14, (pitch, 0.85 * pitch), (400, 950, 350)))

    return series(0.16, [bite(250), 0.8 * bite(220)])


@bank.single(-2)
def inflate(rng: Rng) -> Signal:
    return mix(0.6 * whoosh(rng, 0.55, 600, 1700), voice(0.55, (190, 330, 480), (400, 1100), 0.03))


@bank.single(SOFT)
def bubble_warn(rng: Rng) -> Signal:
    return series(0.08, [slide(0.06, 900, 1150, vibrato=0.03) for _ in range(2)])


@bank.varied(-2, semitones=1)
def pop(rng: Rng) -> Signal:
    return mix(slide(0.05, 380, 1300), 0.7 * puff(rng, 0.06, 900, 5000), 0.6 * thud(240, 0.07))


@bank.varied(-2)
def dash(rng: Rng) -> Signal:
    return mix(whoosh(rng, 0.32, 500, 1900, 1100), 0.25 * slide(0.2, 330, 990), 0.4 * thud(170, 0.08))


@bank.varied()
def splatter(rng: Rng) -> Signal:
    bang = mix(thud(190, 0.1), puff(rng, 0.12, 600, 4500))
    confetti = scatter(rng, 0.4, 14, lambda: puff(rng, 0.02, 2500, 7000))
    hooter = voice(0.22, (440, 590, 600), (1100, 1700))
    return mix(bang, after(0.04, 0.4 * hooter), after(0.05, 0.3 * confetti), after(0.1, 0.1 * sparkle(rng, 0.2, 3)))


@bank.varied()
def hurt(rng: Rng) -> Signal:
    return mix(thud(170, 0.12), 0.5 * knock(rng, 520), voice(0.26, (620, 720, 480, 380), (1200, 900, 450), 0.04))


@bank.single()
def die(rng: Rng) -> Signal:
    fall = slide(0.75, 880, 990, 660, 440, 260, vibrato=0.035)
    return mix(
        0.7 * knock(rng, 480, 0.025), 0.7 * fall, after(0.68, mix(thud(130, 0.2), 0.6 * boing(0.35, 240, 160, 13)))
    )


@bank.single()
def plunge(rng: Rng) -> Signal:
    gulp = slide(0.2, 380, 130, 300)
    return mix(gulp, 0.7 * puff(rng, 0.4, 250, 1600), after(0.16, 0.6 * bubbles(rng, 0.6, 8, 260)))


@bank.single()
def checkpoint(rng: Rng) -> Signal:
    flag = whoosh(rng, 0.2, 600, 1600)
    return in_room(rng, 0.4 * flag, phrase(rng, bell, 0.09, "G5 D6 B5 D6+G6"), 0.6 * phrase(rng, harp, 0.2, "G4+D5"))


@bank.varied(semitones=1)
def pad(rng: Rng) -> Signal:
    return mix(0.6 * thud(140, 0.1), boing(0.5, 120, 360, 13), 0.2 * bubbles(rng, 0.12, 3, 500))


@bank.varied(-2)
def flash(rng: Rng) -> Signal:
    shutter = series(0.06, [mix(knock(rng, pitch, 0.005), puff(rng, 0.04, 1500, 5500)) for pitch in (1500, 1050)])
    return mix(shutter, 0.35 * puff(rng, 0.25, 700, 4000), after(0.09, 0.09 * slide(0.25, 1600, 3200)))


@bank.varied(-2)
def alert(rng: Rng) -> Signal:
    return mix(0.7 * phrase(rng, pizzicato, 0.07, "D5 G#5"), after(0.06, 0.6 * slide(0.13, 700, 1000, 1250)))


@bank.single(SOFT)
def aim(rng: Rng) -> Signal:
    return mix(ratchet(rng, 4, 0.06, 800, 1300), 0.22 * slide(0.35, 420, 700, vibrato=0.02))


@bank.varied(-2)
def shoot(rng: Rng) -> Signal:
    """A cork gun."""
    return mix(knock(rng, 380, 0.018), 0.7 * slide(0.13, 1000, 450, 300), 0.6 * puff(rng, 0.12, 500, 2800))


@bank.single(TICK)
def ready(rng: Rng) -> Signal:
    return damped(phrase(rng, marimba, 0.05, "D6 G6"), 0.15)


@bank.single(2)
def goal(rng: Rng) -> Signal:
    pace = 0.11
    melody = "D5 G5 B5 D6 - B5 C6 - E6 D6 - A5 B5+G6 - - - - -"
    return in_room(
        rng,
        0.6 * phrase(rng, flute, pace, melody),
        0.6 * phrase(rng, marimba, pace, melody),
        0.35 * phrase(rng, harp, pace, ". . . G4+B4 - - G4+E5 - - F#4+C5 - - G4+B4+D5 - - - - -"),
        0.8 * phrase(rng, upright_bass, pace, "G2 - - B2 - - C3 - - D3 - - G2 - - - - -"),
        after(12 * pace, mix(0.3 * cymbal(rng), 0.15 * sparkle(rng, 0.6, 7))),
    )


@bank.single()
def game_over(rng: Rng) -> Signal:
    """A lullaby's last line, which comforts more than it scolds."""
    return in_room(
        rng,
        phrase(rng, music_box, 0.2, "D6 B5 G5 Eb5 - G5 A5 - G5 - -"),
        0.45 * phrase(rng, harp, 0.2, "G3+B4 - - C4+G4 - - Eb4+C5 - G3+D4+B4 - -"),
        0.3 * phrase(rng, clarinet, 0.2, "D4 - - Eb4 - - - - D4 - -"),
    )


@bank.single()
def rex_sad(rng: Rng) -> Signal:
    sniff = fade(noise(rng, 0.09, 1200, 3500), 0.02, 0.04)
    sob = voice(0.75, (260, 290, 230, 190, 165), (500, 850, 600, 350), 0.035) * wobble(0.75, 7, 0.3)
    return mix(voice(0.3, (270, 320, 250), (450, 850, 500)), after(0.33, 0.2 * sniff), after(0.46, sob))


@bank.single()
def rex_happy(rng: Rng) -> Signal:
    laughs = [voice(0.12, (pitch, 1.2 * pitch), (700, 1100)) for pitch in (220, 262, 294)]
    cheer = voice(0.45, (300, 460, 520, 440), (600, 1200, 900), 0.03)
    return mix(series(0.14, [*laughs, cheer]), after(0.5, 0.2 * sparkle(rng, 0.3, 4)))
