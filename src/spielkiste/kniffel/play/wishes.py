"""What a seat can want of a match, and the events that come of it. Window and terminal speak only in these."""

from dataclasses import dataclass

from spielkiste.kniffel.play.coach.turn import Option
from spielkiste.kniffel.rules.boxes import Box


@dataclass(frozen=True)
class Hold:
    positions: frozenset[int]  # all that are to lie, from 0


@dataclass(frozen=True)
class Throw:
    """Rolls the dice that are not held."""


@dataclass(frozen=True)
class Write:
    box: Box


@dataclass(frozen=True)
class TakeBack:
    """The seat's last box."""


@dataclass(frozen=True)
class AskCoach:
    """Marks the seat's result as coached."""


Wish = Hold | Throw | Write | TakeBack | AskCoach


@dataclass(frozen=True)
class Held:
    before: frozenset[int]
    now: frozenset[int]


@dataclass(frozen=True)
class Thrown:
    occasion: Box | None  # a Kniffel or an R2D2, to be celebrated


@dataclass(frozen=True)
class Written:
    seat: int
    box: Box
    points: int
    extra: int  # for a further Kniffel
    earned_bonus: bool


@dataclass(frozen=True)
class TakenBack:
    pass


@dataclass(frozen=True)
class Advised:
    options: list[Option]  # best first


Event = Held | Thrown | Written | TakenBack | Advised
