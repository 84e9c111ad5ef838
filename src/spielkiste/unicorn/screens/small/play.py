"""A level with the hand."""

from collections.abc import Iterable
from functools import partial

from spielkiste.geometry import Point, Rect
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.drawing.hand import draw_tapping_hand
from spielkiste.shell.input.events import Press
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.pause import SmallPauseMenu
from spielkiste.shell.theme import GOLD
from spielkiste.shell.widgets.button import Button as ScreenButton
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing
from spielkiste.unicorn.play.campaign import WorldStage, campaign
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.hand.guide import Guide, Presence
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.buttons import NONE, Buttons
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.screens import props
from spielkiste.unicorn.screens.play import Play
from spielkiste.unicorn.screens.play_menu import PlayWays
from spielkiste.unicorn.screens.seats import FIRST, Seats
from spielkiste.unicorn.screens.small import hand
from spielkiste.unicorn.screens.small.voice import Voice

HINT_ICON = 52


class HintButton(ScreenButton):
    """It has a golden frame while the hand is out."""

    is_lit = False

    @property
    def is_on(self) -> bool:
        return self.is_lit

    def needs(self) -> list[Need]:
        return [Canvas.icon_need("hand", HINT_ICON)]

    def draw_content(self, canvas: Canvas, rect: Rect, colour: str) -> None:
        if self.is_lit:
            canvas.frame(rect, GOLD, 14, 7)
        canvas.icon("hand", *rect.centre, colour, HINT_ICON)


class SmallPlay(Play):
    """The hand leads one unicorn. For two, and where it knows no way, a ghost shows how."""

    def __init__(self, app: App, run: Run, career: Career, seats: Seats, ways: PlayWays) -> None:
        super().__init__(app, run, career, seats, ways)
        self._voice = Voice()
        self._heard = NONE  # the child's buttons in this tick
        self._unused = NONE  # those that no tick of the game has had yet
        self._clock = 0  # it goes on while the game waits
        self._foot: Point = 0, 0  # the unicorn's, on the canvas
        if run.stage is campaign()[0] and seats.is_alone:
            self.guide.call()

    def begin(self, game: Game) -> None:
        super().begin(game)
        self.guide = Guide(game)

    @property
    def offers_showing(self) -> bool:
        return False

    @property
    def _points_at_its_button(self) -> bool:
        """It cannot lead two, so it shows those who are stuck how to call the ghost."""
        can_be_shown = isinstance(self.run.stage, WorldStage) and not self._seats.is_alone
        return can_be_shown and self.running and self.run.headway.is_stuck

    @property
    def is_waiting(self) -> bool:
        return self.guide.holds_the_game

    @property
    def read_aloud(self) -> str:
        return self._voice.words

    @property
    def pointed_at(self) -> list[Point]:
        if self._points_at_its_button:
            return [self._hint.rect.centre]
        layout = self.pad_layout
        if layout is None or not self.running:
            return []
        return [layout.places[button].centre for button in hand.in_order(self.guide.asked)]

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *hand.NEEDS]

    def build(self) -> None:
        super().build()
        entry = Entry("hint", _("Show me"), self._ask_for_the_hand, "hand", shortcut="unicorn.show")
        self._hint = self.add(HintButton(self.hud.beside_the_corner, entry, icon_only=True))

    def press(self, press: Press) -> None:
        if press.means("unicorn.show"):
            self._ask_for_the_hand()
        else:
            super().press(press)

    def _ask_for_the_hand(self) -> None:
        if not self.running:
            return
        if not self._seats.is_alone:
            self._let_a_ghost_show()
        elif self.guide.is_out:
            self.guide.put_away()
        else:
            self.guide.call()

    def _let_a_ghost_show(self) -> None:
        if isinstance(self.run.stage, WorldStage):
            self._ways.show_me()

    def tick(self) -> None:
        self._clock += 1
        self._voice.follow(self.reading.sign if self.reading else None, self.guide)
        was_lost = self.guide.presence is Presence.LOST
        if self.running:
            self._listen()
        if self.guide.presence is Presence.LOST and not was_lost:
            self._let_a_ghost_show()
        else:
            super().tick()

    def _listen(self) -> None:
        """The guide hears the child in every tick, also in those that a slowed or waiting game leaves out."""
        self._reins.settle_wishes(self.game)
        self._heard = super()._pressed_by(FIRST)
        if self._seats.is_alone and len(self.game.players) == 1:
            self.guide.hear(self._heard, self._career.participants[FIRST].assists.buttons)
        else:
            self.guide.put_away()
        self._unused = NONE if self.guide.is_leading else self._unused | self._heard

    def _pressed_by(self, seat: int) -> Buttons:
        if seat != FIRST:
            return super()._pressed_by(seat)
        if self.guide.is_leading:
            return self.guide.next_buttons()
        unused = self._unused
        self._unused = NONE
        return unused

    def paint_stage(self, canvas: Canvas, origin: Point, behind: float) -> None:
        super().paint_stage(canvas, origin, behind)
        self._foot = props.on_canvas(origin, *self.foot_shown(self.game.leader.unicorn, behind))

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        self._hint.is_lit = self.guide.is_out
        self._pad.bring_out(self.guide.shown)

    def draw(self, canvas: Canvas, between: float) -> None:
        super().draw(canvas, between)
        if self is not self.app.scene:
            return
        clock = self._clock + between
        if self._points_at_its_button:
            draw_tapping_hand(canvas, self._hint.rect.centre, clock)
        elif self.guide.is_leading and self.running:
            self._draw_guidance(canvas, clock)

    def _draw_guidance(self, canvas: Canvas, clock: float) -> None:
        hand.draw_patience(canvas, self.guide, self._foot, clock)
        if layout := self.pad_layout:
            hand.draw_on_the_pad(canvas, self.guide, layout, self._heard, clock)
        else:
            hand.draw_card(canvas, self.guide, self._foot, partial(self.key_cap, FIRST), self._heard, clock)

    def _pause_menu(self) -> Scene:
        first = Entry("again", _("Try again"), self._ways.again, "restart")
        if not self._seats.is_alone:
            first = Entry("alone", _("Go on alone"), closing(self.app, self._go_on_alone), "people")
        entries = [
            first,
            Entry("map", _("Level select"), self._ways.world_map, "map"),
            Entry("assists", _("Assists"), self._ways.assists, "heart"),
        ]
        return SmallPauseMenu(self.app, entries, "unicorn.menu")
