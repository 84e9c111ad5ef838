"""A level in which the players steer: by the pad on the screen, by keys and by gamepads, alone or as two."""

from collections.abc import Hashable, Iterable

from spielkiste.geometry import Point
from spielkiste.shell.app import App
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Event, Interrupted, PointerDown, PointerMove, PointerUp, Press
from spielkiste.shell.widgets.widget import Widget
from spielkiste.unicorn.play.career import Career
from spielkiste.unicorn.play.progress import Outfit
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.events import Event as GameEvent
from spielkiste.unicorn.screens.joining import Join, Unplugged, asks_to_join, seat_new_gamepad
from spielkiste.unicorn.screens.level_screen import LevelScreen
from spielkiste.unicorn.screens.pad import Pad, PadButton
from spielkiste.unicorn.screens.pad_layout import PadLayout
from spielkiste.unicorn.screens.reins import Reins
from spielkiste.unicorn.screens.seats import FIRST, Seats, buttons_in

CHEER_TICKS = 80
CALM_TICKS = 50  # without a press


class Steered(LevelScreen):
    """What leads into it and out of it is left to the screens that build on it."""

    def __init__(self, app: App, run: Run, career: Career, seats: Seats) -> None:
        self.run = run
        self._career = career
        self._seats = seats
        super().__init__(app, run.game)
        seats.begin_level(app.input.device)
        self._pad = Pad(app)
        self._has_pad = False
        self._built_for: Hashable = None
        self._reins = Reins(app.input, seats)
        self._ticks_since_a_press = 0

    @property
    def outfits(self) -> dict[int, Outfit]:
        return {seat: each.progress.outfit for seat, each in enumerate(self._career.participants)}

    @property
    def seats_expected(self) -> int:
        return len(self._career.participants)

    @property
    def pad_layout(self) -> PadLayout | None:
        return self._pad.layout if self._seats.is_first_by_touch else None

    def key_cap(self, seat: int, button: str) -> str:
        return self._seats.key_cap(self.app, seat, button)

    def needs(self, canvas: Canvas) -> Iterable[Need]:
        return [*super().needs(canvas), *self._pad.needs()]

    def _widgets_wanted(self) -> Hashable:
        """When this changes, they are built anew."""
        return self._seats.is_first_by_touch, self._seats.is_alone

    def build(self) -> None:
        self._pad.lay_out(for_two=not self._seats.is_alone)
        super().build()
        self._built_for = self._widgets_wanted()
        self._has_pad = self._seats.is_first_by_touch
        if self._has_pad:
            for button in self._pad.buttons:
                self.add(button)

    def widget_at(self, at: Point) -> Widget | None:
        widget = super().widget_at(at)
        return None if isinstance(widget, PadButton) else widget

    def enter(self) -> None:
        if self.app.input.by_touch:
            self._seats.note_touch()
        super().enter()
        self.speed = min(each.assists.speed for each in self._career.participants) / 100

    @property
    def _is_calm(self) -> bool:
        """A child may go on hammering the jump button for a good while after a run is over."""
        return self._ticks_since_a_press >= CALM_TICKS

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown) or (isinstance(event, Press) and not event.repeat):
            self._ticks_since_a_press = 0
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
            self._start_again()
        elif buttons_in(press) and not press.repeat:
            self._steer(press)

    def _start_again(self) -> None:
        raise NotImplementedError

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

    def _go_on_alone(self) -> None:
        self._seats.free_all_but_the_first()
        self._career.go_on_alone()

    def step(self) -> list[GameEvent]:
        self._reins.settle_wishes(self.game)
        return self.run.step(*(self._buttons_of(seat) for seat in range(len(self._career.participants))))

    def _buttons_of(self, seat: int) -> Buttons:
        held = self._career.participants[seat].assists.buttons
        if seat != FIRST:
            held |= {Button.PLAY}
        if seat < len(self.game.players):  # otherwise it joins in this tick
            held |= self._pressed_by(seat)
        return held

    def _pressed_by(self, seat: int) -> Buttons:
        player = self.game.players[seat]
        touched = self._pad.held(player) if seat == FIRST and self._has_pad else ()
        return self._reins.readers[seat].next_buttons(player, touched)

    def tick(self) -> None:
        if self._waits_for_gamepad():
            return
        super().tick()
        if self._built_for != self._widgets_wanted():
            self.rebuild()
        self._ticks_since_a_press += 1
        self._follow_the_run()

    def _follow_the_run(self) -> None:
        """After every tick of the screen, also once the run is over."""
        raise NotImplementedError

    def go_on(self) -> None:
        """From the checkpoint, after the last life."""
        events = self.run.go_on()
        self.begin(self.run.game)
        self._reins = Reins(self.app.input, self._seats)  # which forgets what was pressed meanwhile
        for event in events:
            self.effects.answer(event, self.game)

    def paint(self, canvas: Canvas, between: float) -> None:
        super().paint(canvas, between)
        if self._has_pad:
            in_the_way = self._pad.buttons_that(self.hud.hides_somebody)
            self._pad.show(self.game.players[FIRST], self._reins.readers[FIRST].wants_carrying, in_the_way)
