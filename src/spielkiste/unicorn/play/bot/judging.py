"""How good a state of the game is for the bot, and which states count as the same.

Costs are in tiles of distance. The weights are tuned so that the bot finishes the campaign, and have no deeper reason.
"""

from collections.abc import Hashable

from spielkiste.unicorn.play.bot import senses
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import BEAT
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses import van
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.enemies.kinds import KINDS
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.level import distance
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.toys.kinds import kind_of
from spielkiste.unicorn.rules.unicorn import Mode

BEATEN_BOSS = 150  # what each phase that is won is worth
DISTANCE_FROM_BOSS = 6  # that the bot likes to keep until the boss is weak
# In these modes it matters how long the unicorn has been at it, to within so many ticks.
_TICKS_ALIKE = {Mode.CHARGING: BEAT, Mode.DASHING: BEAT, Mode.FLYING: 120}


def way_left(game: Game, compass: Compass) -> float:
    """While a boss is about, the way leads to him and not to the gate."""
    unicorn = game.leader.unicorn
    boss = game.boss
    won = BEATEN_BOSS * len([each for each in game.world.bosses if each.act is Act.BEATEN])
    if boss is None or (boss.yard.kind == "van" and van.is_on_the_road(boss)):
        return compass.distance(*unicorn.foot) - won
    body = BOSSES[boss.yard.kind].body(boss)
    gap = distance(unicorn.centre, (boss.x, (body.top + body.bottom) / 2))
    from_yard = compass.distance(boss.yard.right, boss.y) - won - 20
    if boss.act is Act.WEAK:
        return from_yard + (gap - 40)
    toward_weakness = 0 if boss.yard.kind == "tower" else boss.tally  # no number of volleys tires the tower
    return from_yard + (0.3 * abs(gap - DISTANCE_FROM_BOSS) - 5 * toward_weakness)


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
    return int(unicorn.x / 2), int(unicorn.y / 2), means, waited, _changes(game)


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
    return motion, doing, means


def _key_of_surroundings(game: Game) -> Hashable:
    world = game.world
    enemies = tuple((round(enemy.x / 2), enemy.glued > 0) for enemy in senses.enemies_near(game))
    moment = world.clock // (3 * BEAT) % 60 if senses.is_timing_near(game) else 0
    boss = game.boss
    of_boss = (round(boss.x / 3), boss.ticks // (4 * BEAT)) if boss else None
    return enemies, len(world.shots), len(world.flying_gum), moment, of_boss, bool(world.trodden)


def _changes(game: Game) -> Hashable:
    """What the unicorn has done to the level."""
    world = game.world
    boss = game.boss
    broken = len([cell for cell in world.gone if game.level.ground(*cell) != Ground.BISCUIT])
    useful_gum = [blob for blob in world.blobs if blob.sinks_at or boss]  # rafts, and all gum in a fight
    newest_gum = round(useful_gum[-1].x / 2) if useful_gum else None
    of_boss = (boss.act, boss.tally) if boss else None
    return broken, len(world.stuck), newest_gum, of_boss
