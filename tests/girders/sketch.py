"""Games from a few words: rows are separated by spaces."""

from pathlib import Path

from spielkiste.girders.play.formats import parse_moves
from spielkiste.girders.play.solver.polish import with_one_late
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import PIXEL


def level(rows):
    return Level(tuple(rows.split()))


def timeline(rows, *moves):
    return Timeline(level(rows), parse_moves("\n".join(moves), Path("moves"), level(rows)))


def played(rows, *moves, until=1200):
    return timeline(rows, *moves).run_out(until)


def foot(walker):
    return round(walker.x / PIXEL), round(walker.y / PIXEL)


def points(game):
    """The score without what the clock took."""
    return game.score + game.tick // 60


def trail(rows, *moves, until=600, walker=0):
    """The foot of one walker after every tick."""
    line, feet = timeline(rows, *moves), []
    while line.game.tick < until and not line.game.over:
        line.step()
        feet.append(foot(line.game.walkers[walker]))
    return feet


def has_slack(level, moves):
    return all(Timeline(level, late).run_out().all_saved for late in with_one_late(moves))
