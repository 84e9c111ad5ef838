"""Says what a backup holds, and restores it. A path may be a zip, an unpacked one, or a `before-restore-N`."""

import datetime
import errno
import hashlib
import os
import re
import shutil
import zipfile
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from spielkiste.locale import _, format_date
from spielkiste.platforms import FORBIDS_SOME_FILE_NAMES
from spielkiste.storage.backup.contents import (
    Contents,
    KeptContents,
    ListedContents,
    missing_or_damaged,
    several_backups,
)
from spielkiste.storage.backup.exchange import drafting, exchange, is_kept_folder
from spielkiste.storage.backup.files import Meter, pieces_of
from spielkiste.storage.backup.manifest import not_a_backup
from spielkiste.storage.backup.packages import UNPACKING_ERRORS, FolderPackage, ZipPackage
from spielkiste.storage.disk import SIZE_LIMIT
from spielkiste.storage.errors import DamagedFileError, FileError, NewerFileError, system_cause
from spielkiste.storage.family import FIRST_ID, Card, Member, in_order
from spielkiste.storage.folders import data_folder
from spielkiste.storage.formats import BACKUP, PLAYER, format_of
from spielkiste.storage.names import file_name_for
from spielkiste.storage.store import decoded, is_newer
from spielkiste.storage.text import MEGABYTE, damage_from, read_bytes

_CARD = re.compile(r"(?:players/([0-9a-f]{8})/)?player\.json")


class Summary(NamedTuple):
    made: datetime.datetime | None
    members: list[Member]
    is_kept: bool  # whether it is a `before-restore-N`

    @property
    def heading(self) -> str:
        if self.made is None:
            return _("Backup without a date")
        words = _("Before the restore of {date}, {time}") if self.is_kept else _("Backup of {date}, {time}")
        return words.format(date=format_date(self.made), time=f"{self.made:%H:%M}")


def summary_of(path: Path) -> Summary:
    """When the backup was made, and whose progress it holds. Raises FileError."""
    with _opened(path) as contents:
        cards = {FIRST_ID: Card()}
        for name in contents.names():
            if found := _CARD.fullmatch(name):
                cards[found[1] or FIRST_ID] = _card_in(contents, name, path)
        everyone = in_order([Member(member_id, card) for member_id, card in cards.items()])
        members = [member for member in everyone if not member.card.removed]
        return Summary(contents.made, members, isinstance(contents, KeptContents))


def restore_backup(path: Path) -> Generator[float, None, Path]:
    """Yields the share that is done, and returns the folder that keeps what was there before.

    Raises FileError. Unless that is an UnfinishedRestoreError, nothing has changed.
    """
    with _opened(path) as contents:
        count = 0
        size = 0
        for name in contents.names():
            count += 1
            size += contents.package.size_of(contents.find(name))
            yield 0
        with drafting(path) as draft:
            if size > shutil.disk_usage(draft).free:
                raise OSError(errno.ENOSPC, "")
            meter = Meter(count, size)
            for name in contents.names():
                yield from _unpack(contents, name, _free_place(draft, name), meter, path)
            return exchange(draft)


@contextmanager
def _opened(path: Path) -> Iterator[Contents]:
    """Opens the backup. Within the `with` block, whatever is wrong with it becomes a FileError."""
    is_bare_name = path == Path(path.name)
    if is_bare_name and is_kept_folder(path) and not os.path.lexists(path):
        path = data_folder() / path
    if path.name == BACKUP.name:
        path = path.parent
    try:
        if os.path.isdir(path):
            yield _contents_of_folder(path)
        else:
            with _zip_at(path) as archive:
                yield ListedContents(ZipPackage(archive, path), path)
    except OSError as error:
        raise FileError(path, system_cause(error)) from error
    except UNPACKING_ERRORS as error:
        raise damage_from(error, path) from error


def _contents_of_folder(folder: Path) -> Contents:
    """Finds the backup in a folder. It looks only two folders deep, because it may have been given a whole disk."""
    for depth in range(3):
        found = list(folder.glob("*/" * depth + BACKUP.name))
        if len(found) > 1:
            raise several_backups(folder)
        if found:
            return ListedContents(FolderPackage(found[0].parent), folder)
        if is_kept_folder(folder.resolve()):
            return KeptContents(folder)
    raise not_a_backup(folder)


def _zip_at(path: Path) -> zipfile.ZipFile:
    if not os.path.isfile(path):
        read_bytes(path, 0)  # raises a FileError that says what is wrong, and never blocks on a pipe
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            raise not_a_backup(path)
    return zipfile.ZipFile(path)


def _card_in(contents: Contents, name: str, path: Path) -> Card:
    with contents.package.open(contents.find(name)) as file:
        content = file.read(MEGABYTE)
    try:
        return decoded(content, path, PLAYER, Card)
    except DamagedFileError:  # the card was damaged before it was backed up; only the name and face are lost
        return Card()


def _free_place(draft: Path, name: str) -> Path:
    """Where to unpack a file. A level from Linux may have a name that Windows forbids, or cannot tell from another."""
    parts = list(PurePosixPath(name).parts)
    if FORBIDS_SOME_FILE_NAMES:
        parts = [file_name_for(part) for part in parts]
    file = draft.joinpath(*parts)
    file.parent.mkdir(parents=True, exist_ok=True)
    place = file
    number = 1
    while os.path.lexists(place):
        number += 1
        place = file.with_stem(f"{file.stem} ({number})")
    return place


def _unpack(contents: Contents, name: str, target: Path, meter: Meter, path: Path) -> Iterator[float]:
    meter.count_file()
    if link := contents.link_of(name):
        target.symlink_to(link, target_is_directory=os.path.isdir((data_folder() / name).parent / link))
        return
    packed_name = contents.find(name)
    checksum = hashlib.sha256()
    with contents.package.open(packed_name) as source, target.open("wb") as file:
        for piece in pieces_of(source):
            checksum.update(piece)
            file.write(piece)
            meter.count_bytes(len(piece))
            yield meter.share
    expected = contents.checksum_of(name)
    if expected is not None and expected != checksum.hexdigest():
        raise missing_or_damaged(path, name)
    format_ = format_of(name)
    if format_ and is_newer(read_bytes(target, SIZE_LIMIT), format_):
        raise NewerFileError(path)
    if changed := contents.package.date_of(packed_name):
        with suppress(OSError, OverflowError):  # the date only sorts "My levels" and the high-score lists
            os.utime(target, (changed.timestamp(), changed.timestamp()))
