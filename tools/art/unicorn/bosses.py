"""The van, the siege tower and the airship. The number in a name is the damage stage: 0, 1 or 2."""

import math
from collections.abc import Callable

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import Limb, inked, parts, put

_Spot = tuple[float, float]
# Canvas, the origin on it, and the frames of driving and of being weak.
_LAYOUTS = {"van": (240, 160, 120, 156, 4), "tower": (192, 400, 96, 396, 2), "airship": (336, 240, 168, 92, 4)}
_ENDING = [frame / 7 for frame in range(8)]
_CREW = ("paparazzo2", -40), ("pilot", 2)


def pictures() -> dict[str, str]:
    return {
        **_boss("van", _van, _van_end, _portrait("#8fe4ff", _head("paparazzo0", "eager"))),
        **_boss("tower", _tower, _tower_end, _portrait("#ffe08a", _sized(_head("chief", "calm"), 0, 5, size=0.74))),
        **_boss("airship", _airship, _airship_end, _portrait("#d5bcff", _head("pilot", "eager"))),
    }


def _boss(
    name: str, draw: Callable[[int, str, float], str], end: Callable[[float], str], portrait: str
) -> dict[str, str]:
    width, height, x, y, frames = _LAYOUTS[name]
    defs = parts("enemies", "candy", "bosses", name)

    def framed(body: str) -> str:
        return svg.document(width, height, svg.placed(inked(body), x, y), defs)

    found = numbered(f"{name}-end", (framed(end(time)) for time in _ENDING))
    for stage in range(3):
        for action, count in (("drive", frames), ("warn", 2), ("weak", frames)):
            found |= numbered(f"{name}{stage}-{action}", (framed(draw(stage, action, time)) for time in loop(count)))
    return found | {f"{name}-portrait": svg.document(64, 64, svg.placed(inked(portrait), 32, 32), defs)}


def _portrait(colour: str, head: str) -> str:
    return f'<circle r="30" fill="{colour}" stroke-width="2.6"/>' + _sized(head, 1, 6, size=1.25)


def _sized(content: str, x: float, y: float, angle: float = 0, size: float = 1) -> str:
    return svg.placed(content, x, y, angle, size, size)


def _head(who: str, face: str, hat: bool = True) -> str:
    whiskers = svg.use("chief-whiskers") if who == "chief" else ""
    return svg.use(f"{who}-head") + svg.use(f"face-{face}") + (svg.use(f"{who}-hat") if hat else "") + whiskers


def _figure(who: str, face: str, nod: float = 0, hat: bool = True) -> str:
    """From the hips up."""
    return svg.use(f"{who}-coat") + svg.placed(_head(who, face, hat), 1, -37, nod)


def _legs(shoe: str, trousers: str, spread: float = 12) -> str:
    legs = Limb(6, 0, 8, -spread, spread / 2), Limb(-6, 0, 8, spread, 0)
    return "".join(leg.outlined(trousers, 6) + leg.tip(shoe, follow=0.5) for leg in legs)


def _stars(x: float, y: float, time: float, reach: float = 26) -> str:
    """Each moves on to its neighbour's place in one loop."""
    turns = [(time + star) / 3 for star in range(3)]
    return "".join(put("star", x + reach * wave(turn), y + 8 * wave(turn, 0.25), size=0.85) for turn in turns)


def _tossed(content: str, start: _Spot, end: _Spot, rise: float, spin: float, time: float) -> str:
    time = min(1, max(0, time))
    x, y = (first + (last - first) * time for first, last in zip(start, end, strict=True))
    return svg.placed(content, x, y - 4 * rise * time * (1 - time), spin * time)


def _dust(y: float, reach: float, time: float) -> str:
    """Thickest as a boss breaks, where it hides the change from whole to bits."""
    size = 2.6 * (1 - abs(time - 0.25) / 0.62)
    spots = ((-1, 0.1), (1, 0), (-0.55, -0.5), (0.5, -0.55), (-0.6, 0.45), (0.65, 0.4), (0, 0))
    spread = reach * (0.8 + 0.6 * time)
    return "".join(put("puff", spread * dx, y + spread * dy / 2, 40 * dx, size) for dx, dy in spots if size > 0.3)


def _van_body(stage: int, action: str, time: float) -> str:
    face = {"drive": "eager", "warn": "squint", "weak": "dizzy"}[action]
    sway, droop = (12 * wave(time), 35) if action == "weak" else (3 * wave(time), 0)
    camera = svg.use("camera") + put("hand", -8, 5) + (put("pop", 8, -14) if action == "warn" else "")
    flashes = put("glow", 92, -50, size=1.3 - time / 2) + svg.use("headlight-beam") + put("pop", 95, -50, 45 * time)
    return (
        put("dish", -68, -106, -22 * stage + sway, 1 - stage / 12)
        + (put("glow", 42, -118, size=1 + time / 2) if action == "warn" else "")
        + put("beacon", 42, -107, 9 * stage)
        + _sized(_figure("paparazzo2", face, -sway), -24, -90, size=0.95)
        + svg.use("van-cabin")
        + svg.placed(_figure("paparazzo0", face, sway), 36, -39)
        + put("steering-wheel", 63, -64, 3 * sway)
        + svg.use("van-shell")
        + svg.use(f"van-scars-{stage}")
        + put("bumper", 91, -28 + stage, 14 * stage)
        + svg.placed(put("hand", -14, 15) + svg.placed(_head("paparazzo1", face), angle=8 + sway), -50, -77)
        + svg.placed(camera, -26, -66, droop + sway)
        + svg.placed(camera, 4, -116, droop - sway - 6)
        + (flashes if action == "warn" else "")
    )


def _van(stage: int, action: str, time: float) -> str:
    spin = 0 if action == "weak" else 90 * time
    rear, front = put("doughnut" if stage == 2 else "tyre", -54, -20, spin), put("tyre", 56, -20, spin)
    body = _van_body(stage, action, time)
    if action == "warn":
        reared = svg.placed(svg.placed(body + front, 54, 20), -54, -19, -6 - 4 * time)
        return reared + rear + put("puff", -100, -16, size=1 + time / 5) + put("puff", -80, -10, size=0.8 - time / 2)
    if action == "weak":
        gum = put("puddle", -54, 1, size=1.15) + put("puddle", 56, 1, size=1.15) + put("droplet", 0, -8 - 6 * time)
        return svg.placed(body, y=4, angle=1.5 * wave(time)) + rear + front + gum + _stars(58, -136, time, 32)
    exhaust = put("puff", -104 - 4 * time, -28 - 20 * time, size=0.4 + 0.2 * time + 0.05 * stage)
    return exhaust + svg.placed(body, y=1 + 1.5 * wave(time), angle=0.6 * stage * wave(time, 0.25)) + rear + front


def _van_end(time: float) -> str:
    if time < 0.2:
        body = _van_body(2, "weak", time)
        halves = (
            svg.placed(f'<g clip-path="url(#van-{half})">{body}</g>', 20 * time * side, 2, 25 * time * side)
            for half, side in (("rear", -1), ("front", 1))
        )
        wheels = put("doughnut", -54 - 70 * time, -20) + put("tyre", 56 + 70 * time, -20)
        return "".join(halves) + wheels + put("bang", 4, -70, size=1.2 + 7 * time)
    flight = (time - 0.15) / 0.7
    bits = (
        ("van-door", (30, -90), (-28, -20), 55, -450),
        ("van-panel", (-40, -90), (-80, -13), 70, -365),
        ("doughnut", (-66, -30), (-97, -21), 50, -200),
        ("tyre", (68, -30), (98, -20), 30, 200),
    )
    body = "".join(_tossed(svg.use(part), start, end, rise, spin, flight) for part, start, end, rise, spin in bits)
    for who, x in (("paparazzo2", -54), ("paparazzo1", -10), ("paparazzo0", 34)):
        face = "calm" if who == "paparazzo0" and time == 1 else "dizzy"
        sitter = _figure(who, face, x / 6) + svg.use("legs-sitting") + svg.use(f"{who}-holding")
        body += _tossed(sitter, (x, -60), (x, -6), 25, 0, flight)
    return body + _dust(-62, 66, time) + (_stars(-30, -80, 2 * time, 34) if time > 0.7 else "")


def _chief(action: str, time: float) -> str:
    """His boots stand on the origin."""
    beat = wave(time, -0.25)
    if action == "weak":
        wrapped = _figure("chief", "ouch", 7 * beat) + svg.use("chief-wrap") + put("splat", 8, -60, size=0.55)
        body = put("blunderbuss", 16, -4, -55, 0.8) + svg.placed(wrapped, angle=3 * beat)
        body += put("sweat", 29, -46 - 3 * beat, -130)
    elif action == "warn":
        body = _legs("boot", "#fff3dc", 22) + svg.placed(_figure("chief", "squint", 6), angle=2 + beat)
        body += put("glow", 50, -6, size=0.7) + put("blunderbuss", 8, -15, 12 + 2 * beat)
        body += put("twinkle", 54, -17, size=0.9 + 0.3 * beat)
    else:
        body = _legs("boot", "#fff3dc") + svg.placed(_figure("chief", "calm", 2 * beat), y=0.6 * beat)
        body += put("blunderbuss", 9, -11, -22 + 3 * beat)
    return _sized(inked(body, 1.7), 0, -30, size=1.4)


def _tower_base(opened: bool, time: float) -> str:
    body = (svg.placed(svg.use("glow"), y=-56, sx=4.7, sy=2.7 + time / 2) if opened else "") + svg.use("tower-base")
    for side in (-1, 1):
        shutter = svg.placed(svg.use("shutter"), -58, -84, 6 + 6 * time, -0.42) if opened else put("shutter", -60, -86)
        body += svg.placed(shutter, sx=side) + put("cookie", 40 * side, -17, 0 if opened else 90 * time)
        body += put("twinkle", 30 * side, -60 + side * (14 - 40 * time), size=1.4) if opened else ""
    return body if opened else body + put("padlock", 0, -56, 16 * time - 4)


def _tower(stage: int, action: str, time: float) -> str:
    height = 48 * (5 - stage)
    storeys = "".join(put("tower-storey", y=-96 - 48 * storey) for storey in reversed(range(2 - stage)))
    upper = svg.placed(_chief(action, time), y=4 - height) + put("tower-top", y=48 - height) + storeys
    base = _tower_base(action == "weak", 0 if action == "warn" else time)
    return svg.placed(upper, y=2 * time if action == "drive" else 0) + base + svg.use(f"tower-scars-{stage}")


def _tower_end(time: float) -> str:
    flight = min(1, time / 0.85)
    chief = _legs("boot", "#fff3dc", 24 + 14 * wave(3.5 * time, 0.25))
    chief += (svg.use("chief-arms") if flight < 1 else "") + _figure("chief", "ouch", hat=False)
    body = _tossed(_sized(inked(chief, 1.7), 0, 0, size=1.4), (0, -170), (0, -80), 165, 540, flight)
    if time < 0.2:
        body += put("tower-top", 0, -96 - 60 * time, -70 * time) + _tower_base(True, 0)
        body += put("bang", 0, -60, size=1.6 + 9 * time)
    else:
        for x, y, spin in ((-68, -14, -370), (68, -14, 365), (-62, -34, 340), (60, -33, -335)):
            body += _tossed(svg.use("rubble"), (x / 2, 4 * y - 20), (x, y), 70, spin, (time - 0.2) / 0.5)
        squash = 0.1 if 0.8 < time < 1 else 0
        body += svg.placed(svg.use("pudding"), y=-4, sx=1.05 + squash, sy=1.2 - squash) + svg.use("platter")
        body += _dust(-62, 46, time)
    hat = _sized(inked(svg.use("chief-hat"), 1.7), 0, 18, size=1.2)
    return body + _tossed(hat, (2, -244), (60, -54), 200, 375, time) + (_stars(0, -122, 0, 40) if time == 1 else "")


def _spikes(length: float) -> str:
    spikes = ""
    for degrees in (-48, -29, -13, 0, 13, 29, 48, 69, 90, 111, 132, 149, 211, 228):
        sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        spikes += put("spike", 143 * sin, -71 * cos, math.degrees(math.atan2(71 * sin, 143 * cos)), length)
    return spikes


def _gondola(action: str, time: float) -> str:
    face = {"drive": "eager", "warn": "squint", "weak": "dizzy"}[action]
    crew = (_sized(_figure(who, face, 6 * wave(time, x / 99)), x, 122, size=0.85) for who, x in _CREW)
    if action == "weak":
        screw = put("airscrew", angle=20 + 6 * wave(time)) + svg.use("airscrew-hub") + put("splat", size=1.05)
    else:
        blades = svg.placed(svg.use("airscrew"), sy=0.35 + 0.65 * abs(wave(time / 2, 0.25)))
        screw = svg.use("airscrew-blur") + blades + svg.use("airscrew-hub")
    camera = inked(svg.use("camera"), 1.2) + (put("pop", 17, 0, 45 * time, 0.62 + time / 4) if action == "warn" else "")
    hull = svg.use("gondola") + (put("hatch", y=2 * time) + put("glow", 86, 116, size=1.6) if action == "warn" else "")
    lens = _sized(camera, 52, 113, 16 if action == "weak" else 8 + 2 * wave(time), 2.3)
    return svg.use("ropes") + "".join(crew) + svg.placed(screw, -80, 116) + hull + lens


def _airship(stage: int, action: str, time: float) -> str:
    balloon = svg.use("balloon") + svg.use(f"airship-scars-{stage}")
    if action != "weak":
        spikes = _spikes(1 - time / 4 if action == "warn" else 0.95 + 0.04 * wave(time))
        return spikes + balloon + svg.use("cage") + _gondola(action, time)
    patch = put("glow", size=3.4 + 0.3 * wave(time)) + put("soft-spot", 0, 0, -5, 1.05 + 0.06 * wave(time))
    patch += "".join(put("twinkle", 54 * side, 24 * side, size=1.4 + 0.6 * side * wave(time)) for side in (-1, 1))
    panting = svg.placed(balloon + svg.use("cage-folded") + patch, y=2, sy=0.97 + 0.03 * wave(time))
    return panting + _gondola(action, time) + put("puff", -108 - 24 * time, 110 - 22 * time, size=0.5 + 0.5 * time)


def _airship_end(time: float) -> str:
    size = (1 - time) ** 1.3
    air = put("bang", size=2.4) if time < 0.2 else put("puff", -186, 0, size=2.2) + put("puff", -236, 14, size=1.6)
    balloon = svg.use("balloon") + svg.use("airship-scars-2") + air
    x, y = 130 * time * wave(1.3 * time, 0.1), -55 * time + 30 * time * wave(1.3 * time, 0.35)
    body = svg.placed(balloon, x, y, -330 * time**2, size, size * (1 - time / 2)) if size else ""
    if time < 0.2:
        return body + _gondola("weak", time)
    kick = 18 + 14 * wave(3.5 * time, 0.25)
    pilot = _legs("shoe", "#6b5aa8", 8) + svg.use("pilot-arm") + _figure("pilot", "calm" if time == 1 else "ouch", -8)
    mate = _legs("shoe", "#ffd84d", kick) + svg.use("mate-arm") + _figure("paparazzo2", "ouch", -10)
    crew = put("umbrella", 23, -53, -8, min(1, 1.6 * time)) + pilot + svg.placed(mate, -34, 58, 6)
    return body + svg.placed(crew, 6, 66 - 4 * time, 5 * wave(1.5 * time)) + _dust(96, 56, time)
