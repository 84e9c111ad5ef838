"""What the launcher and the command know of this game before it is opened."""

from typing import TYPE_CHECKING

from spielkiste.commands import Listing
from spielkiste.locale import later
from spielkiste.unicorn.controls import ACTIONS
from spielkiste.unicorn.play.progress import summary

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App


def _open_menu(app: "App") -> None:
    from spielkiste.unicorn.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


LISTING = Listing(
    name="unicorn",
    title="Unicorn Bubblegum",
    blurb=later("Gallop, jump and float through candy land to help a T-Rex."),
    actions=ACTIONS,
    summary=summary,
    open_menu=_open_menu,
    level_suffixes=(".tmx", ".tmj", ".json", ".inputs"),
)
