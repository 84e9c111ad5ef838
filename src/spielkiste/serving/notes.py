"""What the server remembers from one start to the next. It is this computer's own, so no backup holds it."""

from dataclasses import dataclass

from spielkiste.storage.access import Access
from spielkiste.storage.disk import open_store
from spielkiste.storage.errors import Report
from spielkiste.storage.formats import SERVING
from spielkiste.storage.store import Store


@dataclass
class Notes:
    address: str | None = None  # the one that the player has stepped to
    tablets: Access | None = None
    family: str = ""  # an id, by which a tablet tells this data folder from another at the same address


def open_notes(report: Report) -> Store[Notes]:
    return open_store(SERVING, Notes, report)
