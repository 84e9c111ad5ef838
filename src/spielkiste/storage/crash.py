"""The log that is written after an unexpected error."""

import platform
import sys
import traceback
from datetime import datetime

from spielkiste import __version__
from spielkiste.locale import _
from spielkiste.storage.errors import FileError
from spielkiste.storage.folders import data_folder
from spielkiste.storage.safe import write_file


def log_crash(error: BaseException) -> str:
    """Writes the traceback to a log, and returns what to tell the player."""
    log = data_folder() / "logs" / f"crash-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    heading = f"Spielkiste {__version__}, Python {sys.version}, {platform.platform()}\n\n"
    try:
        write_file(log, (heading + "".join(traceback.format_exception(error))).encode(errors="replace"))
    except FileError:
        return _("Sorry, something went wrong: {error}").format(error=repr(error))
    return _("Sorry, something went wrong. The details are in {log}").format(log=log)
