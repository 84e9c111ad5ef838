"""Runs the app on a desktop."""

import sys
from collections.abc import Iterable
from contextlib import suppress

from spielkiste.commands import Opening
from spielkiste.device.desktop.desktop import Desktop, shut_down
from spielkiste.device.desktop.loop import Loop
from spielkiste.device.desktop.window import NoDisplayError
from spielkiste.launcher.assembly import create_app, show_last_words
from spielkiste.locale import _
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in
from spielkiste.shell.start import Start
from spielkiste.storage.crash import log_crash

_ICON_SCALE = 0.25


def open_desktop(size: tuple[int, int] | None) -> Desktop:
    try:
        desktop = Desktop(size)
    except NoDisplayError:
        sys.exit(
            _("There is no display to open a window on. Kniffel works without: spielkiste kniffel play --terminal")
        )
    icon = pictures_in(SHELL_PICTURES)["app-icon"]
    desktop.graphics.load([(icon, _ICON_SCALE)], lambda images: desktop.set_icon(images[0]))
    return desktop


def run(opening: Opening | None, start: Start, notices: Iterable[str]) -> None:
    desktop = open_desktop(start.size)
    app = create_app(desktop, start, opening)
    for notice in notices:
        app.notify(notice)
    try:
        Loop(desktop, app).run()
    except Exception as error:
        message = log_crash(error)
        with suppress(Exception):  # whatever broke may break these too, and the message matters more
            app.close()
        with suppress(Exception):
            show_last_words(app, message)
            Loop(desktop, app).run()
        sys.exit(message)
    finally:
        app.close()
        shut_down()
