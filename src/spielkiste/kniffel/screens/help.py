"""The help pages of Kniffel."""

from spielkiste.kniffel.play.words import BOX_RULES, RULE_BLURBS, RULE_NAMES, box_icon, box_name
from spielkiste.kniffel.rules.boxes import Box, points
from spielkiste.kniffel.screens.look import FELT
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import Help, Topic

EXAMPLES = {
    Box.FOURS: (4, 4, 4, 1, 6),
    Box.THREE_OF_A_KIND: (5, 5, 5, 2, 3),
    Box.FOUR_OF_A_KIND: (6, 6, 6, 6, 2),
    Box.FULL_HOUSE: (3, 3, 3, 6, 6),
    Box.SMALL_STRAIGHT: (1, 2, 3, 4, 6),
    Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6),
    Box.KNIFFEL: (4, 4, 4, 4, 4),
    Box.CHANCE: (2, 3, 5, 6, 6),
    Box.STAR_WARS_DAY: (4, 4, 5, 1, 2),
    Box.R2D2: (1, 8, 2, 4, 2),
}
SPECIAL_BOXES = (Box.CHANCE, Box.STAR_WARS_DAY, Box.R2D2)


def help_pages(app: App) -> Help:
    if app.input.by_touch:
        rolling = _("You have up to three rolls a turn. Tap the cup to roll.")
        holding = _("Tap dice to hold them in the tray. You may let them go again before the next roll.")
        writing = _("Then tap an open box. Green shows what the dice would give. Rest a finger on it for its rule.")
    else:
        rolling = _("You have up to three rolls a turn. Click the cup, or press {key}.")
        holding = _("Click dice to hold them in the tray. You may let them go again before the next roll.")
        writing = _("Then fill one open box. Green shows what the dice would give. The most points win.")
    coach = _("It knows the best move, and what the others cost. A coached result is marked in the high scores.")
    turn = [
        Topic("cup", _("Roll"), rolling.format(key=app.key_cap("kniffel.roll"))),
        Topic("d6-5", _("Hold"), holding),
        Topic("pencil", _("Write"), writing),
        Topic("icon-undo", _("Take back"), _("Wrong box? Take it back, until the next roll.")),
        _with_example(Box.FOURS, _("Upper"), _("Only matching dice count, here the fours.")),
        Topic("box-bonus", _("Bonus"), _("63 points in the upper boxes give 35 more. With eight sides it takes 108.")),
    ]
    lower = [_topic_of(box) for box in BOX_RULES if box not in SPECIAL_BOXES]
    special = [
        *map(_topic_of, SPECIAL_BOXES),
        Topic("d8-8", _("Eight sides"), _(RULE_BLURBS["d8"])),
        Topic("crown", _("Joker"), _(RULE_BLURBS["joker"])),
        Topic("coach", _("Coach"), coach),
    ]
    together = [
        Topic("pencil", _("Real dice"), _("Throw your own dice, and let the pad check and add.")),
        Topic("trophy", _("Rematch"), _("The next player starts, and the wins are counted.")),
        Topic("box-kniffel", _(RULE_NAMES["family"]), _(RULE_BLURBS["family"])),
        Topic("d6-6", _(RULE_NAMES["kids"]), _(RULE_BLURBS["kids"])),
    ]
    if app.device.traits.can_serve:
        scanning = _("Everybody scans the code, and rolls on their own phone. No app is needed.")
        together.insert(0, Topic("icon-phone", _("With phones"), scanning))
    return Help(app, {_("A turn"): turn, _("Lower"): lower, _("Specials"): special, _("Together"): together}, FELT)


def _topic_of(box: Box) -> Topic:
    return _with_example(box, box_name(box), _(BOX_RULES[box]))


def _with_example(box: Box, heading: str, rule: str) -> Topic:
    dice = EXAMPLES[box]
    sides = 8 if box is Box.R2D2 else 6
    return Topic(box_icon(box), heading, rule, [f"d{sides}-{face}" for face in dice], f"= {points(box, dice)}")
