"""All that is stored, as one zip file. Its manifest names every file with a checksum."""

import hashlib
import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

import msgspec

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError, FileError, NewerFileError
from spielkiste.storage.exchange import exchange_all
from spielkiste.storage.folders import STORED, data_folder, place_of
from spielkiste.storage.names import file_name_for, storable
from spielkiste.storage.safe import write_file, writing
from spielkiste.storage.text import MEGABYTE, excerpt, read_bytes

VERSION = 2
SUFFIX = ".zip"
MANIFEST = "spielkiste-backup.json"
SIZE_LIMIT, MOST_FILES = 100 * MEGABYTE, 50_000

_UNPACKING_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OverflowError)


class _Header(msgspec.Struct):
    version: int


class Manifest(_Header):
    files: dict[str, str]  # the SHA-256 of each, by its path


def write_backup(path: Path) -> int:
    """Returns the number of files. It replaces an older backup, but no other file. Raises FileError."""
    if os.path.isfile(path) and not _is_backup(path):
        raise FileError(path, _("this file is there already and is not a backup, so it is left untouched"))
    with writing(data_folder()):  # so that no other copy saves half-way through
        files = {name: read_bytes(file, SIZE_LIMIT) for name, file in _stored_files() if file != path.absolute()}
    _check_size(path, [len(content) for content in files.values()])
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        manifest = Manifest(VERSION, {name: _checksum(content) for name, content in files.items()})
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for name, content in files.items():
            archive.writestr(name, content)
    write_file(path, packed.getvalue())
    return len(files)


def read_backup(path: Path) -> dict[str, bytes]:
    """Checks the whole of it, and changes nothing. Raises FileError."""
    content = read_bytes(path, SIZE_LIMIT)
    if not content.startswith(b"PK"):
        raise _foreign(path)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _unpacked(archive, path)
    except _UNPACKING_ERRORS as error:
        raise DamagedFileError(
            path, _("the file is damaged ({detail})").format(detail=excerpt(str(error), 120))
        ) from error


def restore_backup(path: Path) -> Path:
    """Returns the folder that keeps what was there before. Raises FileError."""
    return exchange_all(read_backup(path))


def _stored_files() -> Iterator[tuple[str, Path]]:
    for stored in STORED:
        place = place_of(stored)
        for file in (place, *sorted(place.rglob("*"))):
            if os.path.isfile(file) and not file.name.endswith(".part"):
                yield storable(file.relative_to(place.parent).as_posix()), file


def _unpacked(archive: zipfile.ZipFile, path: Path) -> dict[str, bytes]:
    if MANIFEST not in archive.namelist():
        raise _foreign(path)
    _check_size(path, [entry.file_size for entry in archive.infolist() if entry.filename != MANIFEST])
    _check_size(path, [archive.getinfo(MANIFEST).file_size])
    if _is_newer(_content_of(archive, MANIFEST)):
        raise NewerFileError(path)
    checksums = msgspec.json.decode(_content_of(archive, MANIFEST), type=Manifest).files
    for name in (*archive.namelist(), *checksums):
        if _leads_outside(name) or (name in checksums and PurePosixPath(name).parts[0] not in STORED):
            cause = _("“{name}” in it would lie outside Spielkiste's folder").format(name=excerpt(name))
            raise DamagedFileError(path, cause)
    files = {name: _content_of(archive, name) for name in checksums}
    for name, content in files.items():
        if _checksum(content) != checksums[name]:
            raise DamagedFileError(path, _("“{name}” in it is damaged").format(name=excerpt(name)))
        if name.endswith(".json") and _is_newer(content):
            raise NewerFileError(path)
    return {_on_this_system(name): content for name, content in files.items()}


def _content_of(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more than the size that was checked, whatever the packed bytes would give."""
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError(name)
    with archive.open(name) as file:
        return file.read(archive.getinfo(name).file_size)


def _is_newer(content: bytes) -> bool:
    with suppress(msgspec.MsgspecError, RecursionError):
        return msgspec.json.decode(content, type=_Header).version > VERSION
    return False


def _leads_outside(name: str) -> bool:
    as_on_windows = PureWindowsPath(name)
    return not as_on_windows.parts or bool(as_on_windows.anchor) or ".." in as_on_windows.parts


def _on_this_system(name: str) -> str:
    """A level's name from Linux may have signs that Windows forbids."""
    return "/".join(map(file_name_for, PurePosixPath(name).parts)) if os.name == "nt" else name


def _check_size(path: Path, sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > SIZE_LIMIT:
        cause = _("a backup holds at most {size} MB in {files} files")
        raise FileError(path, cause.format(size=SIZE_LIMIT // MEGABYTE, files=MOST_FILES))


def _is_backup(path: Path) -> bool:
    with suppress(OSError, *_UNPACKING_ERRORS), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return False


def _foreign(path: Path) -> FileError:
    return FileError(path, _("this is not a backup of Spielkiste"))


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
