"""What a back end reports. Positions are in the real pixels of `Device.screen`."""

from pathlib import Path

from msgspec import Struct

from spielkiste.geometry import Point

MOUSE = 0  # the mouse's id as a pointer; each finger has another

# As an Xbox gamepad has them. The last four are the d-pad.
GAMEPAD_BUTTONS = (
    "A",
    "B",
    "X",
    "Y",
    "Select",
    "Guide",
    "Start",
    "L3",
    "R3",
    "LB",
    "RB",
    "up",
    "down",
    "left",
    "right",
)


class KeyDown(Struct, frozen=True):
    place: int | str  # tells this key from all others, also if the layout changes while it is held
    name: str  # what is printed on it, such as "Ö", "Space" or "Keypad 1"
    stands_in_for: str | None = None  # under a layout of another script, the Latin key of this place
    shift: bool = False
    control: bool = False
    command: bool = False  # or the Windows key


class KeyUp(Struct, frozen=True):
    place: int | str


class LayoutChanged(Struct, frozen=True):
    """The keyboard has another layout."""


class TextTyped(Struct, frozen=True):
    text: str


class PointerMoved(Struct, frozen=True):
    pointer: int
    at: Point


class PointerPressed(Struct, frozen=True):
    pointer: int
    at: Point
    secondary: bool = False  # the right mouse button


class PointerReleased(Struct, frozen=True):
    pointer: int
    at: Point


class PointerCancelled(Struct, frozen=True):
    """The system has taken the finger for a gesture of its own."""

    pointer: int


class Scrolled(Struct, frozen=True):
    """In notches of a wheel."""

    down: float
    right: float = 0
    control: bool = False  # a browser reports a pinch on a trackpad so, although no key is held


class GamepadPlugged(Struct, frozen=True):
    gamepad: int  # one that comes back gets a new number
    make: str  # the same for two of one model
    name: str
    is_known: bool  # if not, the names of its buttons are guesses


class GamepadUnplugged(Struct, frozen=True):
    gamepad: int


class GamepadButton(Struct, frozen=True):
    gamepad: int
    button: str
    is_down: bool


class GamepadAxis(Struct, frozen=True):
    """The left stick's "x" and "y" go from −1 to 1, right and down. The triggers "LT" and "RT" go from 0 to 1."""

    gamepad: int
    axis: str
    value: float


class FileDropped(Struct, frozen=True):
    path: Path


class LinkOpened(Struct, frozen=True):
    code: str  # what follows the # of the address


class ElementFocused(Struct, frozen=True):
    """A screen reader has gone to a mirrored widget, or to a part of it."""

    name: str
    part: str | None = None


class ElementPressed(Struct, frozen=True):
    name: str
    part: str | None = None


class ElementEdited(Struct, frozen=True):
    """A mirrored text field or slider has a new value."""

    name: str
    value: str


class Trouble(Struct, frozen=True):
    """Something that the player must be told, in their language."""

    message: str


class FocusChanged(Struct, frozen=True):
    has_focus: bool


class RedrawNeeded(Struct, frozen=True):
    """The window was uncovered, or is changing its size."""


class BackAsked(Struct, frozen=True):
    """By a browser's own button or gesture."""


class CloseAsked(Struct, frozen=True):
    pass


GamepadEvent = GamepadPlugged | GamepadUnplugged | GamepadButton | GamepadAxis
KeyboardEvent = KeyDown | KeyUp | LayoutChanged | TextTyped
PointerEvent = PointerMoved | PointerPressed | PointerReleased | PointerCancelled | Scrolled
ElementEvent = ElementFocused | ElementPressed | ElementEdited
WindowEvent = FileDropped | LinkOpened | Trouble | FocusChanged | RedrawNeeded | BackAsked | CloseAsked
DeviceEvent = GamepadEvent | KeyboardEvent | PointerEvent | ElementEvent | WindowEvent
