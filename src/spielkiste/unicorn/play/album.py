"""The paparazzi's photos, as picture files in a player's folder."""

import datetime
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.family import Member
from spielkiste.storage.safe import write_file

MOST_PHOTOS = 120
PHOTOS_ON_A_PAGE = 6
OWN_MAP = "own"  # in place of a level's name
_STAMP = "%Y-%m-%d-%H%M%S"


class Photo(NamedTuple):
    path: Path
    taken: datetime.datetime
    level: str


class Print(NamedTuple):
    level: str
    jpeg: bytes  # empty if the file cannot be read


class Page(NamedTuple):
    number: int  # from 0, which has the newest
    prints: list[Print]
    is_last: bool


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


def page_of(member: Member, number: int) -> Page:
    photos = photos_of(member)
    first = number * PHOTOS_ON_A_PAGE
    end = first + PHOTOS_ON_A_PAGE
    prints = [Print(photo.level, _content_of(photo)) for photo in photos[first:end]]
    return Page(number, prints, is_last=end >= len(photos))


def _content_of(photo: Photo) -> bytes:
    try:
        return photo.path.read_bytes()
    except OSError:
        return b""


def add_photo(member: Member, report: Report, level: str, taken: datetime.datetime, jpeg: bytes) -> None:
    """The oldest make room."""
    try:
        write_file(album_folder(member) / f"{taken:{_STAMP}} {level}.jpg", jpeg)
    except FileError as error:
        report(error.brief)
        return
    for photo in photos_of(member)[MOST_PHOTOS:]:
        with suppress(OSError):
            photo.path.unlink()
