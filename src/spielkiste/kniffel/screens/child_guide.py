"""Leads a small child through a turn, with the hand and the voice."""

from spielkiste.geometry import Point, Rect
from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.company import Company
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.pointing_coach import PointingCoach, TouchDie
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.dice import CUP_RECT
from spielkiste.kniffel.screens.tabletop import Tabletop
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import TAP_TICKS, draw_tapping_hand
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.layout import inset
from spielkiste.shell.widgets.widget import draw_focus

MOST_TAPS = 30  # then the hand rests, so that the app can sleep when the child has gone


class ChildGuide:
    """The table uses it only while a small child can act."""

    def __init__(self, app: App, match: Match, company: Company, top: Tabletop) -> None:
        self._app = app
        self._match = match
        self._top = top
        self.coach = PointingCoach(match, company)
        self._said = ""
        self._focused: str | None = None

    @property
    def is_resting(self) -> bool:
        return self.coach.ticks_waited >= MOST_TAPS * TAP_TICKS

    @property
    def box(self) -> Box | None:
        """The one that the hand points at."""
        step = self.coach.step
        return step.box if isinstance(step, wishes.Write) else None

    @property
    def _widget_name(self) -> str | None:
        """Of the widget that does what the hand asks for."""
        match self.coach.step:
            case wishes.Throw():
                return "roll"
            case TouchDie(position):
                return f"die {position + 1}"
        return self.box

    @property
    def pointed_at(self) -> list[Point]:
        place = self._place
        return [place.centre] if place else []

    @property
    def _place(self) -> Rect | None:
        match self.coach.step:
            case wishes.Throw():
                return CUP_RECT
            case TouchDie(position):
                return self._top.dice.resting_place(position)
            case wishes.Write(box):
                pad = self._top.pad
                return inset(pad.cell(pad.row(box), self._match.game.seat), 0, 3)
        return None

    @property
    def prompt(self) -> str:
        game = self._match.game
        if not game.dice:
            return _("Your turn, {name}! Tap the cup.").format(name=self._match.player.name)
        match self.coach.step:
            case wishes.Throw():
                return _("Now roll again!")
            case TouchDie(is_to_be_held=True):
                return _("Keep this die!")
            case TouchDie():
                return _("Let this die go!")
            case wishes.Write():
                return _("Tap this box!")
        if game.rolls_left:
            return _("Tap the dice that you want to keep, and roll again.")
        return _("Choose a box on the pad.")

    def call(self) -> None:
        self._app.audio.play("coach")
        self._focused = None
        self.coach.call()

    def hear(self, event: wishes.Event) -> None:
        self.coach.hear(event)
        self._focused = None
        if isinstance(event, wishes.Written):
            self._said = ""

    def tick(self, table: Form) -> None:
        """The focus follows the hand, so that one key or button is enough."""
        self.coach.wait()
        if (name := self._widget_name) and name != self._focused:
            self._focused = name
            table.focus = table.widget(name)
        # The app reads a screen aloud only if its own player is a small child, and a grown-up may have opened this one.
        if not self._app.is_for_a_small_child and not self.coach.needs_advice and self.prompt != self._said:
            self._said = self.prompt
            self._app.audio.say(self._said)

    def draw(self, canvas: Canvas, between: float) -> None:
        if place := self._place:
            if place is not CUP_RECT and self._app.input.by_touch:  # otherwise the focus rings it
                draw_focus(canvas, place, 12)
            is_still = self.is_resting or self._app.settings.calm
            draw_tapping_hand(canvas, place.centre, 0 if is_still else self.coach.ticks_waited + between)
