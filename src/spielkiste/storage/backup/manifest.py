"""The file that makes a zip or a folder a backup: it names every other file, with a checksum."""

import datetime
from pathlib import Path

from msgspec import Struct

from spielkiste.locale import _, ngettext
from spielkiste.storage.errors import DamagedFileError, FileError
from spielkiste.storage.folders import STORED
from spielkiste.storage.text import MEGABYTE, excerpt

SUFFIX = ".zip"
GIGABYTE = 1000 * MEGABYTE
SIZE_LIMIT = 20 * GIGABYTE
MOST_FILES = 1_000_000
MANIFEST_LIMIT = 200 * MEGABYTE


class Manifest(Struct):
    files: dict[str, str]  # the SHA-256 of each, by its path
    made: datetime.datetime | None = None  # by the computer's clock; without it, the date of this file counts


def check_size(path: Path, count: int, size: int) -> None:
    if count > MOST_FILES or size > SIZE_LIMIT:
        cause = ngettext(
            "a backup holds at most {size} GB in {n} file", "a backup holds at most {size} GB in {n} files", MOST_FILES
        )
        raise FileError(path, cause.format(size=SIZE_LIMIT // GIGABYTE))


def check_name(path: Path, name: str, is_to_be_restored: bool) -> None:
    """Raises DamagedFileError for a name that would lead out of our folders on any system, not only on this one."""
    parts = name.replace("\\", "/").split("/")
    leads_outside = parts[0] == "" or parts[0].endswith(":") or ".." in parts  # from the root, from a drive, or upward
    is_ours = name.partition("/")[0] in STORED
    if leads_outside or (is_to_be_restored and not is_ours):
        cause = _("“{name}” in it would lie outside Spielkiste's folder").format(name=excerpt(name))
        raise DamagedFileError(path, cause)


def not_a_backup(path: Path) -> FileError:
    return FileError(path, _("this is not a backup of Spielkiste"))
