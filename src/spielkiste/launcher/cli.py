"""The commands about the whole family: players, progress, backup, restore and web."""

import sys
from pathlib import Path
from typing import TypeVar

import click

from spielkiste.commands import FILE, Session, host_option, json_option, port_option, print_result, warn
from spielkiste.launcher.games import GAMES
from spielkiste.launcher.guests import claim, count_unclaimed
from spielkiste.locale import _, ngettext
from spielkiste.storage.backup.packing import dead_link_warnings, write_backup
from spielkiste.storage.backup.restoring import restore_backup, summary_of
from spielkiste.storage.family import FamilyError
from spielkiste.storage.names import storable
from spielkiste.text_tables import TextColumn, lined_up
from spielkiste.work import Work

T = TypeVar("T")

BAR_STEPS = 100
BAR_SECONDS = 0.1  # between two updates of the bar


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def players(context: click.Context, as_json: bool) -> None:
    """List the players, oldest first."""
    if context.invoked_subcommand is None:
        members = context.obj.family(warn).members
        listed = [{"name": member.name_for_programs, "small": member.is_small} for member in members]
        print_result(listed, as_json, [member.name for member in members])


@players.command()
@click.argument("name")
@click.option("--small", is_flag=True, help="A small child, who cannot read yet.")
@click.pass_obj
def add(session: Session, name: str, small: bool) -> None:
    """Add a player."""
    family = session.family(warn)
    try:
        member = family.add(name, small=small or None)
    except FamilyError as error:
        sys.exit(str(error))
    click.echo(_("Welcome, {name}!").format(name=member.name))
    if count := count_unclaimed(family, member):
        claim(family, member)
        click.echo(ngettext("Your game as a guest is yours now.", "Your {n} games as a guest are yours now.", count))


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
        if not as_json:
            lines += ["", _(game.title), *_indented_table(report.rows or [(_("Not played yet"),)])]
    print_result(listed, as_json, lines)


@click.command()
@click.argument("file", type=FILE, metavar="FILE.zip")
def backup(file: Path) -> None:
    """Write all that is stored, for every player, into one file."""
    packed = _with_progress_bar(Work(write_backup(file)))
    click.echo(f"{storable(str(file))}: " + ngettext("{n} file", "{n} files", packed.files))
    for warning in dead_link_warnings(packed):
        warn(warning)


@click.command()
@click.argument("file", type=FILE, metavar="FILE.zip|FOLDER")
def restore(file: Path) -> None:
    """Replace all that is stored with a backup. What was there is kept aside."""
    summary = summary_of(file)
    click.echo(f"{summary.heading}: " + ", ".join(member.name for member in summary.members))
    kept = _with_progress_bar(Work(restore_backup(file)))
    click.echo(_("The backup is restored. What was there before is kept in {folder}").format(folder=kept))


@click.command()
@host_option
@port_option
@click.option("--site", type=FILE, metavar="FOLDER", help="Serve this copy of the site.")
@click.option("--new-secret", is_flag=True, help="Make a new address; the old one stops working.")
def web(host: str | None, port: int | None, site: Path | None, new_secret: bool) -> None:
    """Let the tablets at home play, with this computer's players."""
    from spielkiste.launcher import tablets
    from spielkiste.serving.network import NetworkError
    from spielkiste.serving.server import Place

    if new_secret:
        tablets.renew_secret(warn)
    try:
        tablets.serve_in_terminal(tablets.open_to_tablets(site, Place(host, port), warn))
    except (tablets.NoSiteError, NetworkError) as error:
        sys.exit(str(error))


commands = {"players": players, "progress": progress, "backup": backup, "restore": restore, "web": web}


def _with_progress_bar(work: Work[T]) -> T:
    """Does the work to its end. The bar is hidden unless the output goes to a terminal."""
    try:
        with click.progressbar(length=BAR_STEPS, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
            while not work.go_on(BAR_SECONDS):
                bar.update(int(work.share * BAR_STEPS) - bar.pos)
            bar.update(BAR_STEPS - bar.pos)
    finally:
        work.cancel()
    return work.result()


def _indented_table(rows: list[tuple[str, ...]]) -> list[str]:
    further_columns = [TextColumn(gap_before=3)] * (len(rows[0]) - 1)
    return lined_up([TextColumn(gap_before=2), *further_columns], rows)
