"""Turns the server for tablets on and off."""

from spielkiste.launcher.screens.tablets import TabletDialog, TabletWays
from spielkiste.launcher.tablets import NoSiteError, open_to_tablets, renew_secret
from spielkiste.serving.network import NetworkError
from spielkiste.serving.server import Place, Server
from spielkiste.shell.app import App
from spielkiste.shell.widgets.dialogs import refuse, refuse_file
from spielkiste.storage.errors import FileError


class TabletRoutes:
    def __init__(self, app: App) -> None:
        self._app = app
        self.server: Server | None = None

    def show_code(self) -> None:
        try:
            self.server = self.server or open_to_tablets(None, Place(), self._app.notify)
        except (NoSiteError, NetworkError) as error:
            refuse(self._app, str(error))
            return
        self._app.push(TabletDialog(self._app, self.server, TabletWays(self._renew, self.stop)))

    def _renew(self) -> None:
        try:
            if self.server:
                self.server.change_secret(renew_secret(self._app.notify))
        except FileError as error:
            refuse_file(self._app, error)

    def stop(self) -> None:
        if self.server:
            self.server.stop()
            self.server = None
            self._app.enter_anew()
