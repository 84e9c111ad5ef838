"""The T-Rex of the story, who cannot blow bubbles. It faces left."""

from dataclasses import dataclass

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import inked, parts, put

_SIZE = 360
_FOOT = (180, 350)
_HEAD = (-18, -221)  # From the foot centre.


@dataclass(frozen=True)
class _Pose:
    """Lengths are pixels from the standing pose, angles are degrees clockwise."""

    hop: float = 0
    sag: float = 0  # Of head and shoulders.
    nod: float = 0
    arms: float = 0
    tail: float = 0
    eyes: str = "open"
    mouth: str = "smile"
    cheek: float = 0
    splat: bool = False
    extras: str = ""  # Drawn on top of the head, from its centre.


def pictures() -> dict[str, str]:
    animations = {
        "idle": [_idle(time) for time in loop(6)],
        "chew": [_chew(time) for time in loop(6)],
        "puff": [_puff(step / 3) for step in range(4)],
        "splat": [_splat("wide", 4), _splat("open", 2)],
        "sad": [_sad(time) for time in loop(4)],
        "cheer": [_cheer(time) for time in loop(8)],
    }
    defs = parts("rex")
    found: dict[str, str] = {}
    for name, poses in animations.items():
        found |= numbered(f"story-rex-{name}", (svg.document(_SIZE, _SIZE, _draw(pose), defs) for pose in poses))
    return found


def _draw(pose: _Pose) -> str:
    head = [
        svg.use("head"),
        put("cheek", 14, 20, size=pose.cheek) if pose.cheek else svg.use("rosy"),
        svg.use("splat" if pose.splat else f"mouth-{pose.mouth}"),
        svg.use(f"eyes-{pose.eyes}"),
        pose.extras,
    ]
    layers = [
        put("tail", 52, -62, pose.tail),
        put("leg", -34, 0, -pose.hop * 0.5, 0.92),
        put("arm", -51, -124 + pose.sag / 2, pose.arms + 8),
        svg.placed(svg.use("body"), sy=1 - pose.sag / 200),
        put("leg", 34, 0, -pose.hop * 0.7),
        put("arm", 14, -122 + pose.sag / 2, pose.arms - 8),
        svg.placed("".join(head), _HEAD[0], _HEAD[1] + pose.sag, pose.nod),
    ]
    return svg.placed(inked("".join(layers), 4.5), _FOOT[0], _FOOT[1] - pose.hop)


def _idle(time: float) -> _Pose:
    return _Pose(sag=3 * wave(time), nod=1.5 * wave(time, 0.15), arms=7 * wave(time, 0.2), tail=4 * wave(time, 0.3))


def _chew(time: float) -> _Pose:
    return _Pose(
        sag=2 * wave(time),
        nod=2 * wave(time, 0.1),
        arms=12 * wave(time, 0.2),
        tail=5 * wave(time, 0.3),
        eyes="happy",
        mouth="chew" if time < 0.5 else "shut",
        cheek=0.6 - 0.1 * wave(time, -0.08),
    )


def _puff(effort: float) -> _Pose:
    return _Pose(
        sag=-2 * effort,
        arms=45 * effort,
        tail=-14 * effort,
        eyes="tight" if effort > 0.5 else "wide",
        mouth="pucker",
        cheek=0.6 + 0.5 * effort,
        extras=put("tear", 78, -84, -140, effort) if effort > 0.5 else "",
    )


def _splat(eyes: str, nod: float) -> _Pose:
    return _Pose(sag=6 - 2 * nod, nod=nod, arms=10 * nod, tail=-3 * nod, eyes=eyes, splat=True)


def _sad(time: float) -> _Pose:
    return _Pose(
        sag=16 + 2 * wave(time),
        nod=-10 - wave(time),
        arms=-48,
        tail=12 + 1.5 * wave(time, 0.25),
        eyes="sad",
        mouth="sad",
        extras=put("tear", 14, -4 + 56 * time, size=0.7 + 0.4 * time),
    )


def _cheer(time: float) -> _Pose:
    twinkles = put("twinkle", -122, -50, size=1 + 0.4 * wave(time))
    twinkles += put("twinkle", 112, -56, size=1 - 0.4 * wave(time))
    return _Pose(
        hop=18 * max(0, wave(time)),
        sag=4 - 6 * wave(time, 0.08),
        nod=7 + 4 * wave(time, 0.15),
        arms=28 + 26 * wave(2 * time),
        tail=-4 + 11 * wave(time, 0.25),
        eyes="happy",
        mouth="grin",
        extras=twinkles,
    )
