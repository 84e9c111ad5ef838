"""Actions, and the keys and gamepad buttons bound to them.

An input is named `key:` and SDL's name for the key as it is printed on the player's keyboard, or `pad:` and a button.
"""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from spielkiste.locale import _, later


class InputDevice(StrEnum):
    KEYBOARD = "key"
    GAMEPAD = "pad"
    MOUSE = "mouse"
    TOUCH = "touch"


class Action(Struct, frozen=True):
    name: str  # such as "girders.pause"
    label: str
    keys: tuple[str, ...]
    buttons: tuple[str, ...] = ()
    keys_only: bool = False

    @property
    def group(self) -> str:
        return self.name.partition(".")[0]

    @property
    def defaults(self) -> list[str]:
        return [*(f"key:{key}" for key in self.keys), *(f"pad:{button}" for button in self.buttons)]


ESCAPE = "key:Escape"

# These cannot be rebound, so that nobody can lock themselves out of the menus.
MENU_ACTIONS = [
    Action("left", "", ("Left",), ("left",)),
    Action("right", "", ("Right",), ("right",)),
    Action("up", "", ("Up",), ("up",)),
    Action("down", "", ("Down",), ("down",)),
    Action("accept", "", ("Return", "Keypad Enter", "Space"), ("A",)),
    Action("back", "", ("Escape",), ("B",)),
    Action("next", "", ("Tab",)),
    Action("page-up", "", ("PageUp",), ("LB",)),
    Action("page-down", "", ("PageDown",), ("RB",)),
    Action("first", "", ("Home",)),
    Action("last", "", ("End",)),
    Action("full-screen", "", ("F11",)),
]
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_LABELS = {
    "left": later("Left"),
    "right": later("Right"),
    "up": later("Up"),
    "down": later("Down"),
    "space": later("Space"),
    "return": later("Enter"),
    "backspace": later("Backspace"),
    "delete": later("Del"),
    "pageup": later("Page up"),
    "pagedown": later("Page down"),
    "escape": "Esc",
    "left shift": later("Shift"),
    "right shift": later("Right Shift"),
    "left ctrl": later("Ctrl"),
    "right ctrl": later("Right Ctrl"),
    "left alt": "Alt",
    "right alt": later("Right Alt"),
    "capslock": later("Caps Lock"),
    "insert": later("Ins"),
    ",": later("Comma"),
    ".": later("Full stop"),
}


def device_of(source: str) -> InputDevice:
    return InputDevice.GAMEPAD if source.startswith("pad:") else InputDevice.KEYBOARD


def label_of(source: str) -> str:
    name = source.partition(":")[2].replace("Keypad ", "Num ")
    return _(_LABELS.get(name.lower(), name)) if name else "?"


class Controls:
    def __init__(self, actions: Iterable[Action], changed: dict[str, list[str]]) -> None:
        self.actions = {action.name: action for action in [*MENU_ACTIONS, *actions]}
        fixed = {action.name for action in MENU_ACTIONS}
        chosen = {name: sources for name, sources in changed.items() if name in self.actions.keys() - fixed}
        # A default input is dropped where the player has given it to another action of the same game.
        taken = {(self.actions[name].group, source) for name, sources in chosen.items() for source in sources}
        self._sources: dict[str, list[str]] = {}
        for name, action in self.actions.items():
            free_defaults = [source for source in action.defaults if (action.group, source) not in taken]
            self._sources[name] = chosen.get(name, free_defaults)

    def actions_of(self, source: str) -> frozenset[str]:
        return frozenset(name for name, sources in self._sources.items() if source in sources)

    def sources_of(self, action: str, device: InputDevice) -> list[str]:
        return [source for source in self._sources[action] if device_of(source) is device]

    def first_source(self, action: str, device: InputDevice) -> str | None:
        """The action's button while a gamepad is in use and it has one, and otherwise its key."""
        buttons = self.sources_of(action, InputDevice.GAMEPAD)
        if device is InputDevice.GAMEPAD and buttons:
            return buttons[0]
        keys = self.sources_of(action, InputDevice.KEYBOARD)
        return keys[0] if keys else None

    def rebound(self, action: str, source: str) -> dict[str, list[str]]:
        """The bindings that change. An action of the same game that loses its only input gets the old one."""
        device = device_of(source)
        old = self.sources_of(action, device)
        changes = {action: [source, *(kept for kept in self._sources[action] if kept not in old)]}
        for rival in self.actions_of(source) - {action}:
            if self.actions[rival].group == self.actions[action].group:
                swapped = old[:1] if self.sources_of(rival, device) == [source] else []
                changes[rival] = swapped + [kept for kept in self._sources[rival] if kept != source]
        return changes
