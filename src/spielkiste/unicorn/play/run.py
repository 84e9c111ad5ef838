"""One go at a level: the game, its recording, the ghost beside it, and a watch on the map's files."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from spielkiste.storage.family import Member
from spielkiste.unicorn.play.campaign import Stage, WorldStage, bonus_behind
from spielkiste.unicorn.play.headway import Headway
from spielkiste.unicorn.play.progress import Entry
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules import space
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.events import Event
from spielkiste.unicorn.rules.game import Game, Outcome
from spielkiste.unicorn.rules.level import Thing
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell
from spielkiste.unicorn.rules.tuning import SECOND
from spielkiste.unicorn.rules.unicorn import HALF, Unicorn

LONGEST_LEAD = 30 * SECOND


class Ghost:
    """A recorded run that goes on beside the player's."""

    def __init__(self, recording: Recording) -> None:
        self.game = recording.start()
        self._recording = recording
        self.before = self.unicorn.foot  # where it was a tick ago
        self._reached: dict[Cell, int] = {}  # the tick on which it came to each checkpoint

    @property
    def unicorn(self) -> Unicorn:
        """Of a run for two, only the first seat is shown."""
        return self.game.players[0].unicorn

    def step(self) -> None:
        self.before = self.unicorn.foot
        self._recording.step(self.game)
        self._reached.setdefault(self.game.checkpoint, self.game.tick)

    def tick_at(self, checkpoint: Cell) -> int | None:
        """The tick on which it got there, or will. None if it is more than LONGEST_LEAD behind."""
        if checkpoint in self._reached:
            return self._reached[checkpoint]
        ahead = self.game.copy()
        while ahead.outcome is Outcome.PLAYING and ahead.tick < self.game.tick + LONGEST_LEAD:
            self._recording.step(ahead)
            if ahead.checkpoint == checkpoint:
                return ahead.tick
        return None


class Run:
    """`enter` is called when it reaches the goal, and gives its entry in the high scores, if it gets one."""

    def __init__(
        self, stage: Stage, file: MapFile, ghost: Recording | None, enter: Callable[["Run"], Entry | None]
    ) -> None:
        self.stage = stage
        self.warnings = file.warnings
        self._enter = enter
        self.game = Game(file.level)
        self._before_the_end = self.game  # once the last life is lost: the game as it was a tick ago
        self.headway = Headway()
        self.recording = Recording(file.level)
        self.ghost = Ghost(ghost) if ghost else None
        self.entry: Entry | None = None
        self.beaten_holder: Member | None = None  # of the family record, if this run has taken it
        self._is_scored = True  # until the map changes under the run
        self._changed_at = _times_of(file.files)

    def step(self, *held: Buttons) -> list[Event]:
        """Runs and records one tick, with the buttons that each seat holds."""
        if self.game.outcome is not Outcome.PLAYING:
            return []
        if not self.game.lives:
            self._before_the_end = self.game.copy()
        self.recording.add(self.game.tick, *held)
        events = self.game.step(*held)
        self.headway.note(self.game, events)
        if self.ghost:
            self.ghost.step()
        if self._is_scored and self.has_finished:
            self.entry = self._enter(self)
        return events

    @property
    def has_finished(self) -> bool:
        return self.game.outcome is Outcome.FINISHED

    @property
    def bonus_found(self) -> WorldStage | None:
        return bonus_behind(self.stage) if self.game.left_by_secret_exit else None

    @property
    def can_go_on(self) -> bool:
        """Before the first checkpoint, a fresh start comes to the same, and needs no assist."""
        has_a_checkpoint = self.game.checkpoint not in self.game.level.cells(Thing.START)
        return self.game.outcome is Outcome.OUT_OF_LIVES and has_a_checkpoint

    def go_on(self) -> list[Event]:
        """When the lives are used up: takes the last tick again, asking for new ones. `game` is then another."""
        if self.game.outcome is not Outcome.OUT_OF_LIVES:
            return []
        first, *others = (player.held for player in self.game.players)
        held = first | {Button.CONTINUE}, *others
        self.game = self._before_the_end
        self.recording.add(self.game.tick, *held)
        events = self.game.step(*held)
        self.headway.note(self.game, events)
        return events

    @property
    def map_has_changed(self) -> bool:
        return _times_of(self._changed_at) != self._changed_at

    def reload_map(self) -> None:
        """For authors: the map takes over, with the unicorn where it was if there is still room. Raises FileError."""
        self._changed_at = _times_of(self._changed_at)
        file = read_map(self.stage.path)
        old = self.game.leader.unicorn
        self.game = Game(file.level)  # the other seats join again in its first tick
        if old.y <= file.level.height and not space.in_ground(file.level.terrain, old.x, old.y, HALF):
            new = self.game.players[0].unicorn
            new.x, new.y = old.foot
            new.facing = old.facing
        self.warnings = file.warnings
        self._changed_at = _times_of(file.files)
        self._is_scored = False
        self.headway = Headway()
        self.ghost = None


def _times_of(files: Iterable[Path]) -> dict[Path, int | None]:
    times: dict[Path, int | None] = dict.fromkeys(files)
    for file in times:
        with suppress(OSError):
            times[file] = file.stat().st_mtime_ns
    return times
