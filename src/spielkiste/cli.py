"""The `spielkiste` command."""

import gc
import io
import os
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name in another script must not stop an old terminal
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    gc.set_threshold(50_000)  # importing makes many objects and no garbage, so looking for some only delays the start
    from spielkiste.storage.errors import FileError

    try:
        _run()
    except KeyboardInterrupt:
        sys.exit(1)
    except FileError as error:
        sys.exit(str(error))
    except Exception as error:
        from spielkiste.storage.crash import log_crash

        sys.exit(log_crash(error))


def _run() -> None:
    from spielkiste.session import Session

    # Most starts have no arguments, and need not wait for click.
    if sys.argv[1:] or "_SPIELKISTE_COMPLETE" in os.environ:
        from spielkiste.arguments import command

        command(prog_name="spielkiste", obj=Session())
    else:
        session = Session()
        session.read_settings()
        session.open_window(lambda app: [])
