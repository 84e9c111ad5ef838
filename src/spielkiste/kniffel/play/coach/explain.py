"""Puts the coach's advice into plain words."""

from collections.abc import Iterator
from typing import NamedTuple

from spielkiste.kniffel.play.coach.lattice import lattice_of
from spielkiste.kniffel.play.coach.review import NOTICEABLE, Decision
from spielkiste.kniffel.play.coach.turn import Keep, Option, chances_for
from spielkiste.kniffel.play.words import box_name
from spielkiste.kniffel.rules.boxes import FIXED_POINTS, UPPER, Box, Dice
from spielkiste.kniffel.rules.card import Card
from spielkiste.kniffel.rules.game import Score, Show
from spielkiste.kniffel.rules.rule_sets import ROLLS
from spielkiste.locale import _, format_number, format_percent, ngettext

# What hitting each pattern is usually worth, to judge which of them a handful is aiming at.
_PATTERNS = FIXED_POINTS | {Box.THREE_OF_A_KIND: 12, Box.FOUR_OF_A_KIND: 22}


def spelled(dice: Dice) -> str:
    return "-".join(map(str, sorted(dice)))


def move_in_words(move: Keep | Score, card: Card, dice: Dice) -> str:
    if isinstance(move, Keep):
        if not move.dice:
            return _("Roll all five again")
        words = ngettext("Keep the {dice}", "Keep {dice}", len(move.dice))
        return words.format(dice=", ".join(map(str, move.dice)))
    worth = card.worth(move.box, dice)
    words = ngettext("Score {n} in {box}", "Score {n} in {box}", worth) if worth else _("Strike out {box}")
    return words.format(box=box_name(move.box))


def reason(move: Keep | Score, card: Card, dice: Dice, rolls_left: int) -> str:
    """What the move is good for."""
    if isinstance(move, Score):
        return _reason_to_write(move.box, card, dice)
    if not move.dice:
        return _("five fresh dice")
    return _aims(move, card, rolls_left) or _reason_without_an_aim(move, card)


def prepare_reasons(card: Card) -> Iterator[None]:
    """Works out the chances that `reason` names, and pauses often. The cache keeps them."""
    for box in card.open_boxes:
        if box in _PATTERNS:
            yield
            chances_for(card.rules, box)


def _reason_to_write(box: Box, card: Card, dice: Dice) -> str:
    worth = card.worth(box, dice)
    if card.scoring(box, dice).extra > card.extra:
        return ngettext("{n} extra for a further Kniffel", "{n} extra for a further Kniffel", card.rules.extra)
    if card.scoring(box, dice).bonus > card.bonus:
        return _("earns the bonus")
    if box in UPPER and not card.bonus and card.bonus_in_reach:
        lead = worth - 3 * (UPPER.index(box) + 1)  # three of each face make the bonus
        if lead > 0:
            return ngettext("{n} more than the bonus needs here", "{n} more than the bonus needs here", lead)
        if lead < 0:
            return ngettext("{n} less than the bonus needs here", "{n} less than the bonus needs here", -lead)
        return _("on course for the bonus")
    return _("safe points") if worth else _("keeps the other boxes open")


def _reason_without_an_aim(move: Keep, card: Card) -> str:
    mean_face = (card.rules.sides + 1) / 2
    is_high = sum(move.dice) > len(move.dice) * mean_face
    if is_high and any(box in card.open_boxes for box in (Box.CHANCE, Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND)):
        return _("high dice for a box that counts them all")
    return _("leaves the choice of box open")


def _aims(move: Keep, card: Card, rolls_left: int) -> str:
    """The boxes that the kept dice aim at, with the chance of getting there."""
    aims = [_what_it_collects(move, card), _likeliest_pattern(move, card, rolls_left)]
    return ", ".join(aim for aim in aims if aim)


def _what_it_collects(move: Keep, card: Card) -> str:
    upper_box = UPPER[move.dice[0] - 1]
    if len(set(move.dice)) == 1 and upper_box in card.open_boxes:
        return _("collects {box}").format(box=box_name(upper_box))
    if set(move.dice) <= {4, 5} and Box.STAR_WARS_DAY in card.open_boxes:
        return _("collects for {box}").format(box=box_name(Box.STAR_WARS_DAY))
    return ""


def _likeliest_pattern(move: Keep, card: Card, rolls_left: int) -> str:
    """The open box for which keeping these dice gains most over keeping none."""
    index = lattice_of(card.rules.sides).index
    words = ""
    best_gain = 0.0
    for box in card.open_boxes:
        if box in _PATTERNS:
            chances = chances_for(card.rules, box)[rolls_left - 1]
            chance = chances[index[move.dice]]
            gain = (chance - chances[index[()]]) * _PATTERNS[box]
            if gain > best_gain:
                best_gain = gain
                words = _("{box}: {chance}").format(chance=chance_in_words(chance), box=box_name(box))
    return words


def chance_in_words(chance: float) -> str:
    if chance > 0.9999:
        return _("certain")
    odds = round(1 / chance)
    is_close = abs(odds * chance - 1) < 0.04  # the whole number is off by less than 4%
    if odds > 1 and is_close:
        return ngettext("one in {n}", "one in {n}", odds)
    return format_percent(min(99, round(100 * chance)))


class Criticism(NamedTuple):
    when: str
    cost: str
    made: str
    better: str


def criticism_of(decision: Decision) -> Criticism:
    game = decision.before
    when = _("Round {round}") if isinstance(game.last_move, Show) else _("Round {round}, roll {roll}")
    return Criticism(
        when.format(round=game.round, roll=ROLLS - game.rolls_left),
        _("{cost} points lost").format(cost=format_number(decision.cost)),
        _("You chose: {move}.").format(move=move_in_words(decision.made.move, game.card, game.dice)),
        _("Better: {move}.").format(move=move_in_words(decision.best.move, game.card, game.dice)),
    )


def praise_of(decision: Decision) -> Criticism:
    game = decision.before
    words = _("Next best: {move}.") if decision.was_obvious else _("Not the obvious: {move}.")
    return criticism_of(decision)._replace(
        cost=_("{gain} points gained").format(gain=format_number(decision.gain)),
        better=words.format(move=move_in_words(decision.alternative.move, game.card, game.dice)),
    )


def verdict_on(option: Option, best: Option) -> str:
    if option.chance is not None:
        return _("wins: {chance}").format(chance=chance_as_percent(option.chance))
    return _("best move") if option is best else _cost_in_words(best.expected - option.expected)


def outlook_in_words(best: Option) -> str:
    if best.chance is not None:
        return _("Your chance to win: {chance}").format(chance=chance_as_percent(best.chance))
    return ngettext("With best play: about {n} point", "With best play: about {n} points", round(best.expected))


def chance_as_percent(chance: float) -> str:
    """Only what is certain is 100, and only what is impossible 0."""
    if chance in (0, 1):
        return format_percent(round(100 * chance))
    if chance < 0.005:
        return "< " + format_percent(1)
    return format_percent(min(99, round(100 * chance)))


def _cost_in_words(cost: float) -> str:
    return _("just as good") if cost < NOTICEABLE else _("{points} points worse").format(points=format_number(cost))
