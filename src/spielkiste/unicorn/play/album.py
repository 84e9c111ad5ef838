"""The paparazzi's photos, as picture files in a player's folder."""

import datetime
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.storage.family import Member
from spielkiste.storage.safe import write_file

MOST_PHOTOS = 120
_STAMP = "%Y-%m-%d-%H%M%S"


class Photo(NamedTuple):
    path: Path
    taken: datetime.datetime
    level: str


def album_folder(member: Member) -> Path:
    return member.folder / "unicorn" / "album"


def photos_of(member: Member) -> list[Photo]:
    """Newest first. Files with other names are not ours, and are left alone."""
    photos = []
    for path in album_folder(member).glob("*.jpg"):
        stamp, _space, level = path.stem.partition(" ")
        with suppress(ValueError):
            photos.append(Photo(path, datetime.datetime.strptime(stamp, _STAMP), level))
    return sorted(photos, reverse=True)


def add_photo(member: Member, taken: datetime.datetime, level: str, jpeg: bytes) -> None:
    """The oldest make room. Raises FileError."""
    write_file(album_folder(member) / f"{taken:{_STAMP}} {level}.jpg", jpeg)
    for photo in photos_of(member)[MOST_PHOTOS:]:
        with suppress(OSError):
            photo.path.unlink()
