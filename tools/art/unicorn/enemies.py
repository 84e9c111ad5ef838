"""Paparazzi and the hunter: one little figure in different clothes."""

from dataclasses import dataclass, replace

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import Limb, inked, parts, put

_SIZE = 96
_HIPS = (48, 76)
_SLEEVES = {"paparazzo0": "#ffa63d", "paparazzo1": "#4fc6dc", "paparazzo2": "#a578f7"}
_TROUSERS = {"paparazzo0": "#6b5aa8", "paparazzo1": "#3f6ad0", "paparazzo2": "#ffd84d", "hunter": "#d9b36c"}


@dataclass(frozen=True)
class _Pose:
    """Lengths are pixels from the standing pose, angles are degrees clockwise."""

    y: float = 0
    lean: float = 0
    nod: float = 0
    hat: float = 0  # How far it has jumped off the head.
    legs: tuple[tuple[float, float], tuple[float, float]] = ((0, 0), (0, 0))  # Swing and bend; near, far.
    face: str = "calm"
    camera: tuple[float, float, float] = (15, -12, 0)  # From the hips, and its angle.
    flash: float = 0
    sweat: float = 0  # How far the drops have flown, up to 1.


def pictures() -> dict[str, str]:
    walk = [_walk(time) for time in loop(8)]
    glued = [_glued(time) for time in loop(4)]
    paparazzo = {"walk": walk, "run": [_run(time) for time in loop(8)], "snap": _snap(), "glued": glued}
    hunter = {"walk": walk, "idle": [_idle(time) for time in loop(4)], "aim": [_aim(0), _aim(1)], "glued": glued}
    defs = parts("enemies")
    found: dict[str, str] = {}
    for who in _TROUSERS:
        for action, poses in (hunter if who == "hunter" else paparazzo).items():
            found |= numbered(f"{who}-{action}", (svg.document(_SIZE, _SIZE, _draw(who, pose), defs) for pose in poses))
    return found


def _draw(who: str, pose: _Pose) -> str:
    shoe = "boot" if who == "hunter" else "shoe"
    near, far = Limb(-5, -1, 6.3, *pose.legs[0]), Limb(4, -1, 6.3, *pose.legs[1])
    legs = "".join(leg.outlined(_TROUSERS[who], 5) + leg.tip(shoe, follow=0.5) for leg in (far, near))
    head = svg.use(f"{who}-head") + svg.use(f"face-{pose.face}") + put(f"{who}-hat", y=-pose.hat)
    upper = svg.use(f"{who}-coat") + svg.placed(head + _sweat(pose.sweat), 1, -37, pose.nod)
    if who in _SLEEVES:
        upper += _camera(_SLEEVES[who], pose)
    return svg.placed(inked(legs + svg.placed(upper, angle=pose.lean)), _HIPS[0], _HIPS[1] + pose.y)


def _camera(sleeve: str, pose: _Pose) -> str:
    x, y, angle = pose.camera
    arm = f'<path d="M-5,-18Q-5,-6 {x - 9:.1f},{y + 4:.1f}" fill="none"'
    camera = svg.use("camera") + put("hand", -8, 4) + (put("pop", 9, -15, size=pose.flash) if pose.flash else "")
    return f'{arm} stroke-width="9"/>{arm} stroke-width="5.4" stroke="{sleeve}"/>' + svg.placed(camera, x, y, angle)


def _sweat(flown: float) -> str:
    if not flown:
        return ""
    return put("sweat", -19 - 7 * flown, -10 - 6 * flown, 120) + put("sweat", 19 + 6 * flown, -14 - 6 * flown, -130)


def _step(time: float, reach: float, fold: float) -> tuple[float, float]:
    return reach * wave(time) - fold / 5, fold * max(0, -wave(time, -0.25))


def _walk(time: float) -> _Pose:
    return _Pose(
        y=0.3 + wave(2 * time, 0.25),
        lean=2 + 2 * wave(time),
        nod=2.5 * wave(2 * time, 0.4),
        legs=(_step(time, 32, 36), _step(time + 0.5, 32, 36)),
        camera=(18, -10 + wave(2 * time, 0.4), 10 + 4 * wave(2 * time, 0.5)),
    )


def _run(time: float) -> _Pose:
    return _Pose(
        y=-2 - 1.5 * wave(2 * time, 0.25),
        lean=10,
        nod=-8 + 3 * wave(2 * time, 0.4),
        hat=0.7 + 0.7 * wave(2 * time, 0.5),
        legs=(_step(time, 58, 75), _step(time + 0.5, 58, 75)),
        face="eager",
        camera=(19, -13 + 2 * wave(2 * time, 0.4), -4 + 6 * wave(2 * time, 0.5)),
    )


def _snap() -> list[_Pose]:
    ready = _Pose(y=1, lean=3, legs=((20, -14), (-24, 20)), face="squint", camera=(21, -28, -3))
    return [
        replace(ready, flash=0.5),
        replace(ready, lean=-5, hat=1.5, flash=1.15),
        replace(ready, lean=0, face="eager", camera=(20, -17, 0), flash=0.35),
    ]


def _idle(time: float) -> _Pose:
    return _Pose(y=0.4 + 0.5 * wave(time), lean=wave(time), nod=3 * wave(time, 0.25))


def _aim(tremble: float) -> _Pose:
    return _Pose(y=1, lean=-2 + tremble, nod=4 + 2 * tremble, legs=((22, -16), (-26, 22)), face="squint")


def _glued(time: float) -> _Pose:
    return _Pose(
        y=-1 - wave(time, 0.25),
        lean=-2 + 9 * wave(time),
        nod=10 * wave(time, 0.15),
        legs=((8, -8), (-8, 8)),
        face="ouch",
        camera=(20, -16 + 4 * wave(time, 0.25), -4 + 14 * wave(time, 0.1)),
        sweat=time + 0.25,
    )
