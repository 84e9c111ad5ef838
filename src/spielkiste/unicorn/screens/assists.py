"""The assists, and whether to race a ghost."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spielkiste.locale import _, format_percent
from spielkiste.shell.app import App
from spielkiste.shell.canvas import MIDDLE, Canvas
from spielkiste.shell.text import NOTE
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.choice import Choice, switch
from spielkiste.shell.widgets.option_list import OptionList
from spielkiste.unicorn.play.career import Career


class AssistsDialog(OptionList):
    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app, count=4, room_below=60)
        self._career = career

    def build(self) -> None:
        progress, place = self._career.progress, self.next_place
        assists, speeds = progress.assists, {speed: format_percent(speed) for speed in (50, 75, 100)}
        self.add(Choice(place("clock", _("Game speed")), "speed", speeds, assists.speed, self._setter("speed")))
        self.add(
            switch(
                place("heart", _("Endless lives")),
                "endless_lives",
                assists.endless_lives,
                self._setter("endless_lives"),
            )
        )
        self.add(
            switch(
                place("star", _("No damage from enemies")), "no_damage", assists.no_damage, self._setter("no_damage")
            )
        )
        self.add(
            switch(place("ghost", _("Your best run as a ghost")), "ghost", progress.ghost, self._career.show_ghost)
        )
        self.add_back_button(self.panel.buttons(1)[0])

    def _setter(self, assist: str) -> Callable[[Any], None]:
        return lambda value: self._career.set_assists(replace(self._career.progress.assists, **{assist: value}))

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, _("Assists"))
        super().paint(canvas, between)
        note = _("You still unlock levels with assists on. Your high score then gets a heart.")
        canvas.paragraph(note, self.below, NOTE.coloured(FAINT_INK), MIDDLE, 0.5)
