"""Opens a table to phones. The server runs in a thread of its own, and leaves its calls here for `work` to answer."""

import itertools
import queue
import secrets
import time
from collections.abc import Callable
from concurrent.futures import InvalidStateError
from contextlib import nullcontext, suppress

import msgspec
import segno

from spielkiste.kniffel.phones import calls, network, views
from spielkiste.kniffel.phones.calls import Call
from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.play.evening import PhoneAccess
from spielkiste.kniffel.play.gathering import SeatError
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.rules.game import IllegalMoveError
from spielkiste.locale import later, speaking

QUIET_SECONDS = 40  # with no phone after so long, something is probably in the way
NO_PHONE_YET = later(
    "No phone yet? It must be in the same Wi-Fi, not the guest one, and this computer's firewall must let Spielkiste "
    "into private networks."
)


class Host:
    """Raises NetworkError. `wake` is called from the server's thread when there is work."""

    def __init__(
        self, games: SavedGames, familiar: PhoneAccess | None = None, *,
        wake: Callable[[], object] | None = None, address: str | None = None, port: int | None = None,
    ) -> None:  # fmt: skip
        from spielkiste.kniffel.phones.server import Server  # only now, as it is slow to import

        listener = network.listen(address, port, familiar.port if familiar else None)
        address, port = listener.getsockname()
        access = PhoneAccess(familiar.secret if familiar else secrets.token_urlsafe(16), port or 0)
        self.url = f"http://{address}:{port}/{access.secret}/"
        self.table = PhoneTable(games, access, has_window=wake is not None)
        self.version = ""
        self._wake = wake
        self._opened_at = time.monotonic()
        self._calls: queue.SimpleQueue[Call] = queue.SimpleQueue()
        self._looking: list[Call] = []  # the calls that wait for news
        self._state: object = None
        # A version is made of these two, so that a page can tell an old view from a new one, also after a restart.
        self._run = secrets.token_hex(4)
        self._numbers = itertools.count()
        self._server = Server(listener, access.secret, self._receive)

    @property
    def is_suspiciously_quiet(self) -> bool:
        return not self.table.has_heard_a_phone and time.monotonic() - self._opened_at > QUIET_SECONDS

    def qr_code(self) -> segno.QRCode:
        return segno.make_qr(self.url, error="M")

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

    def close(self) -> None:
        self._server.stop()

    def _receive(self, call: Call) -> None:
        self._calls.put(call)
        if self._wake:
            self._wake()

    def _answer(self, call: Call) -> None:
        self.table.hear(call.phone)
        if isinstance(call.request, calls.Look):
            self._looking.append(call)
            return
        extra: views.Json = {}
        try:
            # A refusal to join is worded for the phone. Other requests may show notices in the window's language.
            with speaking(call.language) if isinstance(call.request, calls.Join) else nullcontext():
                advised = self.table.act(call.phone, call.request)
            if advised and self.table.match:
                with speaking(call.language):
                    extra = {"advice": views.advice_view(advised, self.table.match.held)}
        except SeatError as error:
            extra = {"refused": str(error)}
        except IllegalMoveError:
            extra = {"refused": ""}  # the page is behind, and the view that it gets now says enough
        self._catch_up()
        self._reply(call, extra)

    def _catch_up(self) -> None:
        """Raises the version if anything that the phones show has changed."""
        table = self.table
        present = [table.is_present(player) for player in table.players]
        progress = (table.match.id, table.match.changes) if table.match else repr(table.gathering)
        state = (progress, present, sorted(table.taken_over))
        if state != self._state:
            self._state = state
            self.version = f"{self._run}-{next(self._numbers)}"

    def _reply(self, call: Call, extra: views.Json) -> None:
        with speaking(call.language):
            view = views.view_for(self.table, call.phone)
        with suppress(InvalidStateError):  # the phone has stopped waiting
            call.answer.set_result(msgspec.json.encode(view | extra | {"version": self.version}))
