"""In the shipped fights no place is safe for good, and from every place each attack can be dodged late."""

from functools import cache
from itertools import product

import pytest

from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.fairness import respawns
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.attacks.photos import FOCUS_TICKS
from spielkiste.unicorn.rules.boss import Act, arenas_of
from spielkiste.unicorn.rules.buttons import NONE, Button
from spielkiste.unicorn.rules.game import Game
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import HALF

REACTION_TICKS = 24
STAGES = [stage for stage in campaign() if stage.is_boss]
LEVELS = {stage.boss: read_map(stage.path).level for stage in STAGES}
every_phase = pytest.mark.parametrize(("kind", "phase"), list(product(LEVELS, (1, 2, 3))))


@cache
def standing_places(kind, phase, spacing):
    """Both ends of each floor and ledge, and every so many tiles between them."""
    level = LEVELS[kind]
    arena = arenas_of(level)[level.yards[phase - 1]]
    places = []
    for y in range(2, level.height):
        across = range(int(4 * arena.left), int(4 * arena.right))
        quarters = {quarter for quarter in across if can_stand(level, arena, quarter / 4, y)}
        for quarter in sorted(quarters):
            is_an_end = not {quarter - 1, quarter + 1} <= quarters
            if is_an_end or quarter % (4 * spacing) == 0:
                places.append((quarter / 4, float(y)))
    return places


def can_stand(level, arena, x, y):
    has_floor = space.floor_between(level.terrain, x, HALF, y, y) is not None
    is_free = not space.in_ground(level.terrain, x, y, HALF) and not space.in_chocolate(level.terrain, x, y, HALF)
    return has_floor and is_free and arena.holds(x, y)


def fight_at(kind, phase, place):
    """The boss has woken, and come as near as it likes to."""
    game = Game(LEVELS[kind])
    unicorn, boss = game.leader.unicorn, game.world.bosses[phase - 1]
    unicorn.x, unicorn.y = place
    boss.age = 2 * SECOND
    boss.x = max(boss.yard.left, min(boss.yard.right, unicorn.x - 7))
    if abs(boss.x - unicorn.x) < 4:
        boss.x = min(boss.yard.right, unicorn.x + 7)
    return game, boss


def is_harmed(game):
    return game.leader.hits_taken or game.deaths


def is_safe_for_good(game):
    end = game.tick + 30 * SECOND
    while game.tick < end and not is_harmed(game):
        game.step(NONE)
    return not is_harmed(game)


def plans():
    """Each is a few buttons, held for so many ticks. It begins when the warning has been seen."""
    sides = Button.RIGHT, Button.LEFT
    for side, ticks in product(sides, (30, 22, 45, 200, 90)):
        yield [({side}, ticks)]
    for first, second, third in product(sides, repeat=3):  # each new viewfinder is seen as late as the first
        yield [step for side in (first, second, third) for step in (({side}, 25), (NONE, FOCUS_TICKS - 25))]
    for side, run, on in product(sides, (0, 15, 30), (15, 30, 200)):
        yield [({side}, run), ({side, Button.JUMP}, min(on, 30)), ({Button.JUMP}, max(0, 30 - on)), ({side}, on - 30)]
    for side, run, button in product(sides, range(0, 100, 15), (Button.JUMP, Button.HORN)):
        yield [({side}, run), ({side, button}, 30), ({side}, 200)]
    for wait in range(60, 160, 10):
        yield [(NONE, wait), ({Button.JUMP}, 40)]
        for side in sides:
            yield [(NONE, wait), ({side, Button.JUMP}, 45)]
            yield [(NONE, wait), ({side, Button.HORN}, 1)]
            yield [(NONE, wait), ({side}, 200)]


def escapes(game, phase, plan):
    game = game.copy()
    boss = game.world.bosses[phase - 1]
    script = iter([frozenset(held) for held, ticks in plan for _tick in range(ticks)])
    while boss.act in (Act.WARNING, Act.ATTACKING) and not is_harmed(game):
        game.step(next(script, NONE))
    return not is_harmed(game)


def seen_late(game, boss):
    """Waits for the next warning and the time that it takes to react. False if the floor gives way first."""
    for _tick in range(10 * SECOND):
        game.step(NONE)
        if game.deaths or (boss.act is Act.WARNING and boss.ticks == REACTION_TICKS):
            break
    return not game.deaths


@every_phase
def test_whoever_stands_still_is_hurt(kind, phase):
    places = standing_places(kind, phase, 6)
    assert [place for place in places if is_safe_for_good(fight_at(kind, phase, place)[0])] == []


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_whoever_stops_just_where_a_fight_begins_is_hurt(stage):
    recording = read_inputs(stage.solution_path, LEVELS[stage.boss])
    game, safe = recording.start(), []
    while game.outcome == "playing":
        if any(event.what.name == "BOSS_APPEARS" for event in recording.step(game)):
            safe.append(is_safe_for_good(game.copy()))
    assert safe == [False] * 3


@every_phase
def test_there_is_an_escape_for_whoever_reacts_after_four_tenths_of_a_second(kind, phase):
    trapped = []
    for place in standing_places(kind, phase, 12)[::2]:
        game, boss = fight_at(kind, phase, place)
        if seen_late(game, boss) and not any(escapes(game, phase, plan) for plan in plans()):
            trapped.append(place)
    assert trapped == []


@pytest.mark.parametrize("kind", LEVELS)
def test_no_boss_fights_at_a_checkpoint_even_once_it_has_woken(kind):
    for cell in respawns(LEVELS[kind]):
        game = Game(LEVELS[kind], cell)
        for boss in game.world.bosses:
            boss.age = SECOND
        for _tick in range(SECOND):
            game.step(NONE)
            assert game.boss is None


@pytest.mark.parametrize(("x", "charge"), [(51.5, 1), (50, 1), (49, 25), (47, 60)])
def test_from_the_ledge_before_the_first_tower_gum_weakens_it_once_its_locks_are_open(x, charge):
    game, boss = fight_at("tower", 1, (x, 17.0))
    boss.tally = 2
    for tick in range(charge + SECOND):
        game.step(frozenset({Button.PINK}) if tick < charge else NONE)
    assert boss.act is Act.WEAK
