"""Exchanges all that is stored for something else, whole or not at all, even if the app is killed on the way.

The new files are first written into a draft. Renaming the draft decides the matter: from then on, whichever copy of the
app runs next carries the exchange to its end. Every step of that can be made twice.
"""

import itertools
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from spielkiste.platforms import patiently
from spielkiste.storage.folders import SETTINGS_FILE, STORED, data_folder, place_of
from spielkiste.storage.safe import write_file, writing


def exchange_all(files: Mapping[str, bytes]) -> Path:
    """The keys are paths as in a backup. Returns the folder that keeps what was there before. Raises FileError."""
    draft = data_folder() / ".exchange-draft"
    with writing(draft):
        finish_exchange()
        try:
            shutil.rmtree(draft, ignore_errors=True)
            for folder in ("old", "new"):
                (draft / folder).mkdir(parents=True)
            for name, content in files.items():
                write_file(draft / "new" / name, content)
            patiently(lambda: draft.rename(_journal()))
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        kept = _free_name()
        finish_exchange()
    return kept


def finish_exchange() -> None:
    """Call before anything stored is read. Raises FileError."""
    journal = _journal()
    if not os.path.isdir(journal):
        return
    old, new, arriving = journal / "old", journal / "new", journal / "arriving"
    with writing(journal):
        if os.path.isdir(new):
            for name in STORED:
                _move(place_of(name), old / name)
            patiently(lambda: new.rename(arriving))
        for name in STORED:
            _move(arriving / name, place_of(name))
        _move(old, _free_name())
        shutil.rmtree(journal, ignore_errors=True)


def _journal() -> Path:
    return data_folder() / ".exchange"


def _free_name() -> Path:
    names = (data_folder() / f"before-restore-{number}" for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def _move(source: Path, target: Path) -> None:
    if not os.path.lexists(source):
        return
    if source.name == SETTINGS_FILE:  # its folder may be on another disk
        write_file(target, source.read_bytes())
        patiently(source.unlink)
        return
    if os.path.isdir(target):  # a copy that was still running has saved meanwhile
        target.rename(_free_name())
    patiently(lambda: source.replace(target))
