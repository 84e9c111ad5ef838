"""Which pictures the back wall of a level's rooms is made of."""

from typing import NamedTuple

from spielkiste.unicorn.rules.level import Level


class Walls(NamedTuple):
    courses: tuple[str, ...]  # how the names begin, for one row of tiles after the other
    prop: str = "cave-prop"
    beam: str = "cave-beam"
    garland: str = ""  # hangs there instead of lanterns and crystals

    @property
    def pictures(self) -> list[str]:
        return [name for name in (*self.courses, self.prop, self.beam, self.garland) if name]

    def course(self, row: int) -> str:
        return self.courses[row % len(self.courses)]


CAKE = Walls(
    ("cake-sponge-wall", "cake-jam-wall", "cake-berry-wall", "cake-cream-wall"), "cake-prop", "cake-beam", "cake-lights"
)


def walls_of(level: Level) -> Walls:
    return CAKE if level.look.walls == "cake" else Walls((f"{level.theme}-wall",))
