"""The scenes that end each chapter and the campaign: a set piece, and a loop of the big toy that stands in it.

A toy's origin is on the floor below its middle. It is posed for a phase from 0 to 1, and is at rest at 0.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tools.art.animation import loop, numbered, wave
from tools.art.girders import mini
from tools.art.girders.frames import sheet
from tools.art.svg import document, placed, use

FRAMES = 8
TOY_SIDE = 500
TOY_SIZE = 0.76  # the bitmaps grow in step with this; above 0.95 the steam leaves the frame
TOY_X = 950
FLOOR_Y = 560
INK = "#2b1d2e"
BRASS = "#f5b93c"
STEEL = "#dbe3f2"
CONFETTI = ("#ff6f66", "#ffd23f", "#5fe3d3", "#ff8fd0")

Point = tuple[float, float]


class Scene(NamedTuple):
    toy: Callable[[float], str]
    floor: str  # names a pattern in the sheet
    floor_colour: str
    edge_colour: str
    prop: str
    veil: float = 0.3


def pictures() -> dict[str, str]:
    parts = sheet("mini") + sheet("chapter-scenes")
    scenes = {
        "workshop": Scene(_bear, "planks", "#8a5638", "#d99c5e", "spool"),
        "attic": Scene(_rocking_horse, "planks", "#6e4860", "#b98a8c", "books"),
        "boiler": Scene(_steam_engine, "bricks", "#8a4a42", "#c9a090", "coal"),
        "clock": Scene(_cuckoo_clock, "plates", "#457a78", "#d9b25e", "bell"),
        "roof": Scene(_weathercock, "slates", "#6668a0", "#b4b6e8", "chimney", veil=0.1),
        "nursery": Scene(_jack_in_the_box, "planks", "#a8707a", "#f5d6b0", "blocks", veil=0),
        "factory": Scene(_mini_press, "plates", "#2c8494", "#a5dde3", "gift"),
        "laboratory": Scene(_bubble_flask, "tiles", "#7fa48c", "#a8e070", "test-tubes", veil=0.35),
        "observatory": Scene(_orrery, "bricks", "#465ca8", "#b0c2f0", "books", veil=0.4),
        "finale": Scene(_rocket, "slates", "#6668a0", "#f0c860", "gift", veil=0.1),
    }
    found: dict[str, str] = {}
    for name, scene in scenes.items():
        garlands = _garlands() if name == "finale" else ""
        found[f"scene-{name}"] = document(1280, 720, _set_piece(scene) + garlands, parts)
        found |= numbered(f"scene-{name}-toy", (_frame(scene.toy(phase), parts) for phase in loop(FRAMES)))
    return found


def _frame(toy: str, parts: str) -> str:
    standing = placed(_outlined(toy), TOY_SIDE / 2, TOY_SIDE, sx=TOY_SIZE, sy=TOY_SIZE)
    return document(TOY_SIDE, TOY_SIDE, f'<g filter="url(#compact)">{standing}</g>', parts)


def _set_piece(scene: Scene) -> str:
    """A veil dims the backdrop, and a spotlight lifts the toy out of it."""
    veil = f'<rect width="1280" height="720" fill="#1d1226" fill-opacity="{scene.veil}"/>'
    floor = (
        f'<rect width="1280" height="60" fill="{scene.floor_colour}"/>'
        f'<rect width="1280" height="60" fill="url(#floor-{scene.floor})"/>'
        f'<g color="{scene.edge_colour}">{use("floor-edge")}</g>'
    )
    things = _part("toy-shadow", TOY_X, 0) + _outlined(_part(f"prop-{scene.prop}", 1206, 0))
    return veil + _part("spotlight", TOY_X, 0) + placed(floor + things, 0, FLOOR_Y)


def _garlands() -> str:
    flags = ""
    for number in range(7):
        share = (number + 0.75) / 7.5
        sag, slope = 240 * share * (1 - share), math.atan2(240 * (1 - 2 * share), 400)
        flag = _part("pennant", 400 * share, sag, math.degrees(slope))
        flags += f'<g fill="{CONFETTI[number % len(CONFETTI)]}">{flag}</g>'
    garland = f'<path d="M0 0Q200 120 400 0" fill="none" stroke="#b4b6e8" stroke-width="3"/>{flags}'
    return _outlined(placed(garland, -14, 70, -11) + placed(garland, 376, -6))


def _bear(phase: float) -> str:
    beat = wave(phase)
    arms = ""
    for side in (-1, 1):
        lift = (1 + side * beat) / 2
        hand = (116 + 36 * lift, -178 - 66 * lift**2)
        arm = _rod([(76, -232), (124, -206 - 10 * lift), hand], "#5596e4", 38)
        paw = _part("bear-paw", *hand, -26 + 112 * lift**3)
        arms += placed(arm + _part("pin", 78, -231) + paw, sx=side)
    return (
        placed(use("toy-key"), 100, -134, sx=1.15, sy=_edge_on(phase))
        + use("bear-body")
        + _part("bear-foot", -116, -52, -18 + 7 * beat)
        + _part("bear-foot", 116, -52, 18 + 7 * beat)
        + use("drum")
        + _part("bear-head", 0, -252 + 4 * abs(beat), -6 * beat)
        + arms
        + _rising_note(phase, -170, -340)
    )


def _rocking_horse(phase: float) -> str:
    """It rolls on its rockers, which are arcs round a point above the saddle."""
    radius, angle = 382, 7 * wave(phase)
    horse = (
        _part("horse-tail", 112, -226, -12 * wave(phase, 0.15))
        + _part("horse-mane", 3 * wave(phase, 0.25), 0)
        + use("horse")
    )
    return placed(placed(horse, 0, radius), radius * math.radians(angle), -radius, angle)


def _steam_engine(phase: float) -> str:
    hub, piston_y, rod_length = (122, -130), -80, 78
    pin = (hub[0] + 26 * wave(phase), hub[1] - 26 * wave(phase, -0.25))
    # The cylinder is lower than the hub, so the rod slants.
    joint = (pin[0] - math.sqrt(rod_length**2 - ((pin[1] - piston_y) / 2) ** 2), piston_y)
    puffs = "".join(
        _part("steam", -132 + drift * age**2, -352 - 150 * age, 60 * age, 1.2 * math.sin(math.pi * age) ** 0.7)
        for age, drift in ((_age(phase, 0, 1), 220), (_age(phase, 0.35, 1), -70))
        if age
    )
    return (
        puffs
        + use("engine")
        + _part("engine-needle", -83, -176, -60 + 110 * _swell(phase))
        + placed(use("engine-fire"), -118, -46, sx=-1 if round(phase * FRAMES) % 2 else 1, sy=0.8 + 0.2 * _swell(phase))
        + placed(placed(_around(use("flywheel-spoke"), 3), angle=360 * phase) + use("flywheel-rim"), *hub)
        + _rod([(0, piston_y), joint, pin], STEEL, 9)
        + use("engine-cylinder")
        + _part("pin", *pin)
    )


def _cuckoo_clock(phase: float) -> str:
    out = _swell(phase)
    x, y = -164 * out, -314 + 8 * out
    zigzag = [(x * step / 6, -312 + (12 if step % 2 else -12) * min(1, 3 * out)) for step in range(7)]
    bird = _beak(-42, -18, out) + use("cuckoo") + _part("cuckoo-wing", 0, 2, -55 * out * abs(wave(phase, 0.25)))
    return (
        use("cuckoo-house")
        + _part("pendulum", 0, -176, 17 * wave(phase))
        + _part("cuckoo-dial", 0, -194)
        + _part("cuckoo-hand", 0, -194, 360 * phase)
        + _rod(zigzag, BRASS, 5)
        + placed(bird, x + 4, y, 10 * out, 0.78 + 0.42 * out, 0.78 + 0.42 * out)
        + _rising_note(phase, -186, -394)
    )


def _weathercock(phase: float) -> str:
    crow = _swell(phase)
    behind, before = _carousel("vane-cup", 3, phase, radius=84, hub_y=-112, height=0)
    cock = (
        _part("cock-tail", 56, -40, -7 * wave(phase, 0.1))
        + use("cock-body")
        + placed(
            placed(_beak(0, 0, crow), -30, -64, sx=1.35, sy=1.35) + use("cock-head"), -52, -48 - 6 * crow, 16 * crow
        )
        + _part("cock-wing", -22, -6, -42 * _swell(2 * phase))
    )
    vane = placed(use("vane-arrow") + placed(cock, 0, -86), 0, -186, 3 * wave(phase))
    return behind + use("vane-post") + before + vane + _rising_note(phase, -176, -380)


def _jack_in_the_box(phase: float) -> str:
    leap, sway = _swell(phase) ** 0.7, wave(phase)
    x, y = 26 * sway * leap, -182 - 150 * leap
    coils = [(x * step / 7 + (24 if step % 2 else -24), -150 + (y + 200) * step / 7) for step in range(8)]
    arm = _part("jack-arm", 28, 16, -6 - 30 * leap)
    jack = arm + placed(arm, sx=-1) + use("jack-coat") + _part("jack-head", 0, 0, 6 * sway)
    handle_y = -80 + 34 * wave(phase, -0.25)
    return (
        _part("jack-lid", 86, -156, -28 - 10 * wave(phase, 0.1))
        + _rod(coils, STEEL, 8)
        + placed(jack, x, y, 8 * sway)
        + _rod([(80, -80), (116, -80), (116, handle_y), (144, handle_y)], BRASS, 8)
        + _part("planet-red", 150, handle_y, size=0.8)
        + use("jack-box")
    )


def _mini_press(phase: float) -> str:
    """The belt brings a block and takes the last Mini to a parcel; the stamp turns the block into the next Mini."""
    frame, belt_y = round(phase * FRAMES), -112
    travel = min(1, frame / 3)
    stamp = (0, 0, 0, 0.15, 0.7, 1, 0.6, 0.15)[frame]
    x, y = ((20, 0), (-16, 0), (-52, 0), (-88, 0), (-126, -36), (-160, -30), (-168, 14), (-168, 66))[frame]
    pose = mini.cheering(0.5) if frame > 3 else mini.walking(0.25)
    made = _mini(pose, x, belt_y + y)
    coming = _mini(mini.walking(0.25), 20, belt_y) if frame > 5 else _part("press-blank", 140 - 120 * travel, belt_y)
    lamp = "#fff6a8" if stamp > 0.5 else "#5fc98c"
    sparks = _part("sparkle", -52, -136, size=1.5) + _part("sparkle", 90, -146, size=1.2) if stamp == 1 else ""
    return (
        use("press-back")
        + coming
        + _part("press-stamp", 20, belt_y - 104 * (1 - stamp))
        + f'<g color="{lamp}">{use("press-front")}</g>'
        + "".join(_part("toy-eye", eye + x / 22, -378) for eye in (-12, 52))
        + "".join(_part("press-roller", -85 + 58 * number, -94, -180 * travel) for number in range(5))
        + made
        + _part("press-parcel", -172, 0)
        + sparks
    )


def _bubble_flask(phase: float) -> str:
    """The flask simmers on its burner, and its brew runs down the coil to blow a bubble round a Mini."""
    simmer = _swell(phase)
    fizz = ""
    for number, x in enumerate((-58, 64, -22, 30)):
        age = (phase + number / 4) % 1
        fizz += _part("fizz", x, -76 - 150 * age, 0, 0.5 + 0.6 * math.sin(math.pi * age))
    brew = placed(use("flask-brew"), 0, -108, 7 * wave(phase))
    inside = f'<g clip-path="url(#flask-inside)">{brew}{placed(fizz, 0, 40)}</g>'
    flask = use("flask-glass") + inside + use("flask-front")
    drops = f'<g stroke-dashoffset="{-44 * phase:.1f}">{use("coil-drops")}</g>'
    flame = placed(use("burner-flame"), 70, -52, 6 * wave(2 * phase), sy=0.8 + 0.3 * simmer)
    floating = use("soap-bubble") + _mini(mini.cheering(phase), 0, 50)
    return (
        use("coil")
        + drops
        + use("coil-funnel")
        + flame
        + placed(flask, 70, -104, sx=1 + 0.025 * simmer)
        + use("burner")
        + placed(floating, -156, -168 - 26 * simmer, 8 * wave(phase))
        + _part("sparkle", 190, -400, size=1.6 * simmer)
        + _part("sparkle", -214, -290, size=1.4 * (1 - simmer))
    )


def _orrery(phase: float) -> str:
    """Planets that share an orbit are alike, so that the outer ones need only go a part of the way round."""
    orbits = (
        _carousel("planet-ringed", 3, phase + 0.25, radius=190, hub_y=-132, height=58),
        _carousel("planet-red", 2, phase + 0.1, radius=124, hub_y=-172, height=50),
        _carousel("planet-home", 1, phase + 0.4, radius=74, hub_y=-222, height=40),
    )
    sun = placed(_around(use("sun-ray"), 10), angle=36 * phase) + use("sun")
    behind, before = zip(*orbits, strict=True)
    return "".join(behind) + use("orrery-stand") + placed(sun, 0, -386) + "".join(reversed(before))


def _rocket(phase: float) -> str:
    thrust = _swell(phase)
    flicker = 0.12 * (round(phase * FRAMES) % 2)
    flame = placed(use("rocket-flame"), 0, -86, sx=0.6 + 0.45 * thrust + flicker, sy=0.4 + 0.8 * thrust - flicker)
    crew = _porthole(-306, mini.STAR, "joyful", phase) + _porthole(-194, mini.TIN, "happy", -phase)
    return (
        _firework(_age(phase, 0, 0.75), -166, -396, CONFETTI[1])
        + _firework(_age(phase, 0.25, 1), 166, -280, CONFETTI[3])
        + placed(flame + use("rocket") + crew, 0, -14 * thrust, wave(2 * phase))
    )


def _porthole(y: float, paint: mini.Paint, face: str, phase: float) -> str:
    head = placed(use("head") + use(f"face-{face}"), 0, 27, 9 * wave(phase), 2.5, 2.5)
    view = f'<g clip-path="url(#porthole-glass)" fill="{paint.tin}" color="{paint.trim}" stroke="none">{head}</g>'
    return placed(use("porthole") + view + use("porthole-rim"), 0, y)


def _firework(age: float, x: float, y: float, colour: str) -> str:
    if not age:
        return ""
    reach = 76 * age**0.5
    streak = f'<path d="M0 {reach * age:.1f}V{reach:.1f}" stroke="{colour}" stroke-width="{9 - 4 * age:.1f}"/>'
    return placed(_around(streak, 10) + _part("sparkle", 0, 0, size=1.5 * (1 - age)), x, y)


def _carousel(part: str, count: int, phase: float, radius: float, hub_y: float, height: float) -> tuple[str, str]:
    """Parts on arms round an upright axle, seen a little from above: those behind the axle, and those before it."""
    behind, before = "", _part("pin", 0, hub_y)
    for number in range(count):
        turn = (number + phase) / count
        nearness = wave(turn)
        x, y = radius * wave(turn, -0.25), hub_y + 0.16 * radius * nearness
        arm = _rod([(0, hub_y), (x, y), (x, y - height)], BRASS, 6)
        arm += _part(part, x, y - height, size=1 + 0.12 * nearness)
        if nearness < 0:
            behind += arm
        else:
            before += arm
    return behind, before


def _mini(pose: mini.Pose, x: float, y: float) -> str:
    """Facing left, towards the Minis that have come to see it."""
    return f'<g stroke="none">{placed(mini.figure(replace(pose, key=0), mini.TIN), x, y, sx=-1.9, sy=1.9)}</g>'


def _beak(x: float, y: float, gape: float) -> str:
    return _part("lower-beak", x, y, -26 * gape) + _part("upper-beak", x, y, 20 * gape)


def _rising_note(phase: float, x: float, y: float) -> str:
    return _part("note", x - 24 * phase, y - 60 * phase, 12 * wave(phase), _swell(phase) ** 0.4) if phase else ""


def _swell(phase: float) -> float:
    """From 0 up to 1 and back."""
    return (1 - wave(phase, -0.25)) / 2


def _age(phase: float, start: float, end: float) -> float:
    """How far along something is that shows only between two phases; 0 while it does not show."""
    return (phase - start) / (end - start) if start < phase < end else 0


def _edge_on(phase: float) -> float:
    """How tall a key looks that makes half a turn in a loop."""
    return max(0.15, abs(math.cos(math.pi * phase)))


def _part(name: str, x: float, y: float, angle: float = 0, size: float = 1) -> str:
    return placed(use(name), x, y, angle, size, size)


def _around(content: str, count: int) -> str:
    return "".join(placed(content, angle=360 * number / count) for number in range(count))


def _rod(points: list[Point], colour: str, width: float) -> str:
    line = '<polyline fill="none" points="' + " ".join(f"{x:.1f},{y:.1f}" for x, y in points) + '"'
    return f'{line} stroke-width="{width + 8}"/>{line} stroke="{colour}" stroke-width="{width}"/>'


def _outlined(content: str) -> str:
    return f'<g stroke="{INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">{content}</g>'
