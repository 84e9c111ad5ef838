"""The finish screen: the score term by term, and the name for the high scores."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.locale import _, format_duration, format_number
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, footer_of
from spielkiste.shell.widgets.text_field import TextField
from spielkiste.storage.text import clean_name
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.look import SKY

if TYPE_CHECKING:
    from spielkiste.unicorn.screens.play import Play

PANEL = centred(900, 560, 380)
PORTRAIT = Need("unicorn-pink-cheer-2", 2)


class Finish(Dialog):
    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self._play, self._menu, self._game = play, play.menu, play.game
        self._name = self._menu.progress.value.name
        self._run, self.place = play.entry.run if play.entry else "", None
        if play.entry:
            top = self._menu.progress.value.finished[runs.key_of(play.stage)].top
            self.place = next((place for place, entry in enumerate(top, 1) if entry.run == self._run), None)
        if self.place == 1:
            self.app.audio.play("fanfare")

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [PORTRAIT]

    def build(self) -> None:
        onward, again, to_map = footer_of(PANEL, 3, 270)
        stages, stage = campaign(), self._play.stage
        if stage is stages[-1]:
            self.add(Button(onward, _("To the T-Rex"), self._menu.show_ending, "play", primary=True))
        elif stage.world:
            following = stages[stages.index(stage) + 1]
            self.add(Button(onward, _("Next level"), lambda: self._menu.play(following), "play", primary=True))
        else:
            self.add(Button(onward, _("To the main menu"), lambda: self.app.return_to(self._menu), "home"))
        self.add(Button(again, _("Try again"), self._play.again, "restart"))
        self.add(Button(to_map, _("Level select"), self.back, "map"))
        if self.place:
            rect = FRect(PANEL.left + 460, PANEL.top + 402, 400, 50)
            field = TextField(
                rect, "name", self._name, self._rename, entered=self._name_entered, placeholder=_("Your name")
            )
            self.add(field)
            self.focus = None if self._name else field

    def _rename(self, name: str) -> None:
        self._name = name

    def _name_entered(self) -> None:
        self.move_focus(self.widgets[0])

    def back(self) -> None:
        self._menu.leave_for_map()

    def leave(self) -> None:
        if self.place and (name := clean_name(self._name)) != self._menu.progress.value.name:
            self._menu.progress.change(lambda progress: progress.sign(self._run, name))

    def paint(self, canvas: Canvas, between: float) -> None:
        game, terms = self._game, self._game.score
        self.draw_panel(canvas, PANEL, _("Finished!"))
        picture = FRect(PANEL.left + 36, PANEL.top + 56, 260, 316)
        canvas.plate(picture, SKY)
        canvas.picture(PORTRAIT.name, *picture.center, zoom=PORTRAIT.zoom)
        left, right = picture.right + 30, PANEL.right - 40
        canvas.text(
            self._play.stage.title, left, PANEL.top + 76, Style(30, Face.HEADING), width=right - left, may_elide=True
        )
        rows = [
            (_("To begin with"), "", str(terms.base)),
            (_("Time"), f"{format_duration(game.tick / SECOND, 1)} × 100/min", format_number(terms.time, 1, True)),
            (_("Lives lost"), f"{game.deaths} × 50", format_number(terms.deaths, 0)),
            (_("Points for sweets"), f"({game.coins} + 3 × {game.bonbons}) × 3", format_number(terms.sweets, 0, True)),
        ]
        for index, (label, working, value) in enumerate(rows):
            y = PANEL.top + 132 + 45 * index
            canvas.text(label, left, y, Style(22), width=226)
            canvas.text(working, right - 110, y, Style(19, colour=FAINT_INK), RIGHT)
            canvas.text(value, right, y, Style(24, Face.HEADING), RIGHT)
        canvas.fill(FRect(left, PANEL.top + 300, right - left, 3), self.theme.accent)
        canvas.text(_("Result"), left, PANEL.top + 342, Style(32, Face.HEADING))
        canvas.text(
            format_number(terms.total, 0), right, PANEL.top + 342, Style(46, Face.HEADING, self.theme.accent), RIGHT
        )
        self._draw_place(canvas, PANEL.top + 427)

    def _draw_place(self, canvas: Canvas, y: float) -> None:
        style = Style(24, Face.BOLD)
        if self.place:
            line = _("No. {place} in the high scores!").format(place=self.place)
            canvas.text(line, PANEL.left + 440, y, style, RIGHT, width=400)
        elif self._run:
            canvas.text(_("That is not enough for the top ten."), PANEL.centerx, y, style, MIDDLE)
