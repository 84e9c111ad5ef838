"""`spielkistew`, which on Windows opens no console. What it would have printed before failing shows in a box."""

import io
import sys
import traceback

from spielkiste.platforms import show_error_box

LONGEST_MESSAGE = 2000  # letters; a longer box would not fit the screen


def main() -> None:
    if sys.stderr is not None:
        _run_command()
        return
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), io.StringIO(), (printed := io.StringIO())
    try:
        _run_command()
    except SystemExit as stop:
        if not stop.code:
            return
        message = stop.code if isinstance(stop.code, str) else printed.getvalue()
    except Exception:  # a damaged installation, in which not even the crash log can be counted on
        message = traceback.format_exc()
    if message:
        show_error_box(message[-LONGEST_MESSAGE:])
    sys.exit(1)


def _run_command() -> None:
    from spielkiste import cli  # only now, as this may be what fails

    cli.main()
