"""Levels to and from the clipboard, and from links."""

from collections.abc import Callable

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.clipboard import copy_code, names_that_travel, paste_code
from spielkiste.shell.widgets.dialogs import refuse_file
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.codes import Parcel, decoded, packed, pasted_parcel


def send_level(app: App, parcel: Parcel) -> None:
    """Copies its code or link, and tells the player what goes with it."""
    try:
        code, sent = packed(parcel)
    except FileError as error:
        refuse_file(app, error)
        return
    remarks = names_that_travel(app, [sent.label.maker])
    if sent.run:
        remarks.append(_("The run to race goes with it."))
    elif parcel.run:
        remarks.append(_("The run to race did not fit in."))
    copy_code(app, code, remarks)


def paste_level(app: App, take: Callable[[Parcel], object]) -> None:
    """Tells the player if the clipboard holds none."""
    paste_code(app, pasted_parcel, take)


def take_linked_level(app: App, code: str, take: Callable[[Parcel], object]) -> None:
    """`code` is what follows the # of the link. Tells the player if it cannot be read."""
    try:
        parcel = decoded(code)
    except FileError as error:
        refuse_file(app, error)
    else:
        take(parcel)
