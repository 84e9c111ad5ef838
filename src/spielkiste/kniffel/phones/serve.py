"""A table for phones with no window. It also takes the computers' turns."""

import click

from spielkiste.kniffel.phones.host import Host
from spielkiste.kniffel.play.computer_pace import ComputerPace
from spielkiste.kniffel.play.match import Match
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.wishes import Throw
from spielkiste.locale import _
from spielkiste.serving.server import Place
from spielkiste.serving.terminal import announced

TICK_SECONDS = 1 / 60
NAP_SECONDS = 0.5
TUMBLE_TICKS = 50  # as long as the dice take on a phone


def serve(games: SavedGames, place: Place, is_new: bool) -> None:
    """Until it is interrupted. A waiting evening for phones goes on, unless the table is new. Raises NetworkError."""
    waiting = None if is_new else games.waiting_for_phones
    host = Host(games, waiting.terms.phones if waiting else None, place)
    with announced(host.server):
        if waiting:
            host.table.resume(games.resume(waiting))
            names = ", ".join(player.name for player in host.table.players)
            words = _("The evening of {names} goes on. Ctrl+C closes the table, and --new opens another.")
            click.echo(words.format(names=names))
        else:
            click.echo(_("Scan the code with each phone. The first sets up the game. Ctrl+C closes the table."))
        _keep_the_table(host)


def _keep_the_table(host: Host) -> None:
    while True:
        host.work(NAP_SECONDS)
        if host.table.match and host.table.match.computer_is_playing:
            _let_computers_play(host, host.table.match)


def _let_computers_play(host: Host, match: Match) -> None:
    pace = ComputerPace(match)
    tumbling = 0  # the ticks until the dice lie
    changes = match.changes
    while host.table.match is match and match.computer_is_playing:
        if match.changes != changes:  # a phone has taken its box back, and written another
            pace.forget()
        tumbling = max(0, tumbling - 1)
        for wish in pace.tick(tumbling > 0):
            match.want(match.game.seat, wish)
            tumbling = TUMBLE_TICKS if isinstance(wish, Throw) else 0
        changes = match.changes
        host.work(TICK_SECONDS)
