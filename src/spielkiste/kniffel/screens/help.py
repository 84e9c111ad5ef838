"""The help pages of Kniffel."""

from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.screens.look import FELT, box_icon
from spielkiste.kniffel.words import BOX_RULES, RULE_BLURBS, box_name
from spielkiste.locale import _
from spielkiste.shell.scene import Scene
from spielkiste.shell.screens.help import Help, Topic


def help_pages(over: Scene) -> Help:
    boxes = {box: Topic(box_icon(box), box_name(box), _(rule)) for box, rule in BOX_RULES.items()}
    turn = [
        Topic("cup", _("Roll"), _("You have up to three rolls a turn.")),
        Topic(
            "d6-5", _("Hold"), _("Click dice to hold them in the tray. You may let them go again before the next roll.")
        ),
        Topic(
            "pencil",
            _("Write"),
            _("Then fill one open box. Green shows what the dice would give. The most points win."),
        ),
        Topic("icon-undo", _("Take back"), _("Wrong box? Take it back, until the next roll.")),
        Topic("box-6", _("Upper"), _("Only the matching dice count: three fours are 12 points.")),
        Topic(
            "box-bonus",
            _("Bonus"),
            _("63 points in the upper boxes give 35 more. With eight sides it takes 108."),
        ),
    ]
    special = [
        boxes.pop(Box.CHANCE),
        boxes.pop(Box.STAR_WARS_DAY),
        boxes.pop(Box.R2D2),
        Topic("d8-8", _("Eight sides"), _(RULE_BLURBS["d8"])),
        Topic("crown", _("Joker"), _(RULE_BLURBS["joker"])),
        Topic(
            "coach",
            _("Coach"),
            _("It knows the best move, and what the others cost. A coached result is marked in the high scores."),
        ),
    ]
    return Help(over, {_("A turn"): turn, _("Lower"): list(boxes.values()), _("Specials"): special}, FELT)
