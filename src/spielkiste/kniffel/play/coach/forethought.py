"""What the coach and the computers can work out before the dice are thrown, so that no answer holds up a frame."""

from collections.abc import Generator

from spielkiste.kniffel.play.coach.explain import prepare_reasons
from spielkiste.kniffel.play.coach.turn import prepare_options
from spielkiste.kniffel.play.coach.winning import prepare_chances
from spielkiste.kniffel.rules.game import Game


def think_ahead(game: Game) -> Generator[None, None, None]:
    """For the turn that is open. It only fills caches, so every answer is the same without it."""
    if not game.over:
        yield from prepare_options(game.card)
        yield from prepare_chances(game)
        yield from prepare_reasons(game.card)
