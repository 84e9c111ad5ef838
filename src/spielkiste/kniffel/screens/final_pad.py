"""The filled score pad, beside the winners."""

from collections.abc import Iterable

from spielkiste.geometry import Rect
from spielkiste.kniffel.play.announcements import winners_line
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.narration import total_lines
from spielkiste.kniffel.play.wishes import Wish
from spielkiste.kniffel.screens.entries import FiveAlike, correction_entry
from spielkiste.kniffel.screens.look import THEME
from spielkiste.kniffel.screens.pad import pad_for
from spielkiste.kniffel.screens.pad_widgets import add_spoken_cards
from spielkiste.kniffel.screens.table_pictures import pad_needs
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.text import TITLE
from spielkiste.shell.theme import GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, centred_in, column_of, rows

TROPHY, WINNERS, _BUTTONS = rows(Rect(40, 20, 440, 670), REST, 156, 180)
BUTTON_PLACES = column_of(3, centred_in(_BUTTONS, 300), gap=12)
TROPHY_ZOOM = 2


class FinalPad(Form):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._match = match
        self._pad = pad_for(match)

    @property
    def spoken(self) -> list[str]:
        return [winners_line(self._match.winners()), *total_lines(self._match)]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *pad_needs(self.art, self._match), Need("trophy", TROPHY_ZOOM)]

    def build(self) -> None:
        entries = [Entry("back", _("Back"), self.back, "back")]
        if len(self._pad.seats) < len(self._match.players):
            entries.append(Entry("more", _("More players"), self._show_next_players, "right"))
        if self._match.terms.real_dice:
            entries.append(correction_entry(self.app, self._match, self._want))
        lowest_places = BUTTON_PLACES[-len(entries) :]
        self.add_buttons(lowest_places, entries)
        add_spoken_cards(self, self._match)

    def tick(self) -> None:
        super().tick()
        if question := self._match.game.open_question:
            self.app.push(FiveAlike(self.app, self._match, question, self._want))

    def _want(self, wish: Wish, seat: int) -> None:
        self._match.want(seat, wish)
        self.rebuild()

    def _show_next_players(self) -> None:
        self._pad.first_shown += len(self._pad.seats)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.picture("trophy", *TROPHY.centre, zoom=TROPHY_ZOOM)
        canvas.paragraph(winners_line(self._match.winners()), WINNERS, TITLE.coloured(GOLD, INK), MIDDLE, 0.2)
        self._pad.draw(canvas)
