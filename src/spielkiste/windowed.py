"""`spielkistew`, which on Windows opens no console. If it fails, it shows the reason in a message box."""

import io
import sys
import traceback

from spielkiste.platforms import show_error_box

LONGEST_MESSAGE = 2000  # letters; a longer box would not fit the screen


def main() -> None:
    if sys.stderr is not None:
        _run_command()
        return
    # Without a console, Python has no standard streams.
    printed = io.StringIO()
    sys.stdin = io.StringIO()
    sys.stdout = io.StringIO()
    sys.stderr = printed
    try:
        _run_command()
    except SystemExit as stop:
        if not stop.code:
            return
        message = stop.code if isinstance(stop.code, str) else printed.getvalue()
    except Exception:  # the installation is damaged, so the crash log may not work either
        message = traceback.format_exc()
    if message:
        show_error_box(message[-LONGEST_MESSAGE:])
    sys.exit(1)


def _run_command() -> None:
    from spielkiste import cli  # imported here, so that `main` catches an error in the import too

    cli.main()
