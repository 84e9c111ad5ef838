"""The top ten of each level."""

from spielkiste.locale import _, format_date, format_duration
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, columns
from spielkiste.shell.widgets.table import Column, Icon, Index, Row, Table, draw_legend, face_cell, place_cell
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.progress import OWN
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.look import THEME

PANEL = Panel.centred(1220, 640)
LEVEL_LIST, TOP_TEN = columns(PANEL.body, 340, REST, gap=24)


class Scores(Form):
    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app, THEME)
        self._career = career
        self._titles = {stage.name: f"{number}. {stage.title}" for number, stage in enumerate(campaign(), 1)}
        self._titles |= {key: key.removeprefix(OWN) for key in career.levels_with_scores() if key not in self._titles}
        self._shown = 0
        self._index = Index(LEVEL_LIST, "levels", list(self._titles.values()), self._show)

    @property
    def backdrop(self) -> str:
        return "story-backdrop"

    def build(self) -> None:
        self.add(self._index)
        top = self._career.top_ten(list(self._titles)[self._shown])

        def row(index: int) -> Row:
            member, entry = top[index]
            figures = str(entry.score), format_duration(entry.ticks / SECOND, 1), format_date(entry.date)
            return (
                place_cell(index + 1),
                face_cell(member.face, 40),
                entry.name or member.name,
                Icon("heart") if entry.assisted else "",
                *figures,
            )

        heads = [
            Column(_("Place"), 2, MIDDLE),
            Column("", 1.3),
            Column(_("Name"), 4.6),
            Column("", 1),
            Column(_("Result"), 3, RIGHT),
            Column(_("Time"), 2.6, RIGHT),
            Column(_("Date"), 4, RIGHT),
        ]
        self.add(Table(TOP_TEN, "top", heads, len(top), row, empty=_("No high scores yet."), row_height=44))
        self.add_back_button(PANEL.buttons(1)[0])

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        draw_legend(canvas, PANEL, "heart", _("with assists"), self.theme.accent)
