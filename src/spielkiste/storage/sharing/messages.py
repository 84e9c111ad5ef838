"""What a tablet and the computer say to each other. One call sends the tablet's changes and fetches the computer's."""

import hashlib
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from spielkiste.storage.text import MEGABYTE

LARGEST_FILE = 20 * MEGABYTE
LOAD = 2 * MEGABYTE  # once a call or an answer has so much, the rest waits for the next
LARGEST_CALL = 70 * MEGABYTE  # a load and the largest file, each as it was and as it is, in base 64

Id = Annotated[str, Meta(pattern="^[0-9a-f]{16}$")]


@dataclass(frozen=True)
class Change:
    name: str  # the file's path within the data folder
    base: bytes  # how it was; empty for a new file
    content: bytes | None  # None if it has been deleted


@dataclass
class Parcel:
    """It is sent again, unchanged, until an answer comes. By its id it counts only once."""

    id: Id = "0" * 16
    changes: list[Change] = field(default_factory=list)


@dataclass(frozen=True)
class Call:
    tablet: Id
    last_restore: bytes  # the mark of the restore after which the tablet's files were fetched
    parcel: Parcel
    has: dict[str, str]  # the digest of each file, as it is once the parcel has arrived
    holds_back: list[str]  # files that were refused, and that the tablet keeps as they are


@dataclass(frozen=True)
class Delivery:
    name: str
    content: bytes | None  # None if it is gone
    changed_at: float = 0


@dataclass(frozen=True)
class Answer:
    last_restore: bytes  # if it is not the tablet's, the deliveries begin with nothing
    refused: list[str]
    deliveries: list[Delivery]
    is_playable: bool  # all has been delivered that a game may change
    is_complete: bool


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
