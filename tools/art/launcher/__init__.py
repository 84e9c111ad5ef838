"""The launcher's pictures: the toy chest, and the games' boxes and covers."""

from pathlib import Path

from spielkiste.launcher.screens.room import ROOM_MARGIN, ROOM_WIDTH, RUG_TOP
from tools.art import svg

SHEETS = ("box", "cover", "cabinet")
ENLARGED = ()


def pictures() -> dict[str, str]:
    parts = svg.read_parts(Path(__file__).parent / "parts" / "room.svg")

    def view(width: int, top: int, bottom: int, *things: str) -> str:
        inked = (
            f'<g stroke="#3b2118" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">{"".join(things)}</g>'
        )
        return svg.document(width, bottom - top, svg.placed(inked, 0, -top), parts)

    bay = svg.use("bay") + svg.use("swag") + svg.placed(svg.use("swag"), ROOM_WIDTH / 2)
    furniture = svg.placed(svg.use("bookshelf"), 24, 300) + svg.placed(svg.use("painting"), 470, 210)
    return svg.read_folder(Path(__file__).parent) | {
        "backdrop": view(1280, 0, 720, bay, svg.placed(bay, ROOM_WIDTH), svg.use("rug"), svg.use("open-chest")),
        "room": view(ROOM_WIDTH, -ROOM_MARGIN, 720 + ROOM_MARGIN, bay, furniture),
        "rug": view(1280, RUG_TOP, 760, svg.use("rug")),
    }
