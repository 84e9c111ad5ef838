"""Brings the German catalogue up to date with the source, and compiles it: python -m tools.translations"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "src" / "spielkiste"
PO = SOURCE / "locale" / "de" / "LC_MESSAGES" / "spielkiste.po"
MO = PO.with_suffix(".mo")


def messages_in_source() -> Catalog:
    template = Catalog()
    for _file, _line, message, *_rest in extract_from_dir(
        SOURCE, keywords={"_": None, "later": None, "ngettext": (1, 2)}
    ):
        template.add(message)
    return template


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
