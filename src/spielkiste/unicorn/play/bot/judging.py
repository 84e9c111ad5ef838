"""How good a state of the game is for the bot, and which states count as the same.

Costs are in tiles of distance. The weights are tuned so that the bot finishes the campaign, and have no deeper reason.
"""

from collections.abc import Hashable
from math import inf

from spielkiste.unicorn.play.bot import fighting, senses
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import BEAT
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import Mode

# In these modes it matters how long the unicorn has been at it, to within so many ticks.
_TICKS_ALIKE = {Mode.CHARGING: BEAT, Mode.DASHING: BEAT, Mode.FLYING: 120}
_DRAINING_ALIKE = 15  # ticks
_TIME_LEFT_ALIKE = 120  # ticks, until gum comes off a toy


def way_left(game: Game, compass: Compass) -> float:
    way = fighting.way_left(game, compass)
    if way is None:
        way = compass.way_left(game)
    return way - fighting.worth_of_victories(game)


def toll(game: Game) -> float:
    """What the run has cost so far, less what it has gained."""
    player = game.leader
    cost = 0.02 * game.tick
    cost += 6 * (tuning.HITS - player.hits)
    # A spent horn counts, or the bot would dash for speed and meet a tunnel unarmed.
    cost += 4 * (player.unicorn.horn_cooldown / tuning.HORN_COOLDOWN)
    cost -= 0.8 * game.sweets
    if player.blue_gum > 0 or player.unicorn.mode is Mode.FLYING:
        cost -= 8
    cost -= sum(kind_of(toy).gum_is_worth for toy in game.world.stuck)
    guards = (enemy for enemy in game.world.enemies if KINDS[enemy.kind].has_shield)
    cost -= 7 * len([guard for guard in guards if guard.glued or not guard.alive])
    return cost


def place_of(game: Game) -> Hashable:
    """Roughly where the unicorn is and what it can do there. The search counts how often it has tried each place."""
    player = game.leader
    unicorn = player.unicorn
    waited = None
    is_waiting = unicorn.mode is Mode.GROUND and senses.holds_nothing(game)
    if is_waiting and (senses.is_timing_near(game) or game.boss):
        waited = game.world.clock // (5 * BEAT)
    means = player.blue_gum > 0, unicorn.mode is Mode.FLYING, unicorn.riding, unicorn.horn_cooldown == 0
    # Jumps that were tried in vain must be tried anew when the platform has come.
    platform = senses.platform_at_hand(game)
    chance = (platform[0] // 4, platform[1] // 4) if platform else None
    return int(unicorn.x / 2), int(unicorn.y / 2), means, waited, chance, _changes(game)


def key_of(game: Game) -> Hashable:
    """States with the same key count as one, and only the first of them is tried."""
    return _key_of_player(game), _key_of_surroundings(game), _changes(game)


def _key_of_player(game: Game) -> Hashable:
    player = game.leader
    unicorn = player.unicorn
    motion = round(unicorn.x * 1.5), round(unicorn.y * 2), round(unicorn.vy / 8)
    time_in_mode = unicorn.mode_ticks // _TICKS_ALIKE[unicorn.mode] if unicorn.mode in _TICKS_ALIKE else 0
    is_waiting = unicorn.mode is Mode.GROUND and senses.holds_nothing(game)
    doing = unicorn.mode, time_in_mode, is_waiting, Button.JUMP in player.held
    means = player.hits, player.blue_gum, unicorn.rainbow > 0, unicorn.horn_cooldown == 0, unicorn.pink_cooldown == 0
    return motion, doing, means, len(player.rescued_to)


def _key_of_surroundings(game: Game) -> Hashable:
    world = game.world
    enemies = tuple((round(enemy.x / 2), enemy.glued > 0) for enemy in senses.enemies_near(game))
    moment = world.clock // (3 * BEAT) % 60 if senses.is_timing_near(game) else 0
    missiles = len(world.shots), len(world.flying_gum)
    time_left = tuple((until - world.clock) // _TIME_LEFT_ALIKE for until in world.stuck.values() if until < inf)
    to_wait_for = (
        bool(world.trodden),
        senses.ticks_until_drained(game) // _DRAINING_ALIKE,
        bool(senses.missing_blue_gum(game)),
    )
    return enemies, missiles, moment, fighting.moment_of(game), time_left, to_wait_for


def _changes(game: Game) -> Hashable:
    """What the unicorn has done to the level."""
    world = game.world
    boss = game.boss
    broken = len([cell for cell in world.gone if game.level.ground(*cell) != Ground.BISCUIT])
    useful_gum = [blob for blob in world.blobs if blob.sinks_at or boss]  # rafts, and all gum in a fight
    newest_gum = round(useful_gum[-1].x / 2) if useful_gum else None
    return broken, len(world.stuck), newest_gum, fighting.progress_of(game)
