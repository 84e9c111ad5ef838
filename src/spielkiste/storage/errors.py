"""FileError, the only kind of error that players are meant to see."""

import errno
import os
from collections.abc import Callable
from pathlib import Path

from spielkiste.locale import _, later

Report = Callable[[str], None]  # tells the player about a problem

LONGEST_FILE_NAME = 255  # a map may link to a name of any length

_SYSTEM_CAUSES = {
    errno.ENOENT: later("there is no such file"),
    errno.EISDIR: later("this is a folder, not a file"),
    errno.ENOTDIR: later("a file stands where a folder should be"),
    errno.EEXIST: later("a file stands where a folder should be"),
    errno.EACCES: later("access is denied"),
    errno.EPERM: later("access is denied"),
    errno.EROFS: later("the disk is read-only"),
    errno.ENOSPC: later("the disk is full"),
    errno.ENAMETOOLONG: later("the name is too long"),
}


class FileError(Exception):
    """A file cannot be read or written. Its text names the file, the line and the cause, in the player's language."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(path, cause, line)
        self.path = path
        self.cause = cause
        self.line = line

    def __str__(self) -> str:
        return f"{self._locate(str(self.path))}: {self.cause}"

    @property
    def place(self) -> str:
        """The file without its folder, and the line."""
        return self._locate(self.path.name[:LONGEST_FILE_NAME])

    @property
    def brief(self) -> str:
        """The message without the folder, which is short enough for a screen."""
        return f"{self.place}: {self.cause}"

    def _locate(self, file: str) -> str:
        if self.line is None:
            return file
        return _("{file}, line {line}").format(file=file, line=self.line)


class DamagedFileError(FileError):
    """The file could be opened, but what it holds makes no sense."""


class NewerFileError(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, _("a newer version of Spielkiste wrote this file, so it is left untouched"))


def refuse_folder(path: Path) -> None:
    """Raises IsADirectoryError for a folder. Windows by itself would only say that access is denied."""
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, "")


def system_cause(error: OSError) -> str:
    """The reason for the error, in the player's language if it is a common one."""
    if isinstance(error, TimeoutError) and error.errno is None:  # from waiting for a lock
        return _("another copy of Spielkiste is busy")
    if error.errno in _SYSTEM_CAUSES:
        return _(_SYSTEM_CAUSES[error.errno])
    return error.strerror or str(error)
