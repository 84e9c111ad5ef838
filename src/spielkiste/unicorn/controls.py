"""The keys and buttons of Unicorn Bubblegum."""

from spielkiste.locale import later
from spielkiste.shell.controls import Action

ACTIONS = [
    Action("unicorn.left", later("Left"), ("Left",), ("left",)),
    Action("unicorn.right", later("Right"), ("Right",), ("right",)),
    Action("unicorn.jump", later("Jump"), ("Space",), ("A",)),
    Action("unicorn.up", later("Jump, fly up"), ("Up",), ("up",)),
    Action("unicorn.down", later("Fly down"), ("Down",), ("down",)),
    Action("unicorn.horn", later("Horn attack"), ("A",), ("X",)),
    Action("unicorn.pink", later("Pink gum"), ("B", "S"), ("B",)),
    Action("unicorn.blue", later("Blue gum"), ("C", "D"), ("Y",)),
    Action("unicorn.menu", later("Menu"), ("Escape", "P"), ("Start",)),
]
