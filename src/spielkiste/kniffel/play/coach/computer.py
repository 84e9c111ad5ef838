"""Computer players. Each decides from the game as it lies, so none can know a roll before it is made."""

from collections import Counter

from spielkiste.kniffel.play.coach.states import State
from spielkiste.kniffel.play.coach.turn import Keep, options
from spielkiste.kniffel.play.coach.winning import advice_for
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.rules.boxes import FIXED_POINTS, Box
from spielkiste.kniffel.rules.game import Game, Score
from spielkiste.kniffel.rules.rule_sets import RuleSet

# What a seasoned player hopes to write into each lower box with six-sided dice.
_HOPES = {
    Box.THREE_OF_A_KIND: 19, Box.FOUR_OF_A_KIND: 11, Box.FULL_HOUSE: 17, Box.SMALL_STRAIGHT: 25,
    Box.LARGE_STRAIGHT: 24, Box.KNIFFEL: 12, Box.CHANCE: 24, Box.STAR_WARS_DAY: 18, Box.R2D2: 6,
}  # fmt: skip
_HOPED_DICE = 2.6  # how many dice of its face such a player hopes for in an upper box
_BONUS_PER_POINT = 0.5  # what a point in the upper boxes is worth on top, for bringing the bonus nearer


def decide(strength: Strength, game: Game) -> Keep | Score:
    """For a game in which the dice have been rolled."""
    match strength:
        case Strength.EASY:
            return like_a_beginner(game)
        case Strength.GOOD:
            return options(game.card, game.dice, game.rolls_left, _rule_of_thumb)[0].move
        case Strength.PERFECT:
            return advice_for(game)[0].move


def like_a_beginner(game: Game) -> Keep | Score:
    """Collects whatever it has most of, and writes down whatever gives most."""
    box = game.card.richest_box(game.dice)
    face, count = Counter(game.dice).most_common(1)[0]
    has_pattern = box in FIXED_POINTS and game.card.worth(box, game.dice) > 0
    if has_pattern or count == len(game.dice) or not game.rolls_left:
        return Score(box)
    return Keep((face,) * count)


def _rule_of_thumb(rules: RuleSet, state: State) -> float:
    """Estimates the points still to come box by box, with upper points counting extra."""
    open_boxes = [box for bit, box in enumerate(rules.boxes) if not state.filled & (1 << bit)]
    upper = sum(_HOPED_DICE * face for face, box in enumerate(rules.upper, 1) if box in open_boxes)
    toward_bonus = _BONUS_PER_POINT * (state.upper + upper) if rules.bonus else 0
    if state.upper == rules.bonus_at:
        toward_bonus -= rules.bonus  # it is in the card's total already
    return upper + toward_bonus + sum(_HOPES.get(box, 0) for box in open_boxes)
