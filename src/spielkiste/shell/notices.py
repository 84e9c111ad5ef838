"""Short messages that slide in at the top, over any scene, and go by themselves."""

from collections.abc import Callable

from spielkiste.geometry import TOP, Rect
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import MIDDLE, WIDTH, Canvas
from spielkiste.shell.drawing.text import BODY, LINE_HEIGHT, STRONG, Style
from spielkiste.shell.theme import GOLDEN

_FIRST_TOP = 76.0
_GAP = 10
_WIDEST = 860
_MOST_AT_ONCE = 3
_SLIDE_TICKS = 6
_LEAST_TICKS = 100
_PICTURE_SIDE = 58
_TICKS_PER_LETTER = 3


class Notices:
    """One with a picture brings good news. `cheered` is called with it, once the screen has had its say."""

    def __init__(self, cheered: Callable[[str], object] = lambda message: None) -> None:
        self._cheered = cheered
        self.showing: dict[str, int] = {}  # each message's age in ticks
        self._pictures: dict[str, str] = {}  # by message

    def add(self, message: str, picture: str | None = None) -> None:
        """A picture must be one of the shell's, since the notice may outlast the game."""
        self.showing.pop(message, None)
        self.showing[message] = 0
        if picture:
            self._pictures[message] = picture

    def drop_cheers(self) -> None:
        """They were meant for the player who has just left."""
        for message in self._pictures:
            self.showing.pop(message, None)
        self._pictures.clear()

    @property
    def _in_sight(self) -> list[str]:
        """Those with a picture take turns."""
        with_picture = [message for message in self.showing if message in self._pictures]
        plain = [message for message in self.showing if message not in self._pictures]
        return with_picture[:1] + plain[:_MOST_AT_ONCE]

    def tick(self) -> None:
        for message in self._in_sight:
            self.showing[message] += 1
            if message in self._pictures and self.showing[message] == _LEAST_TICKS:
                self._cheered(message)
            if self.showing[message] > _LEAST_TICKS + _TICKS_PER_LETTER * len(message):
                del self.showing[message]
                self._pictures.pop(message, None)

    def draw(self, canvas: Canvas, top_for_cheers: float, kept_clear: Rect | None) -> None:
        top = max(_FIRST_TOP, kept_clear.bottom + _GAP) if kept_clear else _FIRST_TOP
        for message in self._in_sight:
            still_to_slide = max(0, 1 - self.showing[message] / _SLIDE_TICKS)
            raised = 24 * still_to_slide**2
            if picture := self._pictures.get(message):
                _draw_with_picture(canvas, message, picture, top_for_cheers - raised)
                continue
            box = Rect.at((WIDTH / 2, top - raised), note_size(message, BODY), TOP)
            canvas.plate(box, GOLDEN)
            write_note(canvas, message, BODY, box)
            top += box.height + _GAP


def _draw_with_picture(canvas: Canvas, message: str, picture: str, top: float) -> None:
    width, height = note_size(message, STRONG)
    box = Rect.at((WIDTH / 2, top), (width + _PICTURE_SIDE + 12, max(height, _PICTURE_SIDE + 10)), TOP)
    canvas.plate(box, GOLDEN)
    zoom = _PICTURE_SIDE / max(canvas.art.size(picture))
    canvas.picture(picture, box.left + 18 + _PICTURE_SIDE / 2, box.centre_y, zoom=zoom)
    write_note(canvas, message, STRONG, Rect(box.right - width, box.top, width, box.height))


def note_size(message: str, style: Style) -> tuple[float, float]:
    """The size of a plate that just holds the message."""
    lines = text.wrap_evenly(message, style, _WIDEST)
    width = max(text.width_of(line, style) for line in lines)
    return round(width + 2.2 * style.size), round((len(lines) * LINE_HEIGHT + 1.1) * style.size)


def write_note(canvas: Canvas, message: str, style: Style, box: Rect) -> None:
    canvas.paragraph(message, box.grown(_WIDEST - box.width, 0), style, MIDDLE, 0.5)
