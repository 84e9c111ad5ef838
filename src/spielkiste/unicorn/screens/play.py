"""Playing a level."""

from collections.abc import Iterable
from typing import NamedTuple

from spielkiste.geometry import TOP, Point, Rect
from spielkiste.locale import _, format_number
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, PointerMove, PointerUp, Press
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.pause import PauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.widget import Widget
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.campaign import WorldStage
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.demonstration import SETBACKS_BEFORE_OFFER
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.play.run import Ghost, Run
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.events import Event as GameEvent
from spielkiste.unicorn.rules.events import Happening
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.screens.joining import Join, Unplugged, asks_to_join, seat_new_gamepad
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.notice import Notice
from spielkiste.unicorn.screens.pad import Pad, PadButton
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.photographer import Photographer
from spielkiste.unicorn.screens.play_menu import PlayWays, confirm_retry, pause_entries
from spielkiste.unicorn.screens.reins import Reins
from spielkiste.unicorn.screens.seats import FIRST, Seats, buttons_in

CHEER_TICKS = 80
CALM_TICKS = 50  # without a press, before anything is asked of players who have lost their last life
WATCH_FILE_TICKS = 30
OFFER_REACH = 4  # tiles from the checkpoint
OFFER_WIDTH, OFFER_HEIGHT = 680, 68


class _Widgets(NamedTuple):
    """Which of them there are, beside the button in the corner."""

    pad: bool
    for_two: bool
    offer: Rect | None


class Play(LevelScreen):
    def __init__(self, app: App, run: Run, career: Career, seats: Seats, ways: PlayWays) -> None:
        self.run = run
        self._career = career
        self._seats = seats
        self._ways = ways
        super().__init__(app, run.game)
        seats.begin_level(app.input.device)
        self._pad = Pad(app)
        self._built_for = _Widgets(pad=False, for_two=False, offer=None)
        self._reins = Reins(app.input, seats)
        self._ticks_calm = 0
        self._photographer = Photographer()
        self._timed: set[Cell] = set()  # the checkpoints whose split has been shown

    @property
    def ghost(self) -> Ghost | None:
        return self.run.ghost if self._career.progress.ghost and self.game.is_solo else None

    @property
    def outfits(self) -> dict[int, Outfit]:
        return {seat: each.progress.outfit for seat, each in enumerate(self._career.participants)}

    @property
    def seats_expected(self) -> int:
        return len(self._career.participants)

    @property
    def corner_entry(self) -> Entry:
        return Entry("menu", _("Menu"), self.back, "pause", shortcut="unicorn.menu")

    @property
    def offers_showing(self) -> bool:
        is_in_trouble = self._has_had_setbacks or self.run.headway.is_stuck
        return isinstance(self.run.stage, WorldStage) and is_in_trouble

    @property
    def _has_had_setbacks(self) -> bool:
        return self._career.setbacks[self.run.stage, self.game.checkpoint] >= SETBACKS_BEFORE_OFFER

    @property
    def _offer_place(self) -> Rect | None:
        """After lost lives the offer stays behind at the checkpoint. It lies below the words of a sign."""
        if not (self.running and self.offers_showing):
            return None
        is_at_the_checkpoint = distance(self.game.leader.unicorn.foot, self.game.checkpoint) < OFFER_REACH
        if not (is_at_the_checkpoint or self.run.headway.is_stuck):
            return None
        sign = self.notice_place
        top = sign.moved(0, 10).bottom_middle if sign else self.hud.below_the_top
        return Rect.at(top, (OFFER_WIDTH, max(OFFER_HEIGHT, self.app.fingertip)), TOP)

    @property
    def notice(self) -> Notice | None:
        return Notice(_("Oops!")) if self.game.outcome is Outcome.OUT_OF_LIVES else super().notice

    @property
    def pad_layout(self) -> PadLayout | None:
        return self._pad.layout if self._seats.is_first_by_touch else None

    def key_cap(self, seat: int, button: str) -> str:
        return self._seats.key_cap(self.app, seat, button)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self._pad.needs(), Canvas.icon_need("hint")]

    def _widgets_wanted(self) -> _Widgets:
        return _Widgets(self._seats.is_first_by_touch, for_two=not self._seats.is_alone, offer=self._offer_place)

    def build(self) -> None:
        self._pad.lay_out(for_two=not self._seats.is_alone)
        super().build()
        self._built_for = wanted = self._widgets_wanted()
        if wanted.pad:
            for button in self._pad.buttons:
                self.add(button)
        if wanted.offer:
            words = _("Stuck? Tap here to see how.") if wanted.pad else _("Stuck? See how it is done.")
            self.add_button(wanted.offer, Entry("show", words, self._ways.show_me, "hint", shortcut="unicorn.show"))

    def _keep_widgets_up_to_date(self) -> None:
        if self._built_for != self._widgets_wanted():
            self.rebuild()

    def widget_at(self, at: Point) -> Widget | None:
        widget = super().widget_at(at)
        return None if isinstance(widget, PadButton) else widget

    def enter(self) -> None:
        if self.app.input.by_touch:
            self._seats.note_touch()
        super().enter()
        self.speed = min(each.assists.speed for each in self._career.participants) / 100

    def leave(self) -> None:
        self._hand_in_photos()

    def _hand_in_photos(self) -> None:
        self._photographer.hand_in(self.app.device.graphics, self._ways.keep_photo)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat):
            self._ticks_calm = 0
        if isinstance(event, PointerDown | PointerMove | PointerUp):
            self._follow_pointer(event)
        if not isinstance(event, Interrupted):
            super().handle(event)
        elif not self._waits_for_gamepad():
            self.back()

    def _follow_pointer(self, event: PointerDown | PointerMove | PointerUp) -> None:
        """The touch that brings up the pad already counts on it."""
        if self.app.input.by_touch and not self._seats.is_first_by_touch:
            self._seats.note_touch()
            self.rebuild()
        is_for_a_widget = isinstance(event, PointerDown) and self.widget_at(event.at)
        if self._seats.is_first_by_touch and not is_for_a_widget:
            self._reins.readers[FIRST].note_pressed(self._pad.hear(event, self.game.players[FIRST]))
        if isinstance(event, PointerUp) and self.app.input.by_touch:
            self.focus = None  # or the other player's next key would make it show

    def press(self, press: Press) -> None:
        if press.means("unicorn.menu"):
            self.back()
        elif not self.running:
            return
        elif press.means("unicorn.restart") and self._seats.seat_of(press) in (FIRST, None):
            self._ways.again()
        elif press.means("unicorn.show") and self.offers_showing:
            self._ways.show_me()
        elif buttons_in(press) and not press.repeat:
            self._steer(press)

    def _steer(self, press: Press) -> None:
        self._seats.note_unplugged(self.app.input.gamepads)
        seat = self._seats.hear(press)
        if seat is None and self._seats.is_alone:
            if asks_to_join(press):
                self.app.push(Join(self.app, self._career, self._seats, press))
        elif seat is None and press.gamepad is not None:
            seat_new_gamepad(self.app, self._career, self._seats, press)
        elif seat is not None and seat < len(self.game.players):
            self._reins.readers[seat].hear(press, self.game.players[seat])

    def _waits_for_gamepad(self) -> bool:
        """Also if it was unplugged while a menu was open."""
        self._seats.note_unplugged(self.app.input.gamepads)
        if self.running and self._seats.waiting:
            self.app.push(Unplugged(self.app, self._career, self._seats, self._go_on_alone))
            return True
        return False

    def step(self) -> list[GameEvent]:
        game = self.game
        deaths_before = game.deaths
        self._reins.settle_wishes(game)
        held = [self._buttons_of(seat) for seat in range(len(self._career.participants))]
        events = self.run.step(*held)
        self._career.setbacks[self.run.stage, game.checkpoint] += game.deaths - deaths_before
        for event in events:
            if event.what is Happening.CHECKPOINT:
                self._show_split()
            elif event.what is Happening.FLASHED:
                self._photographer.notice(game, event)
        return events

    def _buttons_of(self, seat: int) -> Buttons:
        held = self._career.participants[seat].assists.buttons
        if seat != FIRST:
            held |= {Button.PLAY}
        if seat < len(self.game.players):  # otherwise it joins in this tick
            held |= self._pressed_by(seat)
        return held

    def _pressed_by(self, seat: int) -> Buttons:
        player = self.game.players[seat]
        touched = self._pad.held(player) if seat == FIRST and self._built_for.pad else ()
        return self._reins.readers[seat].next_buttons(player, touched)

    def _show_split(self) -> None:
        checkpoint = self.game.checkpoint
        if self.ghost and checkpoint not in self._timed:
            ghost_tick = self.ghost.tick_at(checkpoint)
            if ghost_tick is not None:
                seconds = (self.game.tick - ghost_tick) / SECOND
                self.hud.show_split(format_number(seconds, 1, signed=True) + " s", seconds <= 0, self.game.tick)
        self._timed.add(checkpoint)

    def tick(self) -> None:
        if self._waits_for_gamepad():
            return
        super().tick()
        self._keep_widgets_up_to_date()
        self._ticks_calm += 1
        if self.game.outcome is Outcome.OUT_OF_LIVES:
            if not self.ticks_over:
                self.app.audio.play("game-over")
            if self._ticks_calm >= CALM_TICKS:  # a child may go on hammering the jump button for a good while
                self._ways.out_of_lives()
        elif self.ticks_over >= CHEER_TICKS:
            self._ways.finished()
        elif self.running and self.game.tick % WATCH_FILE_TICKS == 0 and self.run.map_has_changed:
            self._reload()

    def go_on(self) -> None:
        """From the checkpoint, after the last life."""
        events = self.run.go_on()
        self.begin(self.run.game)
        self._reins = Reins(self.app.input, self._seats)  # which forgets what was pressed meanwhile
        for event in events:
            self.effects.answer(event, self.game)

    def paint_stage(self, canvas: Canvas, origin: Point, behind: float) -> None:
        super().paint_stage(canvas, origin, behind)
        self._photographer.shoot(canvas, origin)

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        if self._built_for.pad:
            in_the_way = self._pad.buttons_that(self.hud.hides_somebody)
            self._pad.show(self.game.players[FIRST], self._reins.readers[FIRST].wants_carrying, in_the_way)

    def _reload(self) -> None:
        try:
            self.run.reload_map()
        except FileError as error:
            self.app.notify(error.brief)
            return
        self.begin(self.run.game)
        self.app.reload_pictures()
        for notice in [_("The map has changed and is loaded anew. This run will not be scored."), *self.run.warnings]:
            self.app.notify(notice)

    def back(self) -> None:
        if self.running:
            self.app.audio.stop("charge")
            self._hand_in_photos()  # the album can be opened over the paused run
            self.app.push(self._pause_menu())

    def _pause_menu(self) -> Scene:
        return PauseMenu(self.app, self._menu_entries, "unicorn.menu")

    def _menu_entries(self) -> list[Entry]:
        return pause_entries(
            self.app,
            self._seats,
            self._ways,
            retry=self._ask_to_retry,
            go_on_alone=self._go_on_alone,
            offers_showing=self.offers_showing,
        )

    def _go_on_alone(self) -> None:
        self._seats.free_all_but_the_first()
        self._career.go_on_alone()

    def _ask_to_retry(self) -> None:
        if any(each.assists.endless_lives for each in self._career.participants):
            self._retry()
        else:
            confirm_retry(self.app, self.game.lives, self._retry)

    def _retry(self) -> None:
        self._reins.ask_for_the_checkpoint()
        self.app.pop()
