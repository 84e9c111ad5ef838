"""The end of a game: who won."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from pygame import FRect

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.words import winners_line
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.screens.look import CONFETTI, THEME, avatar
from spielkiste.kniffel.screens.pad import Pad
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.art import Need
from spielkiste.shell.canvas import BOTTOM, MIDDLE, Canvas
from spielkiste.shell.particles import Particles, overshoot
from spielkiste.shell.text import BANNER, HEADING, NOTE, TITLE
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, SCREEN, centred_in, inset, row_of, rows

HEADLINE, STAGE, NAMES, SMALL_PRINT, BUTTONS = rows(inset(SCREEN, 40, 29), 110, REST, 54, 30, 52)
STEP_HEIGHTS, STEP_PITCH = {1: 190, 2: 140, 3: 100}, 204
AVATAR_ZOOM = 1.75
CONFETTI_BY_TICK = {20: (640, 240), 70: (340, 240), 120: (940, 240)}


class PodiumWays(NamedTuple):
    menu: Callable[[], object]
    review: Callable[[], object]
    scores: Callable[[], object]
    pad: Callable[[], object]


class Podium(Form):
    def __init__(self, app: App, match: Match, ways: PodiumWays) -> None:
        super().__init__(app, THEME)
        self._match, self._ways = match, ways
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
        entries = [
            Entry("menu", _("Main menu"), self.back, "home"),
            Entry("review", _("Review"), self._ways.review, "chart"),
            Entry("scores", _("High scores"), self._ways.scores, "trophy"),
            Entry("pad", _("Score pad"), self._ways.pad, "pencil"),
            Entry("quit", _("Quit game"), self.app.quit, "power"),
        ]
        self.add_buttons(row_of(len(entries), BUTTONS, gap=12), entries, first_is_primary=True)

    def back(self) -> None:
        self._ways.menu()

    def tick(self) -> None:
        super().tick()
        self._age += 1
        if self._age in CONFETTI_BY_TICK:
            self._particles.spray(CONFETTI, *CONFETTI_BY_TICK[self._age])
        self._particles.tick()

    def paint(self, canvas: Canvas, between: float) -> None:
        ranking = self._match.ranking()
        # The best stands in the middle, and the others alternate outward.
        lineup = [seat for _place, seat in (*reversed(ranking[1::2]), *ranking[::2])]
        spots = dict(zip(lineup, row_of(len(lineup), centred_in(NAMES, STEP_PITCH * len(lineup)), gap=0), strict=True))
        canvas.picture("rays", spots[ranking[0][1]].centerx, STAGE.bottom - STEP_HEIGHTS[1] - 66)
        for place, seat in ranking:
            arrived = overshoot((self._age + between) / 20 - (MOST_PLAYERS - place) / 15)
            self._draw_player(canvas, spots[seat], place, seat, arrived)
        canvas.paragraph(winners_line(self._match.winners()), HEADLINE, BANNER.coloured(GOLD, INK), MIDDLE, 0.5)
        if self._match.seed is not None:
            canvas.label(_("Seeded game: it stays out of the high scores."), SMALL_PRINT, NOTE.coloured(CREAM), MIDDLE)
        self._particles.draw(canvas, between)

    def _draw_player(self, canvas: Canvas, name: FRect, place: int, seat: int, arrived: float) -> None:
        player, height = self._match.players[seat], STEP_HEIGHTS.get(place, 60)
        step = FRect(name.left, name.top - height, name.width, height)
        if place in STEP_HEIGHTS:
            canvas.picture(f"podium-{place}", *step.midbottom, BOTTOM)
        canvas.label(str(self._match.game.cards[seat].total), step.move(0, 4), TITLE.coloured(CREAM, INK), MIDDLE)
        y = step.top - 54 - 60 * (1 - arrived)
        canvas.picture(avatar(seat, player), step.centerx, y, zoom=AVATAR_ZOOM, alpha=min(1, arrived))
        if place == 1:
            canvas.picture("crown", step.centerx, y - 72, alpha=min(1, arrived))
        canvas.label(f"{place}. {player.name}", inset(name, 4), HEADING.coloured(CREAM, INK), MIDDLE, may_elide=True)


class FinalPad(Form):
    """The filled score pad, beside the winners."""

    TROPHY, WINNERS, BACK = rows(FRect(40, 60, 440, 630), REST, 196, 54)

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, THEME)
        self._pad, self._headline = Pad(match), winners_line(match.winners())
        self._players = len(match.players)

    def build(self) -> None:
        if len(self._pad.seats) < self._players:
            more = Entry("more", _("More players"), self._turn_on, "right")
            self.add_button(centred_in(self.BACK, 300).move(0, -66), more)
        self.add_back_button(centred_in(self.BACK, 300))

    def _turn_on(self) -> None:
        self._pad.first_shown += len(self._pad.seats)

    def paint(self, canvas: Canvas, between: float) -> None:
        canvas.picture("trophy", *self.TROPHY.center, zoom=2)
        canvas.paragraph(self._headline, self.WINNERS, TITLE.coloured(GOLD, INK), MIDDLE, 0.2)
        self._pad.draw(canvas)
