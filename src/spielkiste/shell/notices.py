"""Short messages that slide in at the top, over any scene, and go by themselves."""

from pygame import FRect

from spielkiste.shell import text
from spielkiste.shell.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.text import BODY, LINE_HEIGHT, Style
from spielkiste.shell.theme import GOLD, Plate

_PLATE = Plate("#fff3c2", GOLD, gloss=False)
_TOP, _WIDEST = 76.0, 860
_MOST_AT_ONCE = 3


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, int] = {}  # each message's age in ticks

    def add(self, message: str) -> None:
        self.showing.pop(message, None)
        self.showing[message] = 0

    def tick(self) -> None:
        for message in list(self.showing)[:_MOST_AT_ONCE]:
            self.showing[message] += 1
            if self.showing[message] > 100 + 3 * len(message):
                del self.showing[message]

    def draw(self, canvas: Canvas) -> None:
        top = _TOP
        for message, age in list(self.showing.items())[:_MOST_AT_ONCE]:
            top += 10 + draw_note(canvas, message, top - 24 * max(0, 1 - age / 6) ** 2, BODY, _PLATE)


def draw_note(canvas: Canvas, message: str, top: float, style: Style, plate: Plate) -> float:
    """Centred, on a plate that just holds it. Returns its height."""
    lines = text.wrap_evenly(message, style, _WIDEST)
    width = max(text.width_of(line, style) for line in lines) + 2.2 * style.size
    box = FRect((WIDTH - width) / 2, top, width, (len(lines) * LINE_HEIGHT + 1.1) * style.size)
    canvas.plate(box, plate)
    canvas.paragraph(message, FRect((WIDTH - _WIDEST) / 2, top, _WIDEST, box.height), style, MIDDLE, 0.5)
    return box.height
