"""A server that runs in a terminal, until it is interrupted."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from spielkiste.locale import _
from spielkiste.serving.server import QUIET_SECONDS, Server
from spielkiste.serving.words import NOBODY_YET


@contextmanager
def announced(server: Server) -> Iterator[None]:
    """Prints the address and its QR code. Ctrl+C ends the `with` block, and the server with it."""
    hint = threading.Timer(QUIET_SECONDS + 1, _warn_if_quiet, [server])
    hint.start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            click.echo(server.url)
            server.qr_code().terminal(sys.stdout, compact=True, border=2)
            if others := server.addresses[1:]:
                words = _("If this address does not answer, try --host with another of this computer's: {addresses}")
                click.echo(words.format(addresses=", ".join(others)))
            yield
    finally:
        hint.cancel()
        server.stop()


def _warn_if_quiet(server: Server) -> None:
    if server.is_suspiciously_quiet:
        click.echo(_(NOBODY_YET), err=True)
