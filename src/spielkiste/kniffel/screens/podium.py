"""The end of a game: who won."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from spielkiste.geometry import BOTTOM, CENTRE, Rect
from spielkiste.kniffel.play.announcements import headline, tally_line
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.narration import last_entry_lines, result_lines
from spielkiste.kniffel.play.players import portrait_of
from spielkiste.kniffel.rules.game import MOST_PLAYERS
from spielkiste.kniffel.screens.fingers import TARGET, needs_large_targets
from spielkiste.kniffel.screens.head_start_badge import BADGE_NEED, BADGE_SIZE, draw_badge
from spielkiste.kniffel.screens.look import CONFETTI, THEME
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles, overshoot
from spielkiste.shell.drawing.text import BANNER, HEADING, NOTE, TITLE
from spielkiste.shell.theme import CREAM, GOLD, INK
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import REST, SCREEN, centred_in, columns, inset, row_of, rows
from spielkiste.storage.family import Member

HEADLINE, TALLY, STAGE, NAMES, SMALL_PRINT, BUTTONS = rows(inset(SCREEN, 40, 29), 96, 44, REST, 54, 30, 52)
STEP_HEIGHTS = {1: 190, 2: 140, 3: 100}  # by place
STEP_PITCH = 204
AVATAR_ZOOM = 1.75
CONFETTI_BY_TICK = {20: (640, 240), 70: (340, 240), 120: (940, 240)}
OPENING_TICKS = 130  # until the last confetti has been thrown


class PodiumWays(NamedTuple):
    menu: Callable[[], object]
    rematch: Callable[[], object]
    review: Callable[[], object]
    scores: Callable[[], object]
    pad: Callable[[], object]
    gather: Callable[[], object] | None = None  # at a table with phones


class Podium(Form):
    shows_a_result = True
    top_for_cheers = 116.0  # beneath the winner's name

    def __init__(self, app: App, match: Match, ways: PodiumWays) -> None:
        super().__init__(app, THEME)
        self._match = match
        self._ways = ways
        self._particles = Particles(lambda: self.app.settings.calm)
        self._age = 0
        self.app.audio.play("podium")

    @property
    def animating(self) -> bool:
        return self._age < OPENING_TICKS or bool(self._particles)

    @property
    def spoken(self) -> list[str]:
        """The table had no time to tell the last entry."""
        lines = [*last_entry_lines(self._match), *result_lines(self._match)]
        if self._match.seed is not None:
            lines.append(_("Seeded game: it stays out of the high scores."))
        return lines

    @property
    def read_aloud(self) -> str:
        return headline(self._match) + " " + _("Well played, everybody!")

    @property
    def players_in_result(self) -> list[Member]:
        seated = {player.member for player in self._match.players}
        return [member for member in self.app.family.members if member.id in seated]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        avatars = [Need(portrait_of(seat, player), AVATAR_ZOOM) for seat, player in enumerate(self._match.players)]
        return [*super().needs(canvas), *avatars, BADGE_NEED, *self.art.needs("podium", "rays", "crown", "confetti")]

    def build(self) -> None:
        menu = Entry("menu", _("Main menu"), self.back, "home")
        rematch = Entry("rematch", _("Rematch"), self._ways.rematch, "restart")
        entries = [rematch, menu] if self._match.evening_goes_on else [menu, rematch]
        review = Entry("review", _("Review"), self._ways.review, "chart")
        scores = Entry("scores", _("High scores"), self._ways.scores, "trophy")
        icons = [scores, Entry("pad", _("Score pad"), self._ways.pad, "pencil")]
        if self._ways.gather:
            entries.append(Entry("gather", _("Different game"), self._ways.gather, "shuffle"))
            icons.insert(0, review)
        else:
            entries.append(review)
        entries.append(Entry("quit", _("Quit game"), self.app.quit, "power"))
        icon_width = TARGET if needs_large_targets(self.app) else 64
        places = columns(BUTTONS, *[REST] * len(entries), *[icon_width] * len(icons), gap=12)
        self.add_buttons(places[: len(entries)], entries, first_is_primary=True)
        for place, entry in zip(places[len(entries) :], icons, strict=True):
            self.add_button(place, entry, icon_only=True)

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
        seats_best_first = [seat for _place, seat in ranking]
        spots = spots_on_stage(seats_best_first, NAMES)
        canvas.picture("rays", spots[seats_best_first[0]].centre_x, STAGE.bottom - STEP_HEIGHTS[1] - 66)
        for place, seat in ranking:
            arrived = overshoot((self._age + between) / 20 - (MOST_PLAYERS - place) / 15)
            self._draw_player(canvas, spots[seat], place, seat, arrived)
        canvas.paragraph(headline(self._match), HEADLINE, BANNER.coloured(GOLD, INK), MIDDLE, 0.5)
        canvas.label(tally_line(self._match.evening), TALLY, HEADING.coloured(CREAM, INK), MIDDLE)
        if self._match.seed is not None:
            canvas.label(_("Seeded game: it stays out of the high scores."), SMALL_PRINT, NOTE.coloured(CREAM), MIDDLE)
        self._particles.draw(canvas, between)

    def _draw_player(self, canvas: Canvas, spot: Rect, place: int, seat: int, arrived: float) -> None:
        player = self._match.players[seat]
        height = STEP_HEIGHTS.get(place, 60)
        step = Rect(spot.left, spot.top - height, spot.width, height)
        if place in STEP_HEIGHTS:
            canvas.picture(f"podium-{place}", *step.bottom_middle, BOTTOM)
        canvas.label(str(self._match.game.standings[seat]), step.moved(0, 4), TITLE.coloured(CREAM, INK), MIDDLE)
        y = step.top - 54 - 60 * (1 - arrived)
        canvas.picture(portrait_of(seat, player), step.centre_x, y, zoom=AVATAR_ZOOM, alpha=min(1, arrived))
        if place == 1:
            canvas.picture("crown", step.centre_x, y - 72, alpha=min(1, arrived))
        if player.head_start:
            draw_badge(canvas, Rect.at(step.top_middle, BADGE_SIZE, CENTRE), player.head_start)
        canvas.label(f"{place}. {player.name}", inset(spot, 4), HEADING.coloured(CREAM, INK), MIDDLE)


def spots_on_stage(seats_best_first: list[int], area: Rect) -> dict[int, Rect]:
    """Where each seat's name stands. The best is in the middle, and the others join left and right in turn."""
    left_to_right: list[int] = []
    for rank, seat in enumerate(seats_best_first):
        if rank % 2:
            left_to_right.insert(0, seat)
        else:
            left_to_right.append(seat)
    places = row_of(len(left_to_right), centred_in(area, STEP_PITCH * len(left_to_right)), gap=0)
    return dict(zip(left_to_right, places, strict=True))
