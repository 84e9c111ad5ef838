"""Lets a clumsy child play, and the route bot finish from where the child is."""

from random import Random
from typing import NamedTuple

from spielkiste.unicorn.play.bot.compass import Compass
from spielkiste.unicorn.play.bot.search import Bot, NoRouteError
from spielkiste.unicorn.play.clumsy.child import Child
from spielkiste.unicorn.rules.game import Outcome
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Point
from spielkiste.unicorn.rules.tuning import SECOND

LONGEST_RUN = 240 * SECOND
LATEST_INTERRUPTION = 90 * SECOND
SHOWN_TICKS = 5 * SECOND  # for which a child who is lost is shown the way


class Trial(NamedTuple):
    recording: Recording  # it ends at the dead end, if there is one
    falls: int
    has_finished: bool
    dead_end: Point | None


def try_clumsily(level: Level, seed: int, bot: Bot, ticks: int = LONGEST_RUN) -> Trial:
    """The bot must finish from where the run ends, from wherever the child is lost, and from one moment by chance."""
    child = Child(level, Compass.toward(level, level.goals), seed)
    game = child.game
    interruption = Random(seed).randrange(min(ticks, LATEST_INTERRUPTION))
    for until in (interruption, ticks):
        while game.outcome is Outcome.PLAYING and game.tick < until:
            child.play(until)
            try:
                route = bot.route_after(child.recording, game.tick)
            except NoRouteError:
                return Trial(child.recording, child.falls, False, game.leader.unicorn.foot)
            if child.is_lost:
                child.follow(route, SHOWN_TICKS)
    return Trial(child.recording, child.falls, game.outcome is Outcome.FINISHED, None)
