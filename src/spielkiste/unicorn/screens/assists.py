"""The assists, and whether to race a ghost."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spielkiste.locale import _, format_percent
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import NOTE
from spielkiste.shell.theme import FAINT_INK
from spielkiste.shell.widgets.choice import Choice, switch
from spielkiste.shell.widgets.option_list import OptionList
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.participant import Participant


class AssistsDialog(OptionList):
    """With two players, its first line chooses whose they are."""

    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app, count=5, room_below=60)
        self._career = career
        self._seat = 0  # whose assists are shown

    @property
    def _owner(self) -> Participant:
        return self._career.participants[self._seat]

    def build(self) -> None:
        career = self._career
        assists = self._owner.assists
        is_alone = len(career.participants) == 1
        if not is_alone:
            names = {seat: participant.name for seat, participant in enumerate(career.participants)}
            label = _("For whom?")
            self.add(Choice(self.next_place("people", label), "seat", names, self._seat, self._show_seat), label)
        speeds = {speed: format_percent(speed) for speed in (50, 75, 100)}
        label = _("Game speed")
        self.add(Choice(self.next_place("clock", label), "speed", speeds, assists.speed, self._setter("speed")), label)
        for name, icon, label in (
            ("endless_lives", "heart", _("Endless lives")),
            ("no_damage", "star", _("No damage from enemies")),
            ("rescue", "up", _("Rescue bubble in a fall")),
        ):
            self.add(switch(self.next_place(icon, label), name, getattr(assists, name), self._setter(name)), label)
        if is_alone:
            label = _("Your best run as a ghost")
            self.add(switch(self.next_place("ghost", label), "ghost", career.progress.ghost, career.show_ghost), label)
        way_back = self.add_back_button(self.panel.buttons(1)[0])
        if self.app.is_for_a_small_child:  # who may have come here by mistake
            way_back.is_primary = True
            self.focus = way_back

    def _show_seat(self, seat: int) -> None:
        self._seat = seat
        self.rebuild()

    def _setter(self, assist: str) -> Callable[[Any], None]:
        def change(value: Any) -> None:
            assists = replace(self._owner.assists, **{assist: value})
            self._owner.set_assists(assists)

        return change

    def paint(self, canvas: Canvas, between: float) -> None:
        self.draw_panel(canvas, self.panel, _("Assists"))
        super().paint(canvas, between)
        note = _("You still unlock levels with assists on. Your high score then gets a heart.")
        canvas.paragraph(note, self.below, NOTE.coloured(FAINT_INK), MIDDLE, 0.5)
