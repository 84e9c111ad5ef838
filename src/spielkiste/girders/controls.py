"""The keys and buttons of Girders."""

from spielkiste.locale import later
from spielkiste.shell.input.controls import Action

ACTIONS = [
    Action("girders.choose", later("Choose a socket, wake a Mini"), ("Space", "Return"), ("A",)),
    Action("girders.cancel", later("Drop the selection"), ("X",), ("B",)),
    Action("girders.pause", later("Pause"), ("P",), ("Start",)),
    Action("girders.rewind", later("Rewind"), ("Backspace",), ("LB",)),
    Action("girders.fast", later("Fast-forward"), ("F",), ("RB",)),
    Action("girders.step-back", later("One step back"), (",",), ("LT",)),
    Action("girders.step", later("One step forward"), (".",), ("RT",)),
    Action("girders.restart", later("Restart"), ("R",), ("X",)),
    Action("girders.hint", later("Hint"), ("H",), ("Y",)),
    Action("girders.offer", later("Wake all, or back to before a loss"), ("W",), ("R3",)),
    Action("girders.undo", later("Undo"), ("U",)),
    Action("girders.slow", later("Half speed"), ("S",)),
    Action("girders.zoom", later("Zoom"), ("Z",)),
    Action("girders.menu", later("Menu"), ("M",), ("L3",)),
    Action("girders.end", later("End the round"), ("Escape",), ("Select",)),
]
