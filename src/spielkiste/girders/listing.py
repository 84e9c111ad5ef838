"""What the launcher and the command know of this game before it is opened."""

from typing import TYPE_CHECKING

from spielkiste.commands import Listing
from spielkiste.girders.controls import ACTIONS
from spielkiste.girders.play.progress import summary
from spielkiste.locale import later

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App


def _open_menu(app: "App") -> None:
    from spielkiste.girders.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


LISTING = Listing(
    name="girders",
    title=later("Girders"),
    blurb=later("Build bridges and ramps so that wind-up robots reach the door."),
    actions=ACTIONS,
    summary=summary,
    open_menu=_open_menu,
)
