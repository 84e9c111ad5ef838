"""Brings every catalogue up to date with the source, and compiles it: python -m tools.translations [NEW_LANGUAGE]"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

import click
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from spielkiste import locale
from spielkiste.arguments import command
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.unicorn.play.campaign import LEVELS, worlds
from spielkiste.unicorn.play.tiled.reader import read_map

SOURCE = Path(__file__).parents[1] / "src" / "spielkiste"
_WITH_CONTEXT = ((1, "c"), 2)
KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "pgettext": _WITH_CONTEXT, "in_every_language": _WITH_CONTEXT}

# The keys under which click looks up what our commands can make it say.
CLICK_WORDS = (
    "Usage:", "Options", "Commands", "Aborted!", "required", "default: {default}", "Show this message and exit.",
    "Error: {message}", "Try '{command} {option}' for help.", "Invalid value for {param_hint}: {message}",
    "Missing argument", "Missing option", "No such option {name!r}.", "No such command {name!r}.",
    "Option {name!r} does not take a value.", "{value} is not in the range {range}.",
    "{value!r} is not a valid {number_type}.",
    ("{value!r} does not match the format {format}.", "{value!r} does not match the formats {formats}."),
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)  # fmt: skip


def messages_in_source() -> Catalog:
    template = Catalog()
    for _file, _line, message, _comments, context in extract_from_dir(SOURCE, keywords=KEYWORDS):
        template.add(message, context=context)
    for message in (*CLICK_WORDS, *_help_texts(command)):
        template.add(message)
    for text in _level_texts():
        template.add(text, context=locale.LEVEL_TEXT)
    return template


def _help_texts(command: click.Command) -> Iterator[str]:
    yield from filter(None, (getattr(part, "help", None) for part in (command, *command.params)))
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _help_texts(command.get_command(context, name))


def _level_texts() -> Iterator[str]:
    for pack in shipped_packs().packs:
        yield pack.english_title
        for stage in pack.stages:
            yield from (stage.english_title, stage.english_guidance, *stage.english_hints)
    for world in worlds():
        yield world.english_title
        yield from (stage.english_title for stage in world.stages + world.bonus_stages)
    for file in sorted(LEVELS.glob("*/*.tmx")):  # the earlier maps too, on which old runs are watched
        yield from (sign.text for sign in read_map(file).level.signs)


def catalogue_file(code: str) -> Path:
    return locale.FOLDER / code / "LC_MESSAGES" / f"{locale.DOMAIN}.po"


def catalogue_files() -> list[Path]:
    return sorted(locale.FOLDER.glob(f"*/LC_MESSAGES/{locale.DOMAIN}.po"))


def read_catalogue(file: Path) -> Catalog:
    return read_po(io.BytesIO(file.read_bytes()))


def write_catalogue(file: Path, catalogue: Catalog) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as output:
        write_po(output, catalogue, width=120, sort_output=True, ignore_obsolete=True)


def compiled(catalogue: Catalog) -> bytes:
    content = io.BytesIO()
    write_mo(content, catalogue)
    return content.getvalue()


def forms_of(text: str | tuple[str, ...] | list[str]) -> list[str]:
    """A message's text or translation as a list: one form, or all those of a plural."""
    return [text] if isinstance(text, str) else list(text)


def untranslated(catalogue: Catalog) -> list[str]:
    missing = []
    for message in catalogue:
        if message.id and not all(forms_of(message.string)):
            missing.append(forms_of(message.id)[0])
    return missing


def begin_catalogue(typed: str) -> None:
    """For a code such as pl, pt_BR or pt-BR. Babel must know it, since it supplies plurals, dates and numbers."""
    try:
        code = str(Locale.parse(typed.replace("-", "_")))
    except (UnknownLocaleError, ValueError):
        sys.exit(f"Babel knows no language {typed}. Give a code such as pl or pt_BR.")
    if not catalogue_file(code).exists():
        team = "The Spielkiste developers"
        catalogue = Catalog(code, project="Spielkiste", last_translator=team, language_team=team, fuzzy=False)
        write_catalogue(catalogue_file(code), catalogue)


def main(*new_languages: str) -> None:
    for code in new_languages:
        begin_catalogue(code)
    template = messages_in_source()
    for file in catalogue_files():
        catalogue = read_catalogue(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(file, catalogue)
        written = read_catalogue(file)  # only now does a new message have an empty text for each plural form
        file.with_suffix(".mo").write_bytes(compiled(written))
        for message in untranslated(written):
            print(f"{catalogue.locale}: not translated: {message}")


if __name__ == "__main__":
    main(*sys.argv[1:])
