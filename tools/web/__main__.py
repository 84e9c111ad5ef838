"""Builds the site: python -m tools.web FOLDER"""

from pathlib import Path

import click

from tools.programs import ProgramError
from tools.web.site import build_site


@click.command(help="Build the whole site in FOLDER, with index.html at its top.")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    try:
        build_site(folder)
    except (ProgramError, OSError) as error:
        raise click.ClickException(str(error)) from error
    files = [file for file in folder.rglob("*") if file.is_file()]
    click.echo(f"{folder}: {len(files)} files, {sum(file.stat().st_size for file in files) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
