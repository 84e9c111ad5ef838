"""What the launcher and the command know of this game before it is opened."""

from typing import TYPE_CHECKING

from spielkiste.commands import Listing
from spielkiste.kniffel.controls import ACTIONS
from spielkiste.kniffel.play.progress import summary
from spielkiste.locale import later

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App


def _open_menu(app: "App") -> None:
    from spielkiste.kniffel.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


LISTING = Listing(
    name="kniffel",
    title=later("Kniffel"),
    blurb=later("The dice game for up to six, with eight-sided dice too."),
    actions=ACTIONS,
    summary=summary,
    open_menu=_open_menu,
)
