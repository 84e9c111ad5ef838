"""Serves some routes on one address of the home network, behind a secret, in a thread of its own."""

import asyncio
import os
import socket
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.routing import BaseRoute, Mount
from starlette.types import Receive, Scope, Send

from spielkiste.serving import network
from spielkiste.serving.guards import Allowance, Guard, LimitedConnection
from spielkiste.serving.notes import open_notes
from spielkiste.serving.words import page_for_an_old_code
from spielkiste.storage.access import Access
from spielkiste.storage.errors import Report

QUIET_SECONDS = 40  # with no visitor after so long, something is probably in the way


class Place(NamedTuple):
    """Where the player wants it to listen. Without an address it takes the home's. Port 0 is any free one."""

    address: str | None = None
    port: int | None = None


class Service(NamedTuple):
    routes: Sequence[BaseRoute]
    allowance: Allowance
    usual_port: int


class Server:
    """It keeps to the `familiar` secret, and to its port if that is free. Raises NetworkError."""

    def __init__(self, service: Service, familiar: Access | None, place: Place, report: Report) -> None:
        self._service = service
        self._notes = open_notes(report)
        self.access = familiar or Access.new(service.usual_port)
        if named := place.address or os.environ.get(network.HOST_VARIABLE):
            self.addresses = [network.checked(named)]
        else:
            self.addresses = network.home_addresses(network.adapters(), self._notes.value.address)
        if place.port is None or (familiar and place.port == 0):
            listener = network.listen_near(self.addresses[0], self.access.port)
        else:
            listener = network.listen(self.addresses[0], place.port)
        self._start(listener, self.addresses[0])

    @property
    def url(self) -> str:
        return f"http://{self.address}:{self.access.port}/{self.access.secret}/"

    @property
    def is_suspiciously_quiet(self) -> bool:
        return not self._has_had_a_visitor and time.monotonic() - self._started_at > QUIET_SECONDS

    def qr_code(self) -> segno.QRCode:
        return segno.make_qr(self.url, error="M")

    def move_to_next_address(self) -> None:
        """Passes over those that the computer has lost meanwhile. Raises NetworkError if that is all of them."""
        here = self.addresses.index(self.address)
        *nearer, farthest = self.addresses[here + 1 :] + self.addresses[:here]
        for address in nearer:
            with suppress(network.NetworkError):
                self._move_to(address)
                return
        self._move_to(farthest)

    def change_secret(self, secret: str) -> None:
        """The old address stops working at once."""
        self.access = Access(secret, self.access.port)
        self._mount()

    def stop(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()
        self._listener.close()  # uvicorn may not have got as far as taking it

    def _move_to(self, address: str) -> None:
        listener = network.listen_near(address, self.access.port)
        self.stop()
        self._start(listener, address)
        self._notes.change(lambda notes: setattr(notes, "address", address))

    def _start(self, listener: socket.socket, address: str) -> None:
        self._listener = listener
        self.address = address
        self.access = Access(self.access.secret, listener.getsockname()[1])
        self._mount()
        config = uvicorn.Config(
            self._answer, http=LimitedConnection, ws="none", loop="none", lifespan="off", interface="asgi3",
            log_config=None, log_level="critical", access_log=False, server_header=False, proxy_headers=False,
            timeout_graceful_shutdown=0,
        )  # fmt: skip
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=asyncio.run, args=[self._uvicorn.serve([listener])], daemon=True)
        self._thread.start()

    def _mount(self) -> None:
        app = Starlette(routes=[Mount(f"/{self.access.secret}", routes=self._service.routes)])
        address = f"{self.address}:{self.access.port}"
        self._guard = Guard(app, address, self.access.secret, self._service.allowance, page_for_an_old_code())
        self._started_at = time.monotonic()
        self._has_had_a_visitor = False

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._has_had_a_visitor = True
        await self._guard(scope, receive, send)
