"""What the commands of all games share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

if TYPE_CHECKING:
    from spielkiste.shell.app import App
    from spielkiste.shell.scene import Scene

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
until_option = click.option("--until", type=click.IntRange(min=0), metavar="TICK", help="Stop after this many ticks.")
watch_option = click.option("--watch", is_flag=True, help="Show it in the window.")


class Session(Struct, frozen=True):
    """What the main command hands to a game's commands."""

    open_window: Callable[[Callable[["App"], list["Scene"]]], None]


def warn(message: str) -> None:
    click.echo(message, err=True)


def print_result(value: Any, as_json: bool, lines: list[str]) -> None:
    import json  # a window has no need of it

    click.echo(json.dumps(value) if as_json else "\n".join(lines))
