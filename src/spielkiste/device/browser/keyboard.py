"""Gives a browser's keys the names that they have on a desktop, so that a backup's bindings hold on both."""

from collections.abc import Iterator

from msgspec import Struct

from spielkiste.device.events import KeyboardEvent, KeyDown, KeyUp, TextTyped

# By the key's place. Safari would report the arrows as keys of the number pad, if asked any other way.
_NAMES = {
    "ArrowLeft": "Left", "ArrowRight": "Right", "ArrowUp": "Up", "ArrowDown": "Down",
    "Enter": "Return", "Space": "Space",
    "ShiftLeft": "Left Shift", "ShiftRight": "Right Shift", "ControlLeft": "Left Ctrl", "ControlRight": "Right Ctrl",
    "AltLeft": "Left Alt", "AltRight": "Right Alt", "MetaLeft": "Left GUI", "MetaRight": "Right GUI",
    "NumpadAdd": "Keypad +", "NumpadSubtract": "Keypad -", "NumpadMultiply": "Keypad *", "NumpadDivide": "Keypad /",
    "NumpadDecimal": "Keypad .",
}  # fmt: skip
_OTHER_SCRIPTS = range(0x370, 0x1100)  # Greek, Cyrillic, Hebrew, Arabic, Thai, Georgian and those between
_US_SIGNS = {"Comma": ",", "Period": "."}


class Key(Struct):
    """A key has gone down, in the browser's words."""

    code: str  # its place, named after a US keyboard
    key: str  # what it types, or else its name
    shift: bool
    control: bool
    command: bool


def translate_key(key: Key) -> Iterator[KeyboardEvent]:
    yield KeyDown(key.code, _name_of(key), _stands_in_for(key), key.shift, key.control, key.command)
    if key.command:
        yield KeyUp(key.code)  # macOS never reports that of a key that was pressed with Command
    elif len(key.key) == 1 and not key.control:
        yield TextTyped(key.key)


def _name_of(key: Key) -> str:
    if key.code in _NAMES:
        return _NAMES[key.code]
    if key.code.startswith("Numpad"):
        return "Keypad " + key.code.removeprefix("Numpad")
    if key.code.startswith("Digit"):  # a French keyboard types digits only with Shift
        return key.code.removeprefix("Digit")
    capital = key.key.upper()
    return capital if len(capital) == 1 else key.key


def _stands_in_for(key: Key) -> str | None:
    if len(key.key) != 1 or ord(key.key) not in _OTHER_SCRIPTS:
        return None
    if key.code.startswith("Key"):
        return key.code.removeprefix("Key")
    return _US_SIGNS.get(key.code)
