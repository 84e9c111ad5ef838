"""The calendar of daily puzzles, and the series without end."""

import calendar
import datetime
from collections.abc import Callable, Iterable
from functools import partial

from spielkiste.geometry import Rect
from spielkiste.girders.play.puzzles.book import PuzzleBook
from spielkiste.girders.play.puzzles.grades import DIFFICULTY_NAMES, Difficulty
from spielkiste.girders.play.puzzles.ideas.idea import Kind
from spielkiste.girders.play.puzzles.puzzle import PuzzleId
from spielkiste.girders.play.puzzles.week import KINDS
from spielkiste.girders.play.solved_days import SolvedDays
from spielkiste.girders.screens.look import AMBER, NIGHT, THEME, emblem_of
from spielkiste.locale import _, format_date, month_and_year, ngettext, weekday_names
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import HEADING, LABEL, SUBHEADING
from spielkiste.shell.theme import BUTTON, CREAM, DISABLED, FAINT_INK, INK, WHITE
from spielkiste.shell.widgets.button import Entry, Pressable
from spielkiste.shell.widgets.choice import Choice
from spielkiste.shell.widgets.faces import FACE_SIZE, face_picture
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import (
    CONTROL_HEIGHT,
    GAP,
    REST,
    Panel,
    centred_in,
    columns,
    grid_of,
    inset,
    row_of,
    rows,
)
from spielkiste.shell.widgets.widget import draw_focus, draw_tick
from spielkiste.storage.family import Member

PANEL = Panel.centred(1180, 660)
_LEVELS, _BELOW = rows(PANEL.body, CONTROL_HEIGHT, REST, gap=GAP)
_SIDE, _CALENDAR = columns(_BELOW, 400, REST, gap=36)
TODAY, PICTURE, SERIES = rows(_SIDE, 60, REST, 60, gap=GAP)
MONTH, WEEKDAYS, DAYS = rows(_CALENDAR, 44, 36, REST, gap=4)
FACE_SIDE = 28
FACE_ZOOM = FACE_SIDE / FACE_SIZE
SMALL_EMBLEM_ZOOM = 0.4
LARGE_EMBLEM_ZOOM = 2
FIRST_DAY = datetime.date(2000, 1, 1)


class Day(Pressable):
    """It has the faces of those who have solved it, and a tick if the player has at the chosen difficulty."""

    def __init__(
        self, rect: Rect, day: datetime.date, solvers: list[Member], is_done: bool, action: Callable[[], object]
    ) -> None:
        super().__init__(rect, str(day), action, day <= datetime.date.today())
        self._day = day
        self._solvers = solvers
        self._is_done = is_done
        self.label = format_date(day)
        if solvers:
            names = ", ".join(member.name for member in solvers)
            self.label = _("{day}, solved by {names}").format(day=self.label, names=names)

    def needs(self) -> list[Need]:
        return [Need(face_picture(member.face), FACE_ZOOM) for member in self._solvers]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        is_today = self._day == datetime.date.today()
        if focused:
            draw_focus(canvas, self.rect)
        if is_today:
            canvas.plate(self.rect, THEME.primary)
        else:
            canvas.plate(self.rect, BUTTON if self.enabled else DISABLED)
        style = SUBHEADING.coloured(WHITE if is_today else INK)
        if not self._solvers:
            canvas.label(str(self._day.day), self.rect, style, MIDDLE)
            return
        number, faces = rows(inset(self.rect, 4, 3), REST, FACE_SIDE)
        canvas.label(str(self._day.day), number, style, MIDDLE)
        self._draw_faces(canvas, faces)
        if self._is_done:
            draw_tick(canvas, self.rect.right - 13, self.rect.top + 13, 9)

    def _draw_faces(self, canvas: Canvas, line: Rect) -> None:
        """Many overlap, like a hand of cards."""
        gaps = len(self._solvers) - 1
        step = min(FACE_SIDE, (line.width - FACE_SIDE) / max(1, gaps))
        for index, member in enumerate(self._solvers):
            x = line.centre_x + step * (index - gaps / 2)
            canvas.picture(face_picture(member.face), x, line.centre_y, zoom=FACE_ZOOM)


class Puzzles(Form):
    def __init__(self, app: App, book: PuzzleBook, days: SolvedDays, play: Callable[[PuzzleId], object]) -> None:
        super().__init__(app, THEME)
        self._book = book
        self._days = days
        self._play = play
        self._today = datetime.date.today()
        self._month = self._today.replace(day=1)  # the first day of the month that is shown

    def enter(self) -> None:
        """The app calls it at midnight too."""
        today = datetime.date.today()
        if self._month == self._today.replace(day=1):
            self._month = today.replace(day=1)
        self._today = today
        super().enter()

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        small = [Need(emblem_of(kind.look), SMALL_EMBLEM_ZOOM) for kind in KINDS]
        return [*super().needs(canvas), *small, Need(emblem_of(self._kind_today.look), LARGE_EMBLEM_ZOOM)]

    @property
    def _kind_today(self) -> Kind:
        return KINDS[self._today.weekday()]

    def build(self) -> None:
        book = self._book
        names = {difficulty: _(name) for difficulty, name in DIFFICULTY_NAMES.items()}
        self.add(Choice(centred_in(_LEVELS, 720), "difficulty", names, book.difficulty, self._choose), _("Difficulty"))
        daily = Entry("today", _("Today's puzzle"), self._play_today, "calendar")
        self.focus = self.add_button(TODAY, daily, primary=True)
        self._add_series()
        earlier, _title, later = columns(MONTH, 64, REST, 64)
        back = Entry("earlier", _("Earlier"), self._show_month_before, "left", self._month > FIRST_DAY)
        is_past = self._month < self._today.replace(day=1)
        forth = Entry("later", _("Later"), self._show_month_after, "right", is_past)
        self.add_button(earlier, back, icon_only=True)
        self.add_button(later, forth, icon_only=True)
        days = calendar.Calendar().itermonthdates(self._month.year, self._month.month)
        for rect, day in zip(grid_of(7, 6, DAYS, gap=6), days, strict=False):
            if day.month == self._month.month:
                puzzle = PuzzleId(day, book.difficulty)
                self.add(
                    Day(rect, day, self._days.solvers_of(day), book.is_solved(puzzle), partial(self._play, puzzle))
                )
        self.add_back_button(PANEL.buttons(1)[0])

    def _add_series(self) -> None:
        puzzle = self._book.next_in_series
        number = self._book.number_in_series
        left, middle, right = columns(SERIES, 52, REST, 52, gap=8)
        label = _("Puzzle {number}").format(number=number)
        icon = "check" if self._book.is_solved(puzzle) else "shuffle"
        before = Entry("before", _("Earlier"), partial(self._skip_to, number - 1), "left", number > 1)
        skip = Entry("skip", _("Later"), partial(self._skip_to, number + 1), "right")
        self.add_button(middle, Entry("series", label, partial(self._play, puzzle), icon))
        self.add_button(left, before, icon_only=True)
        self.add_button(right, skip, icon_only=True)

    def _play_today(self) -> None:
        self._play(PuzzleId(datetime.date.today(), self._book.difficulty))

    def _choose(self, difficulty: Difficulty) -> None:
        self._book.choose(difficulty)
        self.rebuild()

    def _skip_to(self, number: int) -> None:
        self._book.turn_to(number, self._book.difficulty)
        self.rebuild()

    def _show_month_before(self) -> None:
        self._show_month_of(self._month - datetime.timedelta(days=1))

    def _show_month_after(self) -> None:
        self._show_month_of(self._month + datetime.timedelta(days=31))

    def _show_month_of(self, day: datetime.date) -> None:
        self._month = day.replace(day=1)
        self.rebuild()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, _("Puzzles"))
        canvas.plate(PICTURE, NIGHT)
        kind, picture, count = rows(inset(PICTURE, 8), 44, REST, 36)
        today = _("Today: {kind}").format(kind=_(self._kind_today.name))
        canvas.label(today, kind, SUBHEADING.coloured(AMBER), MIDDLE)
        canvas.picture(emblem_of(self._kind_today.look), *picture.centre, zoom=LARGE_EMBLEM_ZOOM)
        solved = ngettext("{n} puzzle solved", "{n} puzzles solved", self._book.solved_count)
        canvas.label(solved, count, SUBHEADING.coloured(CREAM), MIDDLE)
        canvas.label(month_and_year(self._month), MONTH, HEADING, MIDDLE)
        self._draw_weekdays(canvas)

    def _draw_weekdays(self, canvas: Canvas) -> None:
        """Each with the picture of its kind."""
        for place, name, kind in zip(row_of(7, WEEKDAYS, gap=6), weekday_names(), KINDS, strict=True):
            picture, words = columns(place, 40, REST)
            canvas.picture(emblem_of(kind.look), *picture.centre, zoom=SMALL_EMBLEM_ZOOM)
            canvas.label(name, words, LABEL.coloured(FAINT_INK))
