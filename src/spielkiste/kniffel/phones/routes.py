"""Serves the page and its pictures, and hands each request of a phone to the table."""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from http import HTTPStatus
from pathlib import Path

import fontpkg_fredoka
import fontpkg_nunito
import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from spielkiste.kniffel.phones.calls import AnyRequest, Call
from spielkiste.locale import SOURCE_LANGUAGE, closest_language
from spielkiste.serving.files import FOR_AN_HOUR, Files
from spielkiste.serving.guards import Allowance
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in

LOOK_SECONDS = 10  # how long a phone is kept waiting for news, before it is told to ask again
ALLOWANCE = Allowance(
    largest_body=1000,
    sources="script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; media-src 'self'; "
    "connect-src 'self'",
)
PAGE = Path(__file__).with_name("page")

_PICTURES = Path(__file__).parents[1] / "pictures"
_FONTS = {
    "nunito": fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf",
    "fredoka": fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf",
}
_LASTING = {"Cache-Control": FOR_AN_HOUR}

Receive = Callable[[Call], object]  # is called in the server's thread


def routes_to(receive: Receive) -> list[BaseRoute]:
    return [
        Route("/table", partial(_call, receive), methods=["POST"]),
        Route("/pictures/{name}.webp", _picture),
        Route("/fonts/{name}.ttf", _font),
        Mount("/", Files(PAGE, FOR_AN_HOUR)),
    ]


async def _call(receive: Receive, request: Request) -> Response:
    phone = request.headers.get("x-phone", "")
    try:
        said = msgspec.json.decode(await request.body(), type=AnyRequest)
    except (msgspec.MsgspecError, UnicodeError, ClientDisconnect):
        return Response(status_code=HTTPStatus.BAD_REQUEST)
    if not re.fullmatch("[0-9a-f]{32}", phone):
        return Response(status_code=HTTPStatus.BAD_REQUEST)
    call = Call(phone, _language_of(request), said, Future())
    receive(call)
    try:
        view = await asyncio.wait_for(asyncio.wrap_future(call.answer), LOOK_SECONDS)
    except TimeoutError:
        return Response(status_code=HTTPStatus.NO_CONTENT)
    return Response(view, headers={"Cache-Control": "no-store"}, media_type="application/json")


def _language_of(request: Request) -> str:
    """Browsers list the languages in the order in which they are wanted."""
    for wanted in request.headers.get("accept-language", "").split(","):
        name = wanted.partition(";")[0].strip()  # "de-AT" of "de-AT;q=0.9"
        if code := closest_language(name):
            return code
    return SOURCE_LANGUAGE


async def _font(request: Request) -> Response:
    if request.path_params["name"] not in _FONTS:
        return Response(status_code=HTTPStatus.NOT_FOUND)
    return FileResponse(_FONTS[request.path_params["name"]], headers=_LASTING, media_type="font/ttf")


async def _picture(request: Request) -> Response:
    picture = (pictures_in(SHELL_PICTURES) | pictures_in(_PICTURES)).get(request.path_params["name"])
    if picture is None:
        return Response(status_code=HTTPStatus.NOT_FOUND)
    return Response(picture.content(), headers=_LASTING, media_type="image/webp")
