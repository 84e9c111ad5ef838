"""The ways out of a level, and its pause menu."""

from collections.abc import Callable
from typing import NamedTuple

from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import closing, confirm
from spielkiste.unicorn.screens.help import help_pages
from spielkiste.unicorn.screens.joining import explain_joining
from spielkiste.unicorn.screens.photographer import KeepPhoto
from spielkiste.unicorn.screens.seats import Seats


class PlayWays(NamedTuple):
    finished: Callable[[], object]
    out_of_lives: Callable[[], object]
    again: Callable[[], object]
    show_me: Callable[[], object]
    world_map: Callable[[], object]
    assists: Callable[[], object]
    menu: Callable[[], object]
    keep_photo: KeepPhoto


def pause_entries(
    app: App,
    seats: Seats,
    ways: PlayWays,
    *,
    retry: Callable[[], object],
    go_on_alone: Callable[[], object],
    offers_showing: bool,
) -> list[Entry]:
    entries = [
        Entry("retry", _("To the checkpoint"), retry, "flag"),
        Entry("again", _("Start the level again"), ways.again, "restart"),
    ]
    if offers_showing:
        entries.append(Entry("show", _("Show me"), ways.show_me, "hint"))
    if seats.is_alone:
        entries.append(Entry("second", _("Two unicorns"), lambda: explain_joining(app), "person-add"))
    else:
        entries.append(Entry("alone", _("Go on alone"), closing(app, go_on_alone), "people"))
    if seats.all_have_gamepads:
        entries.append(Entry("swap", _("Swap unicorns"), closing(app, seats.swap_gamepads), "gamepad"))
    return [
        *entries,
        Entry("assists", _("Assists"), ways.assists, "heart"),
        Entry("map", _("Level select"), ways.world_map, "map"),
        options_entry(app),
        help_entry(app, help_pages),
        Entry("menu", _("To the main menu"), ways.menu, "home"),
        Entry("quit", _("Quit game"), app.quit, "power"),
    ]


def confirm_retry(app: App, lives: int, retry: Callable[[], object]) -> None:
    question = _("That costs your last life.") if lives == 1 else _("That costs a life.")
    confirm(app, _("To the checkpoint"), question + " " + _("Go back all the same?"), retry)
