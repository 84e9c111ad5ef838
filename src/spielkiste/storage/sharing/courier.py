"""A tablet's side. The games use their usual files, and the courier carries the changes to the computer and back.

It writes plainly, with no lock: a page stores all that one call into Python has written, or none of it.
"""

import os
import secrets
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import msgspec

from spielkiste.storage.disk import file_of
from spielkiste.storage.folders import RESTORE_MARK, SETTINGS_FILE, STORED, data_folder
from spielkiste.storage.formats import LAST_PLAYER, LEDGER, PARCEL, Format
from spielkiste.storage.restores import last_restore
from spielkiste.storage.sharing.arrivals import note_arrival
from spielkiste.storage.sharing.kinds import FileKind, SharedFiles, names_in
from spielkiste.storage.sharing.messages import LARGEST_FILE, LOAD, Answer, Call, Change, Delivery, Parcel, digest_of
from spielkiste.storage.store import content_of, decoded

T = TypeVar("T")


@dataclass
class Ledger:
    tablet: str = field(default_factory=lambda: secrets.token_hex(8))
    has: dict[str, str] = field(default_factory=dict)  # the digest of each file as the computer last knew it
    is_playable: bool = False  # the family's files have arrived


class Courier:
    """Make a new one whenever another tab may have used the files."""

    def __init__(self, shared: SharedFiles) -> None:
        self._shared = shared
        self._ledger = _read(LEDGER, Ledger)
        self._parcel = _read(PARCEL, Parcel)
        self._touched = names_in(data_folder()) | set(self._ledger.has)  # all that may have changed
        self._refused: set[str] = set()
        self._has_all = False

    @property
    def is_playable(self) -> bool:
        return self._ledger.is_playable

    @property
    def has_more_to_carry(self) -> bool:
        return not self._has_all or bool(self._parcel.changes) or bool(self._changed())

    def note(self, name: str) -> bool:
        """This file has been written, moved or deleted. Returns whether there is something to send for it."""
        if self._shared.kind_of(name) is None or not self._differs(name):
            return False
        self._touched.add(name)
        return True

    def call(self) -> bytes:
        """What to send. Store the files before it leaves, so that the same parcel is sent again after a reload."""
        if not self._parcel.changes and self._changed():
            self._touched |= self._refused  # a full disk may have room again
            self._parcel = self._pack()
            _write(file_of(PARCEL), content_of(self._parcel, PARCEL))
        has = dict(self._ledger.has)
        for change in self._parcel.changes:
            has.pop(change.name, None)
            if change.content is not None:
                has[change.name] = digest_of(change.content)
        packed = {change.name for change in self._parcel.changes}
        call = Call(self._ledger.tablet, last_restore(), self._parcel, has, sorted(self._refused - packed))
        return msgspec.json.encode(call)

    def take(self, answered: bytes) -> list[str]:
        """Takes the answer to the last call. Returns the files that were refused, unless they have been before."""
        answer = msgspec.json.decode(answered, type=Answer)
        newly_refused = [name for name in answer.refused if name not in self._refused]
        is_news = bool(self._parcel.changes or answer.deliveries) or not self.is_playable
        self._tick_off_parcel(answer.refused)
        if answer.last_restore == last_restore():
            self._unpack(answer)
        elif not self._changed():  # all that was earned before the restore must go first
            self._begin_with_nothing(answer.last_restore)
            self._unpack(answer)
            is_news = True
        if is_news:
            _write(file_of(LEDGER), content_of(self._ledger, LEDGER))
        return newly_refused

    def _changed(self) -> list[tuple[str, FileKind]]:
        changed = [(name, kind) for name, kind in self._shared.in_order(self._touched) if self._differs(name)]
        self._touched = {name for name, _kind in changed}
        return changed

    def _differs(self, name: str) -> bool:
        """From what the computer last knew."""
        content = _content_of(data_folder() / name)
        return (None if content is None else digest_of(content)) != self._ledger.has.get(name)

    def _pack(self) -> Parcel:
        parcel = Parcel(secrets.token_hex(8))
        load = 0
        for name, _kind in self._changed():
            if load < LOAD:
                content = _content_of(data_folder() / name)
                if content:
                    content = content[: LARGEST_FILE + 1]  # enough to be refused, and the call still gets through
                parcel.changes.append(Change(name, _content_of(_base_of(name)) or b"", content))
                load += len(content or b"") + len(parcel.changes[-1].base)
        return parcel

    def _tick_off_parcel(self, refused: list[str]) -> None:
        """A file that has changed again keeps its newer content. Its base is then what was sent."""
        for change in self._parcel.changes:
            if change.name in refused:
                self._refused.add(change.name)
                self._touched.discard(change.name)
            else:
                self._refused.discard(change.name)
                self._remember(change.name, change.content)
                self._touched.add(change.name)
        self._parcel = Parcel()
        file_of(PARCEL).unlink(missing_ok=True)

    def _unpack(self, answer: Answer) -> None:
        wanted = [delivery for delivery in answer.deliveries if not self._differs(delivery.name)]
        for delivery in wanted:
            self._put(delivery)
        if wanted:
            note_arrival()
        self._ledger.is_playable |= answer.is_playable
        self._has_all = answer.is_complete

    def _put(self, delivery: Delivery) -> None:
        file = data_folder() / delivery.name
        _write(file, delivery.content)
        if delivery.content is not None:
            os.utime(file, (delivery.changed_at, delivery.changed_at))  # lists of levels go by it
        self._remember(delivery.name, delivery.content)

    def _remember(self, name: str, content: bytes | None) -> None:
        """The computer knows this state of the file."""
        kind = self._shared.kind_of(name)
        if kind and not kind.never_changes:
            _write(_base_of(name), content)
        self._ledger.has.pop(name, None)
        if kind and not kind.is_for_tablets:
            _write(data_folder() / name, None)
        elif content is not None:
            self._ledger.has[name] = digest_of(content)

    def _begin_with_nothing(self, restore: bytes) -> None:
        """The new mark tells the app of the restore, as on the computer."""
        last_player = _content_of(file_of(LAST_PLAYER))
        for place in [_base_of(""), *(data_folder() / name for name in STORED if name != SETTINGS_FILE)]:
            if os.path.isdir(place):
                shutil.rmtree(place)
            place.unlink(missing_ok=True)
        _write(file_of(LAST_PLAYER), last_player)
        self._ledger.has = {}
        self._refused = set()
        _write(data_folder() / RESTORE_MARK, restore)


def _base_of(name: str) -> Path:
    return file_of(LEDGER).with_name("base") / name


def _content_of(file: Path) -> bytes | None:
    return file.read_bytes() if os.path.isfile(file) else None


def _read(format_: Format, kind: type[T]) -> T:
    content = _content_of(file_of(format_))
    return kind() if content is None else decoded(content, file_of(format_), format_, kind)


def _write(file: Path, content: bytes | None) -> None:
    """None deletes the file."""
    if content is None:
        file.unlink(missing_ok=True)
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
