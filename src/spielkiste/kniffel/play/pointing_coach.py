"""The coach for a small child, who is shown one step at a time: the cup, a die, or a box."""

from dataclasses import dataclass

from spielkiste.kniffel.play import wishes
from spielkiste.kniffel.play.coach.turn import Keep
from spielkiste.kniffel.play.company import Company
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.rules.game import Score

STUCK_TICKS = 300


@dataclass(frozen=True)
class TouchDie:
    position: int
    is_to_be_held: bool


Step = wishes.Throw | TouchDie | wishes.Write


class PointingCoach:
    """It comes when it is called or the child is stuck, and stays for that turn. For a beginner it is always there."""

    def __init__(self, match: Match, company: Company) -> None:
        self._match = match
        self._company = company
        self._advised: wishes.Advised | None = None
        self._is_called = False
        self.ticks_waited = 0  # since the child last did something

    @property
    def is_there(self) -> bool:
        return self._is_called or self._match.game.seat in self._company.beginners

    @property
    def needs_advice(self) -> bool:
        """That is asked of the match like anybody's, so the result is marked as coached."""
        return self.is_there and bool(self._match.game.dice) and self._advised is None

    @property
    def step(self) -> Step | None:
        match = self._match
        if not self.is_there:
            return None
        if not match.game.dice:
            return wishes.Throw()
        if self._advised is None:
            return None
        return _step_toward(self._advised.options[0].move, match)

    def call(self) -> None:
        self._is_called = True
        self.ticks_waited = 0

    def wait(self) -> None:
        """For each tick in which the child could act."""
        self.ticks_waited += 1
        if self.ticks_waited >= STUCK_TICKS:
            self._is_called = True

    def hear(self, event: wishes.Event) -> None:
        if isinstance(event, wishes.Advised):
            self._advised = event
            return
        self.ticks_waited = 0
        if not isinstance(event, wishes.Held):
            self._advised = None
        if isinstance(event, wishes.Written | wishes.TakenBack):
            self._is_called = False


def _step_toward(move: Keep | Score, match: Match) -> Step:
    if isinstance(move, Score):
        return wishes.Write(move.box)
    wanted = move.positions(match.game.dice, match.held)
    if misplaced := wanted ^ match.held:
        position = min(misplaced)
        return TouchDie(position, is_to_be_held=position in wanted)
    return wishes.Throw()
