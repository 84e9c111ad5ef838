"""A player's way through the campaign: what is open, the assists, and what a finished run earns."""

import os
from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import asdict, replace
from pathlib import Path

from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family, Member
from spielkiste.storage.record_notes import Contest, note_beaten_record
from spielkiste.storage.recording import ForeignRecordingError
from spielkiste.storage.text import clean_name
from spielkiste.unicorn.play import runs
from spielkiste.unicorn.play.badges import count_badges, earned_by
from spielkiste.unicorn.play.campaign import (
    Stage,
    WorldStage,
    bonus_after,
    bonus_behind,
    campaign,
    shipped,
    stage_named,
)
from spielkiste.unicorn.play.inputs import read_inputs
from spielkiste.unicorn.play.made import Challenge, MadeStage
from spielkiste.unicorn.play.my_levels import titles_by_stamp
from spielkiste.unicorn.play.participant import Participant
from spielkiste.unicorn.play.progress import (
    MADE,
    OWN,
    PLACES,
    Entry,
    Outfit,
    PairEntry,
    Progress,
    Record,
    open_progress,
    top_ten_of,
)
from spielkiste.unicorn.play.run import Run
from spielkiste.unicorn.play.tiled.reader import MapFile, read_map
from spielkiste.unicorn.rules.level import Level
from spielkiste.unicorn.rules.recording import Recording
from spielkiste.unicorn.rules.terrain import Cell


class Career:
    def __init__(self, family: Family, has_folders: bool = True) -> None:
        """Without folders, a player's own map is a copy that nobody can edit, and that may vanish."""
        self.family = family
        self._has_folders = has_folders
        self._copies: dict[Stage, MapFile] = {}
        self._member = family.current
        self._report = family.report
        self._stores = {member: open_progress(member, self._report) for member in family.everyone}
        self._store = self._stores[self._member]
        self.own_stage: Stage | None = None  # the player's own map that was opened last
        self.participants = [Participant(self._member, self._store)]  # by seat
        self.setbacks: Counter[tuple[Stage, Cell]] = Counter()  # lives lost after each checkpoint, in this sitting
        self._last_to_join: Member | None = None  # shares the result, even after leaving before the goal
        self.watchable: set[Stage] = set()  # the levels of which the player has a best run, alone or for two
        for stage in shipped():
            self._look_for_best_runs(stage)

    @property
    def progress(self) -> Progress:
        return self._store.value

    @property
    def next_stage(self) -> WorldStage:
        """The first that is open and not finished: on the path, or else a bonus level. After all, the last."""
        waiting = (stage for stage in shipped() if self.is_unlocked(stage) and not self.has_finished(stage))
        return next(waiting, campaign()[-1])

    @property
    def badges(self) -> int:
        return count_badges(self.progress)

    @property
    def maps_folder(self) -> Path:
        """Where the player is likely to keep maps of their own."""
        return self.own_stage.path.parent if self.own_stage else Path.cwd()

    @property
    def runs_folder(self) -> Path:
        return runs.runs_folder(self._member)

    def catch_up(self) -> None:
        """With what another copy or another device has stored."""
        for store in self._stores.values():
            store.reload()

    def let_join(self, member: Member | None) -> None:
        """Gives the next seat to a member of the family, or with None to a guest."""
        store = self._stores[member] if member else None
        self.participants.append(Participant(member, store))
        self._last_to_join = member

    def go_on_alone(self) -> None:
        del self.participants[1:]

    def has_finished(self, stage: Stage) -> bool:
        """Alone or with somebody."""
        return self.progress.has_finished(runs.key_of(stage))

    def record_of(self, stage: Stage) -> Record | None:
        return self.progress.finished.get(runs.key_of(stage))

    def top_ten(self, level: str) -> list[tuple[Member, Entry]]:
        """The whole family's, by a level's key, each with its player."""
        entries = []
        for member, store in self._stores.items():
            if record := store.value.finished.get(level):
                entries += [(member, entry) for entry in record.top]
        entries.sort(key=lambda pair: pair[1].score, reverse=True)
        return [(self.family.with_id(entry.claimed_by) or member, entry) for member, entry in entries[:PLACES]]

    def top_ten_for_two(self, level: str) -> list[PairEntry]:
        by_run = {}  # both players keep the same entry
        for store in self._stores.values():
            for entry in store.value.together.get(level, []):
                by_run[entry.run] = entry
        return top_ten_of(by_run.values())

    def levels_with_scores(self) -> list[str]:
        levels: list[str] = []
        for store in self._stores.values():
            levels += store.value.finished
            levels += store.value.together
        return list(dict.fromkeys(levels))  # each once

    def own_levels_with_scores(self) -> dict[str, str]:
        """Their titles, by key. Of “My levels”, only the versions that are there now."""
        keys = self.levels_with_scores()
        titles = {key: key.removeprefix(OWN) for key in keys if not key.startswith(MADE) and not stage_named(key)}
        if not any(key.startswith(MADE) for key in keys):
            return titles
        return {MADE + stamp: title for stamp, title in titles_by_stamp().items() if MADE + stamp in keys} | titles

    def family_record(self, stage: Stage) -> tuple[Member, Record] | None:
        """Who is fastest, without assists if anybody can. A player alone has nobody to compare with."""
        if not self.family.has_several:
            return None
        return next(iter(self.family_times(stage)), None)

    def family_times(self, stage: Stage) -> list[tuple[Member, Record]]:
        """The fastest first, and those with assists after all others."""
        records = []
        for member in self.family.members:
            if record := self._stores[member].value.finished.get(runs.key_of(stage)):
                records.append((member, record))
        return sorted(records, key=lambda pair: (pair[1].assisted, pair[1].best_ticks))

    def is_unlocked(self, stage: WorldStage) -> bool:
        if stage.name in self.progress.opened or self.has_finished(stage):
            return True
        if stage.is_bonus:
            return bool(stage.after) and self.has_finished(stage.on_the_path)
        index = campaign().index(stage)
        return index == 0 or self.has_finished(campaign()[index - 1])

    def bonus_to_win(self, stage: Stage) -> WorldStage | None:
        """The bonus level that is still shut, and that finishing this one would open."""
        bonus = bonus_after(stage)
        return bonus if bonus and not self.is_unlocked(bonus) else None

    def has_a_secret_left(self, stage: WorldStage) -> bool:
        """Whether the level is finished, and its secret exit has yet to be found."""
        bonus = bonus_behind(stage)
        return bonus is not None and self.has_finished(stage) and not self.is_unlocked(bonus)

    def wear(self, outfit: Outfit) -> None:
        self._store.change(lambda progress: setattr(progress, "outfit", outfit))

    def show_ghost(self, shown: bool) -> None:
        self._store.change(lambda progress: setattr(progress, "ghost", shown))

    def see_opening(self) -> None:
        self._store.change(lambda progress: setattr(progress, "seen_opening", True))

    def read(self, stage: Stage) -> MapFile:
        """A copy is read only once. Raises FileError."""
        if isinstance(stage, MadeStage):
            return stage.map
        if self._has_folders or isinstance(stage, WorldStage):
            return read_map(stage.path)
        if stage not in self._copies:
            file = replace(read_map(stage.path, is_copy=True), files=[])  # so that none is watched for changes
            self._copies = {stage: file}
        return self._copies[stage]

    def start(self, stage: Stage, file: MapFile, rival: Recording | None = None) -> Run:
        """Begins a run. Its ghost is the rival, or else the player's best run."""
        if not isinstance(stage, WorldStage):
            self.own_stage = stage
        if rival and not self.progress.ghost:
            self.show_ghost(True)
        return Run(stage, file, rival or self.best_run(stage, file.level), self._enter)

    def open_challenge(self, stage: Stage) -> Challenge | None:
        """The run that came with the level, until the player has beaten it."""
        if not isinstance(stage, MadeStage) or stage.challenge is None:
            return None
        record = self.record_of(stage)
        return None if record and stage.challenge.is_beaten_by(record.best_ticks, record.assisted) else stage.challenge

    def enter_try(self, run: Run, stage: MadeStage) -> None:
        """Stores a try in the editor, which has come from the start to the goal, as a run of that level."""
        entered = copy(run)
        entered.stage = stage
        self._enter(entered)

    def has_best_run(self, stage: Stage, member: Member | None = None, for_two: bool = False) -> bool:
        return os.path.isfile(runs.best_file(member or self._member, stage, for_two))

    def file_to_send(self, stage: Stage) -> Path:
        """The best run alone, or if there is none, the best for two."""
        return runs.best_file(self._member, stage, for_two=not self.has_best_run(stage))

    def best_run(
        self, stage: Stage, level: Level, member: Member | None = None, for_two: bool = False
    ) -> Recording | None:
        file = runs.best_file(member or self._member, stage, for_two)
        recording = runs.best_run(file, stage, level, self._report)
        self._look_for_best_runs(stage)  # a damaged one has just been set aside
        return recording

    def _look_for_best_runs(self, stage: Stage) -> None:
        if self.has_best_run(stage) or self.has_best_run(stage, for_two=True):
            self.watchable.add(stage)
        else:
            self.watchable.discard(stage)

    def read_rival(self, path: Path, likeliest: Stage | None) -> tuple[Stage, Recording]:
        """A recording's header says which level it belongs to; without one, it is the likeliest. Raises FileError."""
        for stage in filter(None, [likeliest, self.own_stage, *shipped()]):
            with suppress(ForeignRecordingError):
                return stage, read_inputs(path, self.read(stage).level, stage)
        raise FileError(path, _("this was recorded on another level, or another version of it"))

    def place_of(self, run: Run) -> int | None:
        """Its place in the level's top ten, counted from 1. None if it is not among them."""
        if run.entry is None:
            return None
        level = runs.key_of(run.stage)
        if run.game.is_solo:
            ids = [entry.run for _member, entry in self.top_ten(level)]
        else:
            ids = [entry.run for entry in self.top_ten_for_two(level)]
        return ids.index(run.entry.run) + 1 if run.entry.run in ids else None

    def sign(self, run: Run, typed: str) -> None:
        entry = run.entry
        name = clean_name(typed)
        if entry:
            self._store.change(lambda progress: progress.sign(entry.run, name))

    def _enter(self, run: Run) -> Entry:
        """Stores a finished run."""
        entry = self._enter_solo(run) if run.game.is_solo else self._enter_for_two(run)
        self._look_for_best_runs(run.stage)
        return entry

    def _enter_solo(self, run: Run) -> Entry:
        game = run.game
        entry = runs.entry_for(game)
        level = runs.key_of(run.stage)
        run.beaten_holder = self._holder_beaten_by(entry, run.stage)

        def add(progress: Progress) -> None:
            progress.add(level, entry, game.sweets_found, game.level.sweets)
            progress.add_badges(level, earned_by(game, run.stage))
            _open_what_was_found(progress, run)

        self._store.change(add)
        runs.keep_recording(runs.best_file(self._member, run.stage), entry, run, self._report)
        if run.beaten_holder:
            note_beaten_record(Contest("unicorn", level), entry.ticks, run.beaten_holder, self._member, self._report)
        return entry

    def _holder_beaten_by(self, entry: Entry, stage: Stage) -> Member | None:
        """Ask before the entry is stored. Two players' own maps may share a name, so only ours count."""
        standing = self.family_record(stage)
        if standing is None or not isinstance(stage, WorldStage):
            return None
        holder, record = standing
        is_beaten = entry.assisted == record.assisted and entry.ticks < record.best_ticks
        return holder if is_beaten and holder != self._member else None

    def _enter_for_two(self, run: Run) -> Entry:
        partner = self._last_to_join
        ids = self._member.id, partner.id if partner else ""
        entry = PairEntry(**asdict(runs.entry_for(run.game)), players=ids)
        members = [self._member, partner] if partner else [self._member]

        def add(progress: Progress) -> None:
            progress.add_together(runs.key_of(run.stage), entry)
            _open_what_was_found(progress, run)

        for member in members:
            self._stores[member].change(add)
            best = runs.best_file(member, run.stage, for_two=True)
            runs.keep_recording(best, entry, run, self._report)
        return entry


def _open_what_was_found(progress: Progress, run: Run) -> None:
    bonus = run.bonus_found
    if bonus and bonus.name not in progress.opened:
        progress.opened.append(bonus.name)
