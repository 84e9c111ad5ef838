"""The end of a small child's game. The winner has a crown, everybody else a star, and nobody is last."""

from collections.abc import Iterable

from spielkiste.geometry import BOTTOM, CENTRE, Rect
from spielkiste.kniffel.play.announcements import headline
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.screens.head_start_badge import BADGE_SIZE, draw_badge
from spielkiste.kniffel.screens.podium import AVATAR_ZOOM, STEP_HEIGHTS, Podium, spots_on_stage
from spielkiste.locale import _
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import overshoot
from spielkiste.shell.drawing.text import BANNER, TITLE
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets import large_buttons
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.layout import REST, SCREEN, inset, rows

HEADLINE, STAGE, BUTTONS = rows(inset(SCREEN, 40, 29), 96, REST, large_buttons.HEIGHT, gap=20)


class SmallPodium(Podium):
    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), Need("star-full")]

    def build(self) -> None:
        again = Entry("rematch", _("Play again"), self._ways.rematch, "restart")
        large_buttons.add_large_row(self, BUTTONS, [again, Entry("menu", _("Main menu"), self.back, "home")])

    def paint(self, canvas: Canvas, between: float) -> None:
        ranking = self._match.ranking()
        spots = spots_on_stage([seat for _place, seat in ranking], STAGE)
        canvas.picture("rays", spots[ranking[0][1]].centre_x, STAGE.bottom - STEP_HEIGHTS[1] - 66)
        arrived = overshoot((self._age + between) / 20)
        for place, seat in ranking:
            self._draw_player(canvas, spots[seat], min(place, 2), seat, arrived)
        canvas.paragraph(headline(self._match), HEADLINE, BANNER.coloured(GOLD, INK), MIDDLE, 0.5)
        self._particles.draw(canvas, between)

    def _draw_player(self, canvas: Canvas, spot: Rect, place: int, seat: int, arrived: float) -> None:
        player = self._match.players[seat]
        step = Rect.at(spot.bottom_middle, (spot.width, STEP_HEIGHTS[place]), BOTTOM)
        canvas.picture(f"podium-{place}", *step.bottom_middle, BOTTOM)
        canvas.label(str(self._match.game.standings[seat]), step.moved(0, 4), TITLE.coloured(CREAM, INK), MIDDLE)
        y = step.top - 54 - 60 * (1 - arrived)
        canvas.picture(portrait_of(seat, player), step.centre_x, y, zoom=AVATAR_ZOOM, alpha=min(1, arrived))
        canvas.picture("crown" if place == 1 else "star-full", step.centre_x, y - 72, alpha=min(1, arrived))
        if player.head_start:
            draw_badge(canvas, Rect.at(step.top_middle, BADGE_SIZE, CENTRE), player.head_start)
