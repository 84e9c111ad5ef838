"""One run of the command: its player and language, and its window if it opens one."""

import sys

from spielkiste.commands import Opening
from spielkiste.locale import (
    SOURCE_LANGUAGE,
    _,
    language_or,
    lend_catalogue_to_libraries,
    set_language,
    system_language,
)
from spielkiste.shell.start import Start
from spielkiste.storage.backup.exchange import finish_exchange, remove_abandoned_draft
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Family, Member
from spielkiste.storage.restores import heed_restores
from spielkiste.storage.settings import open_preferences
from spielkiste.storage.text import excerpt


class Session:
    def __init__(self) -> None:
        self.window_size: tuple[int, int] | None = None
        self._asked_language: str | None = None
        self._usual_language = SOURCE_LANGUAGE  # for a player who has chosen none
        self._player: str | None = None
        self._troubles: list[str] = []

    def begin(self, language: str | None = None) -> None:
        """Call before anything is printed. Sets the language and finishes an interrupted restore. Raises FileError."""
        self._asked_language = language
        self._usual_language = language or system_language()
        set_language(self._usual_language)
        finish_exchange()
        remove_abandoned_draft()
        heed_restores()
        self._follow(Family(self._tell).current)

    def choose_player(self, name: str) -> None:
        family = Family(self._tell)
        member = family.named(name)
        if member is None:
            known = ", ".join(member.name for member in family.members)
            message = _("Nobody is called “{name}”. The players are: {known}").format(name=excerpt(name), known=known)
            sys.exit(message)
        self._follow(member)

    def family(self, report: Report) -> Family:
        return Family(report, self._player)

    def open_window(self, opening: Opening | None = None) -> None:
        from spielkiste.launcher.start import run  # only now, so that the commands that print need no pygame

        run(opening, Start(self.window_size, self._player, self._usual_language), self._troubles)

    def _follow(self, member: Member) -> None:
        """Makes them this run's player. The language is that of `--lang`, or else theirs, or else the system's."""
        self._player = member.id
        chosen = open_preferences(member, self._tell).value.language
        set_language(self._asked_language or language_or(chosen, self._usual_language))
        lend_catalogue_to_libraries()

    def _tell(self, trouble: str) -> None:
        """Prints it once, and keeps it for the window to show."""
        if trouble not in self._troubles:
            self._troubles.append(trouble)
            print(trouble, file=sys.stderr)
