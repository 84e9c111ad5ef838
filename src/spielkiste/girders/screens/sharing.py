"""Levels to and from the clipboard, and files for a player who has no folders."""

from collections.abc import Callable
from functools import partial

from spielkiste.girders.play.codes import Parcel, code_of, link_to, pasted_parcel
from spielkiste.girders.play.origins import Challenge
from spielkiste.girders.play.presents import tag_for
from spielkiste.girders.play.stages import Stage
from spielkiste.girders.play.tags import Tag
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError


def copy_entry(app: App, stage: Stage, name: str = "copy") -> Entry:
    return Entry(name, _("Copy level"), partial(copy_level, app, stage), "copy")


def copy_level(app: App, stage: Stage) -> None:
    """Copies its signed code. Where the app has an address, it is copied as a link."""
    address = app.device.traits.address
    tag = tag_for(stage, app.family)
    code = code_of(stage.level, tag)

    def tell(is_copied: bool) -> None:
        if not is_copied:
            _refuse_busy_clipboard(app)
            return
        if address:
            copied = _("A link to the level is copied. Paste it into a message!")
        else:
            copied = _("The level's code is copied. Paste it into a message!")
        app.notify(" ".join([copied, *_names_that_travel(tag, app.family.current.own_name)]))

    app.device.copy_text(link_to(code, address) if address else code, app.for_this_scene(tell))


def send_back_entry(app: App, stage: Stage, beaten: Challenge) -> Entry:
    """A player who has beaten their own score has nobody to send it back to."""
    if beaten.holder and beaten.holder == app.family.current.own_name:
        return copy_entry(app, stage)
    return Entry("send-back", _("Send it back"), partial(copy_level, app, stage), "copy")


def cheer_for(beaten: Challenge) -> str:
    if beaten.holder:
        return _("You beat the score of {score} by {name}!").format(score=beaten.score, name=beaten.holder)
    return _("You beat the score of {score}!").format(score=beaten.score)


def _names_that_travel(tag: Tag, own_name: str) -> list[str]:
    """A sentence for each name in the tag."""
    sentences = []
    for name in dict.fromkeys([tag.author, tag.scorer]):
        if name and name == own_name:
            sentences.append(_("Your name, {name}, travels with it.").format(name=name))
        elif name:
            sentences.append(_("The name {name} travels with it.").format(name=name))
    return sentences


def download_entry(download: Callable[[], object], enabled: bool = True) -> Entry:
    return Entry("download", _("Download"), download, "backup", enabled)


def paste_level(app: App, take: Callable[[Parcel], object]) -> None:
    """Tells the player if the clipboard holds none."""

    def read(text: str | None) -> None:
        if text is None:
            _refuse_busy_clipboard(app)
            return
        try:
            parcel = pasted_parcel(text)
        except FileError as error:
            refuse_file(app, error)
        else:
            take(parcel)

    app.device.paste_text(app.for_this_scene(read))


def _refuse_busy_clipboard(app: App) -> None:
    refuse(app, _("Another program is using the clipboard. Please try again in a moment."))
