"""What makes a level unfair or dull, as far as a program can tell."""

import math
from collections.abc import Iterator
from itertools import pairwise

from spielkiste.locale import _
from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.moves import Step
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError, has_finished
from spielkiste.unicorn.play.clumsy.trial import try_clumsily
from spielkiste.unicorn.play.tiled.omissions import place_of
from spielkiste.unicorn.rules import tuning
from spielkiste.unicorn.rules.buttons import Button
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Level, Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.unicorn import USUAL_LEGS, Legs

WATCH_TICKS = 12 * tuning.SECOND
LONGEST_STRETCH = 40  # seconds between two checkpoints
CLUMSY_RUNS = 8
FAIR_SHARE = 0.85
# A unicorn on these jumps only that share as high and as far: what it can finish is fair to people.
WEAK_LEGS = Legs(*(speed * math.sqrt(FAIR_SHARE) for speed in USUAL_LEGS))


def faults_of(level: Level, recording: Recording, bot: Bot) -> Iterator[str]:
    yield from pacing_faults(level, recording)
    yield from ambushes(level)
    yield from dead_ends(level, bot)
    yield from clumsy_dead_ends(level, bot)


def respawns(level: Level) -> list[Cell]:
    return level.cells(Thing.START) + level.cells(Thing.CHECKPOINT)


def pacing_faults(level: Level, recording: Recording) -> Iterator[str]:
    game = Game(level)
    reached: dict[Cell, float] = {}
    while game.outcome is Outcome.PLAYING:
        reached.setdefault(game.checkpoint, game.tick / tuning.SECOND)
        recording.step(game)
    seconds = game.tick / tuning.SECOND
    if not 45 <= seconds <= 180:
        yield _("a clean run takes {seconds} s, not 45 to 180").format(seconds=round(seconds))
    stretches = pairwise([*reached.values(), seconds])
    for cell, (start, end) in zip(reached, stretches, strict=True):
        if end - start > LONGEST_STRETCH:
            fault = _("{seconds} s without a checkpoint after {place}")
            yield fault.format(seconds=round(end - start), place=place_of(cell))


def ambushes(level: Level) -> Iterator[str]:
    """No enemy may come to see a unicorn that waits where it has respawned."""
    for cell in respawns(level):
        game = Game(level, cell)
        while game.tick < WATCH_TICKS and not _is_seen(game):
            game.step(frozenset())
        if game.tick < WATCH_TICKS:
            yield _("an enemy sees the respawn at {place}").format(place=place_of(cell))


def _is_seen(game: Game) -> bool:
    return game.leader.hits < tuning.HITS or game.deaths > 0 or any(enemy.watching for enemy in game.world.awake)


def dead_ends(level: Level, bot: Bot) -> Iterator[str]:
    """From every checkpoint, with no gum in hand and 85% of the reach, the goal must be within reach.

    They are tried from the last to the first, so a route is done as soon as it meets one that has passed.
    """
    compass = Compass.toward(level, level.goals)
    passed: set[Cell] = set()
    for cell in sorted(respawns(level), key=lambda cell: compass.distance(cell[0] + 0.5, cell[1] + 1)):
        try:
            start = Step(Game(level, cell, WEAK_LEGS), None)
            bot.search(start, compass, lambda game: game.checkpoint in passed or has_finished(game))
            passed.add(cell)
        except NoRouteError as error:
            yield _("from {place}, with less reach: {error}").format(place=place_of(cell), error=error)


def clumsy_dead_ends(level: Level, bot: Bot) -> Iterator[str]:
    """Wherever a clumsy child gets to, alone or with another, the goal must be within reach without dying."""
    places = []
    for seed in range(CLUMSY_RUNS):
        if dead_end := try_clumsily(level, seed, bot).dead_end:
            places.append(place_of(dead_end))
    for place in dict.fromkeys(places):  # each once
        yield _("a clumsy player came to {place}, and from there the bot found no way on").format(place=place)


def is_won_by_hopping(level: Level) -> bool:
    """By holding right, and pressing jump anew every so many ticks."""
    for period in (2, 30, 52):
        game = Game(level)
        while game.outcome is Outcome.PLAYING and game.tick < 150 * tuning.SECOND:
            hop = game.tick % period < period - 1
            game.step(frozenset({Button.RIGHT, Button.JUMP} if hop else {Button.RIGHT}))
        if game.outcome is Outcome.FINISHED:
            return True
    return False
