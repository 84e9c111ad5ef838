"""Zip files that come out the same in every build, so that a browser need not fetch an unchanged one again."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import PurePosixPath

_MEDIA_TYPES = {".webp": "image/webp", ".jpg": "image/jpeg", ".mp3": "audio/mpeg"}
_LOCAL_HEADER = 30  # bytes before an entry's name


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole."""
    return gzip.compress(zipped(files), mtime=0)


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def members_of(content: bytes) -> dict[str, tuple[int, int, str]]:
    """Where each file begins in an uncompressed zip, its size and its type, by its name without the ending."""
    members = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for entry in archive.infolist():
            assert entry.compress_type == zipfile.ZIP_STORED and not entry.extra
            file = PurePosixPath(entry.filename)
            start = entry.header_offset + _LOCAL_HEADER + len(entry.filename.encode())
            members[file.stem] = start, entry.file_size, _MEDIA_TYPES[file.suffix]
    return members
