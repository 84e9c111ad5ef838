"""What the launcher and the command know of this game before it is opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spielkiste.commands import GuestBook, Listing, Rematches
from spielkiste.locale import format_duration, later
from spielkiste.storage.family import Family
from spielkiste.storage.level_codes import UNICORN
from spielkiste.storage.trophies import Achievements, ProgressReport
from spielkiste.unicorn.controls import ACTIONS

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App
    from spielkiste.storage.sharing.kinds import FileKind


def _open_menu(app: "App") -> None:
    from spielkiste.unicorn.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


def _open_code(app: "App", code: str) -> None:
    from spielkiste.unicorn.screens.routes import Routes
    from spielkiste.unicorn.screens.sending import take_linked_level

    routes = Routes(app)
    routes.show_menu()
    take_linked_level(app, code, routes.own.receive)


def _title_of(level: str) -> str | None:
    from spielkiste.unicorn.play.campaign import stage_named

    stage = stage_named(level)
    return stage.title if stage else None


def _begin_rematch(app: "App", level: str) -> None:
    from spielkiste.unicorn.screens.routes import Routes

    Routes(app).begin_rematch(level)


def _time_in_words(ticks: int) -> str:
    from spielkiste.unicorn.rules.tuning import SECOND

    return format_duration(ticks / SECOND, 1)


def _standing(family: Family) -> Achievements:
    from spielkiste.unicorn.play.standing import standing

    return standing(family)


def _progress(family: Family) -> ProgressReport:
    from spielkiste.unicorn.play.standing import progress_report

    return progress_report(family)


def _guest_book() -> GuestBook:
    from spielkiste.unicorn.play import guests

    return guests


def _shared_files() -> Sequence["FileKind"]:
    from spielkiste.unicorn.play.shared_files import KINDS

    return KINDS


LISTING = Listing(
    name="unicorn",
    title="Unicorn Bubblegum",
    blurb=later("Gallop, jump and float through candy land to help a T-Rex."),
    actions=ACTIONS,
    standing=_standing,
    progress=_progress,
    open_menu=_open_menu,
    shared_files=_shared_files,
    guest_book=_guest_book,
    level_suffixes=(".tmx", ".tmj", ".json", ".inputs"),
    open_code=_open_code,
    code_kind=UNICORN,
    rematches=Rematches(_title_of, _begin_rematch, _time_in_words),
)
