"""A mistake in a fight costs little, and what comes to mind first works."""

from collections import deque
from itertools import pairwise

import pytest

from spielkiste.unicorn.play.fairness import respawns
from spielkiste.unicorn.rules.attacks.kinds import ATTACKS
from spielkiste.unicorn.rules.boss import Act
from spielkiste.unicorn.rules.bosses.kinds import BOSSES
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.hazard import Stuff
from spielkiste.unicorn.rules.terrain import Ground
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import Mode
from tests.unicorn.rules.test_bosses import THE_VAN, yard_of
from tests.unicorn.rules.test_fair_fights import LEVELS, REACTION_TICKS, every_phase, fight_at, is_harmed, seen_late
from tests.unicorn.sketch import ticks, when

RIGHT, HORN = frozenset({Button.RIGHT}), frozenset({Button.HORN})
PAST_THE_VAN = "0 right;46 right jump;65 right"


@pytest.mark.parametrize("attack", ATTACKS)
@pytest.mark.parametrize("kind", BOSSES)
def test_an_attack_costs_one_heart_at_most_and_then_the_boss_gloats(kind, attack):
    hurt_by = []
    for game, events in ticks(yard_of(kind, attack), "0 right;150 -", 900):
        if any(event.what.name == "HURT" for event in events):
            assert (game.boss.act, game.boss.hazards) == (Act.GLOATING, ())
            hurt_by.append((game.boss.attacks, game.tick))
    assert hurt_by
    for (first, earlier), (second, later) in pairwise(hurt_by):
        assert second > first
        assert later - earlier > 4 * SECOND


@pytest.mark.parametrize("then", [";345 -", ";400 -", ""])
def test_whoever_stops_before_the_van_or_at_a_crate_has_four_seconds_after_each_hit(then):
    hits = when("HURT", THE_VAN, PAST_THE_VAN + then, 1100)
    assert len(hits) >= 2
    assert min(later - earlier for earlier, later in pairwise(hits)) > 4 * SECOND


@every_phase
def test_each_attack_opens_a_lock(kind, phase):
    yard = LEVELS[kind].yards[phase - 1]
    game, boss = fight_at(kind, phase, (yard.left + 6, 15.0))
    while boss.tally < 2:
        game.step(frozenset({Button.SHIELD}))
    assert boss.attacks == 2


@every_phase
def test_no_pit_lies_between_a_fight_and_its_checkpoint_or_before_a_step_behind_it(kind, phase):
    level = LEVELS[kind]
    yard = level.yards[phase - 1]
    checkpoint, row = max(cell for cell in respawns(level) if cell[0] < yard.left)
    step = max((column for column in range(checkpoint) if level.ground(column, row) == Ground.GROUND), default=0)
    gate, _row = max(level.gate_nearest((yard.right, yard.start[1])))
    assert {level.ground(column, row + 1) for column in range(step, gate)} == {Ground.GROUND}


def test_the_van_throws_no_tyre_until_the_unicorn_has_stopped_and_the_tyre_rolls_up_to_the_gate():
    game, boss = fight_at("van", 2, (176.0, 18.0))
    for _tick in range(3 * SECOND):
        game.step(RIGHT)
        assert boss.act is not Act.WARNING
    game, boss = fight_at("van", 2, (176.0, 18.0))
    seen_late(game, boss)
    while not is_harmed(game):
        game.step(RIGHT)
        assert game.leader.unicorn.x - boss.x < 16
    assert (boss.attacks, game.leader.unicorn.x) == (1, pytest.approx(194.25, abs=0.01))


def before_a_wall(place):
    game, boss = fight_at("airship", 2, place)
    while boss.act is not Act.WARNING:
        game.step(NONE)
    return game, boss


@pytest.mark.parametrize("place", [(104.0, 20.0), (116.0, 20.0), (110.5, 18.0)])
def test_a_dash_breaks_the_wall_whenever_the_horn_is_shown_on_it(place):
    game, boss = before_a_wall(place)
    shown = 0
    while not is_harmed(game):
        game.step(NONE)
        if boss.invites_the_horn:
            shown += 1
            dashing = game.copy()
            for _tick in range(16):
                dashing.step(HORN)
            assert (dashing.boss.hazards, is_harmed(dashing)) == ((), 0)
    assert shown > 3 * REACTION_TICKS


@pytest.mark.parametrize("too_early", range(0, 100, 7))
def test_after_a_dash_at_the_walls_ghost_a_late_second_one_breaks_the_wall(too_early):
    game, boss = before_a_wall((104.0, 20.0))
    seen = deque([False] * REACTION_TICKS)
    start = game.tick
    while boss.act in (Act.WARNING, Act.ATTACKING):
        seen.append(boss.invites_the_horn)
        game.step(HORN if seen.popleft() or game.tick - start == too_early else NONE)
    assert (boss.tally, is_harmed(game)) == (1, 0)


def toward(x, unicorn, near_enough=0.4):
    if abs(x - unicorn.x) < near_enough:
        return set()
    return {Button.RIGHT if x > unicorn.x else Button.LEFT}


def ram(boss, unicorn):
    is_ready = unicorn.mode is Mode.GROUND and abs(boss.x - unicorn.x) < 4
    return toward(boss.x, unicorn) | ({Button.HORN} if is_ready else set())


def against_the_van(boss, game):
    unicorn = game.leader.unicorn
    if boss.act is Act.WEAK:
        return ram(boss, unicorn)
    if boss.tally >= 2:
        return {Button.LEFT} if unicorn.facing > 0 else {Button.PINK} if game.tick % 4 else set()
    is_before_a_crate = game.level.ground(int(unicorn.x + 2), 17) != Ground.AIR
    return {Button.RIGHT, Button.JUMP} if is_before_a_crate else {Button.RIGHT}


def against_the_tower(boss, game):
    """It keeps to the ledge before the tower."""
    unicorn = game.leader.unicorn
    if boss.act is Act.WEAK:
        return ram(boss, unicorn) if unicorn.y > 19 else {Button.LEFT}
    marks = [hazard.end[0] for hazard in boss.hazards if hazard.hurts]
    if marks:
        return toward(47 if marks[0] > 48.7 else 50.5, unicorn)
    if boss.tally >= 2:
        return toward(50.5, unicorn) or ({Button.PINK} if game.tick % 4 else set())
    return set()


def against_the_airship(boss, game):
    unicorn = game.leader.unicorn
    if unicorn.mode is Mode.FLYING:
        return toward(boss.x, unicorn) | {Button.UP}
    if boss.act is Act.WEAK:
        return {Button.BLUE}
    gaps = [hazard.end[0] for hazard in boss.hazards if hazard.stuff is Stuff.GAP]
    if gaps:
        return toward(gaps[0], unicorn)
    return set() if boss.age else {Button.RIGHT}


@pytest.mark.parametrize(
    ("kind", "place", "answer"),
    [
        ("van", (22.0, 18.0), against_the_van),
        ("tower", (47.0, 17.0), against_the_tower),
        ("airship", (10.0, 20.0), against_the_airship),
    ],
)
def test_whoever_sees_all_that_the_boss_does_late_wins_its_first_phase_without_a_hit(kind, place, answer):
    game = Game(LEVELS[kind])
    game.leader.unicorn.x, game.leader.unicorn.y = place
    boss = game.world.bosses[0]
    seen = deque([game.copy().world.bosses[0]] * REACTION_TICKS)
    while boss.act is not Act.BEATEN and not is_harmed(game) and game.tick < 40 * SECOND:
        seen.append(game.copy().world.bosses[0])
        game.step(frozenset(answer(seen.popleft(), game)))
    assert (boss.act, is_harmed(game)) == (Act.BEATEN, 0)
