"""The commands about the whole family: players, progress, backup and restore."""

import sys
from pathlib import Path

import click
from rich.cells import cell_len

from spielkiste.commands import FILE, Session, json_option, print_result, warn
from spielkiste.launcher.games import GAMES
from spielkiste.locale import _, ngettext
from spielkiste.storage.backup import restore_backup, write_backup
from spielkiste.storage.family import FamilyError
from spielkiste.storage.names import storable


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """List the players, oldest first."""
    if context.invoked_subcommand is None:
        members = context.obj.family(warn).members
        listed = [{"name": member.name_for_programs} for member in members]
        print_result(listed, as_json, [member.name for member in members])


@players.command()
@click.argument("name")
@click.pass_obj
def add(session: Session, name: str) -> None:
    """Add a player."""
    try:
        member = session.family(warn).add(name)
    except FamilyError as error:
        sys.exit(str(error))
    click.echo(_("Welcome, {name}!").format(name=member.name))


@click.command()
@json_option
@click.pass_obj
def progress(session: Session, as_json: bool) -> None:
    """Show what the player has done in each game."""
    family = session.family(warn)
    listed: dict[str, object] = {"player": family.current.name_for_programs}
    lines = [family.current.name]
    for game in GAMES:
        report = game.progress(family)
        listed[game.name] = report.for_programs
        lines += ["", _(game.title), *_lined_up(report.rows or [(_("Not played yet"),)])]
    print_result(listed, as_json, lines)


@click.command()
@click.argument("file", type=FILE, metavar="FILE.zip")
def backup(file: Path) -> None:
    """Write all that is stored, for every player, into one file."""
    count = write_backup(file)
    click.echo(f"{storable(str(file))}: " + ngettext("{n} file", "{n} files", count))


@click.command()
@click.argument("file", type=FILE, metavar="FILE.zip")
def restore(file: Path) -> None:
    """Replace all that is stored with a backup. What was there is kept aside."""
    kept = restore_backup(file)
    click.echo(_("The backup is restored. What was there before is kept in {folder}").format(folder=kept))


commands = {"players": players, "progress": progress, "backup": backup, "restore": restore}


def _lined_up(rows: list[tuple[str, ...]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return ["  " + "   ".join(cells).rstrip() for cells in padded]
