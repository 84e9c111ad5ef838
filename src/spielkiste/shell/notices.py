"""Short messages that slide in at the top, over any scene, and go by themselves."""

from pygame import FRect

from spielkiste.shell import text
from spielkiste.shell.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.text import LINE_HEIGHT, Style
from spielkiste.shell.theme import GOLD, Plate

_PLATE = Plate("#fff3c2", GOLD, gloss=False)
_STYLE = Style(20)
_WIDEST = 860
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
        top = 76.0
        for message, age in list(self.showing.items())[:_MOST_AT_ONCE]:
            lines = text.wrap(message, _STYLE, _WIDEST)
            box = FRect(
                0, 0, max(text.width_of(line, _STYLE) for line in lines) + 44, len(lines) * 20 * LINE_HEIGHT + 22
            )
            box.midtop = WIDTH / 2, top - 24 * max(0, 1 - age / 6) ** 2
            canvas.plate(box, _PLATE)
            canvas.paragraph(
                message, FRect(box.centerx - _WIDEST / 2, box.top, _WIDEST, box.height), _STYLE, MIDDLE, 0.5
            )
            top += box.height + 10
