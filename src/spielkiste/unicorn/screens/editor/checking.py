"""“Can this be won?”: the robot searches while the editor stays in sight, and then gives its answer."""

from collections.abc import Callable, Iterable

from spielkiste.geometry import BOTTOM, Point, Rect, lerp
from spielkiste.locale import _, format_duration, later
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.text import BODY, HEADING
from spielkiste.shell.input.events import Event, PointerDown
from spielkiste.shell.theme import BAD, GOOD, PANEL
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, columns, inset, rows
from spielkiste.unicorn.play.editing.picking import cell_at
from spielkiste.unicorn.play.editing.robot import Answer, Finding, Robot
from spielkiste.unicorn.play.editing.trail import spot_on_sheet
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.editor import arcs, round_signs, tracks
from spielkiste.unicorn.screens.editor.bar import BAR
from spielkiste.unicorn.screens.editor.editor import Editor
from spielkiste.unicorn.screens.figures import UNICORN_FOOT
from spielkiste.unicorn.screens.look import THEME

PANEL_HEIGHT = 124
WIDEST_PANEL = 1600
SIGN_RADIUS = 36
SMALL_SIGN_RADIUS = 15
BUTTON_SHARE = 0.17  # of the panel's width
FOLLOWING = 0.12  # the share of the way to the robot that the ghost and the view go in a tick
MARGIN = 3  # tiles that the view keeps round the ghost
TURN_TICKS = 90  # of the ring that shows it at work
_TITLES_AND_WORDS = {
    Answer.WON: (later("Yes!"), later("The robot got to the goal in {time}.")),
    Answer.STUCK: (later("The robot got stuck here"), later("It has not found a way on. Can you?")),
    Answer.GATE_STAYS_SHUT: (later("The robot got stuck here"), later("This gate needs a target that opens it.")),
    Answer.TAKES_TWO: (later("This gate takes two unicorns"), later("The robot is alone. Try it with a friend!")),
}


class Checking(Form):
    overlay = True
    dims = False
    works_unwatched = True

    def __init__(self, app: App, editor: Editor, watch: Callable[[Finding], object]) -> None:
        super().__init__(app, THEME)
        self._editor = editor
        self._sheet = editor.sheet
        self._watch = watch
        self.robot = Robot(editor.draft.page)
        self._view_before = self._sheet.view.middle
        self._ghost = self._furthest  # on the sheet
        self._ticks = 0
        self._sheet.marks.show_finding(None)

    @property
    def music(self) -> None:
        return None

    @property
    def animating(self) -> bool:
        return self.robot.finding is None or super().animating

    @property
    def read_aloud(self) -> str:
        return " ".join(self._title_and_words)

    @property
    def _furthest(self) -> Point:
        return spot_on_sheet(self.robot.page, self.robot.furthest.foot)

    @property
    def _title_and_words(self) -> tuple[str, str]:
        finding = self.robot.finding
        if finding is None:
            return _("Can this be won?"), _("The robot is looking for a way …")
        title, words = _TITLES_AND_WORDS[finding.answer]
        return _(title), _(words).format(time=format_duration(finding.ticks / SECOND, 1))

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        signs = [round_signs.icon_need(icon, SIGN_RADIUS) for icon in ("robot", "check", "people")]
        icons = [Canvas.icon_need(icon) for icon in ("cross", "eye", "search", "pencil")]
        return [*signs, *icons, round_signs.icon_need("robot", SMALL_SIGN_RADIUS)]

    def build(self) -> None:
        room = inset(self.app.canvas.bounds, 12, 6)
        self._panel = Rect.at(room.bottom_middle, (min(room.width, WIDEST_PANEL), PANEL_HEIGHT), BOTTOM)
        entries = self._entries()
        widths = [round(BUTTON_SHARE * self._panel.width)] * len(entries)
        self._sign, self._words, *places = columns(inset(self._panel, 18, 10), 2.4 * SIGN_RADIUS, REST, *widths, gap=10)
        height = min(self._words.height, max(54, self.app.fingertip))
        for place, entry in zip(places, entries, strict=True):
            self.focus = self.add_button(centred_in(place, height=height), entry, primary=entry.name == "done")

    def _entries(self) -> list[Entry]:
        finding = self.robot.finding
        if finding is None:
            return [Entry("stop", _("Stop"), self.back, "cross")]
        entries = []
        if self.robot.can_search_on:
            entries.append(Entry("on", _("Search on"), self._search_on, "search"))
        if finding.ticks:
            entries.append(Entry("watch", _("Watch it"), lambda: self._watch(finding), "eye"))
        return [*entries, Entry("done", _("Draw on"), self.back, "pencil")]

    def _search_on(self) -> None:
        self.robot.search_on()
        self._sheet.marks.show_finding(None)
        self.rebuild(keep_focus=False)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) and self.robot.finding and not self._panel.contains(event.at):
            self.back()
        else:
            super().handle(event)

    def back(self) -> None:
        """The view goes back to where it was, unless it shows where the robot got stuck."""
        finding = self.robot.finding
        view = self._sheet.view
        if finding is None or finding.answer is Answer.WON:
            view.bring(self._view_before, view.area.centre)
        else:
            self._sheet.cursor = cell_at(finding.spot)
        super().back()

    def leave(self) -> None:
        self.robot.close()

    def tick(self) -> None:
        super().tick()
        if self.robot.finding:
            return
        self._ticks += 1
        self.robot.go_on()
        if finding := self.robot.finding:
            self._show(finding)
        else:
            self._follow()

    def _follow(self) -> None:
        x, y = self._furthest
        self._ghost = lerp(self._ghost[0], x, FOLLOWING), lerp(self._ghost[1], y, FOLLOWING)
        view = self._sheet.view
        view.reveal(self._ghost, min(MARGIN * view.tile, view.area.height / 2))

    def _show(self, finding: Finding) -> None:
        self._sheet.marks.show_finding(finding)
        view = self._sheet.view
        if finding.answer is Answer.WON:
            view.reveal(finding.spot, min(MARGIN * view.tile, view.area.height / 2))
        else:
            view.bring(finding.spot, view.area.centre)
        self.app.audio.play("goal" if finding.answer is Answer.WON else "refuse")
        self.app.begin_anew()  # a press that was meant to stop it must not dismiss the answer
        self.rebuild(keep_focus=False)

    def paint(self, canvas: Canvas, between: float) -> None:
        layout = self._editor.layout
        if self.robot.finding is None:
            self._draw_ghost(canvas)
        canvas.fill(layout.top_bar, BAR, alpha=0.6)
        canvas.fill(layout.bottom_bar, BAR)
        canvas.plate(self._panel, PANEL)
        self._draw_sign(canvas)
        title, words = self._title_and_words
        title_place, words_place = rows(self._words, 44, REST)
        canvas.label(title, title_place, HEADING)
        canvas.paragraph(words, words_place, BODY)

    def _draw_ghost(self, canvas: Canvas) -> None:
        view = self._sheet.view
        x, y = view.point(*self._ghost)
        with canvas.clipped(view.area):
            is_flipped = self.robot.furthest.facing < 0
            canvas.picture(arcs.STANDING, x, y, UNICORN_FOOT, zoom=view.zoom, flip=is_flipped, alpha=0.7)
            above = x, y - 2 * view.tile - SMALL_SIGN_RADIUS
            round_signs.draw_icon(canvas, "robot", above, tracks.ROBOT[0], SMALL_SIGN_RADIUS)

    def _draw_sign(self, canvas: Canvas) -> None:
        middle = self._sign.centre
        match self.robot.finding:
            case None:
                round_signs.draw_icon(canvas, "robot", middle, tracks.ROBOT[0], SIGN_RADIUS)
                canvas.gauge(*middle, THEME.accent, SIGN_RADIUS + 8, self._ticks % TURN_TICKS / TURN_TICKS)
            case Finding(Answer.WON):
                round_signs.draw_icon(canvas, "check", middle, GOOD, SIGN_RADIUS)
            case Finding(Answer.TAKES_TWO):
                round_signs.draw_icon(canvas, "people", middle, THEME.accent, SIGN_RADIUS)
            case _:
                round_signs.draw_icon(canvas, "robot", middle, BAD, SIGN_RADIUS)
