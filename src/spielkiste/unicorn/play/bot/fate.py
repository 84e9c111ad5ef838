"""What becomes of a unicorn if nothing is pressed."""

from spielkiste.unicorn.play.bot import seats, senses
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.rules import soap
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.tuning import SECOND

SAFE_TICKS = SECOND
LONGEST_DOOM = 120 * SECOND  # a flood may be slow


def is_safe(game: Game) -> bool:
    """Whether the leader stands where it can stay."""
    unicorn = game.leader.unicorn
    if not soap.stands_safely(unicorn, game.world) or senses.is_in_a_flood(game):
        return False
    later = game.copy()
    held = seats.at_rest(game)
    for _tick in range(SAFE_TICKS):
        later.step(*held)
    return later.players[unicorn.seat].unicorn.is_standing


def after_the_fall(step: Step) -> Step | None:
    """The moment in which the leader dies or is rescued. None if it never is."""
    game = step.game.copy()
    held = seats.at_rest(game)
    leader = game.leader
    while game.outcome is Outcome.PLAYING and game.tick < step.game.tick + LONGEST_DOOM:
        was_in_play = leader.unicorn.is_in_play
        game.step(*held)
        if was_in_play and not leader.unicorn.is_in_play:
            return Step(game, step)
    return None
