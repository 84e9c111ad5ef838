"""Forgives a press of the horn that comes a moment early. It acts before the rules, so recordings stay exact."""

from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.player import Player
from spielkiste.unicorn.rules.unicorn import Mode

PATIENCE_TICKS = 12


class HornBuffer:
    def __init__(self) -> None:
        self._ticks_left = 0

    def adjusted(self, buttons: Buttons, tapped: Buttons, player: Player) -> Buttons:
        """The buttons for the next tick: the horn is held back until the unicorn has landed and is rested."""
        unicorn = player.unicorn
        if Button.HORN in tapped and unicorn.mode is not Mode.FLYING:
            self._ticks_left = PATIENCE_TICKS
        if not self._ticks_left:
            return buttons
        # The last tick of the rest is counted down before the buttons are looked at.
        if unicorn.mode is Mode.GROUND and unicorn.horn_cooldown <= 1 and Button.HORN not in player.held:
            self._ticks_left = 0
            return buttons | {Button.HORN}
        self._ticks_left -= 1
        return buttons - {Button.HORN}
