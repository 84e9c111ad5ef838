"""Brings the German catalogue up to date with the source, and compiles it: python -m tools.translations"""

import io
from collections.abc import Iterator
from pathlib import Path

import click
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from spielkiste.arguments import command
from spielkiste.catalog import GAMES

SOURCE = Path(__file__).parents[1] / "src" / "spielkiste"
PO = SOURCE / "locale" / "de" / "LC_MESSAGES" / "spielkiste.po"
MO = PO.with_suffix(".mo")

# The keys under which click looks up what our commands can make it say.
CLICK_WORDS = (
    "Usage:", "Options", "Commands", "Aborted!", "required", "default: {default}", "Show this message and exit.",
    "Error: {message}", "Try '{command} {option}' for help.", "Invalid value for {param_hint}: {message}",
    "Missing argument", "Missing option", "No such option {name!r}.", "No such command {name!r}.",
    "Option {name!r} does not take a value.", "{value} is not in the range {range}.",
    "{value!r} is not a valid {number_type}.",
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)  # fmt: skip


def messages_in_source() -> Catalog:
    template = Catalog()
    for _file, _line, message, *_rest in extract_from_dir(
        SOURCE, keywords={"_": None, "later": None, "ngettext": (1, 2)}
    ):
        template.add(message)
    for message in (
        *CLICK_WORDS,
        *_help_texts(command),
        *(t for g in GAMES for t in _help_texts(g.module("cli").command)),
    ):
        template.add(message)
    return template


def _help_texts(command: click.Command) -> Iterator[str]:
    yield from filter(None, (getattr(part, "help", None) for part in (command, *command.params)))
    for subcommand in getattr(command, "commands", {}).values():
        yield from _help_texts(subcommand)


def read_catalogue() -> Catalog:
    with PO.open("rb") as file:
        return read_po(file, locale="de")


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def untranslated(catalogue: Catalog) -> list[str]:
    return [m.id for m in catalogue if m.id and not (all(m.string) if m.pluralizable else m.string)]


def main() -> None:
    catalogue = read_catalogue()
    catalogue.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
    with PO.open("wb") as file:
        write_po(file, catalogue, width=120, sort_output=True, ignore_obsolete=True)
    MO.write_bytes(compiled(read_catalogue()))
    for message in untranslated(catalogue):
        print(f"Not translated: {message}")


if __name__ == "__main__":
    main()
