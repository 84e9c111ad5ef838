"""Turns a player's keys, gamepad and thumbs into the buttons of one tick."""

from collections.abc import Callable, Iterable

from spielkiste.shell.input.controls import InputDevice
from spielkiste.shell.input.events import Press
from spielkiste.shell.input.reader import Input
from spielkiste.unicorn.play.horn_buffer import HornBuffer
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode
from spielkiste.unicorn.screens.seats import buttons_in

_RUNNING = Button.LEFT, Button.RIGHT  # these go on from before the screen opened, so that nobody has to press anew


class ButtonReader:
    def __init__(self, devices: Input, is_mine: Callable[[Press], bool]) -> None:
        self._devices = devices
        self._is_mine = is_mine
        self._tapped: set[Button] = set()  # a press shorter than a tick must not be lost
        self._horn = HornBuffer()
        self.wants_carrying = False  # from one press until the next, so that a child need not hold a key

    def hear(self, press: Press, player: Player) -> None:
        if not press.repeat:
            self.note_pressed(self._buttons_of(press, player))

    def note_pressed(self, buttons: set[Button]) -> None:
        if Button.CARRY in buttons:
            self.wants_carrying = not self.wants_carrying
        elif Button.JUMP in buttons or Button.UP in buttons:
            self.wants_carrying = False
        self._tapped |= buttons

    def tap(self, button: Button) -> None:
        self._tapped.add(button)

    def next_buttons(self, player: Player, touched: Iterable[Button] = ()) -> Buttons:
        tapped = frozenset(self._tapped)
        self._tapped.clear()
        held = set(touched)
        for press in self._devices.held:
            held |= self._buttons_of(press, player)
        for press in self._devices.held_from_before:
            held |= self._buttons_of(press, player).intersection(_RUNNING)
        buttons = self._horn.adjusted(tapped | held, tapped, player)
        return buttons | {Button.CARRY} if self.wants_carrying else buttons - {Button.CARRY}

    def _buttons_of(self, press: Press, player: Player) -> set[Button]:
        buttons = buttons_in(press) if self._is_mine(press) else set()
        # A thumb strays upward on a stick all the time, so there "up" flies but does not jump.
        if press.device is InputDevice.GAMEPAD and player.unicorn.mode is not Mode.FLYING:
            buttons.discard(Button.UP)
        return buttons
