"""The choices that wait to be tried, and which of them is next."""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
FAIR_TURN = 4  # every so many turns, the phase that has had the fewest gets one
# How much a choice wears with each try of one that is the same, or alike in its move, its place or the Minis' places.
SAME, LIKE_MOVE, LIKE_PLACE, LIKE_SCENE = 1.2, 1.2, 0.36, 0.84
TOLERANCE = 0.36  # of wear, up to which a choice keeps its place in the queue
FREED_AT_A_TIME = 16


class Situation(NamedTuple):
    """What makes one choice like another."""

    move: Hashable
    place: Hashable  # of the walker or bullet for which it is made
    phase: Hashable  # who sleeps, who is gone, and what has been picked up
    scene: Hashable  # roughly where all Minis are, and how long until the cannons fire


class Frontier(Generic[T]):
    """The cheapest choice is next, but those like it then cost more. So the search spreads, and seldom circles.

    What looks like progress may be a dead end, such as saving a Mini that another still needs. So no phase is given up.
    """

    def __init__(self) -> None:
        self.size = 0
        self._queues: dict[Hashable, list[tuple[float, int, float, Situation, T]]] = {}  # by phase
        self._turns: Counter[Hashable] = Counter()
        self._tries: dict[Hashable, int] = {}
        self._order, self._taken = itertools.count(), 0

    def add(self, choice: T, cost: float, situation: Situation) -> None:
        wear = self._wear(situation)
        queue = self._queues.setdefault(situation.phase, [])
        heapq.heappush(queue, (cost + wear, next(self._order), wear, situation, choice))
        self.size += 1

    def take(self) -> T:
        self._taken += 1
        if self._taken % FAIR_TURN:
            phase = min(self._queues, key=lambda phase: self._queues[phase][0])
        else:
            phase = min(self._queues, key=self._turns.__getitem__)
        self._turns[phase] += 1
        queue = self._queues[phase]
        cost, order, counted, situation, choice = heapq.heappop(queue)
        while (wear := self._wear(situation)) > counted + TOLERANCE:
            worn = cost + wear - counted, order, wear, situation, choice
            cost, order, counted, situation, choice = heapq.heappushpop(queue, worn)
        for likeness in (situation, situation[:3], situation[1:3], (None, *situation[2:])):
            self._tries[likeness] = self._tries.get(likeness, 0) + 1
        self.size -= 1
        if not queue:
            del self._queues[phase]
        return choice

    def forget_the_worse_half(self) -> Iterator[None]:
        """A little at a time, since freeing them all at once would take a moment."""
        for phase, queue in list(self._queues.items()):
            better: list[tuple[float, int, float, Situation, T]] = []
            while len(better) < len(queue):
                better.append(heapq.heappop(queue))
                yield
            self._queues[phase] = better  # in order, and so a heap
            self.size -= len(queue)
            while queue:
                del queue[-FREED_AT_A_TIME:]
                yield

    def _wear(self, situation: Situation) -> float:
        """Mere likeness counts by its root, for a Mini that walks to and fro needs the same bridge again and again."""
        tries = self._tries.get
        return (
            SAME * tries(situation, 0)
            + LIKE_MOVE * math.sqrt(tries(situation[:3], 0))
            + LIKE_PLACE * math.sqrt(tries(situation[1:3], 0))
            + LIKE_SCENE * math.sqrt(tries((None, *situation[2:]), 0))
        )
