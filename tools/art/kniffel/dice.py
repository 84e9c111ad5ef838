"""Dice at rest and tumbling, projected from real solids.

A rounded die is a smaller, sharp core padded on all sides. Seen from anywhere, its outline is therefore the
core's outline drawn with a thick round pen. The faces are flat parts, each skewed into place by one matrix.
"""

from dataclasses import dataclass
from pathlib import Path

from tools.art import svg
from tools.art.kniffel.solids import CUBE, OCTAHEDRON, Face, Solid, Vector, showing, turned

SIZE = 96
INK = "#3b2118"
INK_WIDTH = 2.2
LIGHT = Vector(-0.35, -0.5, 0.8).unit()
TILT_AXIS = Vector(1, -0.45, 0)
TUMBLE_AXIS = Vector(0.8, -1, 0.45)
TUMBLE_FRAMES = 24
TUMBLE_ZOOM = 0.95  # keeps the corners inside the picture

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Die:
    """How one kind of die looks. Lengths are in pixels, and depths are measured from the die's centre."""

    solid: Solid
    name: str  # of its parts sheet
    core_corners: tuple[tuple[float, float], ...]  # of one face
    core_depth: float
    padding: float
    face_depth: float
    resting_tilt: float  # degrees
    shaded: Colour
    lit: Colour


SIX_SIDED = Die(
    solid=CUBE,
    name="cube",
    core_corners=((-20, -20), (20, -20), (20, 20), (-20, 20)),
    core_depth=20,
    padding=12,
    face_depth=30.5,
    resting_tilt=13,
    shaded=(204, 176, 134),
    lit=(255, 253, 244),
)
EIGHT_SIDED = Die(
    solid=OCTAHEDRON,
    name="octahedron",
    core_corners=((0, -36), (31.18, 18), (-31.18, 18)),
    core_depth=25.46,
    padding=3,
    face_depth=27.6,
    resting_tilt=0,
    shaded=(112, 12, 48),
    lit=(236, 50, 68),
)


def pictures() -> dict[str, str]:
    return _pictures_of(SIX_SIDED) | _pictures_of(EIGHT_SIDED)


def drawing(die: Die, pose: Solid) -> str:
    """The die about the origin, made of the parts in its sheet."""
    visible = [face for face in pose if face.normal.z > 0]
    core = "".join(_core_outline(die, face) for face in visible)
    return (
        f'<g stroke-linejoin="round"><path d="{core}" stroke="{INK}" stroke-width="{2 * (die.padding + INK_WIDTH):g}"/>'
        f'<path d="{core}" fill="url(#edges)" stroke="url(#edges)" stroke-width="{2 * die.padding:g}"/>'
        f"{''.join(_face(die, face) for face in visible)}</g>"
    )


def _pictures_of(die: Die) -> dict[str, str]:
    parts = svg.read_parts(Path(__file__).parent / "parts" / f"{die.name}.svg")
    sides = len(die.solid)

    def picture(pose: Solid, zoom: float) -> str:
        return svg.document(SIZE, SIZE, svg.placed(drawing(die, pose), SIZE / 2, SIZE / 2, sx=zoom, sy=zoom), parts)

    resting = {n: turned(showing(die.solid, n), TILT_AXIS, die.resting_tilt) for n in range(1, sides + 1)}
    tumbling = [turned(resting[5], TUMBLE_AXIS, 360 * frame / TUMBLE_FRAMES) for frame in range(TUMBLE_FRAMES)]
    return {
        **{f"d{sides}-{number}": picture(pose, 1) for number, pose in resting.items()},
        **{f"tumble{sides}-{frame}": picture(pose, TUMBLE_ZOOM) for frame, pose in enumerate(tumbling)},
    }


def _core_outline(die: Die, face: Face) -> str:
    centre, right = face.normal.times(die.core_depth), face.right
    corners = (centre.plus(right.times(x)).plus(face.down.times(y)) for x, y in die.core_corners)
    return "M" + "L".join(f"{corner.x:.1f} {corner.y:.1f}" for corner in corners) + "Z"


def _face(die: Die, face: Face) -> str:
    right, down, centre = face.right, face.down, face.normal.times(die.face_depth)
    matrix = f"{right.x:.3f} {right.y:.3f} {down.x:.3f} {down.y:.3f} {centre.x:.1f} {centre.y:.1f}"
    light = _clamped(0.05 + 1.1 * face.normal.dot(LIGHT))
    # A number fades on a face seen nearly edge-on, so that a resting die shows one number only.
    clarity = _clamped(9 * (face.normal.z - 0.34))
    return (
        f'<g transform="matrix({matrix})"><use href="#face" color="{_shade(die, light)}"/>'
        f'<use href="#glint" stroke-opacity="{0.8 * light**3:.2f}"/>'
        f'<use href="#number-{face.number}" fill-opacity="{clarity:.2f}" stroke-opacity="{clarity:.2f}"/></g>'
    )


def _shade(die: Die, light: float) -> str:
    channels = (round(dark + (bright - dark) * light) for dark, bright in zip(die.shaded, die.lit, strict=True))
    return "#" + bytes(channels).hex()


def _clamped(share: float) -> float:
    return min(1, max(0, share))
