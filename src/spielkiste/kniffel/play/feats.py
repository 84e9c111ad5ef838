"""What is worth remembering of a player's game, beyond its points."""

from spielkiste.kniffel.play.players import Player, Strength
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.rules.game import Game

BONUS_EARNED = "bonus"
BY_PHONE = "phone"
WON_EVENING = "evening"
BEAT_PERFECT = "beat-perfect"


def feats_of(game: Game, players: list[Player], seat: int, evening_winners: list[str]) -> tuple[str, ...]:
    card = game.cards[seat]
    feats = [str(box) for box in (Box.KNIFFEL, Box.R2D2) if card.filled.get(box)]
    if players[seat].phone:
        feats.append(BY_PHONE)
    if players[seat].name in evening_winners and len(players) > 1:
        feats.append(WON_EVENING)
    if card.bonus:
        feats.append(BONUS_EARNED)
    perfect_seats = [other for other, player in enumerate(players) if player.computer is Strength.PERFECT]
    if any(card.total > game.cards[other].total for other in perfect_seats):
        feats.append(BEAT_PERFECT)
    return tuple(feats)
