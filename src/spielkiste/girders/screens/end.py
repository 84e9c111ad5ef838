"""The end screen: how it went, and where to go from here."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.girders.play import highscores, runs
from spielkiste.girders.play.packs import campaign
from spielkiste.girders.play.progress import Record
from spielkiste.girders.rules.moves import Quit
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.screens.look import NIGHT
from spielkiste.locale import _, format_duration, format_number
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import MIDDLE, RIGHT, Canvas
from spielkiste.shell.particles import overshoot
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.dialogs import Dialog
from spielkiste.shell.widgets.layout import centred, row_of
from spielkiste.storage.errors import FileError

if TYPE_CHECKING:
    from spielkiste.girders.screens.play import Play

STAR_TICKS = 18


class End(Dialog):
    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self._play, self._stage, self._game = play, play.stage, play.game
        self._stars = self._stage.stars(self._game)
        self._panel = centred(860, 560, 380)
        self._age = 0
        self._saved = False
        self.verdict = _("A run with a hint earns stars, but no high score.") if play.hinted else ""
        self.app.audio.play("won" if self._game.all_saved else "failed")
        self._record()

    def _record(self) -> None:
        if self._game.all_saved and self._stage.is_shipped:
            record = Record(self._stars, self._game.score)
            self._play.menu.progress.change(lambda progress: progress.add(self._stage.name, record))
            self._play.menu.chosen = None
        if self._game.saved:
            runs.keep_if_best(self._stage, self._play.timeline.past, self._game, self.app.notify)

    @property
    def animating(self) -> bool:
        return self._age < 5 * STAR_TICKS

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [
            Need("end-won" if self._game.all_saved else "end-lost"),
            Need("star-full", 1.25),
            Need("star-empty", 1.25),
        ]

    def build(self) -> None:
        area = FRect(self._panel.left + 36, self._panel.bottom - 148, self._panel.width - 72, 52)
        onward, save = row_of(2, area)
        stages = campaign()
        if self._game.all_saved and self._stage in stages[:-1]:
            following = stages[stages.index(self._stage) + 1]
            self.add(Button(onward, _("Next level"), lambda: self._play.menu.play(following), "play", primary=True))
        else:
            self.add(Button(onward, _("Rewind"), self._rewind, "rewind", enabled=not self._saved))
        self.add(
            Button(save, _("Save high score"), self._save, "trophy", enabled=not (self._saved or self._play.hinted))
        )
        restart, menu, leave = row_of(3, area.move(0, 68))
        again = self.add(Button(restart, _("Restart"), lambda: self._play.menu.play(self._stage), "restart"))
        self.add(Button(menu, _("Main menu"), self.back, "home"))
        self.add(Button(leave, _("Quit"), self.app.quit, "power"))
        self.focus = None if self._game.all_saved else again

    def back(self) -> None:
        self.app.return_to(self._play.menu)

    def _rewind(self) -> None:
        self._play.timeline = Timeline(self._stage.level, [m for m in self._play.timeline.moves if m.move != Quit()])
        self._play.timeline.seek(self._game.tick - 3 * SECOND)
        self._play.paused = True
        self.app.pop()

    def _save(self) -> None:
        entry = highscores.Entry(self._game.score, self._game.saved, self._game.total)
        try:
            place = highscores.add_entry(highscores.highscore_file(self._stage.name), entry, self.app.notify)
        except FileError as error:
            self.app.notify(error.brief)
            return
        self._saved = True
        if place is None:
            self.verdict = _("That is not enough for the top five.")
        else:
            self.verdict = _("High score saved: No. {place}!").format(place=place)
            self.app.audio.play("fanfare")
        self.rebuild()

    def tick(self) -> None:
        super().tick()
        self._age += 1
        star, rest = divmod(self._age, STAR_TICKS)
        if rest == 0 and 1 <= star <= 3 and self._stars[star - 1] and self._stage.is_shipped:
            self.app.audio.play("award")

    def paint(self, canvas: Canvas, between: float) -> None:
        game, panel = self._game, self._panel
        self.draw_panel(canvas, panel, _("All Minis saved!") if game.all_saved else _("Game over"))
        picture = FRect(panel.left + 36, panel.top + 56, 290, 300)
        canvas.plate(picture, NIGHT)
        canvas.picture("end-won" if game.all_saved else "end-lost", *picture.center)
        left, right = picture.right + 36, panel.right - 44
        canvas.text(
            self._stage.title, left, panel.top + 76, Style(30, Face.HEADING), width=right - left, may_elide=True
        )
        rows = [
            (_("Minis saved"), f"{game.saved}/{game.total}"),
            (_("Time"), format_duration(game.tick / SECOND)),
            (_("Score"), format_number(game.score, 0)),
        ]
        for index, (label, value) in enumerate(rows):
            y = panel.top + 126 + index * (40 if self._stage.is_shipped else 70)
            canvas.text(label, left, y, Style(23))
            canvas.text(value, right, y, Style(28, Face.HEADING, self.theme.accent), RIGHT)
        if self._stage.is_shipped:
            self._draw_stars(canvas, FRect(left, panel.top + 244, right - left, 110), between)
        canvas.text(self.verdict, panel.centerx, panel.top + 384, Style(21, Face.BOLD), MIDDLE, width=780)

    def _draw_stars(self, canvas: Canvas, area: FRect, between: float) -> None:
        labels = _("All saved"), _("All coins"), _("{par} points").format(par=self._stage.par)
        for index, (rect, label) in enumerate(zip(row_of(3, area, 4), labels, strict=True)):
            canvas.picture("star-empty", rect.centerx, rect.top + 36, zoom=1.25)
            size = overshoot((self._age + between) / STAR_TICKS - index - 1) if self.animating else 1
            if self._stars[index] and size > 0.05:
                canvas.picture("star-full", rect.centerx, rect.top + 36, zoom=1.25, stretch=(size, size))
            canvas.text(label, rect.centerx, rect.top + 90, Style(18, Face.BOLD, FAINT_INK), MIDDLE, width=rect.width)
