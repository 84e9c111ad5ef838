"""How a run ends at the goal: with the score term by term, and a name for the high scores."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, Point
from spielkiste.locale import _, format_duration, format_number, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.text import BODY, HEADING, NOTE, STRONG, SUBHEADING, TITLE
from spielkiste.shell.input.events import Event, Typed
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import REST, Panel, column_of, columns, inset, rows
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.unicorn.play.badges import GARMENTS, Badge, earned_by
from spielkiste.unicorn.play.campaign import WorldStage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules import score
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.figures import UNICORN_FOOT, draw_outfit
from spielkiste.unicorn.screens.level_tile import name_of_maker
from spielkiste.unicorn.screens.look import SKY

PANEL = Panel.centred(1000, 560)
_REPORT, SIGNING = rows(inset(PANEL.body, 6), REST, 50, gap=26)
PICTURE, _SUM = columns(_REPORT, 260, REST, gap=30)
LEVEL_TITLE, TERMS, RULE, RESULT = rows(_SUM, 60, REST, 3, 70, gap=4)
_ABOVE, DOWNLOAD = rows(inset(PICTURE, 12), REST, 50)
PORTRAIT = Need("unicorn-pink-cheer-2", 1.75)
PAIR = Need("twin-pink-cheer-4", 1.25), Need("unicorn-pink-cheer-2", 1.25)
SECRET_DOOR = Need("secret-exit", 2)


class FinishWays(NamedTuple):
    onward: list[Entry]  # the first is the way on
    again: Callable[[], object]
    world_map: Callable[[], object]
    download: Callable[[], object] | None = None  # of the best run, on a map that level select does not list
    is_on_the_map: bool = True  # if not, `world_map` leads to wherever the level is listed, as does the way on

    def entries(self) -> list[Entry]:
        """With nothing onward, the map is the way on."""
        again = Entry("again", _("Try again"), self.again, "restart")
        if not self.is_on_the_map:
            return [*self.onward, again]
        world_map = Entry("map", _("Level select"), self.world_map, "map")
        return [*self.onward, again, world_map] if self.onward else [world_map, again]


class Finish(Dialog):
    """Asks for a name if nobody has said who is playing. The last name is only offered, as it may be another's."""

    shows_a_result = True

    def __init__(self, app: App, run: Run, career: Career, ways: FinishWays, badges_before: int) -> None:
        super().__init__(app)
        self._run = run
        self._career = career
        self._ways = ways
        self._name = ""
        self._last_name = career.progress.name
        self.place = career.place_of(run)
        is_known = app.family.has_several or app.family.current.own_name or not run.game.is_solo
        self._asks_name = self.place is not None and not is_known
        self._earned = earned_by(run.game, run.stage) if run.entry else []
        offer_width = 200 if self._last_name else 0
        self._place_line, self._name_field, self._offer = columns(SIGNING, 350, REST, offer_width, gap=12)
        if self.place == 1 or run.game.left_by_secret_exit or victory_in(run):
            self.app.audio.play("fanfare")
        elif career.badges > badges_before:
            self.app.audio.play("badge")
        self._new_garments = [garment for garment in GARMENTS if badges_before < garment.badges <= career.badges]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), PORTRAIT, SECRET_DOOR]

    def build(self) -> None:
        entries = self._ways.entries()
        self.add_buttons(PANEL.buttons(len(entries), 300), entries, first_is_primary=True)
        if self._ways.download:
            self.add_button(DOWNLOAD, Entry("download", _("Save ghost"), self._ways.download, "backup"))
        if self._asks_name:
            hint = _("Your name")
            field = TextField(self._name_field, "name", self._name, self._rename, entered=self._go_on, placeholder=hint)
            self.add(field, hint)
            if self._last_name:
                self.add_button(self._offer, Entry("last-name", self._last_name, self._take_last_name, "pencil"))

    def handle(self, event: Event) -> None:
        if isinstance(event, Typed) and event.text.strip() and self._asks_name:
            self.focus = self.widget("name")
        super().handle(event)

    def _rename(self, name: str) -> None:
        self._name = name
        self._career.sign(self._run, name)  # at once, since a tab can be closed without a word

    def _take_last_name(self) -> None:
        self._rename(self._last_name)
        self.rebuild()
        self._go_on()

    def _go_on(self) -> None:
        self.move_focus(self.widgets[0])

    def back(self) -> None:
        self._ways.world_map()

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, title_of(self._run))
        canvas.plate(PICTURE, SKY)
        self._draw_portrait(canvas)
        self._draw_heading(canvas)
        terms = self._terms()
        for line, (label, working, value) in zip(column_of(len(terms), TERMS, gap=0), terms, strict=True):
            left, middle, right = columns(line, 290, REST, 110)
            canvas.label(label, left, BODY)
            canvas.label(working, middle, NOTE.coloured(FAINT_INK), RIGHT)
            canvas.label(value, right, SUBHEADING, RIGHT)
        canvas.fill(RULE, self.theme.accent)
        canvas.label(_("Result"), RESULT, HEADING)
        canvas.label(format_number(self._run.game.score.total, 0), RESULT, TITLE.coloured(self.theme.accent), RIGHT)
        if self.place:
            words = _("No. {place} in the high scores!").format(place=self.place)
            canvas.label(words, self._place_line if self._asks_name else SIGNING, STRONG, MIDDLE)
        elif self._run.entry:
            canvas.label(_("That is not enough for the top ten."), SIGNING, STRONG, MIDDLE)

    def _draw_heading(self, canvas: Canvas) -> None:
        words = victory_in(self._run)
        if self._new_garments:
            garments = ", ".join(_(garment.title) for garment in self._new_garments)
            words = _("New in the wardrobe: {garment}").format(garment=garments)
        title, news = columns(LEVEL_TITLE, REST, 280 if words else 0)
        canvas.label(self._run.stage.title, title, HEADING)
        if words:
            canvas.paragraph(words, news, NOTE.coloured(self.theme.accent), RIGHT, valign=0.5)

    def _draw_portrait(self, canvas: Canvas) -> None:
        x, y = PICTURE.centre_x, PICTURE.bottom - 84
        draw_winners(canvas, self._run.game, self._career.progress.outfit, (x, y))
        if self._run.game.is_solo and isinstance(self._run.stage, WorldStage):
            for badge, aside in zip(Badge, (-70, 0, 70), strict=True):
                canvas.picture(f"badge-{badge}", x + aside, y + 42, alpha=1 if badge in self._earned else 0.22)

    def _terms(self) -> list[tuple[str, str, str]]:
        """Each with its label, how it is worked out, and its points."""
        game = self._run.game
        points = game.score
        time = f"{format_duration(game.tick / SECOND, 1)} × {score.MINUTE_COST}/min"
        sweets = f"({game.coins} + {score.BONBON_WORTH} × {game.bonbons}) × {score.SWEET_POINTS}"
        found = ngettext("{found} of {n} sweet", "{found} of {n} sweets", game.level.sweets)
        return [
            (_("To begin with"), "", str(points.base)),
            (_("Time"), time, format_number(points.time, 1, signed=True)),
            (_("Lives lost"), f"{game.deaths} × {score.DEATH_COST}", format_number(points.deaths, 0)),
            (found.format(found=game.sweets_found), sweets, format_number(points.sweets, 0, signed=True)),
        ]


def draw_winners(canvas: Canvas, game: Game, outfit: Outfit, foot: Point) -> None:
    x, y = foot
    if game.left_by_secret_exit:
        canvas.picture(SECRET_DOOR.name, x, y, BOTTOM, zoom=SECRET_DOOR.zoom)
    if game.is_solo:
        canvas.picture(PORTRAIT.name, x, y, UNICORN_FOOT, zoom=PORTRAIT.zoom)
        draw_outfit(canvas, outfit, PORTRAIT.name, foot, zoom=PORTRAIT.zoom)
    else:
        for need, aside in zip(PAIR, (48, -44), strict=True):
            canvas.picture(need.name, x + aside, y - aside / 3, UNICORN_FOOT, zoom=need.zoom)


def victory_in(run: Run) -> str:
    """Empty, unless it has beaten the run that came with the level."""
    stage = run.stage
    game = run.game
    if not isinstance(stage, MadeStage) or stage.challenge is None or not game.is_solo:
        return ""
    if not stage.challenge.is_beaten_by(game.tick, game.assisted):
        return ""
    time = format_duration(stage.challenge.ticks / SECOND, 1)
    return _("Beaten: {name}, {time}").format(name=name_of_maker(stage.maker), time=time)


def title_of(run: Run) -> str:
    if victory_in(run):
        return _("You have beaten the ghost!")
    return _("A secret door!") if run.game.left_by_secret_exit else _("Finished!")
