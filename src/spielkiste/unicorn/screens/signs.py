"""Which sign is shown, and what it says."""

from typing import NamedTuple

from spielkiste.locale import language, level_text
from spielkiste.unicorn.rules.bosses.kinds import kind_of
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.rules.tuning import SECOND

REACH = 3.5  # tiles, to each side
TICKS_FOR_A_LETTER = 3
LONGEST_READING = 4 * SECOND


class Reading(NamedTuple):
    sign: Sign
    seat: int  # of the player who has come to it
    since: int


def reading_now(game: Game, before: Reading | None) -> Reading | None:
    """A sign is shown while a unicorn is before it. One that was run past stays until it could have been read."""
    for player in [game.leader, *game.players]:
        for sign in game.level.signs:
            x, y = sign.at
            if abs(x - player.unicorn.x) < REACH and -2 < y - player.unicorn.y < 4.5:
                since = before.since if before and before.sign is sign else game.tick
                return Reading(sign, player.seat, since)
    would_hide_a_boss = game.boss is not None and kind_of(game.boss, game.world).underside > 0  # one in the air
    if before is None or would_hide_a_boss:
        return None
    ticks_to_read = min(LONGEST_READING, TICKS_FOR_A_LETTER * len(words_on(before.sign)))
    return before if game.tick < before.since + ticks_to_read else None


def words_on(sign: Sign) -> str:
    """In the player's language if its author or the catalogue has them so, and else in any."""
    without_region = language().partition("_")[0]
    by_its_author = sign.translations.get(language()) or sign.translations.get(without_region)
    return by_its_author or level_text(sign.text) or next(iter(sign.translations.values()), "")
