"""Which screen of Kniffel follows which."""

from functools import partial

from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.rules.rule_sets import RulesName
from spielkiste.kniffel.screens.menu import MainMenu, MenuWays
from spielkiste.kniffel.screens.podium import FinalPad, Podium, PodiumWays
from spielkiste.kniffel.screens.review import ReviewScreen
from spielkiste.kniffel.screens.scores import Scores
from spielkiste.kniffel.screens.setup import Setup
from spielkiste.kniffel.screens.statistics import Statistics
from spielkiste.kniffel.screens.table import Table
from spielkiste.shell.app import App


class Routes:
    def __init__(self, app: App, seed: int | None = None) -> None:
        self._app = app
        self.games = SavedGames(app.family, seed)
        self._menu = MainMenu(app, self.games, MenuWays(self._show_setup, self.sit_down, self._show_scores))

    def show_menu(self) -> None:
        if self._menu in self._app.scenes:
            self.games.reload()  # another copy of the app may have played meanwhile
            self._app.return_to(self._menu)
        else:
            self._app.push(self._menu)

    def sit_down(self, match: Match) -> None:
        table = Table(self._app, match, finished=partial(self._show_podium, match), leave=self.show_menu)
        self._app.return_to(self._menu, table)

    def _show_setup(self) -> None:
        self._app.push(
            Setup(self._app, self.games.last, lambda players, rules: self.sit_down(self.games.start(players, rules)))
        )

    def _show_podium(self, match: Match) -> None:
        ways = PodiumWays(
            menu=self.show_menu,
            review=lambda: self._app.push(ReviewScreen(self._app, match)),
            scores=partial(self._show_scores, match.id),
            pad=lambda: self._app.push(FinalPad(self._app, match)),
        )
        self._app.push(Podium(self._app, match, ways))

    def _show_scores(self, marked_game: str | None = None) -> None:
        games = self.games
        self._app.push(Scores(self._app, games.highscores, games.last.rules, marked_game, self._show_statistics))

    def _show_statistics(self, rules: RulesName) -> None:
        self._app.push(Statistics(self._app, self.games.highscores.by_name(rules)))
