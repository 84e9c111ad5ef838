"""What a seat can want of a match, and the events that come of it. Window, terminal and phones speak only in these."""

from dataclasses import dataclass, replace

from spielkiste.kniffel.play.coach.turn import Option
from spielkiste.kniffel.rules.boxes import UPPER, Box, Dice
from spielkiste.kniffel.rules.game import Enter, Game, Question

GOOD_IN_A_LOWER_BOX = 22  # points


@dataclass(frozen=True)
class Hold:
    positions: frozenset[int]  # every die that is to be held, counted from 0


@dataclass(frozen=True)
class Throw:
    """Rolls the dice that are not held."""


@dataclass(frozen=True)
class Write:
    box: Box
    points: int | None = None  # with real dice, in place of their faces


@dataclass(frozen=True)
class Tell:
    """What the real dice show."""

    faces: Dice


@dataclass(frozen=True)
class Correct:
    """Replaces the seat's entry in `box`. With real dice, that is allowed at any time."""

    box: Box
    entry: Enter

    @classmethod
    def answering(cls, question: Question, five_alike: bool) -> "Correct":
        return cls(question.entry.box, replace(question.entry, five_alike=five_alike))


@dataclass(frozen=True)
class TakeBack:
    """Empties the box that the seat filled last."""


@dataclass(frozen=True)
class AskCoach:
    """Marks the seat's result as coached."""

    rolls_left: int = 0  # only for real dice, whose rolls the match cannot count


Wish = Hold | Throw | Write | Tell | Correct | TakeBack | AskCoach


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

    @property
    def is_good(self) -> bool:
        """Three dice or more in an upper box, many points in a lower one, or a reward on top."""
        enough = 3 * (UPPER.index(self.box) + 1) if self.box in UPPER else GOOD_IN_A_LOWER_BOX
        return self.points >= enough or self.extra > 0 or self.earned_bonus


@dataclass(frozen=True)
class TakenBack:
    pass


@dataclass(frozen=True)
class Told:
    occasion: Box | None


@dataclass(frozen=True)
class Corrected:
    seat: int
    box: Box


@dataclass(frozen=True)
class Advised:
    game: Game  # as the coach saw it
    options: list[Option]  # best first


Event = Held | Thrown | Written | TakenBack | Told | Corrected | Advised
