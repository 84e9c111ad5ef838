"""Small forms over the current scene: a message, a confirmation, a list of buttons."""

from collections.abc import Callable, Sequence

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, LINE_HEIGHT
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import Panel
from spielkiste.storage.errors import FileError

MESSAGE_WIDTH = 660
MOST_LINES = 14
WIDE_MESSAGE_WIDTH = 1040  # for four answers


class Dialog(Form):
    """Opens over the app's top scene, in that scene's theme."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app, app.scene.theme)

    @property
    def music(self) -> None:
        return None


class Message(Dialog):
    """The first answer has the focus. Escape closes it without any."""

    def __init__(self, app: App, title: str, message: str, answers: Sequence[Entry] = ()) -> None:
        super().__init__(app)
        self.title = title
        self.message = message
        self._answers = answers or [ok_entry()]
        width = MESSAGE_WIDTH if len(self._answers) <= 3 else WIDE_MESSAGE_WIDTH
        lines = min(MOST_LINES, len(text.wrap(message, BODY, width)))
        self.panel = Panel.around(width, (lines + 1) * BODY.size * LINE_HEIGHT)

    @property
    def read_aloud(self) -> str:
        return self.message

    def build(self) -> None:
        answers = [answer._replace(action=closing(self.app, answer.action)) for answer in self._answers]
        self.add_buttons(self.panel.buttons(len(answers)), answers)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, self.title)
        canvas.paragraph(self.message, self.panel.body, BODY, MIDDLE, 0.5)


class LastWords(Message):
    """After an error with which the app cannot go on. Every way out of it quits."""

    def __init__(self, app: App, message: str) -> None:
        super().__init__(app, "Spielkiste", message, [Entry("quit", _("Quit"), app.quit, "power")])

    def back(self) -> None:
        self.app.quit()


def closing(app: App, action: Callable[[], object]) -> Callable[[], None]:
    """For a dialog's button that closes it first."""

    def close_and_act() -> None:
        app.pop()
        action()

    return close_and_act


def ok_entry() -> Entry:
    return Entry("ok", _("OK"), lambda: None, "check")


def cancel_entry(action: Callable[[], object] = lambda: None) -> Entry:
    return Entry("cancel", _("Cancel"), action, "cross")


def confirm(app: App, title: str, question: str, action: Callable[[], object]) -> None:
    """Asks first, with "no" preselected."""
    answers = [Entry("no", _("No"), lambda: None, "cross"), Entry("yes", _("Yes"), action, "check")]
    app.push(Message(app, title, question, answers))


def refuse(app: App, message: str) -> None:
    app.audio.play("refuse")
    app.push(Message(app, _("That did not work"), message))


def refuse_file(app: App, error: FileError) -> None:
    refuse(app, f"{error.place}\n{as_sentence(error.cause)}")


def as_sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:].rstrip('.')}."
