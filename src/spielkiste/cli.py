"""The `spielkiste` command."""

import os
import sys

from spielkiste.arguments import command
from spielkiste.platforms import prepare_streams
from spielkiste.session import Session
from spielkiste.storage.crash import log_crash
from spielkiste.storage.errors import FileError


def main() -> None:
    prepare_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        # On Windows, click would take a file name such as “Level [1]” for a wildcard pattern.
        command(prog_name="spielkiste", obj=Session(), windows_expand_args=False)
    except KeyboardInterrupt:
        sys.exit(1)
    except FileError as error:
        sys.exit(str(error))
    except Exception as error:
        sys.exit(log_crash(error))
