"""Short messages that slide in at the top, over any scene, and go by themselves."""

from spielkiste.geometry import TOP, Rect
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import BODY, LINE_HEIGHT, Style
from spielkiste.shell.theme import GOLD, Plate

_PLATE = Plate("#fff3c2", GOLD, gloss=False)
_FIRST_TOP = 76.0
_WIDEST = 860
_MOST_AT_ONCE = 3
_SLIDE_TICKS = 6
_LEAST_TICKS = 100
_TICKS_PER_LETTER = 3


class Notices:
    def __init__(self) -> None:
        self.showing: dict[str, int] = {}  # each message's age in ticks

    def add(self, message: str) -> None:
        self.showing.pop(message, None)
        self.showing[message] = 0

    def tick(self) -> None:
        for message in list(self.showing)[:_MOST_AT_ONCE]:
            self.showing[message] += 1
            if self.showing[message] > _LEAST_TICKS + _TICKS_PER_LETTER * len(message):
                del self.showing[message]

    def draw(self, canvas: Canvas) -> None:
        top = _FIRST_TOP
        for message, age in list(self.showing.items())[:_MOST_AT_ONCE]:
            still_to_slide = max(0, 1 - age / _SLIDE_TICKS)
            box = Rect.at((WIDTH / 2, top - 24 * still_to_slide**2), note_size(message, BODY), TOP)
            canvas.plate(box, _PLATE)
            write_note(canvas, message, BODY, box)
            top += box.height + 10


def note_size(message: str, style: Style) -> tuple[float, float]:
    """The size of a plate that just holds the message."""
    lines = text.wrap_evenly(message, style, _WIDEST)
    width = max(text.width_of(line, style) for line in lines)
    return round(width + 2.2 * style.size), round((len(lines) * LINE_HEIGHT + 1.1) * style.size)


def write_note(canvas: Canvas, message: str, style: Style, box: Rect) -> None:
    canvas.paragraph(message, box.grown(_WIDEST - box.width, 0), style, MIDDLE, 0.5)
