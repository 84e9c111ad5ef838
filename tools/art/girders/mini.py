"""The Mini, a wind-up robot. It faces right, and its origin is on the ground between its feet."""

import math
from dataclasses import dataclass

from tools.art.animation import loop, wave
from tools.art.girders.frames import animation, sheet, step
from tools.art.svg import placed, use

HIP_HEIGHT = 8.5
ANKLE_HEIGHT = 4.0


@dataclass(frozen=True)
class Paint:
    """Parts without a fill of their own take `tin`; those filled with currentColor take `trim`."""

    tin: str
    trim: str
    badge: str
    glints: bool = False


TIN = Paint("url(#teal)", "#ee4540", "badge-dial")
STAR = Paint("url(#gold)", "#f0309a", "badge-star", glints=True)


@dataclass(frozen=True)
class Foot:
    x: float
    y: float = 0
    angle: float = 0


@dataclass(frozen=True)
class Pose:
    """Lengths are pixels and angles degrees clockwise. An arm at 0 hangs down; `key` counts half turns."""

    face: str
    near_foot: Foot
    far_foot: Foot
    near_arm: float
    far_arm: float
    crouch: float = 0
    lean: float = 0
    nod: float = 0
    key: float = 0
    spread: float = 0  # Pushes the arms out of the body, so that raised hands clear the big head.


def walking(phase: float) -> Pose:
    swing = wave(phase + 0.25)
    return Pose(
        "happy",
        near_foot=_striding(phase),
        far_foot=_striding(phase + 0.5),
        near_arm=10 + 42 * swing,
        far_arm=-25 - 42 * swing,
        crouch=1.6 * swing**2 - 0.8,
        lean=2,
        nod=2 * wave(2 * phase) - 2,
        key=phase,
    )


def sleeping(phase: float) -> Pose:
    breath = wave(phase)
    return Pose(
        "asleep",
        near_foot=Foot(6, -1.6, -40),
        far_foot=Foot(13, -1.8, -50),
        near_arm=22,
        far_arm=-20,
        crouch=6.6 - 0.5 * breath,
        lean=2,
        nod=12 + 2.5 * wave(phase + 0.25),
        key=0.12,
    )


def flailing(phase: float) -> Pose:
    kick, flap = wave(phase), wave(phase + 0.25)
    return Pose(
        "startled",
        near_foot=Foot(-5 + 3 * kick, -2.6 - flap, 15 - 20 * kick),
        far_foot=Foot(6 - 3 * kick, -2.6 + flap, -15 + 20 * kick),
        near_arm=105 + 28 * flap,
        far_arm=-100 + 28 * flap,
        spread=2,
        crouch=-1,
        lean=-3,
        nod=3 * kick,
        key=phase,
    )


def cheering(phase: float) -> Pose:
    hop = (1 - wave(phase + 0.25)) / 2
    return Pose(
        "joyful",
        near_foot=Foot(-4 - 2 * hop, -3.5 * hop, 15 * hop),
        far_foot=Foot(4 + 2 * hop, -3.5 * hop, -25 * hop),
        near_arm=110 + 28 * hop,
        far_arm=-116 - 16 * hop,
        spread=4.5,
        crouch=2 - 4 * hop,
        nod=5 * wave(phase) - 3,
        key=phase,
    )


def figure(pose: Pose, paint: Paint) -> str:
    """The whole robot, for a document that holds the `mini` sheet."""
    hip = pose.crouch - HIP_HEIGHT
    far_leg, near_leg = _leg(pose.far_foot, 3, hip), _leg(pose.near_foot, -2, hip)
    upper = placed(_upper_body(pose, paint), 0, hip, pose.lean)
    # Boots that stick up (sitting, kicking) belong in front of the body.
    boots = "".join(placed(use("boot"), f.x, f.y - ANKLE_HEIGHT, f.angle) for f in (pose.far_foot, pose.near_foot))
    glints = _glints(pose.key) if paint.glints else ""
    return f'<g fill="{paint.tin}" color="{paint.trim}">{far_leg}{near_leg}{upper}{boots}{glints}</g>'


def pictures() -> dict[str, str]:
    parts = sheet("mini")
    moves = (("walk", walking, 12), ("sleep", sleeping, 4), ("air", flailing, 4), ("cheer", cheering, 6))
    found: dict[str, str] = {}
    for kind, paint in (("mini", TIN), ("starmini", STAR)):
        for name, pose_at, count in moves:
            found |= animation(f"{kind}-{name}", (figure(pose_at(phase), paint) for phase in loop(count)), parts)
    return found


def _striding(phase: float) -> Foot:
    x, y = step(phase, reach=6.5, lift=3.5)
    return Foot(x, y, angle=y * x * 0.9)


def _leg(foot: Foot, hip_x: float, hip_y: float) -> str:
    """A rod from the ankle towards the hip; the body hides whatever is too long."""
    ankle_y = foot.y - ANKLE_HEIGHT
    angle = math.degrees(math.atan2(hip_x - foot.x, ankle_y - hip_y + 3))
    return placed(use("leg"), foot.x, ankle_y, angle)


def _upper_body(pose: Pose, paint: Paint) -> str:
    reach = 1 + pose.spread / 20
    return (
        placed(_key(pose.key), -9, -7.5)
        + placed(use("arm"), 8 + pose.spread / 3, -10.5, pose.far_arm, 1, reach)
        + use("torso")
        + use(paint.badge)
        + placed(use("head") + use(f"face-{pose.face}"), 0.5, -14.8, pose.nod)
        + placed(use("arm"), -4.5 - pose.spread, -10.5, pose.near_arm, 1, reach)
    )


def _key(half_turns: float) -> str:
    """Seen from the side, a turning key only gets flatter and taller again."""
    height = max(0.1, abs(math.cos(half_turns * math.pi)))
    return use("key-shaft") + use("key-edge") + placed(use("key-bow"), sy=height)


def _glints(phase: float) -> str:
    left, right = 0.75 + 0.4 * wave(phase), 0.75 - 0.4 * wave(phase)
    return placed(use("glint"), -18, -39, 0, left, left) + placed(use("glint"), 19, -43, 0, right, right)
