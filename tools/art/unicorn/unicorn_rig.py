"""Puts the unicorn together from its parts, in any pose."""

from dataclasses import dataclass

from tools.art.svg import placed, use
from tools.art.unicorn.drawing import OUTLINE, Limb, inked, put, turned

Leg = tuple[float, float]
"""Swing at the hip and bend at the knee, in degrees. They do not turn with the torso."""

_HIP = (-18, -21)  # From the foot centre; everything else is measured from this hip.
_SHOULDER = (27, 0)
_NECK = (29, -22)
_HEAD = (2, -10)  # From the neck.
_LIPS = (28, 16)  # From the head's centre.
HAT_ANCHOR = (-4, -14)  # From the head's centre; high, to leave room for tall hats.
_BONE = 7.5
_LEG_WIDTH = 8.5


@dataclass(frozen=True)
class Coat:
    """What tells the two unicorns apart."""

    near: str
    far: str
    ink: str
    sheets: tuple[str, ...]
    own_parts: tuple[str, ...] = ()  # Drawn anew in the last sheet, under its name.
    rim: str = ""  # A filter that draws a second outline round the whole figure.

    def part(self, name: str) -> str:
        return f"{self.sheets[-1]}-{name}" if name in self.own_parts else name

    def finished(self, figure: str) -> str:
        return f'<g stroke="{self.ink}" filter="url(#{self.rim})">{figure}</g>' if self.rim else figure


WHITE = Coat("#fff", "#d9c9f5", OUTLINE, ("unicorn",))
CHOCOLATE = Coat(
    "#8d5236",
    "#633524",
    "#34173c",
    ("unicorn", "twin"),
    ("torso", "mark", "hoof", "ear", "head", "cheek", "eyes-open", "eyes-keen"),
    "cream-rim",
)


@dataclass(frozen=True)
class Pose:
    """Lengths are pixels from the standing pose, angles are degrees clockwise."""

    x: float = 0
    y: float = 0
    tilt: float = 0  # Of the torso, about the hind hip.
    nod: float = 0  # Of the head, whatever the torso does.
    head_x: float = 0
    head_y: float = 0
    hind: tuple[Leg, Leg] = ((0, 0), (0, 0))  # Near, far.
    fore: tuple[Leg, Leg] = ((0, 0), (0, 0))
    mane: float = 0
    tail: float = 0
    flutter: float = 0  # Sets neighbouring locks against each other.
    ear: float = 0
    horn: float = 14
    eyes: str = "open"
    mouth: str = "smile"
    cheek: float = 0  # 1 is stuffed full.
    bubble: float = 0  # Radius of the gum at the lips.
    extras: str = ""  # Drawn on top, from the foot centre.


def draw(pose: Pose, coat: Coat = WHITE) -> str:
    """The unicorn facing right, with its foot centre at the origin."""
    far_legs = _legs(pose, far=True)
    near_legs = _legs(pose, far=False)
    hoof = coat.part("hoof")
    layers = [
        placed(_tail(pose), *_on_torso(pose, -9, -13)),
        *(leg.stroke(coat.ink, _LEG_WIDTH + 4) + leg.stroke(coat.far, _LEG_WIDTH) + leg.tip(hoof) for leg in far_legs),
        # The near legs' outline goes under the torso and their coat over it, so that both make one shape.
        *(leg.stroke(coat.ink, _LEG_WIDTH + 4) for leg in near_legs),
        placed(use(coat.part("torso")), *_on_torso(pose, 0, 0), pose.tilt),
        *(leg.stroke(coat.near, _LEG_WIDTH) + leg.tip(hoof) for leg in near_legs),
        placed(use(coat.part("mark")), *_on_torso(pose, 0, 0), pose.tilt),
        placed(_head(pose, coat), *_head_centre(pose), pose.nod),
    ]
    return inked(coat.finished("".join(layers)) + pose.extras)


def portrait(pose: Pose, coat: Coat) -> str:
    """The head and mane alone, with the head's centre at the origin."""
    return inked(coat.finished(_head(pose, coat)), 2.4)


def lips(pose: Pose) -> tuple[float, float]:
    """Where the puckered lips are, from the foot centre."""
    return _on_head(pose, *_LIPS)


def hat_anchor(pose: Pose) -> tuple[float, float]:
    """Where the centre of something worn goes, from the foot centre."""
    return _on_head(pose, *HAT_ANCHOR)


def _on_head(pose: Pose, right: float, down: float) -> tuple[float, float]:
    x, y = _head_centre(pose)
    dx, dy = turned(right, down, pose.nod)
    return x + dx, y + dy


def _on_torso(pose: Pose, x: float, y: float) -> tuple[float, float]:
    dx, dy = turned(x, y, pose.tilt)
    return _HIP[0] + pose.x + dx, _HIP[1] + pose.y + dy


def _head_centre(pose: Pose) -> tuple[float, float]:
    x, y = _on_torso(pose, *_NECK)
    dx, dy = turned(*_HEAD, pose.nod)
    return x + dx + pose.head_x, y + dy + pose.head_y


def _legs(pose: Pose, *, far: bool) -> list[Limb]:
    side, shift = (1, 5.5) if far else (0, 0)
    hip_x, hip_y = _on_torso(pose, 0, 0)
    shoulder_x, shoulder_y = _on_torso(pose, _SHOULDER[0] + shift, _SHOULDER[1])
    return [
        Limb(hip_x - 3 + shift * 1.4, hip_y, _BONE, *pose.hind[side]),
        Limb(shoulder_x - 1, shoulder_y, _BONE, *pose.fore[side]),
    ]


def _tail(pose: Pose) -> str:
    return put("lock-c", -4, 4, pose.tail - 28 + pose.flutter, 0.9) + put("tail", angle=pose.tail)


def _head(pose: Pose, coat: Coat) -> str:
    # Hair hangs by gravity, so it gives back part of the nod.
    hang = pose.mane - pose.nod * 0.5
    layers = [
        put("lock-c", -13, 8, hang - 6 + pose.flutter, 0.8),
        put("lock-b", -15, -2, hang - pose.flutter),
        put("lock-a", -12, -14, hang * 0.8 + 12 + pose.flutter, 1.05),
        put(coat.part("ear"), 14, -16, 32 + pose.ear * 0.5, 0.8),
        use(coat.part("head")),
        use(coat.part(f"eyes-{pose.eyes}")),
        use(f"mouth-{pose.mouth}"),
        put(coat.part("cheek"), -1, 14 + 2 * pose.cheek, size=0.65 + 0.35 * pose.cheek) if pose.cheek else "",
        put("horn", 5 + pose.horn / 10, -19, pose.horn),
        placed(use("forelock"), angle=-pose.flutter * 0.2),
        put(coat.part("ear"), -12, -16, pose.ear - 16),
        put("gum-bubble", _LIPS[0] + pose.bubble * 0.9, _LIPS[1], size=pose.bubble / 10) if pose.bubble else "",
    ]
    return "".join(layers)
