"""Levels to and from the clipboard."""

import pygame

from spielkiste.girders.play.codes import code_of, pasted_level
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.events import Press
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.storage.errors import FileError


def copy_entry(app: App, level: Level, name: str = "copy") -> Entry:
    def copy() -> None:
        pygame.scrap.put_text(code_of(level))
        app.notify(_("The level's code is copied. Paste it into a message!"))

    return Entry(name, _("Copy level"), copy, "copy")


def level_on_clipboard(app: App) -> Level | None:
    """Tells the player if there is none."""
    try:
        return pasted_level(pygame.scrap.get_text())
    except FileError as error:
        refuse_file(app, error)
        return None


def is_paste(press: Press) -> bool:
    return press.control and press.source == "key:V" and not press.repeat
