"""Levels to and from the clipboard."""

from collections.abc import Callable

from spielkiste.girders.play.codes import code_of, pasted_level
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError


def copy_entry(app: App, level: Level, name: str = "copy") -> Entry:
    def tell(is_copied: bool) -> None:
        if is_copied:
            app.notify(_("The level's code is copied. Paste it into a message!"))
        else:
            _refuse_busy_clipboard(app)

    def copy() -> None:
        app.device.copy_text(code_of(level), app.for_this_scene(tell))

    return Entry(name, _("Copy level"), copy, "copy")


def paste_level(app: App, take: Callable[[Level], object]) -> None:
    """Tells the player if the clipboard holds none."""

    def read(text: str | None) -> None:
        if text is None:
            _refuse_busy_clipboard(app)
            return
        try:
            level = pasted_level(text)
        except FileError as error:
            refuse_file(app, error)
        else:
            take(level)

    app.device.paste_text(app.for_this_scene(read))


def _refuse_busy_clipboard(app: App) -> None:
    refuse(app, _("Another program is using the clipboard. Please try again in a moment."))
