"""The keys and buttons of Unicorn Bubblegum."""

from spielkiste.locale import later
from spielkiste.shell.input.controls import Action

ACTIONS = [
    Action("unicorn.left", later("Left"), ("Left",), ("left",)),
    Action("unicorn.right", later("Right"), ("Right",), ("right",)),
    Action("unicorn.jump", later("Jump"), ("Space",), ("A",)),
    Action("unicorn.up", later("Jump, fly up"), ("Up",), ("up",)),
    Action("unicorn.down", later("Fly down"), ("Down",), ("down",)),
    Action("unicorn.horn", later("Horn attack"), ("A",), ("X",)),
    Action("unicorn.pink", later("Pink gum"), ("B", "S"), ("B",)),
    Action("unicorn.blue", later("Blue gum"), ("C", "D"), ("Y",)),
    Action("unicorn.carry", later("Be carried"), ("Q",), ("LB",)),
    Action("unicorn.restart", later("Start the level again"), ("R",), ("Select",)),
    Action("unicorn.show", later("Show me"), ("T",), ("RB",)),
    Action("unicorn.menu", later("Menu"), ("Escape", "P"), ("Start",)),
    # Every gamepad has the buttons above. These are for a second player at the keyboard.
    Action("unicorn.2-left", later("Second: left"), ("J", "Keypad 4"), keys_only=True),
    Action("unicorn.2-right", later("Second: right"), ("L", "Keypad 6"), keys_only=True),
    Action("unicorn.2-up", later("Second: jump, fly up"), ("I", "Keypad 8"), keys_only=True),
    Action("unicorn.2-down", later("Second: fly down"), ("K", "Keypad 5"), keys_only=True),
    Action("unicorn.2-horn", later("Second: horn attack"), ("U", "Keypad 7"), keys_only=True),
    Action("unicorn.2-pink", later("Second: pink gum"), ("O", "Keypad 9"), keys_only=True),
    Action("unicorn.2-blue", later("Second: blue gum"), ("M", "Keypad 1"), keys_only=True),
    Action("unicorn.2-carry", later("Second: be carried"), ("N", "Keypad 0"), keys_only=True),
]
