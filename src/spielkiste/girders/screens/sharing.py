"""Levels to and from the clipboard."""

import pygame

from spielkiste.girders.play.codes import code_of, pasted_level
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.input.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError


def copy_entry(app: App, level: Level, name: str = "copy") -> Entry:
    def copy() -> None:
        try:
            pygame.scrap.put_text(code_of(level))
        except pygame.error:
            _refuse_busy_clipboard(app)
        else:
            app.notify(_("The level's code is copied. Paste it into a message!"))

    return Entry(name, _("Copy level"), copy, "copy")


def level_on_clipboard(app: App) -> Level | None:
    """Tells the player if there is none."""
    try:
        return pasted_level(_text_on_clipboard())
    except pygame.error:
        _refuse_busy_clipboard(app)
    except FileError as error:
        refuse_file(app, error)
    return None


def _text_on_clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:  # an old program may offer other bytes than UTF-8
        return error.object.decode(errors="replace")


def _refuse_busy_clipboard(app: App) -> None:
    """On Windows, only one program at a time can open the clipboard."""
    refuse(app, _("Another program is using the clipboard. Please try again in a moment."))


def is_paste(press: Press) -> bool:
    return press.control and press.source == "key:V" and not press.repeat
