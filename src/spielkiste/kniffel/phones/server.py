"""Serves the page and its pictures, and hands each request of a phone to the table."""

import asyncio
import re
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from http import HTTPStatus
from pathlib import Path

import fontpkg_fredoka
import fontpkg_nunito
import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from spielkiste.kniffel.phones.calls import AnyRequest, Call
from spielkiste.kniffel.phones.guards import Guard, LimitedConnection
from spielkiste.locale import SOURCE_LANGUAGE, closest_language
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in

LOOK_SECONDS = 10  # how long a phone is kept waiting for news, before it is told to ask again

_GAME = Path(__file__).parents[1]
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf", ".ogg": "audio/ogg"}
_FILES = {
    **{file.name: file for file in (_GAME / "phones" / "page").iterdir()},
    **{file.name: file for file in (_GAME / "sounds").iterdir()},
    "nunito.ttf": fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf",
    "fredoka.ttf": fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf",
}
_FOR_AN_HOUR = {"Cache-Control": "private, max-age=3600"}
_NEVER = {"Cache-Control": "no-store"}


class Server:
    def __init__(self, listener: socket.socket, secret: str, receive: Callable[[Call], object]) -> None:
        self._receive = receive
        routes = [
            Route("/", _file),
            Route("/table", self._call, methods=["POST"]),
            Route("/pictures/{name}.webp", _picture),
            Route("/{name}", _file),
        ]
        host, port = listener.getsockname()
        address = f"{host}:{port}"
        config = uvicorn.Config(
            Guard(Starlette(routes=[Mount(f"/{secret}", routes=routes)]), address, secret),
            http=LimitedConnection, ws="none", loop="none", lifespan="off", interface="asgi3",
            log_config=None, log_level="critical", access_log=False, server_header=False, proxy_headers=False,
            timeout_graceful_shutdown=0,
        )  # fmt: skip
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._server.serve([listener])), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._server.should_exit = True
        self._thread.join()

    async def _call(self, request: Request) -> Response:
        phone = request.headers.get("x-phone", "")
        try:
            said = msgspec.json.decode(await request.body(), type=AnyRequest)
        except (msgspec.MsgspecError, UnicodeError, ClientDisconnect):
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        if not re.fullmatch("[0-9a-f]{32}", phone):
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        call = Call(phone, _language_of(request), said, Future())
        self._receive(call)
        try:
            view = await asyncio.wait_for(asyncio.wrap_future(call.answer), LOOK_SECONDS)
        except TimeoutError:
            return Response(status_code=HTTPStatus.NO_CONTENT)
        return Response(view, headers=_NEVER, media_type="application/json")


def _language_of(request: Request) -> str:
    """Browsers list the languages in the order in which they are wanted."""
    for wanted in request.headers.get("accept-language", "").split(","):
        name = wanted.partition(";")[0].strip()  # "de-AT" of "de-AT;q=0.9"
        if code := closest_language(name):
            return code
    return SOURCE_LANGUAGE


async def _file(request: Request) -> Response:
    file = _FILES.get(request.path_params.get("name", "index.html"))
    if file is None or file.suffix not in _TYPES:
        return Response(status_code=HTTPStatus.NOT_FOUND)
    headers = _FOR_AN_HOUR if file.suffix in (".ttf", ".ogg") else _NEVER
    return Response(file.read_bytes(), headers=headers, media_type=_TYPES[file.suffix])


async def _picture(request: Request) -> Response:
    picture = (pictures_in(SHELL_PICTURES) | pictures_in(_GAME / "pictures")).get(request.path_params["name"])
    if picture is None:
        return Response(status_code=HTTPStatus.NOT_FOUND)
    return Response(picture.content(), headers=_FOR_AN_HOUR, media_type="image/webp")
