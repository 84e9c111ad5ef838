"""Lets the solver judge a draft: it can be won, but not without its ideas, and a person has time for each move."""

from collections.abc import Generator

from spielkiste.girders.play.puzzles.draft import Draft
from spielkiste.girders.play.puzzles.grades import Grade
from spielkiste.girders.play.puzzles.ideas.idea import Idea
from spielkiste.girders.play.solver.encounters import Encounters
from spielkiste.girders.play.solver.limits import Limits, Skill
from spielkiste.girders.play.solver.polish import Polisher
from spielkiste.girders.play.solver.proofs import proof_against
from spielkiste.girders.play.solver.rehearsal import Moves
from spielkiste.girders.play.solver.search import Search
from spielkiste.girders.play.solver.solver import first_plan
from spielkiste.girders.rules.game import Game

SPARE_MOVES = 2
HASTY = Limits(is_hasty=True)


def proven_solution(draft: Draft, grade: Grade) -> Generator[None, None, Moves | None]:
    """The one with the fewest girders that is found. None if the draft fails."""
    steps = grade.solving_steps
    encounters = Encounters(draft.level)
    search = Search(Game(draft.level), HASTY, encounters)
    plan = yield from first_plan(search, steps)
    if plan is None:
        return None
    more_than_the_win_took = search.steps + steps // 3
    if (yield from _has_a_way_round(draft, more_than_the_win_took, encounters, HASTY)):
        return None
    plans = yield from _ever_shorter(plan, search.start, encounters, min(steps // 2, search.steps + steps // 8))
    if len(plans) > 1:  # the third star must not be for missing the idea
        as_short = HASTY._replace(most_girders=plans[-1].girders)
        if (yield from _has_a_way_round(draft, steps // 2, encounters, as_short)):
            return None
    for shortest in reversed(plans):
        if shortest.girders > draft.girders + grade.needless_girders or _is_fiddly(shortest, search.start):
            continue
        yield from shortest.work()
        if shortest.has_slack:
            return shortest.moves
    return None


def _has_a_way_round(draft: Draft, steps: int, encounters: Encounters, limits: Limits) -> Generator[None, None, bool]:
    for idea in draft.ideas:
        if (yield from wins_without(draft, idea, steps, limits, encounters)):
            return True
    return False


def wins_without(
    draft: Draft, idea: Idea, steps: int, limits: Limits, encounters: Encounters | None = None
) -> Generator[None, None, bool]:
    """Whether the solver wins once the idea's thing is taken away."""
    level = draft.without_the_thing_of(idea)
    if (yield from proof_against(level)):
        return False
    if isinstance(idea.thing, Skill):
        limits = limits._replace(without=idea.thing)
    start = Game(level)
    has_the_same_walls = start.terrain.solid == Game(draft.level).terrain.solid and level.sockets == draft.level.sockets
    search = Search(start, limits, encounters if has_the_same_walls else None)
    return (yield from first_plan(search, steps)) is not None


def _ever_shorter(
    first: Polisher, start: Game, encounters: Encounters, steps: int
) -> Generator[None, None, list[Polisher]]:
    """Plans with fewer and fewer girders, beginning with that one."""
    plans = []
    plan: Polisher | None = first
    while plan:
        yield from plan.drop_needless()
        plans.append(plan)
        with_fewer = Search(start, HASTY._replace(most_girders=plan.girders - 1), encounters)
        plan = yield from first_plan(with_fewer, steps)
    return plans


def _is_fiddly(plan: Polisher, start: Game) -> bool:
    """More moves than waking each Mini, building and clearing each girder, and a few to spare."""
    return len(plan.moves) > start.total + 2 * plan.girders + SPARE_MOVES
