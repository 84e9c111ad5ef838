"""A folder of files that are named after their titles, such as a game's “My levels”."""

import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.folders import newest_first
from spielkiste.storage.names import file_name_for, shortened
from spielkiste.storage.text import name_key


class TitledFolder(NamedTuple):
    """Names that differ only in case count as the same, as they do on Windows."""

    path: Path
    suffix: str

    def files(self) -> list[Path]:
        """The newest first."""
        return newest_first([self.path], self.suffix)

    def holds(self, file: Path) -> bool:
        return os.path.realpath(file.parent) == os.path.realpath(self.path)

    def file_for(self, title: str) -> Path:
        return self.path / shortened(file_name_for(title), self.suffix)

    def free_titles(self, title: str) -> Iterator[str]:
        """Of “Tower”, “Tower 2”, “Tower 3” and so on, those that no file has."""
        taken = {name_key(file.name) for file in self.files()}
        numbered = (f"{title} {number}" for number in itertools.count(2))
        for each in itertools.chain([title], numbered):
            file = self.file_for(each)
            if name_key(file.name) not in taken and not os.path.lexists(file):
                yield each

    def check_renaming(self, file: Path | None, renamed: Path) -> None:
        """Raises FileError if another file has the new name."""
        if any(name_key(other.name) == name_key(renamed.name) for other in self.files() if other != file):
            raise FileError(renamed, _("another level has this name already"))
