"""A level arrives as a present: the parcel shakes, its lid flies off, and there is the level."""

import math
from collections.abc import Callable, Iterable

from spielkiste.geometry import Rect, Vector, lerp
from spielkiste.girders.play.origins import Challenge, OwnStage
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.screens.board import Board
from spielkiste.girders.screens.look import NIGHT, THEME
from spielkiste.girders.screens.view import View
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import MIDDLE, Canvas
from spielkiste.shell.drawing.particles import Particles, Spray, ease_in_and_out, ease_out
from spielkiste.shell.drawing.sticker import Sticker
from spielkiste.shell.drawing.text import BODY, HEADING, NOTE, STRONG, TITLE
from spielkiste.shell.theme import CREAM, FAINT_INK, GOLD
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import GAP, REST, Panel, columns, inset, rows

PANEL = Panel.centred(1120, 590)
PICTURE, WORDS = columns(PANEL.body, 650, REST, gap=28)
TITLE_PLACE, SENDER, SCORE, KEPT = rows(WORDS, REST, 76, 150, 60, gap=GAP / 2)
LARGEST_TILE = 36

SHAKE_TICKS = SECOND
OPENING_TICKS = 40
SMALL = 0.45  # the size of the parcel once it is open
# The two pictures of the parcel have one size, so that the lid sits on the box when both are drawn at one place.
WRAPPED_AT = Vector(*PICTURE.centre)
BOX_AT = Vector(PICTURE.left + 30, PICTURE.bottom - 24)
LID_AT = BOX_AT + Vector(-14, -22)
LID_ANGLE = -20
LID_FLIGHT = 190  # how high it flies on its way there
GLITTER = Spray(["spark"], 48, 11, 50, gravity=0.12, lift=2, drag=0.95)


class Present(Form):
    def __init__(self, app: App, stage: OwnStage, play: Callable[[], object]) -> None:
        super().__init__(app, THEME)
        self.stage = stage
        self._play = play
        self._age = 0
        self._thumbnail = Sticker()
        self._glitter = Particles(lambda: app.settings.calm)

    @property
    def backdrop(self) -> str:
        return f"{self.stage.look}-backdrop"

    @property
    def animating(self) -> bool:
        return self._age <= SHAKE_TICKS + OPENING_TICKS or bool(self._glitter)

    @property
    def spoken(self) -> list[str]:
        return [_("A present for you!"), self.stage.title, *self.stage.origin.lines]

    @property
    def read_aloud(self) -> str:
        return " ".join([_("A present for you!"), self.stage.title, self.stage.origin.sender_line])

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        pictures = [Need("parcel-box"), Need("parcel-lid"), Need("spark")]
        return [*super().needs(canvas), *pictures, *self._board_in(PICTURE, canvas).needs_unplayed(self.art)]

    def build(self) -> None:
        entries = [Entry("play", _("Play"), self._play, "play"), Entry("back", _("Later"), self.back, "back")]
        self.add_buttons(PANEL.buttons(len(entries)), entries, first_is_primary=True)

    def tick(self) -> None:
        super().tick()
        self._age += 1
        self._glitter.tick()
        if self._age == SHAKE_TICKS:
            self.app.audio.play("fanfare")
            self._glitter.spray(GLITTER, *PICTURE.centre)

    def paint(self, canvas: Canvas, between: float) -> None:
        opened = min(1, max(0, (self._age + between - SHAKE_TICKS) / OPENING_TICKS))
        self.draw_panel(canvas, PANEL, _("A present for you!"))
        canvas.plate(PICTURE, NIGHT)
        if opened > 0:
            self._thumbnail.draw(canvas, PICTURE, self.stage.name, self._paint_thumbnail, alpha=ease_out(opened))
        self._draw_words(canvas)
        if opened == 0:
            self._draw_wrapped(canvas, self._age + between)
        else:
            _draw_opening(canvas, 1 if self.app.settings.calm else opened)
        self._glitter.draw(canvas, between)

    def _draw_words(self, canvas: Canvas) -> None:
        origin = self.stage.origin
        canvas.paragraph(self.stage.title, TITLE_PLACE, TITLE, MIDDLE, 1 if origin.lines else 0.5)
        canvas.paragraph(origin.sender_line, SENDER, HEADING.coloured(THEME.accent), MIDDLE)
        if origin.challenge:
            _draw_challenge(canvas, origin.challenge)
        canvas.paragraph(_("You will find it under “My levels”."), KEPT, NOTE.coloured(FAINT_INK), MIDDLE, 1)

    def _draw_wrapped(self, canvas: Canvas, clock: float) -> None:
        angle = 0 if self.app.settings.calm else 7 * math.sin(clock / 2.5) * clock / SHAKE_TICKS
        for picture in ("parcel-box", "parcel-lid"):
            canvas.picture(picture, *WRAPPED_AT.point, angle=angle)

    def _paint_thumbnail(self, canvas: Canvas, area: Rect) -> None:
        canvas.plate(area, NIGHT)
        with canvas.clipped(inset(area, 5)):
            canvas.picture(self.backdrop, *area.centre, zoom=self.app.canvas.covering(self.backdrop).zoom)
            self._board_in(area, canvas).draw_unplayed(canvas)

    def _board_in(self, area: Rect, canvas: Canvas) -> Board:
        return Board(
            View(self.stage.level, inset(area, 5), canvas, largest=LARGEST_TILE), self.stage.look, self.stage.figure
        )


def _draw_opening(canvas: Canvas, opened: float) -> None:
    """The parcel makes way for the level, and stays in the corner with its lid ajar."""
    share = ease_in_and_out(opened)
    size = lerp(1, SMALL, share)
    lid = WRAPPED_AT.lerp(LID_AT, share) - Vector(0, LID_FLIGHT * math.sin(math.pi * ease_out(opened)))
    canvas.picture("parcel-box", *WRAPPED_AT.lerp(BOX_AT, share).point, stretch=(size, size))
    canvas.picture("parcel-lid", *lid.point, stretch=(size, size), angle=LID_ANGLE * share)


def _draw_challenge(canvas: Canvas, challenge: Challenge) -> None:
    canvas.plate(SCORE, NIGHT)
    label, figure, holder = rows(inset(SCORE, 12), 34, REST, 34)
    canvas.label(_("Score to beat"), label, STRONG.coloured(CREAM), MIDDLE)
    canvas.label(str(challenge.score), figure, TITLE.coloured(GOLD), MIDDLE)
    if challenge.holder:
        canvas.label(_("by {name}").format(name=challenge.holder), holder, BODY.coloured(CREAM), MIDDLE)
