"""The help pages of Unicorn Bubblegum."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import Help, Topic
from spielkiste.unicorn.screens import enemies, toys
from spielkiste.unicorn.screens.joining import how_to_join
from spielkiste.unicorn.screens.look import SKY


def help_pages(app: App) -> Help:
    moves = [
        *(_moves_by_touch() if app.input.by_touch else _moves_by_keys(app)),
        Topic("rainbow-gum", _("Rainbow gum"), _("For ten seconds you are faster and spear all that you touch.")),
        Topic(
            "coin-0",
            _("Sweets"),
            _("A coin counts one point, a bonbon three. At the goal they count triple; time and deaths cost points."),
        ),
    ]
    world = [
        *(Topic(look.portrait, _(look.title), _(look.help)) for look in enemies.LOOKS.values()),
        Topic("chocolate-top-0", _("Chocolate river"), _("Falling in costs a life, as does losing all three hearts.")),
        Topic("checkpoint-on-0", _("Checkpoint"), _("It refills your hearts, and you come back here after a death.")),
        Topic("jump-pad-2", _("Jelly"), _("It throws you high into the air.")),
        Topic("life", _("Extra life"), _("A level hides two at most.")),
    ]
    pages = {_("The unicorn"): moves, _("Candy land"): world, _("Toys"): _toys(), _("For two"): _for_two(app)}
    return Help(app, pages, SKY)


def _moves_by_keys(app: App) -> list[Topic]:
    keys = {name: app.key_cap(f"unicorn.{name}") for name in ("left", "right", "jump", "horn", "pink", "blue")}
    moves = [
        Topic(
            "unicorn-pink-gallop-3",
            _("Gallop and jump"),
            _("Run with {left} and {right}. The longer you hold {jump}, the higher you jump."),
        ),
        Topic(
            "unicorn-pink-dash-1",
            _("Horn attack"),
            _("{horn} spears an enemy and those right behind. Then the horn rests for three seconds."),
        ),
        Topic(
            "unicorn-pink-rear-7",
            _("Pink gum"),
            _("{pink} spits gum, the further the longer you hold it. It glues enemies, or blocks their way."),
        ),
        Topic(
            "blue-gum",
            _("Blue gum"),
            _("{blue} blows a bubble that carries you for ten seconds. Press again to pop it."),
        ),
    ]
    return [topic._replace(text=topic.text.format(**keys)) for topic in moves]


def _moves_by_touch() -> list[Topic]:
    """Each has its button of the pad as its picture."""
    return [
        Topic(
            "pad-jump",
            _("Gallop and jump"),
            _("Run with the arrows on the left. The longer you hold this button, the higher you jump."),
        ),
        Topic(
            "pad-horn",
            _("Horn attack"),
            _("It spears an enemy and those right behind. Then the horn rests for three seconds."),
        ),
        Topic(
            "pad-pink",
            _("Pink gum"),
            _("The longer you hold this button, the further it flies. It glues enemies, or blocks their way."),
        ),
        Topic(
            "pad-blue",
            _("Blue gum"),
            _("A bubble carries you for ten seconds. Steer with all four arrows. Tap again to pop it."),
        ),
    ]


def _toys() -> list[Topic]:
    first_toy, *other_toys = (Topic(look.portrait, _(look.title), _(look.help)) for look in toys.LOOKS.values())
    return [
        Topic("pictogram-wafer", _("Wafer"), _("The horn breaks it, with all wafer that is joined to it.")),
        first_toy,  # the campaign brings it soon after wafer
        Topic("pictogram-syrup", _("Syrup"), _("Do not fall in. Pink gum floats on it for six seconds, as a raft.")),
        Topic("pictogram-biscuit", _("Biscuit"), _("It crumbles when you stand on it, and comes back.")),
        *other_toys,
        Topic("van-portrait", _("The van"), _("Dodge until its locks are open. Then gum in its way, and the horn.")),
        Topic("tower-portrait", _("The tower"), _("Dodge until its locks are open. Gum the chief, then use the horn.")),
        Topic("airship-portrait", _("The airship"), _("Dodge until its locks are open. Then fly up and prick it.")),
        Topic("pictogram-secret", _("Secret doors"), _("Each world hides one. Behind it lies a bonus level.")),
        Topic("gift", _("Gifts"), _("Five bonbons in a box, in a room that only two can open.")),
        Topic("badge-par-time", _("Badges"), _("All sweets, the par time, no hit: badges unlock hats and manes.")),
    ]


def _for_two(app: App) -> list[Topic]:
    if app.input.by_touch:
        keys = _("The options list them, under “Controls”.")
        carry_picture = "pad-carry"
        carry = _("With this button you are carried to the other. Jump to get down.")
    else:
        second = {name: app.key_cap(f"unicorn.2-{name}") for name in ("horn", "pink", "blue", "carry")}
        keys = _("At the keyboard, the second has {horn} for the horn, {pink} for pink gum and {blue} for blue.")
        keys = keys.format(**second)
        carry_picture = "pictogram-carry"
        carry = _("With {first} or {carry} you are carried to the other. Jump to get down.")
        carry = carry.format(first=app.key_cap("unicorn.carry"), **second)
    return [
        Topic("twin-pink-gallop-3", _("Join in"), how_to_join(app)),
        Topic("twin-pink-dash-1", _("The second keys"), keys),
        Topic(carry_picture, _("Soap bubble"), carry),
        Topic(
            "life",
            _("Nobody is left behind"),
            _("Who falls comes back in the bubble. Only if both are down is a life lost."),
        ),
        Topic(
            "twin-pink-jump-1", _("Teamwork"), _("Bounce off the other's back, or hang on under the other's bubble.")
        ),
        Topic("heart", _("Assists"), _("Each of you has your own. Sweets, lives and checkpoints are shared.")),
    ]
