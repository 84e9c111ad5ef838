"""Good news that any game can bring: a toy, or a family record."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.storage.family import Member


def toy_picture(toy: str) -> str:
    return f"trophy-{toy}"


def cheer_toy(app: App, toy: str, title: str) -> None:
    app.notices.add(_("A new toy for your cabinet: {toy}!").format(toy=title), toy_picture(toy))
    app.audio.play("fanfare")


def cheer_record(app: App, holder: Member, former_holder: Member) -> None:
    words = _("A new family record! {name} has beaten {former}.")
    app.notices.add(words.format(name=holder.name, former=former_holder.name), "medal-1")
    app.audio.play("fanfare")
