"""What the launcher and the command know of this game before it is opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spielkiste.commands import GuestBook, Listing, Rematches
from spielkiste.kniffel.controls import ACTIONS
from spielkiste.locale import _, later
from spielkiste.storage.family import Family
from spielkiste.storage.trophies import Achievements, ProgressReport

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App
    from spielkiste.storage.sharing.kinds import FileKind


def _open_menu(app: "App") -> None:
    from spielkiste.kniffel.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


def _title_of_rules(subject: str) -> str | None:
    from spielkiste.kniffel.play.words import RULE_NAMES

    return next((_(name) for rules, name in RULE_NAMES.items() if rules == subject), None)


def _try_again(app: "App", subject: str) -> None:
    from spielkiste.kniffel.screens.routes import Routes

    Routes(app).try_again(subject)


def _standing(family: Family) -> Achievements:
    from spielkiste.kniffel.play.standing import standing

    return standing(family)


def _progress(family: Family) -> ProgressReport:
    from spielkiste.kniffel.play.standing import progress_report

    return progress_report(family)


def _guest_book() -> GuestBook:
    from spielkiste.kniffel.play import guests

    return guests


def _shared_files() -> Sequence["FileKind"]:
    from spielkiste.kniffel.play.shared_files import KINDS

    return KINDS


LISTING = Listing(
    name="kniffel",
    title=later("Kniffel"),
    blurb=later("The dice game for up to six, with eight-sided dice too."),
    actions=ACTIONS,
    standing=_standing,
    progress=_progress,
    open_menu=_open_menu,
    shared_files=_shared_files,
    guest_book=_guest_book,
    rematches=Rematches(_title_of_rules, _try_again),
)
