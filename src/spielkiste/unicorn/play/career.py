"""A player's way through the campaign: what is open, the assists, and what a finished run earns."""

import os
from contextlib import suppress
from pathlib import Path

from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member
from spielkiste.storage.recording import ForeignRecordingError
from spielkiste.storage.text import clean_name
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.campaign import Stage, WorldStage, campaign
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.progress import PLACES, Assists, Entry, Progress, Record, open_progress
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules.buttons import Button, Buttons
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording


class Career:
    def __init__(self, family: Family) -> None:
        self.family, self._member, self._report = family, family.current, family.report
        self._stores = {member: open_progress(member, self._report) for member in family.everyone}
        self._store = self._stores[self._member]
        self.own_stage: Stage | None = None  # the player's own map that was opened last

    @property
    def progress(self) -> Progress:
        return self._store.value

    @property
    def next_stage(self) -> WorldStage:
        unlocked = [stage for stage in campaign() if self.is_unlocked(stage)]
        return next((stage for stage in unlocked if not self.record_of(stage)), unlocked[-1])

    @property
    def assist_buttons(self) -> Buttons:
        assists = self.progress.assists
        wanted = {
            Button.SLOW: assists.speed < 100,
            Button.ENDLESS: assists.endless_lives,
            Button.SHIELD: assists.no_damage,
        }
        return frozenset(button for button, is_on in wanted.items() if is_on)

    def record_of(self, stage: Stage) -> Record | None:
        return self.progress.finished.get(runs.key_of(stage))

    def top_ten(self, level: str) -> list[tuple[Member, Entry]]:
        """The whole family's, by a level's key."""
        records = ((member, store.value.finished.get(level)) for member, store in self._stores.items())
        entries = [(member, entry) for member, record in records if record for entry in record.top]
        return sorted(entries, key=lambda held: -held[1].score)[:PLACES]

    def levels_with_scores(self) -> list[str]:
        return list(dict.fromkeys(level for store in self._stores.values() for level in store.value.finished))

    def family_record(self, stage: Stage) -> tuple[Member, Record] | None:
        """Who is fastest, without assists if anybody can. A player alone has nobody to compare with."""
        records = (
            (member, self._stores[member].value.finished.get(runs.key_of(stage))) for member in self.family.members
        )
        held = [(member, record) for member, record in records if record]
        if not (held and self.family.has_several):
            return None
        return min(held, key=lambda each: (each[1].assisted, each[1].best_ticks))

    def is_unlocked(self, stage: WorldStage) -> bool:
        index = campaign().index(stage)
        return index == 0 or any(map(self.record_of, campaign()[index - 1 : index + 1]))

    def set_assists(self, assists: Assists) -> None:
        self._store.change(lambda progress: setattr(progress, "assists", assists))

    def show_ghost(self, shown: bool) -> None:
        self._store.change(lambda progress: setattr(progress, "ghost", shown))

    def see_opening(self) -> None:
        self._store.change(lambda progress: setattr(progress, "seen_opening", True))

    def start(self, stage: Stage, file: MapFile, rival: Recording | None = None) -> Run:
        """Beside the rival, or else beside the player's best run."""
        if not isinstance(stage, WorldStage):
            self.own_stage = stage
        if rival and not self.progress.ghost:
            self.show_ghost(True)
        return Run(stage, file, rival or self.best_run(stage, file.level), self._enter)

    def has_best_run(self, stage: Stage, member: Member | None = None) -> bool:
        return os.path.isfile(runs.best_file(member or self._member, stage))

    def best_run(self, stage: Stage, level: Level, member: Member | None = None) -> Recording | None:
        return runs.best_run(member or self._member, stage, level, self._report)

    def read_rival(self, path: Path, likeliest: Stage | None) -> tuple[Stage, Recording]:
        """A recording's header says which level it belongs to; without one, it is the likeliest. Raises FileError."""
        for stage in filter(None, [likeliest, self.own_stage, *campaign()]):
            with suppress(ForeignRecordingError):
                return stage, read_inputs(path, read_map(stage.path).level)
        raise FileError(path, _("this was recorded on another level, or another version of it"))

    def place_of(self, run: Run) -> int | None:
        """In its level's top ten."""
        ids = [entry.run for _member, entry in self.top_ten(runs.key_of(run.stage))]
        return ids.index(run.entry.run) + 1 if run.entry and run.entry.run in ids else None

    def sign(self, run: Run, typed: str) -> None:
        if (entry := run.entry) and (name := clean_name(typed)):
            self._store.change(lambda progress: progress.sign(entry.run, name))

    def _enter(self, run: Run) -> Entry:
        return runs.enter_run(self._member, run.stage, run.game, run.recording, self._store, self._report)
