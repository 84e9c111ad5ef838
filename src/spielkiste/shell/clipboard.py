"""Level codes to and from the clipboard, and what the player is told about that."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError
from spielkiste.storage.level_codes import link_to

T = TypeVar("T")


def copy_code(app: App, code: str, remarks: Sequence[str] = ()) -> None:
    """Where the app has an address, it is copied as a link. `remarks` are sentences about what it holds."""
    address = app.device.traits.address

    def tell(is_copied: bool) -> None:
        if not is_copied:
            _refuse_busy_clipboard(app)
            return
        if address:
            copied = _("A link to the level is copied. Paste it into a message!")
        else:
            copied = _("The level's code is copied. Paste it into a message!")
        app.notify(" ".join([copied, *remarks]))

    app.device.copy_text(link_to(code, address) if address else code, app.for_this_scene(tell))


def names_that_travel(app: App, names: Sequence[str]) -> list[str]:
    """A sentence for each name that a code holds."""
    sentences = []
    for name in dict.fromkeys(names):
        if name and name == app.family.current.own_name:
            sentences.append(_("Your name, {name}, travels with it.").format(name=name))
        elif name:
            sentences.append(_("The name {name} travels with it.").format(name=name))
    return sentences


def paste_code(app: App, read: Callable[[str], T], take: Callable[[T], object]) -> None:
    def receive(text: str | None) -> None:
        if text is None:
            _refuse_busy_clipboard(app)
        else:
            take_code(app, text, read, take)

    app.device.paste_text(app.for_this_scene(receive))


def take_code(app: App, text: str, read: Callable[[str], T], take: Callable[[T], object]) -> None:
    """For what was pasted, or came in a link. If `read` raises a FileError, the player is told."""
    try:
        parcel = read(text)
    except FileError as error:
        refuse_file(app, error)
    else:
        take(parcel)


def _refuse_busy_clipboard(app: App) -> None:
    refuse(app, _("Another program is using the clipboard. Please try again in a moment."))
