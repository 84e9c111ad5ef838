"""The end of a game: who won."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pygame import FRect

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import winners_line
from spielkiste.kniffel.screens.look import CONFETTI, THEME, avatar
from spielkiste.kniffel.screens.pad import Pad
from spielkiste.kniffel.screens.review import ReviewScreen
from spielkiste.kniffel.screens.scores import Scores
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import BOTTOM, MIDDLE, WIDTH, Canvas
from spielkiste.shell.particles import Particles, overshoot
from spielkiste.shell.text import Face, Style
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Button
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import row_of

if TYPE_CHECKING:
    from spielkiste.kniffel.screens.table import Table

FLOOR = 556
STEP_HEIGHTS = {1: 190, 2: 140, 3: 100}
AVATAR_ZOOM = 1.75


class Podium(Form):
    def __init__(self, table: "Table") -> None:
        super().__init__(table.app, THEME)
        self._menu, self._match = table.menu, table.match
        self._particles = Particles(lambda: self.app.settings.calm)
        self._age = 0
        self.app.audio.play("podium")

    @property
    def animating(self) -> bool:
        return self._age < 130 or bool(self._particles)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        avatars = [Need(avatar(*seated), AVATAR_ZOOM) for seated in enumerate(self._match.players)]
        return [*super().needs(canvas), *avatars, *self.art.needs("podium", "rays", "crown", "confetti")]

    def build(self) -> None:
        menu, review, scores, pad, leave = row_of(5, FRect(40, 640, WIDTH - 80, 52), 12)
        match = self._match
        self.add(Button(menu, _("Main menu"), self.back, "home", primary=True))
        self.add(Button(review, _("Review"), lambda: self.app.push(ReviewScreen(self.app, match)), "chart"))
        self.add(Button(scores, _("High scores"), lambda: self.app.push(Scores(self._menu, match.id)), "trophy"))
        self.add(Button(pad, _("Score pad"), lambda: self.app.push(FinalPad(self.app, match)), "pencil"))
        self.add(Button(leave, _("Quit game"), self.app.quit, "power"))

    def back(self) -> None:
        self.app.return_to(self._menu)

    def tick(self) -> None:
        super().tick()
        self._age += 1
        if self._age in (20, 70, 120):
            self._particles.spray(CONFETTI, {20: 640, 70: 340, 120: 940}[self._age], 240)
        self._particles.tick()

    def paint(self, canvas: Canvas, between: float) -> None:
        ranking = self._match.ranking()
        # The best stands in the middle, and the others alternate outward.
        lineup = [*reversed(ranking[1::2]), *ranking[::2]]
        xs = {seat: WIDTH / 2 + 204 * (index - (len(lineup) - 1) / 2) for index, (_place, seat) in enumerate(lineup)}
        canvas.picture("rays", xs[ranking[0][1]], 300)
        for place, seat in ranking:
            self._draw_player(
                canvas, xs[seat], place, seat, overshoot((self._age + between) / 20 - 0.2 * (6 - place) / 3)
            )
        headline = winners_line(self._match.winners())
        canvas.paragraph(headline, FRect(60, 30, WIDTH - 120, 110), Style(58, Face.HEADING, GOLD, INK), MIDDLE, 0.5)
        if self._match.seed is not None:
            canvas.text(
                _("Seeded game: it stays out of the high scores."), WIDTH / 2, 618, Style(18, colour=CREAM), MIDDLE
            )
        self._particles.draw(canvas, between)

    def _draw_player(self, canvas: Canvas, x: float, place: int, seat: int, arrived: float) -> None:
        player, height = self._match.players[seat], STEP_HEIGHTS.get(place, 60)
        if place in STEP_HEIGHTS:
            canvas.picture(f"podium-{place}", x, FLOOR, BOTTOM)
        points = self._match.game.cards[seat].total
        canvas.text(str(points), x, FLOOR - height / 2 + 4, Style(42, Face.HEADING, CREAM, INK), MIDDLE)
        y = FLOOR - height - 54 - 60 * (1 - arrived)
        canvas.picture(avatar(seat, player), x, y, zoom=AVATAR_ZOOM, alpha=min(1, arrived))
        if place == 1:
            canvas.picture("crown", x, y - 72, alpha=min(1, arrived))
        style = Style(26, Face.HEADING, CREAM, INK)
        canvas.text(f"{place}. {player.name}", x, FLOOR + 28, style, MIDDLE, width=196, may_elide=True)


class FinalPad(Form):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._pad, self._headline = Pad(match), winners_line(match.winners())

    def build(self) -> None:
        self.add_back_button(FRect(110, 636, 300, 54))

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.picture("trophy", 260, 250, zoom=2)
        canvas.paragraph(self._headline, FRect(40, 440, 440, 180), Style(40, Face.HEADING, GOLD, INK), MIDDLE, 0.2)
        self._pad.draw(canvas)
