"""One go at a level: the moves, the hints, and what happens when it ends."""

from collections.abc import Callable

from spielkiste.girders.play.hints import Hints, next_to_show
from spielkiste.girders.play.packs import PackStage
from spielkiste.girders.play.stages import RatedStage, Stage
from spielkiste.girders.play.ways_on import is_part_of_wake_all
from spielkiste.girders.rules.events import Event
from spielkiste.girders.rules.game import Game
from spielkiste.girders.rules.level import Cell
from spielkiste.girders.rules.moves import Move, Quit, Wake
from spielkiste.girders.rules.timeline import Timeline
from spielkiste.girders.rules.tuning import SECOND
from spielkiste.girders.rules.walker import State
from spielkiste.storage.family import Member

REWIND_TICKS = 3 * SECOND  # how far the end screen's rewind goes back
TICKS_TO_ACT = SECOND  # how long before a lost Mini last stood on something the player is put back
LOOK_BACK_TICKS = 10  # that moment is searched for in steps of this size
MOST_LOOKS_BACK = 30

Listener = Callable[["Round"], None]


def _nobody(round_: "Round") -> None:
    pass


class Round:
    """`moved` is called after each move, and `ended` whenever the game ends, which a rewind can bring about again."""

    def __init__(self, stage: Stage, ended: Listener = _nobody, moved: Listener = _nobody) -> None:
        self.stage = stage
        self.waits_for_a_wake = isinstance(stage, RatedStage)
        self._moved = moved
        self._ended = ended
        self.restart()

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def is_waiting(self) -> bool:
        """True while a round that waits has not begun: until the first wake, or until `go` is called."""
        if not self.waits_for_a_wake:
            return False
        has_begun = self._told_to_go or self.game.tick > 0 or self.timeline.has_future or self.game.over
        return not has_begun and len(self.sleepers) == self.game.total

    @property
    def is_untouched(self) -> bool:
        """Nothing has happened, except that the player may have left."""
        return all(timed.move == Quit() for timed in self.timeline.past) and not self.game.lost

    @property
    def stands_still(self) -> bool:
        return self.is_waiting or self.hints.holds_the_game

    @property
    def sleepers(self) -> list[Cell]:
        return [walker.home for walker in self.game.walkers if walker.state is State.ASLEEP]

    @property
    def move_to_show(self) -> Move | None:
        """The move that the hand shows: a hint's when it is due, or in a teaching level the next of the solution."""
        if self.hints.next_move:
            return self.hints.due_move
        return next_to_show(self._own_solution, self.game) if self.is_teaching and not self.game.over else None

    @property
    def is_teaching(self) -> bool:
        return isinstance(self.stage, PackStage) and self.stage.shows_hand

    def restart(self) -> None:
        self.timeline = Timeline(self.stage.level)
        self.hints = Hints(self.stage, self.timeline)
        self._own_solution = self.hints.solution or []
        self.hinted = False  # such a round earns no high score
        self.has_high_score = False
        self.beaten: Member | None = None  # who held the family record until this round
        self._told_to_go = False

    def go(self) -> None:
        """Lets the game run. A hint that holds it is dropped."""
        self._told_to_go = True
        if self.hints.holds_the_game:
            self.hints.drop()

    def step(self) -> list[Event]:
        if self.hints.next_move and not self.hints.holds_the_game:
            self._told_to_go = True  # the hint may need some time to pass before the first wake
        if self.game.over or self.stands_still:
            return []
        events = self.timeline.step()
        self.hints.note_tick()
        self._check_for_end()
        return events

    def make(self, move: Move) -> list[Event]:
        """Raises IllegalMoveError."""
        events = self.timeline.play(move)
        self.hints.note_move(move)
        self._moved(self)
        self._check_for_end()
        return events

    def wake_all(self) -> list[Event]:
        events = []
        for home in self.sleepers:
            events += self.make(Wake(home))
        return events

    def give_up(self) -> None:
        if not self.game.over:
            self.make(Quit())

    def seek(self, tick: int) -> None:
        """Goes to another tick of the moves that were made, and drops the hint."""
        self.hints.drop()
        self.timeline.seek(tick)

    def undo(self) -> None:
        """Goes back to the last move, and takes it back. Waking all counts as one."""
        past = self.timeline.past
        if past:
            kept = max(index for index in range(len(past)) if not is_part_of_wake_all(past, index))
            self.hints.drop()
            self.timeline.return_to(past[kept].tick, kept)

    def rewind_from_the_end(self) -> None:
        """Takes the end back: to before the first loss if there was one, and otherwise by a few seconds."""
        self.timeline.moves = [timed for timed in self.timeline.moves if timed.move != Quit()]
        self.has_high_score = False
        if self.game.lost:
            self.return_before_loss()
        else:
            self.seek(self.game.tick - REWIND_TICKS)

    def return_before_loss(self) -> None:
        """Goes back to a moment at which the first loss can still be prevented."""
        self.seek(min(self.timeline.losses))
        lost = [index for index, walker in enumerate(self.game.walkers) if walker.state is State.LOST]
        for _look in range(MOST_LOOKS_BACK):
            self.seek(self.game.tick - LOOK_BACK_TICKS)
            doomed = [self.game.walkers[index] for index in lost]
            if not any(walker.in_play and walker.airborne for walker in doomed):
                break
        self.seek(self.game.tick - TICKS_TO_ACT)

    def ask_for_hint(self) -> None:
        self.hinted = True
        self.hints.ask()

    def _check_for_end(self) -> None:
        if self.game.over:
            self.hints.drop()
            self._ended(self)
