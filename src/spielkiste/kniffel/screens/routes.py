"""Which screen of Kniffel follows which.

All that serves phones is imported only where it is used, since a browser lacks its libraries.
"""

from functools import partial
from typing import TYPE_CHECKING

from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.announcements import give_up_question
from spielkiste.kniffel.play.company import Company, company_of
from spielkiste.kniffel.play.evening import Terms
from spielkiste.kniffel.play.gathering import Gathering, SeatError
from spielkiste.kniffel.play.head_starts import RecentAverages
from spielkiste.kniffel.play.histories import histories
from spielkiste.kniffel.play.lineup import Lineup
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.words import giving_up_question
from spielkiste.kniffel.rules.rule_sets import RULE_SETS, RulesName
from spielkiste.kniffel.screens.absence import comeback_entries
from spielkiste.kniffel.screens.final_pad import FinalPad
from spielkiste.kniffel.screens.help import help_pages
from spielkiste.kniffel.screens.menu import MainMenu, MenuWays
from spielkiste.kniffel.screens.podium import Podium, PodiumWays
from spielkiste.kniffel.screens.real_table import RealTable
from spielkiste.kniffel.screens.review import ReviewScreen
from spielkiste.kniffel.screens.scores import Scores
from spielkiste.kniffel.screens.seats import PartnerPicker
from spielkiste.kniffel.screens.setup import Setup, SetupWays
from spielkiste.kniffel.screens.small_podium import SmallPodium
from spielkiste.kniffel.screens.statistics import Statistics
from spielkiste.kniffel.screens.table import Table, TableWays
from spielkiste.locale import _
from spielkiste.shell.app import App
from spielkiste.shell.cheers import cheer_record
from spielkiste.shell.screens.help import help_entry
from spielkiste.shell.screens.options import options_entry
from spielkiste.shell.screens.pause import PauseMenu, SmallPauseMenu
from spielkiste.shell.widgets.button import Entry
from spielkiste.shell.widgets.dialogs import Message, confirm, refuse
from spielkiste.storage.access import Access

if TYPE_CHECKING:
    from spielkiste.kniffel.phones.host import Host


class Routes:
    """The set-up of a new game offers `terms`, or without them the terms of the last evening."""

    def __init__(self, app: App, seed: int | None = None, terms: Terms | None = None) -> None:
        self._app = app
        self._terms = terms
        self.games = SavedGames(app.family, seed)
        self.phones: Host | None = None
        ways = MenuWays(
            start=self._ask_to_start,
            resume=self._resume,
            scores=self._show_scores,
            delete_scores=self._delete_scores,
            left=self._close_table,
            player_returned=self._catch_up,
            play_at_once=self._play_at_once,
            play_together=lambda: app.push(PartnerPicker(app, self._play_at_once)),
        )
        self._menu = MainMenu(app, self.games.last, ways)

    def show_menu(self) -> None:
        if self._menu in self._app.scenes:
            self._close_table()
            self.games.reload()  # another copy of the app may have played meanwhile
            self._menu.last_evening = self.games.last
            self._app.return_to(self._menu)
        else:
            self._app.push(self._menu)

    def try_again(self, subject: str) -> None:
        """After a beaten record, whose subject is the name of a rule set."""
        self.show_menu()
        if subject in RULE_SETS:
            self._play_at_once(rules=subject)

    def _play_at_once(self, partner: Player | None = None, rules: RulesName | None = None) -> None:
        try:
            self.sit_down(self.games.play_at_once(partner, rules))
        except SeatError as error:
            refuse(self._app, str(error))

    def _catch_up(self) -> None:
        """With another tab or window. Playing on from an old state would put that in front of the newer one."""
        tables = [scene for scene in self._app.scenes if isinstance(scene, Table)]
        if tables and not self.phones and tables[0].match.is_overtaken():
            self.show_menu()
            self._app.notify(_("This game has gone on in another tab or window, or on another device."))
        elif self._app.scene is self._menu:
            self.games.reload()
            self._menu.last_evening = self.games.last
            self._menu.enter()

    def sit_down(self, match: Match) -> None:
        kind = RealTable if match.terms.real_dice else Table
        company = company_of(match.players, self._app.family)
        ways = TableWays(finished=partial(self._show_podium, match, company), pause=self._show_pause_menu)
        table = kind(self._app, match, company, ways, self.phones.table if self.phones else None)
        if self.phones:
            self.phones.table.on_event = table.show
        self._app.return_to(self._menu, table)

    def _show_pause_menu(self) -> None:
        """A table with phones is run from the full menu, whoever's turn it is."""
        app = self._app
        is_a_childs_turn = isinstance(app.scene, Table) and app.scene.is_laid_for_a_child and not self.phones
        if app.is_for_a_small_child or is_a_childs_turn:
            app.push(SmallPauseMenu(app, [Entry("menu", _("Main menu"), self.show_menu, "home")], "kniffel.menu"))
        else:
            app.push(PauseMenu(app, self._pause_entries, "kniffel.menu"))

    def _pause_entries(self) -> list[Entry]:
        entries = [
            help_entry(self._app, help_pages),
            options_entry(self._app),
            Entry("menu", _("Main menu"), self.show_menu, "home"),
            Entry("quit", _("Quit game"), self._app.quit, "power"),
        ]
        if self.phones:
            entries[:0] = [
                *comeback_entries(self.phones.table),
                Entry("code", _("Code for phones"), partial(self._show_code, self.phones), "phone"),
                Entry("gather", _("Different game"), partial(self._ask_to_gather, self.phones.table), "shuffle"),
            ]
        return entries

    def _show_code(self, host: "Host") -> None:
        from spielkiste.kniffel.screens.lobby import CodeDialog

        self._app.push(CodeDialog(self._app, host.server))

    def _ask_to_start(self) -> None:
        self.games.reload()
        is_anothers = not self._app.device.traits.holds_the_files and self.games.last_is_of_others
        if is_anothers or not self.games.last.is_unfinished:
            self._show_setup(lets_it_wait=True)
            return
        answers = [
            Entry("no", _("No"), lambda: None, "cross"),
            Entry("wait", _("Let it wait"), partial(self._show_setup, lets_it_wait=True), "clock"),
            Entry("yes", _("Yes"), partial(self._show_setup, lets_it_wait=False), "check"),
        ]
        self._app.push(Message(self._app, _("Start game"), give_up_question(self.games.last_as_known_now), answers))

    def _show_setup(self, lets_it_wait: bool) -> None:
        """`lets_it_wait` says what becomes of an unfinished evening, which may be going on at another screen."""

        def start(players: list[Player], rules: RulesName, terms: Terms) -> None:
            self.sit_down(self.games.start(players, rules, terms, beside=lets_it_wait))

        last = self.games.last
        averages = RecentAverages(self.games.highscores)
        lineup = Lineup(self.games.players_to_offer(lets_it_wait), self._app.family, averages)
        terms = self._terms or Terms(last.terms.real_dice, last.terms.best_of)
        ways = SetupWays(start, partial(self.invite_phones, lets_it_wait=lets_it_wait))
        self._app.push(Setup(self._app, lineup, last.rules, terms, ways))

    def invite_phones(self, gathering: Gathering, lets_it_wait: bool = True) -> None:
        from spielkiste.kniffel.screens.lobby import Lobby
        from spielkiste.serving.network import NetworkError

        def return_to_setup() -> None:
            self._close_table()
            self._app.pop()

        try:
            host = self._open_table(None)
        except NetworkError as error:
            refuse(self._app, str(error))
            return
        host.table.gathering = gathering
        host.table.lets_evening_wait = lets_it_wait
        self._app.push(Lobby(self._app, host, return_to_setup))

    def _resume(self) -> None:
        """Without a network, or on a device that cannot serve, the phones' seats are played at the window."""
        self._catch_up()
        if not self.games.can_resume:  # it has just been finished on another device
            return
        match = self.games.resume()
        if match.terms.phones and self._app.device.traits.can_serve:
            self._open_table_again(match.terms.phones)
        if self.phones:
            self.phones.table.resume(match)
        else:
            self.sit_down(match)

    def _open_table_again(self, familiar: Access) -> None:
        from spielkiste.serving.network import NetworkError

        try:
            if self._open_table(familiar).server.access != familiar:
                self._app.notify(_("The table has a new address. The phones must scan its code, from the menu."))
        except NetworkError as error:
            self._app.notify(str(error))

    def _open_table(self, familiar: Access | None) -> "Host":
        from spielkiste.kniffel.phones.host import Host
        from spielkiste.serving.server import Place

        self.phones = Host(self.games, familiar, Place(), self._app.wake)
        self.phones.table.on_change = partial(self._follow_table, self.phones)
        self._app.set_errand(partial(self._tend_table, self.phones))
        return self.phones

    def _follow_table(self, host: "Host") -> None:
        from spielkiste.kniffel.screens.lobby import Lobby

        being_read = [scene for scene in self._app.scenes if isinstance(scene, ReviewScreen | FinalPad | Scores)]
        if host.table.match:
            self.sit_down(host.table.match)
        else:
            self._app.return_to(self._menu, Lobby(self._app, host, self.show_menu))
        for scene in being_read:  # a phone's rematch does not take these away
            self._app.push(scene)

    def _tend_table(self, host: "Host") -> None:
        """The phones play on behind a dialog, so the computers must too."""
        host.work()
        for scene in self._app.scenes[:-1]:
            if isinstance(scene, Table) and scene.match.computer_is_playing:
                scene.tick()
                self._app.redraw()

    def _ask_to_gather(self, table: PhoneTable) -> None:
        if table.match and table.match.evening.is_unfinished:
            confirm(self._app, _("Different game"), giving_up_question(table.match.evening), table.give_up)
        else:
            table.gather()

    def _close_table(self) -> None:
        if self.phones:
            self._app.set_errand(None)
            self.phones.server.stop()
            self.phones = None

    def _show_podium(self, match: Match, company: Company) -> None:
        ways = PodiumWays(
            menu=self.show_menu,
            rematch=lambda: self.sit_down(self.games.rematch(match)),
            review=lambda: self._app.push(ReviewScreen(self._app, match)),
            scores=partial(self._show_scores, match.id),
            pad=lambda: self._app.push(FinalPad(self._app, match)),
        )
        if self.phones:
            table = self.phones.table
            ways = ways._replace(rematch=table.rematch, gather=partial(self._ask_to_gather, table))
        is_for_children = self._app.is_for_a_small_child or (company.has_only_small_children and not self.phones)
        kind = SmallPodium if is_for_children else Podium
        self._app.push(kind(self._app, match, ways))
        if beaten := match.take_beaten_record():
            cheer_record(self._app, beaten.holder, beaten.former_holder)

    def _show_scores(self, marked_game: str | None = None) -> None:
        games = self.games
        self._app.push(Scores(self._app, games.highscores, games.last.rules, marked_game, self._show_statistics))

    def _delete_scores(self) -> None:
        if self.games.delete_highscores():
            self._app.notify(_("The high scores are deleted."))

    def _show_statistics(self, rules: RulesName) -> None:
        self._app.push(Statistics(self._app, histories(self.games.highscores, rules, self._app.family)))
