"""The Laboratory shows each surprising rule before a level demands it."""

from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

import pytest

from spielkiste.girders.play.formats import parse_moves
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.moves import TimedMove, Wake
from spielkiste.girders.rules.tiles import Tile
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import HALF_WIDTH, SECOND, TILE, WALKER_HEIGHT
from spielkiste.girders.rules.walker import State

# Each rule is a question about two games, one tick apart.


def changes(before, after):
    return [(old, new) for old, new in zip(before.walkers, after.walkers, strict=True) if old.in_play]


def turns_on_a_ramp(before, after):
    return any(old.ramp and new.ramp and old.facing != new.facing for old, new in changes(before, after))


def sinks_through_a_socket(before, after):
    """A foot on a ramp leaves a socket through its underside."""
    for old, new in changes(before, after):
        row = old.y // TILE
        if new.ramp and new.y // TILE > row and (old.x // TILE, row) in after.level.sockets:
            return True
    return False


def pops_out_of_a_socket(before, after):
    for old, new in changes(before, after):
        has_lost_its_ramp = old.ramp and old.ramp not in after.terrain.girders
        if has_lost_its_ramp and old.y - new.y > TILE // 4:
            return True
    return False


def walks_through_another(before, after):
    """The Mini with the key overlaps another, and draws level with it."""
    for (one_was, one), (other_was, other) in permutations(changes(before, after), 2):
        was_left_of_it = one_was.x < other_was.x
        is_in_it = abs(one.x - other.x) < 2 * HALF_WIDTH and abs(one.y - other.y) < WALKER_HEIGHT
        if one.has_key and is_in_it and was_left_of_it != (one.x < other.x):
            return True
    return False


def collects_in_its_sleep(before, after):
    taken = before.things.keys() - after.things.keys()
    sleepers = [new for _old, new in changes(before, after) if new.state is State.ASLEEP]
    return any((mini.x // TILE, mini.y // TILE) in taken for mini in sleepers)


def is_saved_in_its_sleep(before, after):
    return any(old.state is State.ASLEEP and new.state is State.SAVED for old, new in changes(before, after))


def is_thrown_off_a_ramp(before, after):
    return any(old.ramp and new.fall_speed < 0 for old, new in changes(before, after))


class Lesson(NamedTuple):
    shown_in: str
    practised_in: list[str]
    demanded_in: list[str]  # levels of the Observatory


LESSONS = {
    turns_on_a_ramp: Lesson("filter-paper", ["the-sieve", "chain-reaction"], ["wormhole"]),
    sinks_through_a_socket: Lesson("filter-paper", ["the-sieve", "chain-reaction"], ["wormhole"]),
    walks_through_another: Lesson("drop-by-drop", ["two-pipettes"], ["eclipse"]),
    collects_in_its_sleep: Lesson("drop-by-drop", ["two-pipettes"], ["plumb-line", "man-in-the-moon"]),
    is_saved_in_its_sleep: Lesson("drop-by-drop", [], ["man-in-the-moon"]),
    pops_out_of_a_socket: Lesson("pop-goes-the-cork", ["boiling-point"], ["lift-off"]),
    is_thrown_off_a_ramp: Lesson("the-magnet", ["chain-reaction"], ["the-telescope"]),
}
every_rule = pytest.mark.parametrize("rule", LESSONS, ids=lambda rule: rule.__name__)


@cache
def games_of(name):
    """The game at each tick of a level's solution."""
    stage = shipped_packs().named(name)
    line = Timeline(stage.level, stage.solution())
    games = [line.game.copy()]
    while not line.game.over and line.game.tick < 60 * SECOND:
        line.step()
        games.append(line.game.copy())
    return games


def happens(rule, name):
    games = games_of(name)
    return any(map(rule, games, games[1:]))


def played(name, *moves, wake_the_rest_at=0):
    level = shipped_packs().named(name).level
    timed = parse_moves("\n".join(moves), Path("moves"), level)
    woken = [move.home for _tick, move in timed if isinstance(move, Wake)]
    timed += [TimedMove(wake_the_rest_at, Wake(home)) for home in level.cells(Tile.MINI) if home not in woken]
    line = Timeline(level, timed)
    game = line.run_out(35 * SECOND)
    assert not line.refused
    return game


@every_rule
def test_a_rule_is_shown_then_practised_and_only_then_demanded(rule):
    lesson = LESSONS[rule]
    names = [lesson.shown_in, *lesson.practised_in, *lesson.demanded_in]
    assert [name for name in names if not happens(rule, name)] == []
    assert [stage.name for stage in shipped_packs().stages if stage.name in names] == names


@every_rule
def test_no_rule_is_seen_in_a_plain_level(rule):
    assert not any(happens(rule, name) for name in ("first-bridge", "up-the-ramp", "spring-time", "loft-hatch"))


def test_the_plain_ramp_to_the_door_leaves_the_fires_on_the_sieve():
    assert played("the-sieve", "0 build 2,5 7,6", wake_the_rest_at=900).lost > 0


def test_a_key_that_falls_at_once_never_gets_past_the_others():
    game = played("two-pipettes", "30 build 7,8 14,8", wake_the_rest_at=90)
    assert (game.saved, game.lost) == (0, 0)


def test_a_queue_does_not_fit_into_the_cork():
    for tick in range(300, 480, 30):
        assert played("boiling-point", "90 build 18,9 10,7", f"{tick} clear 18,9").lost > 0


def test_the_chain_reaction_needs_both_ends_of_its_ramp():
    ramp = ("0 wake 4,0", "130 build 6,8 16,4")
    all_up = played("chain-reaction", *ramp, wake_the_rest_at=170)
    all_down = played("chain-reaction", *ramp, "130 build 14,1 14,6", wake_the_rest_at=170)
    assert all_up.lost > 0
    assert (all_down.saved, all_down.lost) == (0, 0)
