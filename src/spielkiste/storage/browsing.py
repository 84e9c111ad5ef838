"""Lists folders for the player to choose a file from."""

import os
from pathlib import Path
from typing import NamedTuple

from spielkiste.platforms import drives
from spielkiste.storage.errors import system_cause


class Item(NamedTuple):
    path: Path
    is_file: bool


class Listing(NamedTuple):
    folder: Path
    items: list[Item]  # folders first, and then by name
    trouble: str = ""  # why the folder cannot be read


def listing_of(path: Path) -> Listing | None:
    """None if it is no folder. At the top of a drive, the other drives are listed too."""
    if not os.path.isdir(path):
        return None
    folder = Path(os.path.abspath(path))
    try:
        with os.scandir(folder) as entries:
            items = [Item(Path(entry), is_file=not os.path.isdir(entry)) for entry in entries]
    except OSError as error:
        return Listing(folder, [], f"{folder.name}: {system_cause(error)}")
    items.sort(key=lambda item: (item.is_file, item.path.name.casefold(), item.path))
    if folder == folder.parent:
        items += [Item(drive, is_file=False) for drive in drives() if drive != folder]
    return Listing(folder, items)


def listing_near(folder: Path) -> Listing:
    """Of that folder, or of the nearest one above it that exists."""
    for place in (folder, *folder.parents, Path.home()):
        if listing := listing_of(place):
            return listing
    return Listing(Path.home(), [])


def typed_path(typed: str, folder: Path) -> Path:
    """As it is typed or pasted in that folder: perhaps in quotes, or beginning with a tilde."""
    return folder / os.path.expanduser(typed.strip().strip('"'))
