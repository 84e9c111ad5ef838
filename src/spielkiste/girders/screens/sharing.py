"""Levels to and from the clipboard, and files for a player who has no folders."""

from collections.abc import Callable
from functools import partial

from spielkiste.girders.play.codes import Parcel, code_of, pasted_parcel
from spielkiste.girders.play.origins import Challenge
from spielkiste.girders.play.presents import tag_for
from spielkiste.girders.play.stages import Stage
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.clipboard import copy_code, names_that_travel, paste_code
from spielkiste.shell.widgets.button import Entry


def copy_entry(app: App, stage: Stage, name: str = "copy") -> Entry:
    return Entry(name, _("Copy level"), partial(copy_level, app, stage), "copy")


def copy_level(app: App, stage: Stage) -> None:
    """Copies its signed code. Where the app has an address, it is copied as a link."""
    tag = tag_for(stage, app.family)
    copy_code(app, code_of(stage.level, tag), names_that_travel(app, [tag.author, tag.scorer]))


def send_back_entry(app: App, stage: Stage, beaten: Challenge) -> Entry:
    """A player who has beaten their own score has nobody to send it back to."""
    if beaten.holder and beaten.holder == app.family.current.own_name:
        return copy_entry(app, stage)
    return Entry("send-back", _("Send it back"), partial(copy_level, app, stage), "copy")


def cheer_for(beaten: Challenge) -> str:
    if beaten.holder:
        return _("You beat the score of {score} by {name}!").format(score=beaten.score, name=beaten.holder)
    return _("You beat the score of {score}!").format(score=beaten.score)


def download_entry(download: Callable[[], object], enabled: bool = True) -> Entry:
    return Entry("download", _("Download"), download, "backup", enabled)


def paste_level(app: App, take: Callable[[Parcel], object]) -> None:
    """Tells the player if the clipboard holds none."""
    paste_code(app, pasted_parcel, take)
