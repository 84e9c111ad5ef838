"""The help pages of Girders."""

from spielkiste.girders.screens.look import NIGHT
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import Help, Topic


def help_pages(app: App) -> Help:
    keys = {name: app.key_cap(f"girders.{name}") for name in ("choose", "pause", "rewind", "fast", "hint")}
    time = _("{pause} pauses, and you can build while paused. Hold {rewind} to rewind and {fast} to hurry.")
    hints = _("{hint} tells more each time: the idea, where, what and when. Such a run earns no high score.")
    hand = _("The arrows move a hand from socket to socket, and {choose} clicks.")
    building = [
        Topic(
            "mini-walk-0",
            _("Minis"),
            _("Click a Mini to wake it. It walks on and turns at walls. Get every one to a door."),
        ),
        Topic("socket", _("Building"), _("Click one socket, then another. Each tile between them costs one resource.")),
        Topic(
            "truss",
            _("Bridges and ramps"),
            _("Minis walk on girders that are less steep than 45°. From below, a ramp is a wall."),
        ),
        Topic(
            "truss-steep", _("Walls"), _("A girder of 45° or more is a wall: it turns Minis round and stops bullets.")
        ),
        Topic(
            "resource",
            _("Clearing"),
            _("Click a socket twice to clear its girders. You get the resources back. A bundle gives three more."),
        ),
        Topic("icon-rewind", _("Time"), time.format(**keys)),
    ]
    things = [Topic(look.picture, _(look.name), _(look.help)) for look in LOOKS.values() if look.help]
    points = [
        Topic(
            "door", _("Door"), _("You start with 500 points. Each saved Mini gives 500, and each lost one costs 500.")
        ),
        Topic("coin-0", _("Coins"), _("A coin gives 500 points, and a destroyed fire 100.")),
        Topic("icon-clock", _("Time and steel"), _("Each second costs one point, and each girder ten.")),
        Topic(
            "star-full",
            _("Stars"),
            _("One for saving every Mini, one for all the coins, one for reaching the level's score."),
        ),
        Topic("icon-hint", _("Hint"), hints.format(**keys)),
        Topic("pointer", _("Without a mouse"), hand.format(**keys)),
    ]
    return Help(app, {_("Building"): building, _("Things"): things, _("Score and tips"): points}, NIGHT)
