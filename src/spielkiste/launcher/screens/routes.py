"""Which screen of the launcher follows which, and when the toys are read anew."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from spielkiste.commands import Listing, game_for_code
from spielkiste.launcher.challenges import Challenge, put_all_away, put_away, read_challenges
from spielkiste.launcher.collection import ToyCollection, collect_toys, mark_seen, store_uses
from spielkiste.launcher.screens.shelf import Shelf, ShelfWays
from spielkiste.locale import _, language
from spielkiste.shell.app import App
from spielkiste.shell.cheers import cheer_toy
from spielkiste.storage.family import Family

if TYPE_CHECKING:  # a browser lacks the libraries that serve tablets
    from spielkiste.launcher.screens.tablet_routes import TabletRoutes


class Routes:
    """A screen is imported only when it is opened, so that the first frame comes sooner."""

    def __init__(self, app: App, games: Sequence[Listing]) -> None:
        self._app = app
        self._games = games
        self._collected_for: tuple[int, str] | None = None  # the app's revision, and the language
        self._tablets: TabletRoutes | None = None
        ways = ShelfWays(
            open_game=lambda game: game.open_menu(app),
            switch_to=lambda member: app.switch_player(member.id),
            options=self._show_options,
            players=self._show_players,
            tablets=self._show_tablets,
            serves_tablets=lambda: bool(self._tablets and self._tablets.server),
            toys=self._show_cabinet,
            try_again=self._try_again,
            decline=self._decline,
            take_file=self._take_file,
            paste=lambda: app.device.paste_text(app.for_this_scene(self._open_pasted)),
            catch_up=self.catch_up,
        )
        self._shelf = Shelf(app, games, ways)

    def show_shelf(self) -> None:
        self._app.push(self._shelf)
        self._app.open_link = self._open_link
        self._app.look_for_toys = self._announce_toys
        self._app.before_entering_anew = self.catch_up  # behind a dialog, the shelf gets no ticks to do that in

    def _open_pasted(self, text: str | None) -> None:
        if text:
            self._open_link(text)

    def _open_link(self, code: str) -> None:
        game = game_for_code(self._games, code)
        if game and game.open_code:
            self._app.return_to(self._shelf)
            game.open_code(self._app, code)

    def catch_up(self) -> None:
        """Gives the shelf the player's toys and progress, if it is in sight and they may have changed."""
        now = (self._app.revision, language())
        if now != self._collected_for and self._shelf_is_in_sight():
            self._collected_for = now
            self._app.family.reload()
            self._fill_shelf()

    def _fill_shelf(self) -> None:
        family = self._app.family
        self._shelf.show(collect_toys(family, self._games), read_challenges(family, self._games))

    def _announce_toys(self) -> None:
        for member in self._app.scene.players_in_result or [self._app.family.current]:
            for goal in collect_toys(Family(self._app.notify, member.id), self._games).just_won:
                cheer_toy(self._app, member, goal)

    def _try_again(self, challenge: Challenge) -> None:
        put_away(challenge, self._app.family)
        challenge.rematches.begin(self._app, challenge.contest.subject)
        self._app.notify(
            _("To beat: {record} by {name}").format(record=challenge.record, name=challenge.beaten_by.name)
        )

    def _decline(self, challenge: Challenge) -> None:
        put_all_away(challenge.contest.game, self._app.family)
        self._fill_shelf()

    def _shelf_is_in_sight(self) -> bool:
        full_screens = [scene for scene in self._app.scenes if not scene.overlay]
        return full_screens == [self._shelf]

    def _show_options(self) -> None:
        from spielkiste.shell.screens.options import Options

        self._app.push(Options(self._app))

    def _show_players(self) -> None:
        from spielkiste.launcher.screens.player_routes import PlayerRoutes

        PlayerRoutes(self._app).show_list()

    def _show_tablets(self) -> None:
        from spielkiste.launcher.screens.tablet_routes import TabletRoutes

        self._tablets = self._tablets or TabletRoutes(self._app)
        self._tablets.show_code()

    def _show_cabinet(self, collection: ToyCollection) -> None:
        from spielkiste.launcher.screens.cabinet import Cabinet

        report = self._app.family.report
        use = partial(store_uses, collection.owner, report)
        self._app.push(Cabinet(self._app, collection, use, partial(mark_seen, collection, report)))

    def _take_file(self, path: Path) -> bool:
        """Offers to restore a backup, and hands any other file to a game."""
        from spielkiste.shell.screens.backup import offer_to_restore
        from spielkiste.storage.backup.places import is_meant_for_restoring

        if is_meant_for_restoring(path):
            offer_to_restore(self._app, path)
            return True
        self._app.return_to(self._shelf)
        self._game_for(path).open_menu(self._app)
        return self._app.scene.take_file(path)

    def _game_for(self, path: Path) -> Listing:
        """The first game takes every file whose suffix no game has listed."""
        for game in self._games:
            if path.suffix.lower() in game.level_suffixes:
                return game
        return self._games[0]
