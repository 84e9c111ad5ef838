"""Levels to and from the clipboard, and files for a player who has no folders."""

from collections.abc import Callable

from spielkiste.girders.play.codes import code_of, link_to, pasted_level
from spielkiste.girders.rules.level import Level
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError


def copy_entry(app: App, level: Level, name: str = "copy") -> Entry:
    """Where the app has an address, the code is copied as a link."""
    address = app.device.traits.address

    def tell(is_copied: bool) -> None:
        if not is_copied:
            _refuse_busy_clipboard(app)
        elif address:
            app.notify(_("A link to the level is copied. Paste it into a message!"))
        else:
            app.notify(_("The level's code is copied. Paste it into a message!"))

    def copy() -> None:
        text = link_to(level, address) if address else code_of(level)
        app.device.copy_text(text, app.for_this_scene(tell))

    return Entry(name, _("Copy level"), copy, "copy")


def download_entry(download: Callable[[], object], enabled: bool = True) -> Entry:
    return Entry("download", _("Download"), download, "backup", enabled)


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
