"""The help pages of Girders."""

from typing import NamedTuple

from spielkiste.girders.screens.hint_view import hint_key
from spielkiste.girders.screens.look import NIGHT
from spielkiste.girders.screens.tiles import LOOKS
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import Help, Topic


class _Handling(NamedTuple):
    """The words that depend on the device."""

    waking: str
    building: str
    clearing: str
    time: str
    last_tip: Topic


def _by_finger() -> _Handling:
    zoom = _("Spread two fingers to look closer. Drag empty ground to move the level.")
    return _Handling(
        waking=_("Tap a Mini to wake it. It walks on and turns at walls. Get every one to a door."),
        building=_("Tap one socket, then another, or drag between them. Each tile between costs one resource."),
        clearing=_("Tap a socket twice to clear its girders. You get the resources back. A bundle gives three more."),
        time=_("You can build while the game is paused. Hold the double arrows to rewind and to hurry."),
        last_tip=Topic("icon-zoom", _("Zoom"), zoom),
    )


def _by_mouse_or_keys(app: App) -> _Handling:
    keys = {name: app.key_cap(f"girders.{name}") for name in ("choose", "pause", "rewind", "fast")}
    time = _("{pause} pauses, and you can build while paused. Hold {rewind} to rewind and {fast} to hurry.")
    hand = _("The arrows move a hand from socket to socket, and {choose} clicks.")
    return _Handling(
        waking=_("Click a Mini to wake it. It walks on and turns at walls. Get every one to a door."),
        building=_("Click one socket, then another. Each tile between them costs one resource."),
        clearing=_("Click a socket twice to clear its girders. You get the resources back. A bundle gives three more."),
        time=time.format(**keys),
        last_tip=Topic("pointer", _("Without a mouse"), hand.format(**keys)),
    )


def help_pages(app: App) -> Help:
    handling = _by_finger() if app.input.by_touch else _by_mouse_or_keys(app)
    hints = _("{hint} tells more each time: a nudge, the idea, where, what and when. Such a run earns no high score.")
    building = [
        Topic("mini-walk-0", _("Minis"), handling.waking),
        Topic("socket", _("Building"), handling.building),
        Topic(
            "truss",
            _("Bridges and ramps"),
            _("Minis walk on girders that are less steep than 45°. From below, a ramp is a wall."),
        ),
        Topic(
            "truss-steep", _("Walls"), _("A girder of 45° or more is a wall: it turns Minis round and stops bullets.")
        ),
        Topic("resource", _("Clearing"), handling.clearing),
        Topic("icon-rewind", _("Time"), handling.time),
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
            _("One for all Minis, one for all coins, one for the level's score or a puzzle's fewest girders."),
        ),
        Topic("icon-hint", _("Hint"), hints.format(hint=hint_key(app))),
        handling.last_tip,
    ]
    return Help(app, {_("Building"): building, _("Things"): things, _("Score and tips"): points}, NIGHT)
