"""Good news that any game can bring: a toy, or a family record."""

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.storage.family import Member
from spielkiste.storage.trophies import Goal


def toy_picture(toy: str) -> str:
    return f"trophy-{toy}"


def cheer_toy(app: App, owner: Member, goal: Goal) -> None:
    if owner == app.family.current and len(app.scene.players_in_result) < 2:
        words = _("A new toy for you: {toy}!").format(toy=goal.title)
    else:
        words = _("A new toy for {name}: {toy}!").format(name=owner.name, toy=goal.title)
    app.notices.add(words, toy_picture(goal.toy))
    app.audio.play("fanfare")


def cheer_record(app: App, holder: Member, former_holder: Member) -> None:
    words = _("A new family record! {name} has beaten {former}.")
    app.notices.add(words.format(name=holder.name, former=former_holder.name), "medal-1")
    app.audio.play("fanfare")
