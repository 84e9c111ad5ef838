"""An idea: the trick that a puzzle is built round."""

from itertools import product
from typing import NamedTuple

from spielkiste.girders.play.puzzles.scene import Scene, Sight
from spielkiste.girders.play.solver.limits import Skill


class Idea(NamedTuple):
    id: str
    name: str  # these three are translated when they are shown
    nudge: str
    trick: str
    thing: Skill | str  # what it cannot do without: a kind of move, or a letter of its scenes
    scenes: tuple[Scene, ...]

    def scenes_for(self, sight: Sight) -> list[Scene]:
        return [scene for scene in self.scenes if scene.sight is sight]

    @property
    def is_busy(self) -> bool:
        """With several walkers or a cannon. A long climb or one more fire would make the solver too slow."""
        return any(scene.minis + scene.fires > 1 or scene.has_a_cannon for scene in self.scenes)

    @property
    def givers(self) -> list[Scene]:
        """The scenes in which it wins a prize for another idea. A second Mini would have to be led through that too."""
        return [scene for scene in self.scenes if scene.gives and not scene.minis]

    @property
    def takers(self) -> list[Scene]:
        """The scenes in which it needs one: the cunning ones, if there are any."""
        needy = [in_need for scene in self.scenes if not scene.gives and (in_need := scene.in_need())]
        return [scene for scene in needy if scene.sight is Sight.CUNNING] or needy


class Kind(NamedTuple):
    """The ideas of one weekday."""

    name: str
    look: str
    ideas: tuple[Idea, ...]


class Stop(NamedTuple):
    """A scene on a puzzle's route, and the idea that it belongs to, if any."""

    scene: Scene
    idea: Idea | None = None


def interlocking(one: Idea, other: Idea) -> list[tuple[Stop, Stop]]:
    """Every way in which one of the two wins the prize that the other then needs."""
    return [
        (Stop(first, giver), Stop(second, taker))
        for giver, taker in ((one, other), (other, one))
        for first, second in product(giver.givers, taker.takers)
    ]
