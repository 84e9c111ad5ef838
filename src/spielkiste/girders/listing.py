"""What the launcher and the command know of this game before it is opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from spielkiste.commands import Listing, Rematches
from spielkiste.girders.controls import ACTIONS
from spielkiste.locale import later
from spielkiste.storage.family import Family
from spielkiste.storage.level_codes import GIRDERS
from spielkiste.storage.trophies import Achievements, ProgressReport

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App
    from spielkiste.storage.sharing.kinds import FileKind


def _open_menu(app: "App") -> None:
    from spielkiste.girders.screens.routes import Routes  # only now, as it brings in every screen

    Routes(app).show_menu()


def _open_code(app: "App", code: str) -> None:
    from spielkiste.girders.screens.routes import Routes

    Routes(app).open_code(code)


def _title_of(subject: str) -> str | None:
    from spielkiste.girders.play.contests import title_of

    return title_of(subject)


def _try_again(app: "App", subject: str) -> None:
    from spielkiste.girders.screens.routes import Routes

    Routes(app).try_again(subject)


def _standing(family: Family) -> Achievements:
    from spielkiste.girders.play.standing import standing

    return standing(family)


def _progress(family: Family) -> ProgressReport:
    from spielkiste.girders.play.standing import progress_report

    return progress_report(family)


def _shared_files() -> Sequence["FileKind"]:
    from spielkiste.girders.play.shared_files import KINDS

    return KINDS


LISTING = Listing(
    name="girders",
    title=later("Girders"),
    blurb=later("Build bridges and ramps so that wind-up robots reach the door."),
    actions=ACTIONS,
    standing=_standing,
    progress=_progress,
    open_menu=_open_menu,
    shared_files=_shared_files,
    open_code=_open_code,
    code_kind=GIRDERS,
    rematches=Rematches(_title_of, _try_again),
)
