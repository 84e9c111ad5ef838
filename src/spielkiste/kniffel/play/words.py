"""What boxes, rule sets and results are called, in the window, in the terminal and on phones alike."""

from spielkiste.kniffel.play.evening import BestOf, Evening
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.rules.boxes import UPPER, Box
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.locale import _, later, ngettext

BOX_NAMES = {
    Box.ONES: later("Ones"),
    Box.TWOS: later("Twos"),
    Box.THREES: later("Threes"),
    Box.FOURS: later("Fours"),
    Box.FIVES: later("Fives"),
    Box.SIXES: later("Sixes"),
    Box.SEVENS: later("Sevens"),
    Box.EIGHTS: later("Eights"),
    Box.THREE_OF_A_KIND: later("Three of a kind"),
    Box.FOUR_OF_A_KIND: later("Four of a kind"),
    Box.FULL_HOUSE: later("Full house"),
    Box.SMALL_STRAIGHT: later("Small straight"),
    Box.LARGE_STRAIGHT: later("Large straight"),
    Box.KNIFFEL: later("Kniffel"),
    Box.CHANCE: later("Chance"),
    Box.STAR_WARS_DAY: later("Star Wars Day"),
    Box.R2D2: later("R2D2"),
}
BOX_RULES = {
    Box.THREE_OF_A_KIND: later("Three dice alike: the sum of all five"),
    Box.FOUR_OF_A_KIND: later("Four dice alike: the sum of all five"),
    Box.FULL_HOUSE: later("Three alike and a pair: 25 points"),
    Box.SMALL_STRAIGHT: later("Four in a row: 30 points"),
    Box.LARGE_STRAIGHT: later("Five in a row: 40 points"),
    Box.KNIFFEL: later("Five dice alike: 50 points"),
    Box.CHANCE: later("Any dice: the sum of all five"),
    Box.STAR_WARS_DAY: later("The sum of the fours and fives"),
    Box.R2D2: later("1, 8, 2, 4 and 2 in any order: 42 points"),
}
RULE_NAMES: dict[RulesName, str] = {
    "d6": later("Six sides"),
    "d8": later("Eight sides"),
    "classic": later("Classic"),
    "joker": later("Joker"),
    "family": later("Family"),
    "kids": later("For kids"),
}
RULE_BLURBS = {
    "d6": later("Six-sided dice, with Star Wars Day"),
    "d8": later("Eight-sided dice, with Sevens, Eights, Star Wars Day and R2D2"),
    "classic": later("Six-sided dice and the usual 13 boxes"),
    "joker": later("Like Classic, but a further Kniffel gives 100 and can be a full house or a straight"),
    "family": later("Like Classic, but a further Kniffel gives 50 and fills any box to the brim"),
    "kids": later("Only the six upper boxes: collect as many alike as you can"),
}
BEST_OF_NAMES: dict[BestOf, str] = {1: later("One game"), 3: later("Best of 3"), 5: later("Best of 5")}
STRENGTH_NAMES = {
    Strength.EASY: later("CPU easy"),
    Strength.GOOD: later("CPU good"),
    Strength.PERFECT: later("CPU perfect"),
}


def computer_name(seat: int) -> str:
    return f"Robo {seat + 1}"


def box_name(box: Box) -> str:
    return _(BOX_NAMES[box])


def box_icon(box: Box) -> str:
    if box in UPPER:
        return f"box-{UPPER.index(box) + 1}"
    return f"box-{box}"


def rule_of(box: Box) -> str:
    return _(BOX_RULES[box]) if box in BOX_RULES else _("The sum of the dice that show this face")


def way_to_bonus(card: Card) -> str:
    if not card.rules.bonus:
        return ""
    if card.bonus:
        return ngettext("Bonus of {n} earned!", "Bonus of {n} earned!", card.rules.bonus)
    if not card.bonus_in_reach:
        return _("The bonus is out of reach")
    return ngettext("{n} more for the bonus", "{n} more for the bonus", card.rules.bonus_at - card.upper_sum)


def zero_question(box: Box) -> str:
    return _("These dice give no points for {box}. Strike it out?").format(box=box_name(box))


def giving_up_question(evening: Evening) -> str:
    """For those who are at its table."""
    if evening.has_tally:
        return _("This evening is not over yet. Give it up for a new game?")
    return _("This game is not over yet. Give it up for a new one?")


def delete_question() -> str:
    return _("Delete all high scores for good? The statistics go with them.")
