"""The limits that the server holds against whoever else is on the network."""

import asyncio
import secrets
import time
from http import HTTPStatus
from typing import NamedTuple

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 128
MOST_FROM_ONE_ADDRESS = 48
IDLE_AFTER = 30  # seconds; then a connection is closed as soon as it is idle
LONGEST_CONNECTION = 300  # seconds; enough for the largest file over a poor Wi-Fi
REQUESTS_A_SECOND = 100  # from one address
REQUESTS_AT_ONCE = 400  # from one address; opening a page takes about 70

_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_STRICTEST_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"


class Allowance(NamedTuple):
    """What one use of the server needs."""

    largest_body: int  # bytes
    sources: str  # what its page may load, in the words of a Content-Security-Policy


class LimitedConnection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [other.client[0] for other in self.connections if isinstance(other, H11Protocol) and other.client]
        from_this_address = addresses.count(self.client[0]) if self.client else 0
        if len(addresses) > MOST_CONNECTIONS or from_this_address > MOST_FROM_ONE_ADDRESS:
            transport.abort()
        self._timers = [
            self.loop.call_later(IDLE_AFTER, self.shutdown),
            self.loop.call_later(LONGEST_CONNECTION, transport.abort),
        ]

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in self._timers:
            timer.cancel()
        super().connection_lost(exc)


class Guard:
    """Lets through only what is meant for this server, from its own page, small enough and not too often."""

    def __init__(self, app: ASGIApp, address: str, secret: str, allowance: Allowance, farewell: str) -> None:
        """`farewell` is the page for somebody who comes with an old secret."""
        self._app = app
        self._address = address
        self._secret = secret
        self._farewell = farewell
        self._largest_body = allowance.largest_body
        self._headers = _HEADERS | {"Content-Security-Policy": f"{_STRICTEST_POLICY}; {allowance.sources}"}
        self._paid_until: dict[str, float] = {}  # by the caller's address; see `_is_too_often`

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        answer = self._app
        status = self._refusal(scope)
        if status is HTTPStatus.NOT_FOUND:
            answer = HTMLResponse(self._farewell, status, {"Connection": "close"})
        elif status:
            answer = PlainTextResponse(status.phrase, status, {"Connection": "close"})
        await answer(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> HTTPStatus | None:
        headers = Headers(scope=scope)
        origin = f"http://{self._address}"
        if self._is_too_often(scope["client"][0]):
            return HTTPStatus.TOO_MANY_REQUESTS
        if headers.get("host") != self._address or headers.get("origin", origin) != origin:
            return HTTPStatus.FORBIDDEN
        first_folder, _slash, _rest = scope["path"].removeprefix("/").partition("/")
        if not secrets.compare_digest(first_folder.encode(), self._secret.encode()):
            return HTTPStatus.NOT_FOUND
        if "transfer-encoding" in headers:
            return HTTPStatus.LENGTH_REQUIRED
        if int(headers.get("content-length", 0)) > self._largest_body:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None

    def _is_too_often(self, caller: str) -> bool:
        """Each request books a short stretch of time. A caller who has booked too far ahead is refused."""
        now = time.monotonic()
        self._paid_until = {other: until for other, until in self._paid_until.items() if until > now}
        until = self._paid_until.get(caller, now) + 1 / REQUESTS_A_SECOND
        if until - now > REQUESTS_AT_ONCE / REQUESTS_A_SECOND:
            return True
        self._paid_until[caller] = until
        return False
