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
    """Sits down, or during a game queues for the next."""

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


class Choice(Request):
    """It counts only while `choices.py` offers it to this phone."""


class AboutSomebody(Choice):
    name: Name


class Claim(AboutSomebody):
    """Takes a seat whose phone is silent, or takes one's own back from whoever plays it."""


class Remove(AboutSomebody):
    """From those who gather or queue, or after a game."""


class PlayFor(AboutSomebody):
    """For this one turn."""


class Replace(AboutSomebody):
    """By a computer."""


class GoOnWithout(AboutSomebody):
    """Takes their column off the pad."""


class Release(Choice):
    """Lets go of one's seat, so that another phone can claim it at once."""


class Watch(Choice):
    is_on: bool


class Lead(Choice):
    """Becomes the host."""


class Computer(Choice):
    strength: Strength
    seat: int  # so that a doubled press adds only one


class Rules(Choice):
    rules: RulesName


class Length(Choice):
    best_of: BestOf


class Start(Choice):
    pass


class GiveUp(Choice):
    pass


class Rematch(Choice):
    pass


class Gather(Choice):
    """After an evening, to set up a different game."""


class GoOn(Choice):
    """Leaves a result from which the table has moved on."""


AnyMove = Hold | Roll | Write | Undo | Coach
ChoiceOfSeat = Claim | Remove | PlayFor | Replace | GoOnWithout | Release | Watch | Lead
ChoiceOfGame = Computer | Rules | Length | Start | GiveUp | Rematch | Gather | GoOn
AnyRequest = Look | Join | AnyMove | ChoiceOfSeat | ChoiceOfGame


class Call(NamedTuple):
    """A request on its way from the server's thread to the one that plays."""

    phone: str  # the secret by which the phone is known
    language: str
    request: Request
    answer: Future[bytes]
