"""The note on a game's box that tells of a beaten record."""

from collections.abc import Callable

from spielkiste.geometry import CENTRE, Rect
from spielkiste.launcher.challenges import Challenge
from spielkiste.locale import _
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import LABEL
from spielkiste.shell.theme import GOLDEN
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import CONTROL_HEIGHT, REST, columns, inset, rows
from spielkiste.shell.widgets.widget import Widget

FACE_ZOOM = 0.875


class Paper(Widget):
    """It only shows. Its buttons lie on it."""

    on_top = True

    def __init__(self, rect: Rect, words_place: Rect, challenge: Challenge) -> None:
        super().__init__(rect, f"note {challenge.contest.game}", enabled=False)
        words = _("{name} has beaten your record in “{title}”: {record}.")
        self.label = words.format(name=challenge.beaten_by.name, title=challenge.title, record=challenge.record)
        self._words_place = words_place
        self._face = face_picture(challenge.beaten_by.face)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.plate(self.rect, GOLDEN)
        face, words = columns(self._words_place, 56, REST, gap=8)
        canvas.picture(self._face, *face.centre, CENTRE, zoom=FACE_ZOOM)
        canvas.paragraph(self.label, words, LABEL, valign=0.5)


def add_note(
    form: Form, place: Rect, challenge: Challenge, try_again: Callable[[], object], decline: Callable[[], object]
) -> None:
    game = challenge.contest.game
    words, buttons = rows(inset(place, 10), REST, CONTROL_HEIGHT, gap=4)
    wide, square = columns(buttons, REST, CONTROL_HEIGHT, gap=8)
    form.add(Paper(place, words, challenge))
    again = form.add_button(wide, Entry(f"try again {game}", _("Try again"), try_again, "play"), primary=True)
    away = form.add_button(square, Entry(f"decline {game}", _("Not now"), decline, "cross"), icon_only=True)
    again.on_top = True
    away.on_top = True
