"""The open screen in words, for a device that has a screen reader and a keyboard of its own."""

from typing import Literal

from msgspec import Struct

from spielkiste.geometry import Rect

Role = Literal["button", "radiogroup", "radio", "slider", "textbox", "listbox", "option", "img"]  # as ARIA names them


class Element(Struct, frozen=True, omit_defaults=True):
    """A widget, or a part of one. Its place is in logical pixels."""

    name: str  # tells it from those beside it
    role: Role
    label: str
    place: Rect
    enabled: bool = True
    is_on: bool | None = None  # chosen, or held; None if it is no switch
    value: str = ""  # of a slider or a text field
    limit: int = 0  # the most letters in a text field
    placeholder: str = ""  # what an empty text field stands for
    description: str = ""  # more about it, which is read after the label
    parts: tuple["Element", ...] = ()


class Mirror(Struct, frozen=True):
    bounds: Rect  # all that the screen shows, in logical pixels
    language: str
    elements: list[Element]
    focus: str | None  # the name of an element; None while a finger is in use
    words: list[str]  # what the screen says apart from its widgets
    is_lively: bool  # its words change all the time, so they are read only when asked for
    is_dialog: bool  # then its first words are its title
    can_go_back: bool
    notices: list[str]
