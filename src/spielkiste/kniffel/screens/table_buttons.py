"""The buttons beneath the tray, in two rows or in one tall row, and the keys that do the same."""

from collections.abc import Callable, Mapping, Sequence

from spielkiste.kniffel.screens import felt
from spielkiste.kniffel.screens.fingers import LargeIconButton
from spielkiste.shell.drawing.art import Need
from spielkiste.shell.drawing.canvas import Canvas
from spielkiste.shell.input.events import Press
from spielkiste.shell.widgets.button import Button, Entry
from spielkiste.shell.widgets.form import Form
from spielkiste.shell.widgets.large_buttons import LargeButton

_MAIN_ICONS = ("dice", "fast-forward", "keyboard", "pencil")
_OTHER_ICONS = ("undo", "hint", "hand", "pause")


def main_button(entry: Entry, primary: bool, is_tall: bool, is_for_a_child: bool) -> Button:
    if is_for_a_child:
        return LargeButton(felt.TALL_ROLL_BUTTON, entry, primary=primary)
    return Button(felt.TALL_ROLL_BUTTON if is_tall else felt.ROLL_BUTTON, entry, primary=primary)


def needs_of_both_layouts() -> list[Need]:
    """For a table whose buttons change as the turn passes between a small child and the others."""
    needs = []
    for icon in _OTHER_ICONS:
        needs += [Canvas.icon_need(icon), Canvas.icon_need(icon, LargeIconButton.ICON_SIZE)]
    for icon in _MAIN_ICONS:
        needs += LargeButton(felt.TALL_ROLL_BUTTON, Entry("", "", lambda: None, icon)).needs()
    return needs


def add_other_buttons(table: Form, entries: Sequence[Entry], are_tall: bool) -> None:
    if are_tall:
        for place, entry in zip(felt.TALL_BUTTON_PLACES, entries, strict=True):
            table.add(LargeIconButton(place, entry))
    else:
        table.add_buttons(felt.SMALL_BUTTON_PLACES, entries)


def take_shortcut(press: Press, shortcuts: Mapping[str, Callable[[], None]]) -> bool:
    """False if the press is none of them. One that is only held does nothing."""
    for name, action in shortcuts.items():
        if name in press.actions:
            if not press.repeat:
                action()
            return True
    return False
