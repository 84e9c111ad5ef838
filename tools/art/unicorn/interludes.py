"""The T-Rex's failed tries between the worlds, and his wait at the last goal. He faces left."""

from dataclasses import dataclass, replace

from tools.art import svg
from tools.art.animation import loop, numbered, wave
from tools.art.unicorn.drawing import OUTLINE, inked, parts, put, turned

_SIZE = 360  # Canvas, foot and scale are those of the story's frames, so that the scenes can follow each other.
_FOOT = (180, 350)
_HEAD = (-18, -221)  # From the foot centre.
_LIPS = (-102, 11)  # From the centre of the head.
_WAITING_SIZE = 192
_BELLOWS = -100
_POT = -128


@dataclass(frozen=True)
class _Pose:
    """Lengths are pixels from the standing pose, angles are degrees clockwise."""

    x: float = 0
    hop: float = 0
    lean: float = 0  # Of all of him, about the foot centre.
    zoom: float = 1
    squash: float = 0
    sag: float = 0  # Of head and shoulders.
    nod: float = 0
    arms: float = 0
    reach: float = 0  # Of the far arm alone.
    tail: float = 0
    step: float = 0  # How high the far foot is lifted.
    sitting: bool = False
    belly: float = 0  # Its radius when he is blown up.
    eyes: str = "open"
    mouth: str = "smile"
    cheek: float = 0
    splat: bool = False
    held: str = ""  # A part in the far hand.
    aim: float = 0  # Its angle.
    worn: str = ""  # Drawn on top of the head, from its centre.
    behind: str = ""  # Props, from the foot centre of the standing pose.
    before: str = ""


def pictures() -> dict[str, str]:
    defs = parts("rex", "interludes")
    found: dict[str, str] = {}
    for world, poses in (("forest", _wand()), ("canyon", _bellows())):
        bodies = (svg.placed(_draw(pose), *_FOOT) for pose in poses)
        found |= numbered(f"interlude-{world}", (svg.document(_SIZE, _SIZE, body, defs) for body in bodies))
    side, zoom = _WAITING_SIZE, _WAITING_SIZE / _SIZE
    bodies = (svg.placed(_draw(_waiting(time)), side / 2, side - 1, 0, zoom, zoom) for time in loop(6))
    return found | numbered("rex-waiting", (svg.document(side, side, body, defs) for body in bodies))


def _draw(pose: _Pose) -> str:
    head = [
        svg.use("head"),
        put("cheek", 14, 20, size=pose.cheek) if pose.cheek else svg.use("rosy"),
        svg.use("splat" if pose.splat else f"mouth-{pose.mouth}"),
        svg.use(f"eyes-{pose.eyes}"),
        pose.worn,
    ]
    bulge = max(0, pose.belly - 66)  # Pushes the limbs outwards.
    shoulder = -124 + pose.sag / 2
    far_angle = pose.arms + pose.reach + 8
    hand_x, hand_y = turned(-28, 0, far_angle)
    far_leg = put("leg", -34 - pose.step * 0.8 - bulge / 3, -pose.step, pose.step / 4, 0.92)
    body = svg.placed(svg.use("body"), sy=1 - pose.sag / 200)
    layers = [
        put("tail", 52 + bulge / 4, -62, pose.tail),
        put("leg", -84, -40, 62, 0.92) if pose.sitting else far_leg,
        put(pose.held, hand_x - 51, hand_y + shoulder, pose.aim) if pose.held else "",
        put("arm", -51 - bulge * 1.2, shoulder, far_angle),
        put("balloon", 0, -14 - pose.belly, size=pose.belly / 100) if pose.belly else body,
        put("leg", -14, -34, 72) if pose.sitting else put("leg", 34 + bulge / 2, 0, size=1 - bulge / 250),
        put("arm", 14 + bulge, shoulder + 2, pose.arms - 8),
        svg.placed("".join(head), _HEAD[0], _HEAD[1] + pose.sag, pose.nod),
    ]
    size = (pose.zoom * (1 + pose.squash / 3), pose.zoom * (1 - pose.squash))
    return inked(pose.behind + svg.placed("".join(layers), pose.x, -pose.hop, pose.lean, *size) + pose.before, 4.5)


def _wand() -> list[_Pose]:
    """A bubble wand should do it, but he cannot lift it to his lips. He bends after it, and falls into the gum."""
    pot, sweat = put("pot-full", _POT, 0), put("tear", 78, -84, -140)
    dry = _Pose(held="wand", aim=20, before=pot)
    wet = replace(dry, held="wand-wet", aim=4)
    blow = replace(wet, x=10, eyes="tight", mouth="pucker", cheek=0.8, worn=put("breath", -114, 4))
    strain = replace(blow, reach=26, aim=-4, worn=blow.worn + sweat)
    fallen = _Pose(x=122, hop=56, lean=-57, nod=-4, sag=8, tail=-20, eyes="tight", mouth="shut")
    dropped = put("wand-wet", 10, -20, -2)
    hat = put("pot", 28, -128, 198, 0.95)
    sat = _Pose(x=6, hop=-12, sag=20, sitting=True, splat=True, arms=-40, tail=8, worn=hat)
    perfect = put("gum-bubble", -146, -88, size=1.4) + put("twinkle", -158, -132, size=0.7)
    mess = put("puddle", -10, 0)
    return [
        replace(dry, eyes="down"),
        replace(dry, eyes="happy", mouth="grin", nod=7, arms=14, tail=-8, before=pot + put("twinkle", -158, -186)),
        replace(dry, x=4, hop=6, lean=-6, sag=8, nod=-5, reach=-8, aim=-42, eyes="down", tail=-10),
        replace(wet, mouth="grin", eyes="down", nod=2, before=pot + put("twinkle", -156, -162)),
        replace(wet, sag=-5, nod=10, eyes="happy", mouth="pucker", cheek=1.05, tail=-8),
        blow,
        replace(wet, eyes="down", mouth="sad", nod=-7, sag=3, tail=6),
        replace(strain, tail=-12, cheek=1, before=pot + put("shake", -152, -134)),
        replace(strain, x=38, hop=11, lean=-9, nod=-8, aim=-20, tail=-18, cheek=1.1),
        replace(strain, x=72, hop=22, lean=-20, sag=10, nod=-12, aim=-34, tail=-24, cheek=1.1),
        _Pose(x=92, hop=38, lean=-33, arms=50, tail=-30, eyes="shocked", mouth="gasp", held="wand-wet", aim=-10,
              worn=put("alarm", -40, -84, -10), before=pot),
        replace(fallen, arms=40, behind=dropped, before=put("gush", _POT + 10, -58) + pot),
        replace(fallen, x=126, hop=61, lean=-61, nod=-7, arms=-30, tail=14, eyes="shocked", behind=dropped,
                before=pot + put("shake", 158, -64, 200)),
        _Pose(x=70, hop=24, lean=-22, sag=8, nod=-22, arms=30, tail=-20, eyes="tight", splat=True, worn=sweat,
              behind=put("strand", _POT + 4, -62, size=1.3), before=put("pot-full", _POT, 0, 6)),
        replace(sat, squash=0.08, eyes="dizzy", behind=mess, before=put("dust", 120, 0) + put("wand-wet", -108, -16)),
        # The wand manages without him.
        replace(sat, eyes="down", nod=-3, behind=mess, before=put("wand", -108, -16) + perfect),
    ]  # fmt: skip


def _bellows() -> list[_Pose]:
    """Bellows need no arms. But the air stays in him, and so he is the one who gets blown up."""
    gum = put("gum-bubble", -116, 2, size=0.6)
    up = _Pose(step=44, eyes="happy", mouth="pucker", cheek=0.6, arms=20, tail=-8, worn=gum)
    down = replace(up, step=22, sag=7, eyes="tight", arms=-14, tail=4)
    afloat = _Pose(belly=106, zoom=0.92, sag=-6, cheek=1.15, mouth="pucker", eyes="shocked", arms=40, worn=gum)
    flying = _Pose(eyes="tight", mouth="gasp", arms=50, worn=put("jet", -108, 22, -10, 1.4))
    left = _hose("M-158,-12C-174,-12 -170,-50 -156,-60S-146,-90 -156,-104") + put("bellows-open", _BELLOWS, 0)
    sat = _Pose(x=6, hop=-12, sag=20, sitting=True, arms=-40, tail=8, behind=left)
    dust = put("dust", -96, 0, size=1.3) + put("dust", 124, 0, size=1.3)
    stars = put("twinkle", -48, -104) + put("twinkle", 84, -70, size=0.8) + put("twinkle", 0, -124, size=0.7)
    return [
        _Pose(x=14, eyes="down", mouth="chew", cheek=0.55, nod=-6, behind=left),
        _Pose(x=14, eyes="wide", mouth="grin", nod=5, arms=40, tail=-10, behind=left, worn=put("alarm", -72, -70, -35)),
        _pumping(replace(up, eyes="down")),
        _pumping(replace(down, cheek=0.9)),
        _pumping(replace(up, cheek=0.9, belly=82, sag=6)),
        _pumping(replace(down, cheek=1, belly=90)),
        _pumping(replace(up, cheek=1, belly=94)),
        _pumping(replace(down, cheek=1.15, belly=104, sag=-4)),
        _pumping(replace(afloat, x=10, hop=16, lean=2, eyes="down", arms=0)),
        _pumping(replace(afloat, x=14, hop=38, lean=7, tail=-14, worn=gum + put("tear", 78, -70, -140))),
        replace(afloat, x=14, hop=44, lean=9, zoom=0.9, tail=-20, mouth="gasp", cheek=0, behind=left,
                worn=put("jet", -104, 22, -6)),
        replace(flying, x=10, hop=140, lean=42, zoom=0.56, belly=94, behind=left + put("swirl", -6, -96, -20, 0.8)),
        replace(flying, x=-10, hop=306, lean=205, zoom=0.4, belly=82, behind=left + put("swirl", 10, -200, -150)),
        _Pose(x=30, hop=280, lean=172, zoom=0.72, eyes="shocked", mouth="gasp", arms=50, tail=10,
              behind=left + put("plunge", 30, -274, size=0.9)),
        replace(sat, x=0, hop=-8, squash=0.36, eyes="tight", mouth="sad", arms=50, tail=-20,
                before=dust + put("gum-bubble", -90, -290, size=0.6)),
        replace(sat, eyes="dizzy", mouth="shut", nod=-5, worn=stars + put("gum-bubble", -78, -64, size=0.6)),
    ]  # fmt: skip


def _pumping(pose: _Pose) -> _Pose:
    """With the hose between his lips, and the bellows as far open as his foot lets them."""
    lips_x, lips_y = turned(*_LIPS, pose.nod)
    x, y = turned((_HEAD[0] + lips_x) * pose.zoom, (_HEAD[1] + pose.sag + lips_y) * pose.zoom, pose.lean)
    x, y = x + pose.x, y - pose.hop + 6
    hose = _hose(f"M-158,-12C-176,-12 -168,-70 -160,-104S{x - 40:.0f},{y + 24:.0f} {x:.0f},{y:.0f}")
    is_shut = 0 < pose.step < 30
    gulp = '<ellipse cx="-160" cy="-104" rx="13" ry="18" fill="url(#enamel)" stroke-width="3.5"/>' if is_shut else ""
    return replace(pose, behind=hose + gulp + put("bellows-shut" if is_shut else "bellows-open", _BELLOWS, 0))


def _hose(path: str) -> str:
    coats = ((OUTLINE, 14), ("#8cc8f8", 7))
    return "".join(f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width}"/>' for paint, width in coats)


def _waiting(time: float) -> _Pose:
    swing = wave(time)
    return _Pose(
        hop=7 * max(0, swing),
        lean=2,
        sag=-2 - 3 * wave(time, 0.1),
        nod=7 + 2 * wave(time, 0.2),
        arms=16 + 8 * swing,
        reach=6 + 30 * swing,
        tail=-6 + 9 * wave(time, 0.25),
        eyes="wide",
        mouth="grin",
        before=put("shake", -96 + 6 * swing, -138 - 20 * swing, 25 + 25 * swing, 1.2),
    )
