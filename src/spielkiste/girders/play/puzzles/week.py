"""Which ideas a day gets. Days are counted from a Monday, and a numbered series counts like them."""

from functools import cache

from spielkiste.girders.play.puzzles.grades import GRADES, Difficulty
from spielkiste.girders.play.puzzles.ideas import cannons, crowds, errands, falls, fires, jumps, sleepers
from spielkiste.girders.play.puzzles.ideas.idea import Idea, Kind, interlocking

KINDS = (errands.ERRANDS, falls.FALLS, fires.FIRES, cannons.CANNONS, crowds.CROWDS, sleepers.SLEEPERS, jumps.JUMPS)
IDEAS = {idea.id: idea for kind in KINDS for idea in kind.ideas}

# A hard puzzle's second idea is one without a crowd or a cannon, since the day's own may bring those.
SECOND_IDEAS = (
    errands.ABOUT_TURN,
    falls.SLIDE,
    falls.TRAPDOOR,
    falls.WARDROBE,
    jumps.TELESCOPE,
    jumps.CATCH,
    errands.ONE_KEY,
    jumps.LOW_CEILING,
    fires.ASH_PIT,
    fires.STOKER,
    sleepers.NOT_HOME_YET,
)
ROTA_DAYS = 63  # after these, the pairs come round again


def kind_of(day: int) -> Kind:
    return KINDS[day % len(KINDS)]


def ideas_to_try(day: int, difficulty: Difficulty) -> list[tuple[Idea, ...]]:
    """For one draft after another: the day's own idea, and for a hard puzzle a second one."""
    own = own_idea(day, difficulty)
    if difficulty is not Difficulty.HARD:
        return [(own,)]
    second, reserve = _rota()[day % ROTA_DAYS]
    return [(own, second), (own, second), (own, reserve)]


def own_idea(day: int, difficulty: Difficulty) -> Idea:
    """A kind's ideas take turns from week to week, and each difficulty is at another of them."""
    ideas = kind_of(day).ideas
    week = day // len(KINDS)
    first = week + list(Difficulty).index(difficulty)
    in_turn = [ideas[(first + skipped) % len(ideas)] for skipped in range(len(ideas))]
    suitable = [idea for idea in in_turn if _suits(idea, difficulty)]
    if difficulty is Difficulty.EASY:  # it should not give the next one away
        suitable.sort(key=lambda idea: idea == own_idea(day, Difficulty.MEDIUM))
    return suitable[0]


def _suits(idea: Idea, difficulty: Difficulty) -> bool:
    if difficulty is Difficulty.HARD:
        return bool(idea.givers or idea.takers)
    return bool(idea.scenes_for(GRADES[difficulty].sight))


@cache
def _rota() -> list[tuple[Idea, Idea]]:
    """For each day a second idea, and one in reserve: those that have waited longest, and none of the days beside."""
    waiting = list(SECOND_IDEAS)
    rota: list[tuple[Idea, Idea]] = []
    for day in range(ROTA_DAYS):
        own = own_idea(day, Difficulty.HARD)
        taken = [own_idea(near, Difficulty.HARD) for near in (day - 1, day, day + 1)]
        if rota:
            taken += [*rota[-1], *rota[0]] if day == ROTA_DAYS - 1 else rota[-1]
        fitting = [idea for idea in waiting if idea not in taken and interlocking(own, idea)]
        if own.givers:  # few ideas can win a prize, and the other days need them
            fitting.sort(key=lambda idea: bool(idea.givers))
        second, reserve, *_others = fitting
        waiting.remove(second)
        waiting.append(second)
        rota.append((second, reserve))
    return rota
