"""What every game needs to appear in the launcher and to offer commands."""

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

import click

from spielkiste.locale import ngettext
from spielkiste.shell.input.controls import Action
from spielkiste.storage.errors import Report
from spielkiste.storage.family import Family, Member
from spielkiste.storage.level_codes import LONGEST_PASTE, CodeKind, kind_in
from spielkiste.storage.trophies import Achievements, ProgressReport

if TYPE_CHECKING:  # so that the commands that print need no pygame
    from spielkiste.shell.app import App
    from spielkiste.storage.sharing.kinds import FileKind

Opening = Callable[["App"], object]  # opens the first screens, on top of the launcher

FILE = click.Path(path_type=Path, readable=False)  # our own readers say what is wrong with it

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
until_option = click.option("--until", type=click.IntRange(min=0), metavar="TICK", help="Stop after this many ticks.")
host_option = click.option("--host", metavar="ADDRESS", help="Listen here, and not on the home network's address.")
port_option = click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="0 takes a free one.")
watch_option = click.option("--watch", is_flag=True, help="Show it in the window.")


class GuestBook(Protocol):
    """The results that a game has stored for guests, which a new player of the same name may claim.

    A module with these two functions fits this protocol.
    """

    def count_unclaimed(self, family: Family, member: Member) -> int: ...
    def claim(self, family: Family, member: Member) -> None: ...


def points_in_words(points: int) -> str:
    return ngettext("{n} point", "{n} points", points)


class Rematches(NamedTuple):
    """For the note about a beaten record. They are given what the game gave to `note_beaten_record`."""

    title_of: Callable[[str], str | None]  # None if there is no such thing any more
    begin: Callable[["App", str], object]  # opens the game's menu, and over it the new try
    record_in_words: Callable[[int], str] = points_in_words


class Listing(NamedTuple):
    """A game, as the launcher and the command see it."""

    name: str
    title: str
    blurb: str
    actions: Sequence[Action]
    standing: Callable[[Family], Achievements]  # what the current player has achieved
    progress: Callable[[Family], ProgressReport]
    open_menu: Opening
    shared_files: Callable[[], Sequence["FileKind"]]  # what tablets at home exchange with the computer
    level_suffixes: tuple[str, ...] = ()
    guest_book: Callable[[], GuestBook] | None = None
    open_code: Callable[["App", str], object] | None = None  # plays the level that a link has brought
    code_kind: CodeKind | None = None
    rematches: Rematches | None = None


def game_for_code(games: Sequence[Listing], text: str) -> Listing | None:
    """Where it is no game's code, the first game that has codes gets it, and says what is wrong with it."""
    kind = kind_in(text[:LONGEST_PASTE])
    with_codes = [game for game in games if game.code_kind]
    owners = [game for game in with_codes if game.code_kind == kind]
    return next(iter(owners or with_codes), None)


class Session(Protocol):
    """What the main command hands to a game's commands."""

    def family(self, report: Report) -> Family: ...
    def open_window(self, opening: Opening) -> None: ...


class ShippedLevel(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def path(self) -> Path: ...
    @property
    def solution_path(self) -> Path: ...


def game_group(game: Listing) -> click.Group:
    """The group of a game's commands. With none of them, it opens the game's menu."""

    @click.group(game.name, help=game.blurb, invoke_without_command=True)
    @click.pass_context
    def group(context: click.Context) -> None:
        if context.invoked_subcommand is None:
            context.obj.open_window(game.open_menu)

    return group


def warn(message: str) -> None:
    click.echo(message, err=True)


def warn_about(file: str, warnings: Iterable[str]) -> None:
    for warning in warnings:
        warn(f"{file}: {warning}")


def print_result(value: Any, as_json: bool, lines: list[str]) -> None:
    """Prints the value for a program, or the lines for a person."""
    if as_json:
        click.echo(json.dumps(value))
    else:
        click.echo("\n".join(lines))


def print_levels(levels: Sequence[ShippedLevel], as_json: bool, details: Sequence[dict[str, object]] = ()) -> None:
    """`details` are further keys for each level's JSON."""
    listed: list[dict[str, object]] = [
        {"name": level.name, "level": str(level.path), "solution": str(level.solution_path)} for level in levels
    ]
    for entry, more in zip(listed, details, strict=False):
        entry.update(more)
    print_result(listed, as_json, [f"{level.name:<24} {level.title}" for level in levels])
