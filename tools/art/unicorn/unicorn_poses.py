"""The unicorn's animations, as lists of poses."""

import json
from dataclasses import replace

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import parts, put
from tools.art.unicorn.unicorn_rig import CHOCOLATE, WHITE, Coat, Leg, Pose, draw, hat_anchor, lips

_SIZE = 128
_FOOT = (64, 120)
_BUBBLE_KNOT = (31, -63)  # The underside of the bubble that the game draws, from the foot centre.
_BLUE_ANIMATIONS = ("chew", "blow", "float")


def pictures() -> dict[str, str]:
    return _figure("unicorn", WHITE) | _figure("twin", CHOCOLATE)


def heads() -> dict[str, tuple[float, float, float]]:
    """For each POSE-N, where in the picture the centre of something worn goes, and its turn in degrees clockwise."""
    found: dict[str, tuple[float, float, float]] = {}
    for name, poses in animations().items():
        for number, pose in enumerate(poses):
            x, y = hat_anchor(pose)
            found[f"{name}-{number}"] = round(_FOOT[0] + x, 2), round(_FOOT[1] + y, 2), round(float(pose.nod), 1)
    return found


def heads_as_json() -> str:
    return "{\n" + ",\n".join(f'"{pose}": {json.dumps(head)}' for pose, head in heads().items()) + "\n}\n"


def _figure(figure: str, coat: Coat) -> dict[str, str]:
    bodies = {name: [svg.placed(draw(pose, coat), *_FOOT) for pose in poses] for name, poses in animations().items()}
    found: dict[str, str] = {}
    for mane in ("pink", "rainbow", "blue"):
        defs = parts(*coat.sheets, f"mane-{mane}")
        for name in _BLUE_ANIMATIONS if mane == "blue" else bodies:
            frames = (svg.document(_SIZE, _SIZE, body, defs) for body in bodies[name])
            found |= numbered(f"{figure}-{mane}-{name}", frames)
    return found


def animations() -> dict[str, list[Pose]]:
    return {
        "idle": [_idle(time) for time in loop(10)],
        "gallop": [_gallop(time) for time in loop(10)],
        "jump": [_jump(step / 2) for step in range(3)],
        "fall": [_fall(time) for time in loop(3)],
        "rear": [_rear(step / 7) for step in range(8)],
        "spit": _spit(),
        "chew": [_chew(time) for time in loop(6)],
        "blow": [_blow(step / 3) for step in range(4)],
        "float": [_float(time) for time in loop(8)],
        "dash": [_dash(time) for time in loop(4)],
        "hurt": [_hurt(1), _hurt(-1)],
        "die": _die(),
        "cheer": [_cheer(time) for time in loop(8)],
    }


def _idle(time: float) -> Pose:
    return Pose(
        head_y=1.2 * wave(time),
        nod=2 * wave(time, 0.1),
        mane=4 * wave(time, 0.2),
        tail=4 + 10 * wave(time, 0.3),
        flutter=3 * wave(time, 0.45),
        ear=-14 if 0.25 < time < 0.35 else 0,
        eyes="shut" if 0.75 < time < 0.85 else "open",
    )


def _stride(time: float, lag: float, middle: float, fold: float) -> Leg:
    """A leg pushes back straight, and folds while it swings forwards."""
    return middle + 44 * wave(time, lag), fold * max(0, -wave(time, lag - 0.25))


def _gallop(time: float) -> Pose:
    return Pose(
        x=1,
        y=-1.5 - 3.5 * wave(time, 0.05),
        tilt=-2 - 8 * wave(time, -0.15),
        nod=3 + 5 * wave(time, 0.3),
        head_x=2,
        head_y=1 + 1.5 * wave(time, -0.1),
        hind=(_stride(time, 0, 14, 40), _stride(time, -0.12, 8, 40)),
        fore=(_stride(time, 0.52, -30, 62), _stride(time, 0.38, -34, 62)),
        mane=26 + 13 * wave(time, 0.35),
        tail=32 + 17 * wave(time, 0.4),
        flutter=7 * wave(time, 0.55),
        ear=-12 + 8 * wave(time, 0.35),
        mouth="open",
    )


def _jump(risen: float) -> Pose:
    return Pose(
        y=1 - 2 * risen,
        tilt=-24 + 14 * risen,
        nod=-12 + 6 * risen,
        head_x=4,
        head_y=2,
        hind=((25 + 28 * risen, 14), (14 + 28 * risen, 18)),
        fore=((-70, 105 - 55 * risen), (-90, 95 - 60 * risen)),
        mane=-10 + 22 * risen,
        tail=-18 + 34 * risen,
        flutter=4 - 8 * risen,
        ear=-20,
        mouth="open",
    )


def _fall(time: float) -> Pose:
    kick = 9 * wave(time)
    return Pose(
        y=-4,
        tilt=8,
        nod=5,
        head_y=-2,
        hind=((26 + kick, 22), (8 - kick, 26)),
        fore=((-30 - kick, 14), (-48 + kick, 18)),
        mane=58 + 7 * wave(time, 0.2),
        tail=62 + 8 * wave(time, 0.4),
        flutter=8 * wave(time, 0.1),
        ear=10,
        mouth="oh",
    )


def _rear(height: float) -> Pose:
    lift = min(1, height * 2)
    return Pose(
        x=9 * height,
        tilt=-52 * height,
        nod=-20 * height,
        head_x=5 * height,
        hind=((-14 * height, 18 * height), (-20 * height, 24 * height)),
        fore=((-55 * lift - 25 * height, 90 * lift), (-50 * lift - 65 * height, 75 * lift)),
        mane=6 * height,
        tail=4 * height,
        ear=-18 * height,
        eyes="keen" if height > 0.6 else "open",
        mouth="pucker",
        cheek=height,
    )


def _spit() -> list[Pose]:
    thrust = replace(_rear(0.3), head_x=7, nod=-10, cheek=0, eyes="ouch", mane=34, tail=26, bubble=3)
    follow = Pose(head_x=5, head_y=2, nod=3, eyes="shut", mouth="pucker", mane=20, tail=30, flutter=8)
    return [thrust, follow, Pose(head_x=1, mouth="open", mane=-5, tail=10)]


def _chew(time: float) -> Pose:
    return Pose(
        head_y=1.5 * wave(time),
        nod=4 * wave(time, 0.1),
        mane=5 * wave(time, 0.25),
        tail=8 + 10 * wave(time, 0.3),
        ear=8 * wave(time, 0.2),
        eyes="happy",
        mouth="chew" if time < 0.5 else "munch",
        cheek=0.35 - 0.3 * wave(time, -0.08),
    )


def _blow(size: float) -> Pose:
    return Pose(
        tilt=-6 * size,
        nod=-8 - 32 * size,
        head_x=-2 * size,
        fore=((-20 * size, 36 * size), (-30 * size, 40 * size)),
        tail=18 * size,
        eyes="shut" if size < 0.9 else "open",
        mouth="pucker",
        cheek=1 - 0.5 * size,
        bubble=4 + 9 * size,
    )


def _float(time: float) -> Pose:
    def paddle(lag: float, swing: float) -> Leg:
        return swing + 16 * wave(time, lag), 20 + 14 * wave(time, lag + 0.2)

    pose = Pose(
        tilt=-18 + 3 * wave(time),
        nod=-48 + 1.5 * wave(time),
        head_x=3,
        head_y=3,
        hind=(paddle(0.1, 24), paddle(0.6, 10)),
        fore=(paddle(0.5, -18), paddle(0, -28)),
        mane=6 * wave(time, 0.2),
        tail=4 + 8 * wave(time, 0.3),
        flutter=4 * wave(time, 0.4),
        mouth="pucker",
        cheek=0.3,
    )
    # It hangs by its lips, so they stay put while the rest sways.
    x, y = lips(pose)
    return replace(pose, x=_BUBBLE_KNOT[0] - x, y=_BUBBLE_KNOT[1] - y)


def _dash(time: float) -> Pose:
    kick = 16 * wave(time)
    return Pose(
        y=-1 + wave(time, 0.25),
        x=-2,
        tilt=5,
        nod=40,
        horn=46,
        head_x=-1,
        head_y=3,
        hind=((62 + kick, 14), (48 - kick, 18)),
        fore=((10 - kick, 50), (-24 + 2 * kick, 50)),
        mane=38 + 6 * wave(time, 0.25),
        tail=46 + 8 * wave(time, 0.4),
        flutter=8 * wave(time),
        ear=-34,
        eyes="keen",
        extras=put("streaks", -2 + 5 * wave(time, 0.1)) + put("twinkle", 54, -63, 90 * time, 0.9 + 0.25 * wave(time)),
    )


def _hurt(shake: float) -> Pose:
    return Pose(
        x=3,
        y=-1,
        tilt=-22 + 3 * shake,
        nod=-16 - 5 * shake,
        hind=((-28, 0), (-46, 0)),
        fore=((-66 + 12 * shake, 0), (-96 - 12 * shake, 0)),
        mane=48,
        tail=50 + 8 * shake,
        flutter=14 * shake,
        ear=-40,
        eyes="ouch",
        mouth="oh",
        extras=put("star", 42, -78 + 4 * shake, 20 * shake) + put("star", -36, -74 - 4 * shake, size=0.8),
    )


def _die() -> list[Pose]:
    """A start, a swoon, a totter, and a belly flop."""
    start = replace(_hurt(1), eyes="wide", extras="")
    swoon = replace(_rear(0.9), nod=-38, cheek=0, eyes="shut", mouth="oh", fore=((-50, 50), (-110, 10)), ear=-40)
    totter = replace(_rear(0.5), nod=14, cheek=0, eyes="dizzy", mouth="wavy", fore=((-15, 10), (-30, 10)), ear=-50)
    flat = Pose(
        y=12,
        nod=10,
        head_x=3,
        head_y=14,
        hind=((80, 8), (72, 14)),
        fore=((-82, -6), (-84, -4)),
        tail=10,
        ear=-62,
        eyes="dizzy",
        mouth="tongue",
    )
    stars = put("star", -8, -62, 15) + put("star", 12, -72, -10, 0.8) + put("star", 46, -56, 30)
    return [
        start,
        swoon,
        totter,
        replace(flat, head_y=17, mane=62, tail=70, eyes="ouch"),
        replace(flat, y=9, head_y=9, nod=2, mane=22, tail=34, extras=svg.placed(stars, y=-7, sx=0.8)),
        replace(flat, extras=stars),
    ]


def _cheer(time: float) -> Pose:
    def paw(lag: float) -> Leg:
        return -88 + 28 * wave(time, lag), 55 + 35 * wave(time, lag + 0.2)

    hop = max(0, wave(time))
    twinkles = put("twinkle", 44, -88, size=0.8 + 0.5 * wave(time))
    twinkles += put("twinkle", -40, -80, size=0.8 - 0.5 * wave(time))
    return Pose(
        x=6,
        y=-8 * hop,
        tilt=-34 - 9 * wave(time, 0.05),
        nod=-10 - 7 * wave(time, 0.15),
        head_x=4,
        hind=((-12 + 30 * hop, 16), (-18 + 20 * hop, 22)),
        fore=(paw(0), paw(0.4)),
        mane=16 + 18 * wave(time, 0.35),
        tail=26 + 22 * wave(time, 0.35),
        flutter=6 * wave(time, 0.5),
        eyes="happy",
        mouth="open",
        extras=twinkles,
    )
