"""What a player can do, and why it may not be allowed."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from spielkiste.girders.rules.level import Cell


@dataclass(frozen=True)
class Build:
    one: Cell
    other: Cell


@dataclass(frozen=True)
class Clear:
    socket: Cell


@dataclass(frozen=True)
class Wake:
    home: Cell


@dataclass(frozen=True)
class Quit:
    pass


Move = Build | Clear | Wake | Quit


class TimedMove(NamedTuple):
    tick: int  # the move acts after this many ticks have run
    move: Move


class Refusal(Enum):
    GAME_OVER = auto()
    NO_SOCKET = auto()
    TOO_CLOSE = auto()
    ALREADY_BUILT = auto()
    TOO_DEAR = auto()
    NOTHING_TO_CLEAR = auto()
    NO_SLEEPER = auto()


class IllegalMoveError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
