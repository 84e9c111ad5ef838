"""The choices that wait to be tried, and which of them is next."""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
FREED_AT_A_TIME = 16

# A choice's wear is a cost that is added for the choices like it that have been tried. These are its weights.
SAME = 1.2  # for tries in the very same situation
LIKE_MOVE = 0.7  # for tries of the same move at the same place
LIKE_PLACE = 0.36  # for tries of any move at the same place
LIKE_SCENE = 0.84  # for tries with the Minis in the same places
TOLERANCE = 0.36  # a choice keeps its place in the queue until its wear has grown by more than this


class Situation(NamedTuple):
    """What makes one choice like another."""

    move: Hashable
    place: Hashable  # of the walker or bullet for which it is made
    phase: Hashable  # who sleeps, who is gone, and what has been picked up
    scene: Hashable  # roughly where all Minis are, and how long until the cannons fire


# A choice in a queue: its cost with wear, a number that breaks ties, that wear, its situation, and the choice itself.
Waiting = tuple[float, int, float, Situation, T]


class Frontier(Generic[T]):
    """The cheapest choice is next, but those like it then cost more. So the search spreads, and seldom circles.

    What looks like progress may be a dead end, such as saving a Mini that another still needs. So no phase is given up.
    """

    def __init__(self, fair_turn: int) -> None:
        """Every `fair_turn` turns, the phase that has had the fewest gets one."""
        self._fair_turn = fair_turn
        self.size = 0
        self._queues: dict[Hashable, list[Waiting[T]]] = {}  # by phase
        self._turns: Counter[Hashable] = Counter()
        self._tries: dict[Hashable, int] = {}
        self._order = itertools.count()
        self._taken = 0

    def add(self, choice: T, cost: float, situation: Situation) -> None:
        wear = self._wear(situation)
        queue = self._queues.setdefault(situation.phase, [])
        heapq.heappush(queue, (cost + wear, next(self._order), wear, situation, choice))
        self.size += 1

    def take(self) -> T:
        self._taken += 1
        if self._taken % self._fair_turn == 0:
            phase = min(self._queues, key=self._turns.__getitem__)  # the one with the fewest turns
        else:
            phase = min(self._queues, key=lambda phase: self._queues[phase][0])  # the one with the cheapest choice
        self._turns[phase] += 1
        queue = self._queues[phase]
        cost, order, counted, situation, choice = heapq.heappop(queue)
        # A choice that has worn since it was queued goes back in at its new cost.
        while (wear := self._wear(situation)) > counted + TOLERANCE:
            worn = cost + wear - counted, order, wear, situation, choice
            cost, order, counted, situation, choice = heapq.heappushpop(queue, worn)
        for likeness in _likenesses(situation):
            self._tries[likeness] = self._tries.get(likeness, 0) + 1
        self.size -= 1
        if not queue:
            del self._queues[phase]
        return choice

    def forget_the_worse_half(self) -> Iterator[None]:
        """It pauses often, since freeing them all at once would hold up the window."""
        for phase, queue in list(self._queues.items()):
            better: list[Waiting[T]] = []
            while len(better) < len(queue):
                better.append(heapq.heappop(queue))
                yield
            self._queues[phase] = better  # in order, and so a heap
            self.size -= len(queue)
            while queue:
                del queue[-FREED_AT_A_TIME:]
                yield

    def _wear(self, situation: Situation) -> float:
        """Tries that are only alike count by their square root.

        A Mini that walks to and fro needs the same bridge again and again, so that must not become too costly.
        """
        same, like_move, like_place, like_scene = _likenesses(situation)
        tries = self._tries
        return (
            SAME * tries.get(same, 0)
            + LIKE_MOVE * math.sqrt(tries.get(like_move, 0))
            + LIKE_PLACE * math.sqrt(tries.get(like_place, 0))
            + LIKE_SCENE * math.sqrt(tries.get(like_scene, 0))
        )


def _likenesses(situation: Situation) -> tuple[Hashable, Hashable, Hashable, Hashable]:
    """The four keys under which a try is counted, in the order of the weights."""
    move, place, phase, scene = situation
    return situation, (move, place, phase), (place, phase), (None, phase, scene)
