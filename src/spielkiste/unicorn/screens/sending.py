"""Levels to and from the clipboard, from links, and as a download."""

from collections.abc import Callable
from functools import partial

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.clipboard import copy_code, names_that_travel, paste_code, take_code
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, cancel_entry, refuse_file
from spielkiste.storage.errors import FileError
from spielkiste.unicorn.play.codes import Parcel, decoded, packed, pasted_parcel
from spielkiste.unicorn.play.made import MadeStage
from spielkiste.unicorn.play.my_levels import check_unchanged
from spielkiste.unicorn.play.tiled.writer import TILESET_PICTURE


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


def offer_download(app: App, stage: MadeStage) -> None:
    """One file at a press, since a browser may drop a second."""

    def download_the_map() -> None:
        try:
            check_unchanged(stage, app.family)
        except FileError as error:
            refuse_file(app, error)
        else:
            app.device.download(stage.path)

    answers = [
        Entry("map", _("Tiled map"), download_the_map, "backup"),
        Entry("tiles", TILESET_PICTURE.name, partial(app.device.download, TILESET_PICTURE), "backup"),
        cancel_entry(),
    ]
    words = _("The map is all that the game needs. To change it in Tiled, put {picture} into the same folder.")
    app.push(Message(app, _("Download"), words.format(picture=TILESET_PICTURE.name), answers))


def paste_level(app: App, take: Callable[[Parcel], object]) -> None:
    """Tells the player if the clipboard holds none."""
    paste_code(app, pasted_parcel, take)


def take_linked_level(app: App, code: str, take: Callable[[Parcel], object]) -> None:
    """`code` is what follows the # of the link. Tells the player if it cannot be read."""
    take_code(app, code, decoded, take)
