"""The keys and buttons of Kniffel."""

from spielkiste.locale import later
from spielkiste.shell.input.controls import Action

_HOLDS = later("Hold die 1"), later("Hold die 2"), later("Hold die 3"), later("Hold die 4"), later("Hold die 5")

ACTIONS = [
    Action("kniffel.roll", later("Roll"), ("Space",), ("X",)),
    *(Action(f"kniffel.hold-{die}", label, (f"{die + 1}", f"Keypad {die + 1}")) for die, label in enumerate(_HOLDS)),
    Action("kniffel.undo", later("Take back"), ("Backspace",), ("LB",)),
    Action("kniffel.coach", later("Coach"), ("H",), ("Y",)),
    Action("kniffel.menu", later("Menu"), ("Escape",), ("Start",)),
]
