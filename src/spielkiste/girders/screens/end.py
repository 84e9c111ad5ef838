"""The end screen: how it went, and where to go from here."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from spielkiste.geometry import Rect
from spielkiste.girders.play.career import Career
from spielkiste.girders.play.presents import beaten_challenge
from spielkiste.girders.play.round import Round
from spielkiste.girders.play.stages import RatedStage
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.screens.look import NIGHT
from spielkiste.girders.screens.sharing import cheer_for, send_back_entry
from spielkiste.locale import _, format_duration, format_number, ngettext
from spielkiste.shell.app import App
from spielkiste.shell.cheers import cheer_record
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.drawing.particles import overshoot
from spielkiste.shell.drawing.text import BODY, HEADING, LABEL, STRONG
from spielkiste.shell.input.controls import DIRECTIONS
from spielkiste.shell.input.events import Press
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import GAP, REST, Panel, column_of, columns, row_of, rows
from spielkiste.storage.errors import FileError

STAR_TICKS = 18  # between one star's appearing and the next
STAR_ZOOM = 1.25
PANEL = Panel.centred(960, 560)
REPORT, VERDICT, UPPER_BUTTONS = rows(PANEL.body, REST, 36, PANEL.footer.height, gap=10)
PICTURE, FIGURES = columns(REPORT, 290, REST, gap=36)


class EndWays(NamedTuple):
    next_level: Callable[[], object] | None
    rewind: Callable[[], object]
    restart: Callable[[], object]
    level_list: Callable[[], object]
    menu: Callable[[], object]


def _picture_for(round_: Round) -> Need:
    if round_.is_untouched:
        return Need("mini-sleep-0", 3)
    return Need("end-won" if round_.game.all_saved else "end-lost")


class End(Dialog):
    shows_a_result = True

    def __init__(self, app: App, round_: Round, career: Career, ways: EndWays) -> None:
        super().__init__(app)
        self._round = round_
        self._career = career
        self._ways = ways
        self._stage = round_.stage
        self._game = round_.game
        self._picture = _picture_for(round_)
        self._age = 0
        self.verdict = _("A run with a hint earns stars, but no high score.") if round_.hinted else ""
        self._challenge_won = beaten_challenge(round_)
        if self._challenge_won:
            self.verdict = cheer_for(self._challenge_won)
        if not round_.is_untouched:
            app.audio.play("won" if self._game.all_saved else "failed")
        if round_.beaten:
            cheer_record(app, app.family.current, round_.beaten)

    @property
    def animating(self) -> bool:
        return self._age < 5 * STAR_TICKS

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [
            *super().needs(canvas),
            self._picture,
            Need("star-full", STAR_ZOOM),
            Need("star-empty", STAR_ZOOM),
        ]

    def build(self) -> None:
        can_save = not (self._round.has_high_score or self._round.hinted)
        upper = [
            Entry("rewind", _("Back to just before") if self._game.lost else _("Rewind"), self._ways.rewind, "rewind"),
            Entry("save", _("Save high score"), self._save, "trophy", can_save),
        ]
        if self._ways.next_level:
            upper.insert(0, Entry("next", _("Next level"), self._ways.next_level, "play"))
        elif self._challenge_won:
            upper.insert(0, send_back_entry(self.app, self._stage, self._challenge_won))
        has_way_on = bool(self._ways.next_level or self._challenge_won)
        self.add_buttons(row_of(len(upper), UPPER_BUTTONS), upper, first_is_primary=has_way_on)
        lower = [
            Entry("restart", _("Restart"), self._ways.restart, "restart"),
            Entry("levels", _("Level"), self._ways.level_list, "map"),
            Entry("menu", _("Main menu"), self.back, "home"),
            Entry("quit", _("Quit"), self.app.quit, "power"),
        ]
        self.add_buttons(row_of(len(lower), PANEL.footer), lower)
        if self._round.is_untouched:
            self.focus = self.widget("levels")
        elif not self._game.all_saved:
            self.focus = self.widget("rewind" if self._game.lost else "restart")

    def press(self, press: Press) -> None:
        is_for_the_menu = not press.actions.isdisjoint({"accept", "back", *DIRECTIONS})
        if press.means("girders.rewind") and not is_for_the_menu:
            self._ways.rewind()
        else:
            super().press(press)

    def back(self) -> None:
        self._ways.menu()

    def _save(self) -> None:
        try:
            place = self._career.save_high_score(self._round)
        except FileError as error:
            self.app.notify(error.brief)
            return
        if place is None:
            self.verdict = _("That is not enough for the top five.")
        else:
            self.verdict = _("High score saved: No. {place}!").format(place=place)
            self.app.audio.play("fanfare")
        self.rebuild()

    def tick(self) -> None:
        super().tick()
        self._age += 1
        if isinstance(self._stage, RatedStage):
            for number, earned in enumerate(self._stage.stars(self._game), 1):
                if earned and self._age == number * STAR_TICKS:
                    self.app.audio.play("award")

    @property
    def spoken(self) -> list[str]:
        lines = [self._heading, self._stage.title]
        lines += [f"{label}: {figure}" for label, figure in self._figures().items()]
        if isinstance(self._stage, RatedStage):
            lines.append(ngettext("{n} star", "{n} stars", sum(self._stage.stars(self._game))))
        return [*lines, self.verdict]

    @property
    def _heading(self) -> str:
        if self._round.is_untouched:
            return _("Another time!")
        return _("All Minis saved!") if self._game.all_saved else _("Game over")

    def _figures(self) -> dict[str, str]:
        game = self._game
        return {
            _("Minis saved"): f"{game.saved}/{game.total}",
            _("Time"): format_duration(game.tick / SECOND),
            _("Score"): format_number(game.score, 0),
        }

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, PANEL, self._heading)
        canvas.plate(PICTURE, NIGHT)
        canvas.picture(self._picture.name, *PICTURE.centre, zoom=self._picture.zoom)
        title, lines = rows(FIGURES, 50, REST)
        canvas.label(self._stage.title, title, HEADING)
        if isinstance(self._stage, RatedStage) and not self._round.is_untouched:
            lines, stars = rows(lines, REST, 116, gap=GAP)
            self._draw_stars(canvas, self._stage, stars, between)
        figures = self._figures()
        for line, (label, figure) in zip(column_of(len(figures), lines, gap=0), figures.items(), strict=True):
            canvas.label(label, line, BODY)
            canvas.label(figure, line, HEADING.coloured(self.theme.accent), RIGHT)
        canvas.label(self.verdict, VERDICT, STRONG, MIDDLE)

    def _draw_stars(self, canvas: Canvas, stage: RatedStage, area: Rect, between: float) -> None:
        labels = _("All saved"), _("All coins"), stage.par_in_words
        places = zip(row_of(len(labels), area, gap=4), labels, stage.stars(self._game), strict=True)
        for number, (rect, label, earned) in enumerate(places, 1):
            star, words = rows(rect, REST, 44)
            canvas.picture("star-empty", *star.centre, zoom=STAR_ZOOM)
            size = overshoot((self._age + between) / STAR_TICKS - number) if self.animating else 1
            if earned and size > 0.05:
                canvas.picture("star-full", *star.centre, zoom=STAR_ZOOM, stretch=(size, size))
            canvas.label(label, words, LABEL.coloured(FAINT_INK), MIDDLE)
