"""Opens a table to phones. The server runs in a thread of its own, and leaves its calls here for `work` to answer."""

import itertools
import queue
import secrets
from collections.abc import Callable
from concurrent.futures import InvalidStateError
from contextlib import nullcontext, suppress

import msgspec

from spielkiste.kniffel.phones import calls
from spielkiste.kniffel.phones.acting import act
from spielkiste.kniffel.phones.calls import Call
from spielkiste.kniffel.phones.game_views import Json, advice_view
from spielkiste.kniffel.phones.routes import ALLOWANCE, routes_to
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.phones.views import view_for
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.rules.game import IllegalMoveError
from spielkiste.locale import speaking
from spielkiste.serving.server import Place, Server, Service
from spielkiste.storage.access import Access

USUAL_PORT = 8642


class Host:
    """Raises NetworkError. Only a window gives `wake`, which is called from the server's thread when there is work."""

    def __init__(
        self, games: SavedGames, familiar: Access | None, place: Place, wake: Callable[[], object] | None = None
    ) -> None:
        self.version = ""
        self._wake = wake
        self._calls: queue.SimpleQueue[Call] = queue.SimpleQueue()
        self._looking: list[Call] = []  # the calls that wait for news
        self._state: object = None
        # A version is made of these two, so that a page can tell an old view from a new one, also after a restart.
        self._run = secrets.token_hex(4)
        self._numbers = itertools.count()
        service = Service(routes_to(self._receive), ALLOWANCE, USUAL_PORT)
        self.server = Server(service, familiar, place, games.family.report)
        self.table = PhoneTable(games, self.server.access, has_window=wake is not None)

    def work(self, wait: float = 0) -> None:
        """Answers what has come, or comes within `wait` seconds, and tells every phone of what has changed."""
        with suppress(queue.Empty):
            self._answer(self._calls.get(timeout=wait))
            for _call in range(self._calls.qsize()):
                self._answer(self._calls.get())
        self._catch_up()
        looking = self._looking
        self._looking = []
        for call in looking:
            if isinstance(call.request, calls.Look) and call.request.version != self.version:
                self._reply(call, {})
            elif not call.answer.done():
                self._looking.append(call)

    def _receive(self, call: Call) -> None:
        self._calls.put(call)
        if self._wake:
            self._wake()

    def _answer(self, call: Call) -> None:
        if call.phone not in self.table.visitors.by_phone:
            self.table.games.family.reload()  # a tablet or a command may have added the player who comes
        self.table.hear(call.phone)
        if isinstance(call.request, calls.Look):
            self._looking.append(call)
            return
        self._catch_up()  # with what the window has done since the last tick
        extra: Json = {}
        try:
            # A refusal to join is worded for the phone. Other requests may show notices in the window's language.
            with speaking(call.language) if isinstance(call.request, calls.Join) else nullcontext():
                advised = act(self.table, call.phone, call.request)
            if advised and self.table.match:
                with speaking(call.language):
                    extra = {"advice": advice_view(advised, self.table.match.held)}
        except SeatError as error:
            extra = {"refused": str(error)}
        except IllegalMoveError:
            extra = {"refused": ""}  # the page is behind, and the view that it gets now says enough
        self._state = None  # the request may have changed what only this phone shows
        self._catch_up()
        self._reply(call, extra)

    def _catch_up(self) -> None:
        """Raises the version if anything that the phones show has changed."""
        table = self.table
        table.access = self.server.access
        table.settle()
        silent = [table.is_silent(person) for person in table.everybody]
        state = (table.progress, table.is_stalled, silent)
        if state != self._state:
            self._state = state
            self.version = f"{self._run}-{next(self._numbers)}"

    def _reply(self, call: Call, extra: Json) -> None:
        if call.phone not in self.table.visitors.by_phone:
            return  # it was forgotten in a crowd, and will ask again
        with speaking(call.language):
            view = view_for(self.table, call.phone)
        with suppress(InvalidStateError):  # the phone has stopped waiting
            call.answer.set_result(msgspec.json.encode(view | extra | {"version": self.version}))
