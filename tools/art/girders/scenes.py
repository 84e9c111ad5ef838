"""The title picture and the two endings: big Minis on a painted stage."""

from dataclasses import replace

from tools.art.girders import mini
from tools.art.girders.frames import sheet
from tools.art.svg import document, placed, use

DIZZY = mini.Pose(
    "dizzy",
    near_foot=mini.Foot(5, -1.6, -35),
    far_foot=mini.Foot(15, -2, -60),
    near_arm=40,
    far_arm=-60,
    crouch=7,
    lean=-7,
    nod=12,
    key=0.15,
)


def pictures() -> dict[str, str]:
    robot = sheet("mini")
    endings = sheet("endings") + robot
    # Every key stands upright here: caught edge-on in a still, it would look like a stick.
    leap = replace(mini.cheering(0.5), key=0)
    parade = (
        _actor(replace(mini.walking(0.5), key=0), 660, 513, size=3.6, tilt=-14)
        + _actor(leap, 1010, 410, size=3.5, paint=mini.STAR)
        + _actor(mini.walking(0.04), 842, 468, size=4.7, tilt=-13)
    )
    won = use("won-stage") + _actor(leap, 120, 190, size=3.4)
    lost = use("lost-stage") + _actor(DIZZY, 120, 186, size=3.6) + use("lost-stars")
    return {
        "menu-backdrop": document(1280, 720, use("title-stage") + parade, sheet("title") + robot),
        "lost-mark": document(64, 64, _lost_mark(), robot),
        "end-won": document(240, 200, won, endings),
        "end-lost": document(240, 200, lost, endings),
    }


def _lost_mark() -> str:
    """A dizzy Mini on a red badge, with a cross that needs no colour."""
    badge = '<circle cx="32" cy="32" r="27" fill="#ffd9d2" stroke="#d8202f" stroke-width="6"/>'
    cross = '<path d="M44,6L58,20M58,6L44,20" stroke-linecap="round"'
    return (
        badge
        + _actor(DIZZY, 31, 52, size=1)
        + f'{cross} stroke="#33213f" stroke-width="10"/>{cross} stroke="#fff" stroke-width="5"/>'
    )


def _actor(pose: mini.Pose, x: float, y: float, size: float, tilt: float = 0, paint: mini.Paint = mini.TIN) -> str:
    return placed(mini.figure(pose, paint), x, y, tilt, size, size)
