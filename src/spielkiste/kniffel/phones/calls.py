"""What a phone can say. The server checks the form of it, and the table everything else."""

from concurrent.futures import Future
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from spielkiste.kniffel.play.evening import BestOf
from spielkiste.kniffel.play.players import Strength
from spielkiste.kniffel.rules.boxes import DICE, Box
from spielkiste.kniffel.rules.rule_sets import RulesName

Name = Annotated[str, Meta(max_length=100)]
Position = Annotated[int, Meta(ge=0, lt=DICE)]


class Request(Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True):
    pass


class Look(Request):
    """Asks for news. The answer waits until the table's version differs from this one."""

    version: str = ""


class Join(Request):
    name: Name


class Remove(Request):
    name: Name


class Computer(Request):
    strength: Strength


class Arrange(Request):
    rules: RulesName
    best_of: BestOf


class Start(Request):
    pass


class Claim(Request):
    """Asks for a seat in a running game, for a player who has changed phones."""

    name: Name


class Move(Request):
    """It counts only if the game is still at the step that the phone showed."""

    step: str


class Hold(Move):
    held: frozenset[Position]


class Roll(Move):
    held: frozenset[Position]


class Write(Move):
    box: Box


class Undo(Move):
    pass


class Coach(Move):
    pass


class TakeOver(Move):
    pass


class Rematch(Move):
    pass


AnyRequest = (
    Look | Join | Remove | Computer | Arrange | Start | Claim | Hold | Roll | Write | Undo | Coach | TakeOver | Rematch
)


class Call(NamedTuple):
    """A request on its way from the server's thread to the one that plays."""

    phone: str  # the secret by which the phone is known
    language: str
    request: Request
    answer: Future[bytes]
