"""The computer's side. It saves a tablet's changes as a second copy would: under the lock, onto what is there."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.backup.exchange import kept_folders
from spielkiste.storage.disk import SIZE_LIMIT, open_store
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Family
from spielkiste.storage.folders import data_folder
from spielkiste.storage.formats import RECEIPTS
from spielkiste.storage.names import free_name_beside
from spielkiste.storage.restores import last_restore
from spielkiste.storage.safe import read_or_set_aside, write_file, writing
from spielkiste.storage.sharing.arrivals import note_arrival
from spielkiste.storage.sharing.joining import Versions
from spielkiste.storage.sharing.kinds import FileKind, SharedFiles, names_in
from spielkiste.storage.sharing.messages import LARGEST_FILE, LOAD, Answer, Call, Change, Delivery, Parcel, digest_of
from spielkiste.storage.text import MEGABYTE, read_bytes

MOST_FILES = 200_000  # in the data folder; beyond these two, a tablet can add nothing
MOST_BYTES = 5000 * MEGABYTE
MOST_TABLETS = 64  # whose receipts are kept
RECEIPTS_OF_EACH = 8  # a call that was given up may still arrive after a few later ones


@dataclass
class Receipts:
    by_tablet: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by parcel, what was refused of it

    def add(self, tablet: str, parcel: str, refused: list[str]) -> None:
        """Both dictionaries have their newest entry last."""
        receipts = self.by_tablet.pop(tablet, {}) | {parcel: refused}
        self.by_tablet[tablet] = dict(list(receipts.items())[-RECEIPTS_OF_EACH:])
        self.by_tablet = dict(list(self.by_tablet.items())[-MOST_TABLETS:])


class _Seen(NamedTuple):
    state: tuple[int, int, int]  # changes whenever the file does
    digest: str | None  # None for a file that is not valid


class Computer:
    def __init__(self, shared: SharedFiles, report: Report) -> None:
        self._shared = shared
        self._report = report
        self._receipts = open_store(RECEIPTS, Receipts, report)
        self._seen: dict[str, _Seen] = {}
        self._upgraded_after: bytes | None = None  # the mark of a restore
        self._room = _Room()

    def answer(self, call: Call) -> Answer:
        """Any thread may call it. Raises FileError if the tablet is to try again later."""
        with writing(data_folder()):
            mark = last_restore()
            if mark != self._upgraded_after:
                Family(self._report).upgrade_files()
                self._upgraded_after = mark
            if call.last_restore == mark:
                refused = self._receive(call.tablet, call.parcel, data_folder())
                return self._deliver(mark, refused, call.has, {*call.holds_back, *refused})
            # What it has earned belongs to all that the restore has put aside, and comes back if that is undone.
            refused = self._receive(call.tablet, call.parcel, next(iter(kept_folders()), data_folder()))
            return self._deliver(mark, refused, has={}, held_back=set())

    def _receive(self, tablet: str, parcel: Parcel, folder: Path) -> list[str]:
        """Returns the names of the files that were refused."""
        receipts = self._receipts.reload().by_tablet.get(tablet, {})
        if parcel.id in receipts or not parcel.changes:
            return receipts.get(parcel.id, [])
        refused = []
        for change in parcel.changes:
            try:
                self._apply(change, folder)
            except (FileError, OSError):
                refused.append(change.name)
        self._receipts.change(lambda stored: stored.add(tablet, parcel.id, refused))
        note_arrival()
        return refused

    def _apply(self, change: Change, folder: Path) -> None:
        kind = self._shared.kind_of(change.name)
        file = folder / change.name
        if kind is None or max(len(change.base), len(change.content or b"")) > LARGEST_FILE:
            raise FileError(file, _("access is denied"))
        if change.content is not None:
            _check(kind, change.content, file)
        stored = read_or_set_aside(file, lambda path: _check(kind, read_bytes(path, SIZE_LIMIT), path), self._report)
        if change.content is None:
            if kind.can_be_deleted and (kind.never_changes or stored == change.base):
                file.unlink(missing_ok=True)
            return
        joined = change.content if stored is None else kind.join(Versions(change.base, change.content, stored), file)
        if joined is None:
            self._write(free_name_beside(file), change.content)
        elif joined != stored:
            self._write(file, _check(kind, joined, file))

    def _write(self, file: Path, content: bytes) -> None:
        self._room.take(file, len(content))
        write_file(file, content)

    def _deliver(self, mark: bytes, refused: list[str], has: dict[str, str], held_back: set[str]) -> Answer:
        names = names_in(data_folder())
        deliveries = [Delivery(name, None) for name in has if name not in names]
        load = 0
        for name, kind in self._shared.in_order(names - held_back):
            if not kind.is_for_tablets or self._digest_of(name, kind) in (None, has.get(name)):
                continue
            if load >= LOAD:
                return Answer(mark, refused, deliveries, is_playable=kind.never_changes, is_complete=False)
            file = data_folder() / name
            content = read_bytes(file, LARGEST_FILE)
            deliveries.append(Delivery(name, content, file.stat().st_mtime))
            load += len(content)
        return Answer(mark, refused, deliveries, is_playable=True, is_complete=True)

    def _digest_of(self, name: str, kind: FileKind) -> str | None:
        """None for a file that is not valid, or cannot be read."""
        file = data_folder() / name
        with suppress(OSError):
            status = file.stat()
            state = status.st_ino, status.st_size, status.st_mtime_ns
            if name not in self._seen or self._seen[name].state != state:
                self._seen[name] = _Seen(state, None)
                with suppress(FileError):
                    self._seen[name] = _Seen(state, digest_of(_check(kind, read_bytes(file, LARGEST_FILE), file)))
            return self._seen[name].digest
        return None


class _Room:
    """How much tablets may still add. The data folder is measured once, before their first write."""

    def __init__(self) -> None:
        self._sizes: dict[Path, int] = {}
        self._total: int | None = None

    def take(self, file: Path, size: int) -> None:
        """Raises FileError."""
        if self._total is None:
            files = [data_folder() / name for name in names_in(data_folder())]
            self._sizes = {each: each.lstat().st_size for each in files}
            self._total = sum(self._sizes.values())
        growth = size - self._sizes.get(file, 0)
        is_one_too_many = file not in self._sizes and len(self._sizes) >= MOST_FILES
        if is_one_too_many or (growth > 0 and self._total + growth > MOST_BYTES):
            raise FileError(file, _("the disk is full"))
        self._sizes[file] = size
        self._total += growth


def _check(kind: FileKind, content: bytes, file: Path) -> bytes:
    kind.check(content, file)
    return content
