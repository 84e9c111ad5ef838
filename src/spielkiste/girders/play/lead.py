"""Decides when the hand comes to lead a small child: when it is asked for, or when the child is stuck."""

from spielkiste.girders.play.round import Round
from spielkiste.girders.rules.tuning import SECOND

IDLE_TICKS = 12 * SECOND  # without a move
IDLE_TICKS_WHILE_TEACHING = 3 * SECOND  # long enough to see what a move of one's own has done
TRYING_TICKS = 45 * SECOND  # with moves that have not won
LANDING_TICKS = 2 * SECOND  # the longest that the hand waits for a Mini to land, so as not to stop it in mid-air


class Lead:
    """The hand stays for as long as it is followed. Any other move sends it away, so that the child can try things."""

    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._idle_ticks = 0
        self._ticks_alone = 0
        self._ticks_stuck = 0

    @property
    def is_leading(self) -> bool:
        hints = self._round.hints
        return hints.is_searching or hints.way is not None

    @property
    def wants_to_go_back(self) -> bool:
        return self._round.hints.must_go_back

    def call(self) -> None:
        if not self.is_leading and not self._round.game.all_saved:
            self._round.hints.ask_for_plain_moves()

    def go_back(self) -> None:
        """As far as the hand wants, or else by one move."""
        self.note_move()
        if self.wants_to_go_back:
            self._round.hints.ask()
        else:
            self._round.undo()

    def note_move(self) -> None:
        self._idle_ticks = 0

    def tick(self) -> bool:
        """True when the hand has just found something to show."""
        hints = self._round.hints
        if hints.search_on() and (hints.next_move or hints.must_go_back):
            if not self._round.is_teaching:  # there, everybody is shown every move
                self._round.hinted = True
            return True
        if self.is_leading:
            self._idle_ticks = 0
            self._ticks_alone = 0
        else:
            self._idle_ticks += 1
            self._ticks_alone += 1
        self._ticks_stuck = self._ticks_stuck + 1 if self._is_stuck else 0
        is_somebody_in_the_air = any(walker.in_play and walker.airborne for walker in self._round.game.walkers)
        if self._ticks_stuck > (LANDING_TICKS if is_somebody_in_the_air else 0):
            self.call()
        return False

    @property
    def _is_stuck(self) -> bool:
        round_ = self._round
        if self.is_leading or round_.hints.failure:
            return False
        if round_.is_teaching:
            return round_.is_untouched or self._idle_ticks >= IDLE_TICKS_WHILE_TEACHING or round_.game.lost > 0
        return self._idle_ticks >= IDLE_TICKS or self._ticks_alone >= TRYING_TICKS or round_.game.lost > 0
