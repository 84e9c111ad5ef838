"""The top ten of each level."""

from spielkiste.locale import _, format_date, format_duration
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, Panel, columns, rows
from spielkiste.shell.widgets.table import Column, Icon, Index, Row, Table, draw_legend, face_cell, place_cell
from spielkiste.storage.family import Member
from spielkiste.unicorn.play.campaign import bonuses_beside, campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.participant import face_of, name_of
from spielkiste.unicorn.play.progress import Entry
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.look import THEME

PANEL = Panel.centred(1220, 640)
LEVEL_LIST, _SCORES = columns(PANEL.body, 340, REST, gap=24)
TABS, TOP_TEN = rows(_SCORES, 44, REST, gap=8)


def _titles_by_key(career: Career, own_titles: dict[str, str]) -> dict[str, str]:
    """A bonus level follows the one that opens it, once it is open to the player or somebody has a score in it."""
    with_scores = career.levels_with_scores()
    titles = {}
    for number, stage in enumerate(campaign(), 1):
        titles[stage.name] = f"{number}. {stage.title}"
        for bonus in bonuses_beside(stage):
            if career.is_unlocked(bonus) or bonus.name in with_scores:
                titles[bonus.name] = _("Bonus: {title}").format(title=bonus.title)
    return titles | own_titles


class Scores(Form):
    def __init__(self, app: App, career: Career, own_titles: dict[str, str]) -> None:
        super().__init__(app, THEME)
        self._career = career
        self._titles = _titles_by_key(career, own_titles)
        self._shown = 0  # the level's place in the list
        self._for_two = False
        self._index = Index(LEVEL_LIST, "levels", list(self._titles.values()), self._show)

    @property
    def backdrop(self) -> str:
        return "story-backdrop"

    def build(self) -> None:
        self.add(self._index, _("Level"))
        tabs = {False: _("Alone"), True: _("For two")}
        self.add(Choice(TABS, "players", tabs, self._for_two, self._show_for_two), _("Players"))
        top = self._top_ten(list(self._titles)[self._shown])

        def row(index: int) -> Row:
            members, name, entry = top[index]
            faces = [face_cell(face_of(member), 36) for member in members]
            figures = str(entry.score), format_duration(entry.ticks / SECOND, 1), format_date(entry.date)
            return place_cell(index + 1), *faces, name, Icon("heart") if entry.assisted else "", *figures

        face_columns = [Column("", 1.1)] * (2 if self._for_two else 1)
        heads = [
            Column(_("Place"), 2, MIDDLE),
            *face_columns,
            Column(_("Name"), 5),
            Column("", 1),
            Column(_("Result"), 3, RIGHT),
            Column(_("Time"), 2.6, RIGHT),
            Column(_("Date"), 4, RIGHT),
        ]
        table = Table(TOP_TEN, "top", heads, len(top), row, empty=_("No high scores yet."), row_height=40)
        self.add(table, _("High scores"))
        self.add_back_button(PANEL.buttons(1)[0])

    def _top_ten(self, level: str) -> list[tuple[list[Member | None], str, Entry]]:
        """Each with its players and their names."""
        if not self._for_two:
            return [([member], entry.name or member.name, entry) for member, entry in self._career.top_ten(level)]
        top: list[tuple[list[Member | None], str, Entry]] = []
        for entry in self._career.top_ten_for_two(level):
            members = [self.app.family.with_id(player) for player in entry.players]
            names = " + ".join(name_of(member) for member in members)
            top.append((members, names, entry))
        return top

    def _show_for_two(self, for_two: bool) -> None:
        self._for_two = for_two
        self.rebuild()

    def _show(self, index: int) -> None:
        self._shown = index
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("High scores"))
        draw_legend(canvas, PANEL, "heart", _("with assists"), self.theme.accent)
