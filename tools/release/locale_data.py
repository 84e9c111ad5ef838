"""Cuts Babel's 30 MB of data on dates and numbers down to the languages that the app speaks."""

from collections.abc import Iterable
from pathlib import Path

from babel.core import Locale, get_global


def keep_only(codes: Iterable[str], babel_folder: Path) -> None:
    needed = needed_locales(codes)
    for file in (babel_folder / "locale-data").glob("*.dat"):
        if file.stem not in needed:
            file.unlink()


def needed_locales(codes: Iterable[str]) -> set[str]:
    needed = set()
    for code in codes:
        needed.update(_with_ancestors(code))
    return needed


def _with_ancestors(code: str) -> list[str]:
    """A locale's file holds only what differs from its parent's. So pt_BR also needs pt and root."""
    name = str(Locale.parse(code))  # Babel's own name for it, such as zh_Hant_TW for zh_TW
    names = [name]
    while name != "root":
        name = _parent_of(name)
        names.append(name)
    return names


def _parent_of(name: str) -> str:
    exceptions = get_global("parent_exceptions")
    if name in exceptions:
        return exceptions[name]
    without_last_part = name.rpartition("_")[0]
    return without_last_part or "root"
