"""The `spielkiste` command."""

import io
import os
import sys

from spielkiste.arguments import command
from spielkiste.session import Session
from spielkiste.storage.crash import log_crash
from spielkiste.storage.errors import FileError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name in another script must not stop an old terminal
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        command(prog_name="spielkiste", obj=Session())
    except KeyboardInterrupt:
        sys.exit(1)
    except FileError as error:
        sys.exit(str(error))
    except Exception as error:
        sys.exit(log_crash(error))
