"""The keys and buttons of Kniffel."""

from spielkiste.locale import later
from spielkiste.shell.input.controls import Action

ACTIONS = [
    Action("kniffel.roll", later("Roll"), ("Space",), ("X",)),
    Action("kniffel.hold-0", later("Hold die 1"), ("1", "Keypad 1")),
    Action("kniffel.hold-1", later("Hold die 2"), ("2", "Keypad 2")),
    Action("kniffel.hold-2", later("Hold die 3"), ("3", "Keypad 3")),
    Action("kniffel.hold-3", later("Hold die 4"), ("4", "Keypad 4")),
    Action("kniffel.hold-4", later("Hold die 5"), ("5", "Keypad 5")),
    Action("kniffel.undo", later("Take back"), ("Backspace",), ("LB",)),
    Action("kniffel.coach", later("Coach"), ("H",), ("Y",)),
    Action("kniffel.menu", later("Menu"), ("Escape",), ("Start",)),
]
