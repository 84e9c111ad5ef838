"""What each seat holds while the bot plays."""

from spielkiste.unicorn.rules.buttons import ASSISTS, NONE, Button, Buttons
from spielkiste.unicorn.rules.game import Game


def at_rest(game: Game, assists: Buttons | None = None) -> list[Buttons]:
    """Each stays in the game, and keeps the assists that it holds unless others are given."""
    seats = []
    for player in game.players:
        kept = player.held & ASSISTS if assists is None else assists
        seats.append(kept | {Button.PLAY} if player.seat else kept)
    return seats


def steering(game: Game, held: Buttons = NONE, assists: Buttons | None = None) -> list[Buttons]:
    """The leader holds those buttons, and the other is carried."""
    leader = game.leader.seat
    return [kept | (held if seat == leader else {Button.CARRY}) for seat, kept in enumerate(at_rest(game, assists))]
