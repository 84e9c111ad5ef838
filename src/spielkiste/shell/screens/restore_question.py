"""Shows when a backup was made and who is in it, and asks whether to restore it."""

import math
from collections.abc import Sequence

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, STRONG
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog, closing
from spielkiste.shell.widgets.faces import face_picture
from spielkiste.shell.widgets.layout import GAP, REST, Panel, centred_in, grid_of, rows
from spielkiste.storage.backup.restoring import Summary
from spielkiste.storage.family import MOST_MEMBERS

FACES_ACROSS = 6
FACE_WIDTH = 160
FACE_HEIGHT = 110


class RestoreQuestion(Dialog):
    """Its first answer is No. Each of the other `answers` closes it too."""

    def __init__(self, app: App, summary: Summary, answers: Sequence[Entry]) -> None:
        super().__init__(app)
        self.summary = summary
        self._answers = answers
        self._members = summary.members[:MOST_MEMBERS]
        across = min(FACES_ACROSS, max(len(self._members), 1))
        down = max(math.ceil(len(self._members) / FACES_ACROSS), 1)
        self._panel = Panel.around(FACES_ACROSS * FACE_WIDTH, down * FACE_HEIGHT + 170)
        self._heading, faces, self._question = rows(self._panel.body, 50, down * FACE_HEIGHT, REST, gap=GAP / 2)
        self._places = grid_of(across, down, centred_in(faces, across * FACE_WIDTH), gap=4)

    def build(self) -> None:
        entries = [Entry("no", _("No"), self.back, "cross")]
        entries += [answer._replace(action=closing(self.app, answer.action)) for answer in self._answers]
        self.add_buttons(self._panel.buttons(len(entries)), entries)

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self._panel, _("Undo restore") if self.summary.is_kept else _("Restore"))
        canvas.label(self.summary.heading, self._heading, HEADING, MIDDLE)
        for place, member in zip(self._places, self._members, strict=False):
            face, name = rows(place, REST, 36)
            canvas.picture(face_picture(member.face), *face.centre)
            canvas.label(member.name, name, STRONG, MIDDLE)
        question = _("This replaces all players and their progress. What is here now is kept aside. Go on?")
        canvas.paragraph(question, self._question, BODY, MIDDLE, 0.5)
