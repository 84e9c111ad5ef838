"""Which ideas a day gets. Days are counted from a Monday, and a numbered series counts like them."""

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
)


def kind_of(day: int) -> Kind:
    return KINDS[day % len(KINDS)]


def ideas_to_try(day: int, difficulty: Difficulty) -> list[tuple[Idea, ...]]:
    """The day's own idea; for a hard puzzle, with each second one that it may get, the likeliest first."""
    own = own_idea(day, difficulty)
    if difficulty is not Difficulty.HARD:
        return [(own,)]
    return [(own, second) for second in _second_ideas(day, own)]


def own_idea(day: int, difficulty: Difficulty) -> Idea:
    """A kind's ideas take turns from week to week, and each difficulty is at another of them."""
    ideas = kind_of(day).ideas
    week = day // len(KINDS)
    first = week + list(Difficulty).index(difficulty)
    in_turn = [ideas[(first + skipped) % len(ideas)] for skipped in range(len(ideas))]
    return next(idea for idea in in_turn if _suits(idea, difficulty))


def _suits(idea: Idea, difficulty: Difficulty) -> bool:
    if difficulty is Difficulty.HARD:
        return bool(idea.givers or idea.takers)
    return bool(idea.scenes_for(GRADES[difficulty].sight))


def _second_ideas(day: int, own: Idea) -> list[Idea]:
    """Odd and even days draw from different ones, so that none comes two days in a row."""
    taken = [own_idea(near, Difficulty.HARD) for near in (day - 1, day, day + 1)]
    fitting = [idea for idea in SECOND_IDEAS[day % 2 :: 2] if idea not in taken and interlocking(own, idea)]
    first = day // 2 % len(fitting)
    return fitting[first:] + fitting[:first]
