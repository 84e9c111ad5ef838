"""Leads a child stride by stride, and lets the game wait for each.

It stands between the child's buttons and the rules. The child says when, and the stride's script says exactly what.
"""

from enum import Enum, auto

from spielkiste.unicorn.play.hand.scout import Scout, can_rest
from spielkiste.unicorn.play.hand.strides import DIRECTIONS, Stride
from spielkiste.unicorn.play.hand.stuck import IDLE_TICKS_AFTER_A_LEAD, StuckWatch
from spielkiste.unicorn.rules.buttons import NONE, PLAYED, Button, Buttons
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode

LATE_TICKS = SECOND  # a direction that was shown so long ago is pressed late, and not against the hand
ARRIVAL_TICKS = SECOND // 2  # so long, a press before anything is shown does not send the hand away


class Presence(Enum):
    WATCHING = auto()  # it comes if the child is stuck
    CALLED = auto()  # it comes as soon as the unicorn stands safely, or flies
    LEADING = auto()
    PUT_AWAY = auto()  # until the next checkpoint or respawn
    LOST = auto()  # the same, because it knows no way from here


class Guide:
    def __init__(self, game: Game) -> None:
        self.presence = Presence.WATCHING
        self.ticks_waited = 0  # for the child to press what is shown
        self._game = game
        self._scout = Scout(game.level)
        self._watch = StuckWatch()
        self._assists = NONE
        self._held = NONE
        self._is_triggered = False  # the present stride
        self._leads_in_flight = True  # not in one from which it has found no way
        self._clock = 0  # since it began to lead
        self._last_shown: dict[Button, int] = {}
        self._left_at = game.checkpoint, game.deaths

    @property
    def is_leading(self) -> bool:
        return self.presence is Presence.LEADING

    @property
    def is_out(self) -> bool:
        return self.presence in (Presence.CALLED, Presence.LEADING)

    @property
    def stride(self) -> Stride | None:
        """None also while it is still looking for the way."""
        return self._scout.strides[0] if self.is_leading and self._scout.strides else None

    @property
    def shown(self) -> Buttons:
        stride = self.stride
        if stride is None:
            return NONE
        if stride.trigger and (not self._is_triggered or stride.trigger in stride.script[0]):
            return stride.directions | {stride.trigger}
        return stride.directions

    @property
    def asked(self) -> Buttons:
        """What to hold now. A trigger that is still held from before must first be let go."""
        stride = self.stride
        if stride and stride.trigger in self._meant(self._held) and not self._is_triggered:
            return stride.directions
        return self.shown

    @property
    def holds_the_game(self) -> bool:
        stride = self.stride
        if stride is None:
            return self.is_leading
        if stride.trigger:
            return not self._is_triggered
        return not stride.is_a_wait and stride.directions.isdisjoint(self._meant(self._held))

    def call(self) -> None:
        self.presence = Presence.CALLED

    def put_away(self) -> None:
        self._leave(Presence.PUT_AWAY)

    def hear(self, buttons: Buttons, assists: Buttons) -> None:
        """Call in every tick of the screen with the child's buttons, also while the game waits."""
        held = buttons.intersection(PLAYED)
        pressed = held - self._held
        self._held = held
        if self.is_leading and assists != self._assists:
            self.call()  # the way was made for the former ones
        if not self.is_leading:
            self._stand_by(assists)
        elif self._is_something_else(self._meant(pressed)):
            self._leave(Presence.WATCHING)
        if self.is_leading:
            self._lead(self._meant(pressed))

    def next_buttons(self) -> Buttons:
        """For the game's next tick, while it leads and does not hold the game. They mark the run as assisted."""
        strides = self._scout.strides
        buttons = strides[0].script.popleft()
        if not strides[0].script:
            strides.popleft()
            self._is_triggered = False
        self._watch.note(self._game, is_idle=False)
        return buttons | {Button.SLOW}

    def _stand_by(self, assists: Buttons) -> None:
        game = self._game
        self._scout.look_around()
        self._watch.note(game, is_idle=not self._held)
        if self.presence in (Presence.PUT_AWAY, Presence.LOST) and self._left_at != (game.checkpoint, game.deaths):
            self._leave(Presence.WATCHING)
        if self.presence is Presence.WATCHING and self._watch.is_stuck:
            self.call()
        if self.presence is Presence.CALLED and (can_rest(game) or (self._is_flying and self._leads_in_flight)):
            self.presence = Presence.LEADING
            self._assists = assists
            self._is_triggered = False
            self._clock = 0
            self._last_shown = {}
            self._leads_in_flight = True
            self._scout.set_out(game, assists)

    def _lead(self, pressed: Buttons) -> None:
        self._clock += 1
        self._scout.go_on(self.holds_the_game)
        if self._scout.is_lost and self._is_flying:
            self._leads_in_flight = False
            self.call()
        elif self._scout.is_lost:
            self._leave(Presence.LOST)
        if stride := self.stride:
            if stride.trigger in pressed:
                self._is_triggered = True
            self._last_shown |= dict.fromkeys(stride.directions, self._clock)
        self.ticks_waited = self.ticks_waited + 1 if self.stride and self.holds_the_game else 0

    def _leave(self, presence: Presence) -> None:
        self.presence = presence
        self.ticks_waited = 0
        self._left_at = self._game.checkpoint, self._game.deaths
        self._watch.begin(IDLE_TICKS_AFTER_A_LEAD)

    def _is_something_else(self, pressed: Buttons) -> bool:
        stride = self.stride
        if stride is None and self._clock < ARRIVAL_TICKS:
            return False
        welcome = {button for button, tick in self._last_shown.items() if self._clock - tick < LATE_TICKS}
        if stride:
            welcome |= stride.directions
            if stride.trigger:
                welcome.add(stride.trigger)
            if self._is_flying and not stride.directions.isdisjoint(self._held):
                welcome |= DIRECTIONS  # a thumb strays
        return not pressed <= welcome

    @property
    def _is_flying(self) -> bool:
        return self._game.leader.unicorn.mode is Mode.FLYING

    def _meant(self, buttons: Buttons) -> Buttons:
        """Up and jump do the same, and on foot down does nothing."""
        if self._is_flying:
            return frozenset(Button.UP if button is Button.JUMP else button for button in buttons)
        return frozenset(Button.JUMP if button is Button.UP else button for button in buttons - {Button.DOWN})
