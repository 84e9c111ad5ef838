"""Small forms over the current scene: a message, a confirmation, a list of buttons."""

from collections.abc import Callable, Sequence

from pygame import FRect

from spielkiste.locale import _
from spielkiste.shell import text
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.scene import Scene
from spielkiste.shell.text import LINE_HEIGHT, Style
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.storage.errors import FileError

_STYLE = Style(22)


class Dialog(Form):
    """Opens over the app's top scene, in that scene's theme."""

    overlay = True

    def __init__(self, over: Scene) -> None:
        super().__init__(over.app, over.theme)

    @property
    def music(self) -> None:
        return None

    def closing(self, action: Callable[[], object]) -> Callable[[], None]:
        def close_and_act() -> None:
            self.app.pop()
            action()

        return close_and_act


class Message(Dialog):
    """The first answer has the focus. Escape closes it without any."""

    def __init__(self, over: Scene, title: str, message: str, answers: Sequence[Entry] = ()) -> None:
        super().__init__(over)
        self.title, self.message = title, message
        self._answers = answers or [Entry(_("OK"), lambda: None, "check")]
        lines = min(14, len(text.wrap(message, _STYLE, 640)))
        self._panel = centred(720, 170 + lines * _STYLE.size * LINE_HEIGHT)

    def build(self) -> None:
        for rect, answer in zip(footer_of(self._panel, len(self._answers)), self._answers, strict=True):
            self.add_entry(rect, answer._replace(action=self.closing(answer.action)))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, self.title)
        area = FRect(self._panel.left + 40, self._panel.top + 50, 640, self._panel.height - 146)
        canvas.paragraph(self.message, area, _STYLE, MIDDLE, 0.5)


def confirm(over: Scene, title: str, question: str, action: Callable[[], object]) -> None:
    """Asks first, with "no" preselected."""
    answers = [Entry(_("No"), lambda: None, "cross"), Entry(_("Yes"), action, "check")]
    over.app.push(Message(over, title, question, answers))


def refuse(over: Scene, message: str) -> None:
    over.app.audio.play("refuse")
    over.app.push(Message(over, _("That did not work"), message))


def refuse_file(over: Scene, error: FileError) -> None:
    refuse(over, f"{error.place}\n{error.cause[:1].upper()}{error.cause[1:].rstrip('.')}.")
