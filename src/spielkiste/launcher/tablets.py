"""Serves the site, and this computer's family, to the tablets at home."""

import os
import secrets
import time
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path

import click
import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route

from spielkiste.launcher.shared_files import shared_files
from spielkiste.locale import _
from spielkiste.serving.files import ASK_EACH_TIME, FOR_EVER, Files
from spielkiste.serving.guards import Allowance
from spielkiste.serving.notes import Notes, open_notes
from spielkiste.serving.server import Place, Server, Service
from spielkiste.serving.terminal import announced
from spielkiste.storage.access import Access
from spielkiste.storage.errors import FileError, Report
from spielkiste.storage.restores import heed_restores
from spielkiste.storage.sharing.computer import Computer
from spielkiste.storage.sharing.messages import LARGEST_CALL, Call
from spielkiste.storage.text import read_text

USUAL_PORT = 8650
NAP_SECONDS = 0.5
SITE_VARIABLE = "SPIELKISTE_SITE"
CARRIED_SITE = Path(__file__).parents[1] / "site"  # a stand-alone build has it
ALLOWANCE = Allowance(
    largest_body=LARGEST_CALL,
    sources="script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
    "connect-src 'self'; manifest-src 'self'",
)

_MARK = '<meta name="computer" content="{family}">'  # in the page; with a family, it calls this server


class NoSiteError(Exception):
    """Its text says how to get one."""


def open_to_tablets(site: Path | None, place: Place, report: Report) -> Server:
    """At the same address as last time, if it can. Raises NoSiteError and NetworkError."""
    site = site or Path(os.environ.get(SITE_VARIABLE) or CARRIED_SITE)
    page = _page_of(site)
    store = open_notes(report)
    is_first_time = not store.value.family
    family = store.value.family or secrets.token_hex(8)
    routes = [
        Route("/", partial(_page, page.replace(_MARK.format(family=""), _MARK.format(family=family)))),
        Route("/family", partial(_call, Computer(shared_files(), report)), methods=["POST"]),
        Mount("/", Files(site, FOR_EVER)),
    ]
    server = Server(Service(routes, ALLOWANCE, USUAL_PORT), store.value.tablets, place, report)

    def remember(notes: Notes) -> None:
        notes.family = family
        notes.tablets = server.access

    if is_first_time or place.port:  # a port that is taken today must not spoil the bookmarks for good
        store.change(remember)
    return server


def serve_in_terminal(server: Server) -> None:
    """Until it is interrupted."""
    with announced(server):
        click.echo(_("Scan the code with each tablet. Their progress is stored here. Ctrl+C ends it."))
        while True:
            time.sleep(NAP_SECONDS)
            heed_restores()  # it holds no players in memory, so a restore takes nothing from it


def renew_secret(report: Report) -> str:
    """Every bookmark stops working. Returns the new secret. Raises FileError."""
    store = open_notes(report)
    access = Access.new(store.value.tablets.port if store.value.tablets else USUAL_PORT)
    store.change_or_raise(lambda notes: setattr(notes, "tablets", access))
    return access.secret


def _page_of(site: Path) -> str:
    """No other folder is ever served."""
    with suppress(FileError):
        page = read_text(site / "index.html")
        if _MARK.format(family="") in page:
            return page
    raise NoSiteError(
        _(
            "The site for tablets is missing or out of date. In Spielkiste's source folder, “python run.py web” "
            "builds it; that needs Node.js. Or unpack the release's web zip, and run “spielkiste web --site FOLDER”."
        )
    )


async def _page(html: str, request: Request) -> Response:
    return HTMLResponse(html, headers={"Cache-Control": ASK_EACH_TIME})


async def _call(computer: Computer, request: Request) -> Response:
    try:
        call = msgspec.json.decode(await request.body(), type=Call)
    except (msgspec.MsgspecError, UnicodeError, RecursionError, ClientDisconnect):
        return Response(status_code=HTTPStatus.BAD_REQUEST)
    try:
        answer = await run_in_threadpool(computer.answer, call)
    except FileError:
        return Response(status_code=HTTPStatus.SERVICE_UNAVAILABLE)
    return Response(msgspec.json.encode(answer), headers={"Cache-Control": "no-store"}, media_type="application/json")
