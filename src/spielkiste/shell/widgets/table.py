"""A scrolling list or table. It asks only for the rows on screen, so its length costs nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from spielkiste.device.elements import Element
from spielkiste.geometry import Point, Rect, clamp, lerp
from spielkiste.shell.drawing.canvas import LEFT, MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import BODY, LABEL, NOTE, STRONG, Style, width_of
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import FAINT_INK, GOOD, INK, WELL
from spielkiste.shell.widgets.faces import FACE_SIZE, face_picture
from spielkiste.shell.widgets.layout import REST, Panel, centred_in, columns, inset, rows
from spielkiste.shell.widgets.widget import Widget, draw_focus

BAR_WIDTH = 26
HEADER_HEIGHT = 38
ICON_IN_CELL = 24
LEAST_DRAG = 14  # a finger that moves less has tapped
FLING = 6  # a list that is let go in motion glides on by so many of its last steps
ROWS_BEYOND_SIGHT = 30  # a screen reader is offered so many on either side; going to one scrolls there


@dataclass(frozen=True)
class Column:
    title: str
    share: float
    align: float = LEFT


@dataclass(frozen=True)
class Icon:
    """A cell that shows one of the shell's icons, or with `coloured` any picture."""

    name: str
    coloured: bool = False
    zoom: float = 0.85  # of a picture
    meaning: str = ""  # for a screen reader


Row = Sequence[str | Icon]


def face_cell(face: str, size: float = 32) -> Icon:
    return Icon(face_picture(face), coloured=True, zoom=size / FACE_SIZE)


def place_cell(place: int) -> str | Icon:
    return Icon(f"medal-{place}", coloured=True, meaning=str(place)) if place <= 3 else str(place)


def draw_legend(canvas: Canvas, panel: Panel, icon: str, meaning: str, colour: str, side: float = RIGHT) -> None:
    """Says in a panel's corner what an icon in its table means."""
    footer = panel.footer
    width = width_of(meaning, NOTE) + ICON_IN_CELL + 8
    place = Rect(footer.left + (footer.width - width) * side, footer.top, width, footer.height)
    canvas.icon(icon, place.left + ICON_IN_CELL / 2, place.centre_y, colour, ICON_IN_CELL)
    canvas.label(meaning, place, NOTE.coloured(FAINT_INK), RIGHT)


class Table(Widget):
    """A finger scrolls it by dragging."""

    role = "listbox"

    def __init__(
        self, rect: Rect, name: str, columns: Sequence[Column], count: int, row: Callable[[int], Row], *,
        chosen: Callable[[int], object] | None = None, empty: str = "", row_height: float = 38,
        marked: Sequence[int] = (), striped: bool = True,
    ) -> None:  # fmt: skip
        super().__init__(rect, name, enabled=count > 0)
        self.columns = columns
        self.count = count
        self.row = row
        self._chosen = chosen
        self._empty = empty
        self._usual_row_height = row_height
        self._marked = marked
        self._striped = striped
        header = HEADER_HEIGHT if any(column.title for column in columns) else 0
        self._header, self._body = rows(inset(rect, 6), header, REST)
        self._row_height = row_height
        self.selected = 0
        self._top = 0.0  # the row at the top edge
        self._goal = 0.0  # the row toward which that glides
        self._dragging_bar = False
        self._finger_y: float | None = None  # while a finger is on the rows
        self._last_step = 0.0  # in rows; 0 until the finger has begun to drag
        if marked:
            self.select(marked[0])

    @property
    def animating(self) -> bool:
        return self._top != self._goal

    @property
    def _visible(self) -> float:
        """How many rows there is room for."""
        return self._body.height / self._row_height

    def added(self) -> None:
        """Rows to choose from are higher for a finger."""
        is_for_a_finger = self._chosen is not None and self.app.input.by_touch
        wanted = max(self._usual_row_height, self.app.fingertip) if is_for_a_finger else self._usual_row_height
        if wanted > self._row_height:
            self._row_height = wanted
            self.select(self.selected)

    def element(self) -> Element:
        first = max(0, int(self._top) - ROWS_BEYOND_SIGHT)
        end = min(self.count, int(self._top + self._visible) + ROWS_BEYOND_SIGHT)
        plain = super().element()
        label = plain.label if self.count else f"{plain.label}: {self._empty}"
        return replace(plain, label=label, parts=tuple(self._row_element(index) for index in range(first, end)))

    def _row_element(self, index: int) -> Element:
        words = []
        for column, cell in zip(self.columns, self.row(index), strict=True):
            said = cell if isinstance(cell, str) else cell.meaning
            if said:
                words.append(f"{column.title}: {said}" if column.title else said)
        place = self.row_rect(index).intersection(self._body).kept_inside(self._body)
        return Element(str(index), "option", ", ".join(words), place, is_on=index == self.selected)

    def focus_part(self, part: str) -> None:
        self.select(int(part))

    def press_part(self, part: str) -> None:
        self.select(int(part))
        if self._chosen:
            self._choose(self._chosen)

    def select(self, index: int) -> None:
        """Scrolls no further than it must to show that row."""
        self.selected = max(0, min(self.count - 1, index))
        self._scroll_to(clamp(self._goal, self.selected + 1 - self._visible, self.selected))

    def row_rect(self, index: int) -> Rect:
        top = self._body.top + (index - self._top) * self._row_height
        width = self._body.width - BAR_WIDTH if self.count > self._visible else self._body.width
        return Rect(self._body.left, top, width, self._row_height)

    def press(self, press: Press) -> bool:
        if press.means("accept") and self._chosen:
            self._choose(self._chosen)
            return True
        page = int(self._visible)
        steps = {"up": -1, "down": 1, "page-up": -page, "page-down": page, "first": -self.count, "last": self.count}
        before = self.selected
        self.select(before + sum(step for action, step in steps.items() if action in press.actions))
        if self.selected != before:
            self.sound("focus")
            return True
        # A held arrow stops at the end, and only a fresh press leaves the table.
        return press.repeat and not press.actions.isdisjoint(steps)

    def scroll(self, notches: float) -> None:
        self._scroll_to(self._goal + 3 * notches)

    def pointer_down(self, at: Point) -> None:
        self._dragging_bar = self.count > self._visible and at[0] > self._body.right - BAR_WIDTH
        self._finger_y = at[1] if self.app.input.by_touch and not self._dragging_bar else None
        self._last_step = 0
        if self._finger_y is not None:
            self._goal = self._top  # it stops a list that still glides
        self.pointer_move(at, dragging=self._dragging_bar)

    def pointer_move(self, at: Point, dragging: bool) -> None:
        if dragging and self._dragging_bar:
            self._scroll_to((at[1] - self._body.top - 20) / (self._body.height - 40) * (self.count - self._visible))
        elif dragging and self._finger_y is not None:
            self._follow_finger(self._finger_y, at[1])
        elif (index := self._row_at(at)) is not None:
            self.selected = index

    def _follow_finger(self, before: float, now: float) -> None:
        has_begun = self._last_step != 0 or abs(now - before) >= LEAST_DRAG
        if has_begun and now != before and self.count > self._visible:
            self._finger_y = now
            self._last_step = (before - now) / self._row_height
            self._scroll_to(self._top + self._last_step)
            self._top = self._goal

    def pointer_up(self, at: Point) -> None:
        if self._last_step != 0:
            self._scroll_to(self._top + FLING * self._last_step)
        elif self._chosen and not self._dragging_bar and self._row_at(at) == self.selected:
            self._choose(self._chosen)

    def tick(self, focused: bool) -> None:
        if abs(self._goal - self._top) < 0.02:
            self._top = self._goal
        else:
            self._top = lerp(self._top, self._goal, 0.35)

    def _choose(self, chosen: Callable[[int], object]) -> None:
        self.sound("press")
        chosen(self.selected)

    def _row_at(self, at: Point) -> int | None:
        index = int(self._top + (at[1] - self._body.top) / self._row_height)
        return index if self._body.contains(at) and index < self.count else None

    def _scroll_to(self, top: float) -> None:
        self._goal = max(0, min(self.count - self._visible, top))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            draw_focus(canvas, self.rect, 12)
        canvas.plate(self.rect, WELL)
        if self._header.height:
            header, _above_the_bar = columns(self._header, self.row_rect(0).width, REST)
            self._draw_cells(canvas, header, [column.title for column in self.columns], LABEL.coloured(FAINT_INK))
        if not self.count:
            canvas.paragraph(self._empty, inset(self._body, 30, 0), BODY.coloured(FAINT_INK), MIDDLE, 0.5)
        with canvas.clipped(self._body):
            for index in range(int(self._top), min(self.count, int(self._top + self._visible) + 1)):
                self._draw_row(canvas, index, focused and index == self.selected)
        if self.count > self._visible:
            length = max(40, self._body.height * self._visible / self.count)
            top = self._body.top + (self._body.height - length) * self._top / (self.count - self._visible)
            track = centred_in(columns(self._body, REST, BAR_WIDTH)[1], 14)
            canvas.fill(track, "#eee2cc", 7)
            canvas.fill(Rect(track.left, top, track.width, length), self.theme.accent, 7)

    def _draw_row(self, canvas: Canvas, index: int, selected: bool) -> None:
        rect = self.row_rect(index)
        if selected:
            canvas.fill(inset(rect, 0, 1), "#ffe488", 8)
            canvas.frame(inset(rect, 0, 1), INK, 8, 1.5)
        elif index in self._marked:
            canvas.fill(inset(rect, 0, 1), "#c9f0c5", 8)
        elif self._striped and index % 2 == 0:
            canvas.fill(inset(rect, 0, 1), "#f8f0de", 8)
        if index in self._marked:
            canvas.fill(inset(columns(rect, 6)[0], 0, 4), GOOD, 3)
        self._draw_cells(canvas, rect, self.row(index), STRONG if index in self._marked else BODY)

    def _draw_cells(self, canvas: Canvas, rect: Rect, cells: Row, style: Style) -> None:
        unit = rect.width / sum(column.share for column in self.columns)
        places = columns(rect, *(column.share * unit for column in self.columns))
        for column, place, cell in zip(self.columns, places, cells, strict=True):
            if isinstance(cell, str):
                canvas.label(cell, inset(place, 8, 0), style, column.align)
            elif cell.coloured:
                canvas.picture(cell.name, *place.centre, zoom=cell.zoom)
            else:
                canvas.icon(cell.name, *place.centre, self.theme.accent, ICON_IN_CELL)


class Index(Table):
    """A list of titles beside the page that it turns. The page follows the arrow keys, but not a passing pointer.

    A form keeps it across rebuilds, so that it stays scrolled where it is.
    """

    def __init__(
        self, rect: Rect, name: str, titles: Sequence[str], turn_to: Callable[[int], object], empty: str = ""
    ) -> None:
        super().__init__(
            rect, name, [Column("", 1)], len(titles), lambda row: [titles[row]], chosen=self._turn, empty=empty
        )
        self._turn_to = turn_to
        self.mark(0)

    def mark(self, row: int | None) -> None:
        self._marked = [] if row is None else [row]

    def press(self, press: Press) -> bool:
        before = self.selected
        used = super().press(press)
        if self.selected != before:
            self._turn(self.selected)
        return used

    def _turn(self, row: int) -> None:
        self.mark(row)
        self._turn_to(row)
