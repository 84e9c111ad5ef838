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
    box = max(game.card.open_boxes, key=lambda box: game.card.worth(box, game.dice))
    face, count = Counter(game.dice).most_common(1)[0]
    lucky = box in FIXED_POINTS and game.card.worth(box, game.dice)
    return Score(box) if lucky or not game.rolls_left or count == len(game.dice) else Keep((face,) * count)


def _rule_of_thumb(rules: RuleSet, state: State) -> float:
    """Plans one turn exactly, but values the rest of the game box by box, with upper points counting extra."""
    is_open = [box for bit, box in enumerate(rules.boxes) if not state.filled >> bit & 1]
    upper = sum(2.6 * face for face, box in enumerate(rules.upper, 1) if box in is_open)
    toward_bonus = 0.5 * (state.upper + upper) if rules.bonus else 0
    if state.upper == rules.bonus_at:
        toward_bonus -= rules.bonus
    return upper + toward_bonus + sum(_HOPES.get(box, 0) for box in is_open)
