"""The help pages of Unicorn Bubblegum."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import Help, Topic
from spielkiste.unicorn.screens.enemies import LOOKS
from spielkiste.unicorn.screens.look import SKY


def help_pages(app: App) -> Help:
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
        Topic("rainbow-gum", _("Rainbow gum"), _("For ten seconds you are faster and spear all that you touch.")),
        Topic(
            "coin-0",
            _("Sweets"),
            _("A coin counts one point, a bonbon three. At the goal they count triple; time and deaths cost points."),
        ),
    ]
    world = [
        *(Topic(look.portrait, _(look.title), _(look.help)) for look in LOOKS.values()),
        Topic("chocolate-top-0", _("Chocolate river"), _("Falling in costs a life, as does losing all three hearts.")),
        Topic("checkpoint-on-0", _("Checkpoint"), _("It refills your hearts, and you come back here after a death.")),
        Topic("jump-pad-2", _("Jelly"), _("It throws you high into the air.")),
        Topic("life", _("Extra life"), _("A level hides two at most.")),
    ]
    moves = [topic._replace(text=topic.text.format(**keys)) for topic in moves]
    return Help(app, {_("The unicorn"): moves, _("Candy land"): world}, SKY)
