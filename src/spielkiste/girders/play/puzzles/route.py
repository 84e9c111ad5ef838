"""Chooses a puzzle's scenes, in the order in which the first Mini comes through them."""

import random
from typing import NamedTuple

from spielkiste.girders.play.puzzles import passages
from spielkiste.girders.play.puzzles.grades import Grade
from spielkiste.girders.play.puzzles.ideas.idea import Idea, Stop, interlocking
from spielkiste.girders.play.puzzles.scene import Scene
from spielkiste.girders.rules.tiles import Tile

MOST_CROSSINGS = 2
CHANCE_OF_A_STEP = 0.4
CHANCE_OF_FLOOR = 0.65


class Route(NamedTuple):
    ideas: tuple[Idea, ...]
    stops: list[Stop]
    prize: Tile | None  # what one scene gives and a later one needs


def route_for(dice: random.Random, ideas: tuple[Idea, ...], grade: Grade, girders_of_turns: int) -> Route:
    if len(ideas) == 1:
        core, prize = _round_one_idea(dice, ideas[0], grade)
    else:
        giver, taker = dice.choice(interlocking(*ideas))
        core, prize = [giver, taker], taker.scene.needs
    stops = list(core)
    if not stops[0].scene.has_the_start:
        stops.insert(0, Stop(dice.choice(passages.STARTS)))
    if not stops[-1].scene.has_the_door:
        stops.append(Stop(dice.choice(passages.ENDS)))
    lacking = dice.choice(grade.girders) - girders_of_turns - sum(stop.scene.girders for stop in stops)
    fillers = dice.sample(_crossings_for(ideas), max(0, min(MOST_CROSSINGS, lacking)))
    if dice.random() < CHANCE_OF_A_STEP:
        fillers.append(dice.choice(passages.STEPS))
    for filler in fillers:
        stops.insert(dice.randint(1, _last_place_for_one_mini(stops)), Stop(filler))
    return Route(ideas, _with_floors(dice, stops), prize)


def _round_one_idea(dice: random.Random, idea: Idea, grade: Grade) -> tuple[list[Stop], Tile | None]:
    scene = dice.choice(idea.scenes_for(grade.sight))
    stop = Stop(scene, idea)
    if scene.needs:
        return [Stop(dice.choice(passages.DETOURS)), stop], scene.needs
    if scene.gives:
        prize = dice.choice(scene.prizes)
        tolls = [Stop(toll) for toll in passages.TOLLS if toll.needs is prize]
        return [stop, *tolls], prize
    return [stop], None


def _with_floors(dice: random.Random, stops: list[Stop]) -> list[Stop]:
    """A tile or two between scenes, so that the same ones seldom stand in the same places."""
    spaced = stops[:1]
    for stop in stops[1:]:
        if stop.scene.girders and dice.random() < CHANCE_OF_FLOOR:
            spaced.append(Stop(passages.FLOOR))
        spaced.append(stop)
    return spaced


def _crossings_for(ideas: tuple[Idea, ...]) -> list[Scene]:
    is_busy = any(idea.is_busy for idea in ideas)
    return [crossing for crossing in passages.CROSSINGS if not (is_busy and crossing.fires)]


def _last_place_for_one_mini(stops: list[Stop]) -> int:
    """To lead one Mini after another over the same plain gap is only work."""
    for index, stop in enumerate(stops[1:], 1):
        if stop.scene.minis:
            return index
    return len(stops) - 1
