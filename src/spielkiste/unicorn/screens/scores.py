"""The top ten of each level."""

from pygame import FRect

from spielkiste.locale import _, format_date, format_duration
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.form import Form, centred, footer_of
from spielkiste.shell.widgets.table import Column, Icon, Row, Table, place_cell
from spielkiste.unicorn.campaign import campaign
from spielkiste.unicorn.progress import OWN, Progress
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.look import THEME

PANEL = centred(1140, 640, 376)


class Scores(Form):
    def __init__(self, app: App, progress: Progress) -> None:
        super().__init__(app, THEME)
        self._records = progress.finished
        self._titles = {stage.name: f"{number}. {stage.title}" for number, stage in enumerate(campaign(), 1)}
        self._titles |= {key: key.removeprefix(OWN) for key in self._records if key not in self._titles}
        self._shown = 0

    @property
    def backdrop(self) -> str:
        return "story-backdrop"

    def build(self) -> None:
        titles = list(self._titles.values())
        area = FRect(PANEL.left + 30, PANEL.top + 48, 340, 496)
        levels = Table(
            area, "levels", [Column("", 1)], len(titles), lambda i: [titles[i]], chosen=self._show, marked=[self._shown]
        )
        self.add(levels)
        record = self._records.get(list(self._titles)[self._shown])
        top = record.top if record else []

        def row(index: int) -> Row:
            entry = top[index]
            figures = str(entry.score), format_duration(entry.ticks / SECOND, 1), format_date(entry.date)
            return place_cell(index + 1), entry.name or _("Unicorn"), Icon("heart") if entry.assisted else "", *figures

        columns = [Column(_("Place"), 2, MIDDLE), Column(_("Name"), 6), Column("", 1), Column(_("Score"), 2.4, RIGHT)]
        columns += [Column(_("Time"), 2.6, RIGHT), Column(_("Date"), 4, RIGHT)]
        rect = FRect(area.right + 24, area.top, 716, area.height)
        self.add(Table(rect, "top", columns, len(top), row, empty=_("No high scores yet."), row_height=44))
        self.add_back_button(footer_of(PANEL, 1)[0])

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        width = canvas.text(_("with assists"), PANEL.right - 40, PANEL.bottom - 54, Style(19, colour=FAINT_INK), RIGHT)
        canvas.icon("heart", PANEL.right - 60 - width, PANEL.bottom - 54, self.theme.accent, 24)
