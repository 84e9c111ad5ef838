"""Languages. The source is written in English, and every other language is a gettext catalogue in a folder here."""

import gettext
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path

from spielkiste.platforms import display_language

DOMAIN, FOLDER = "spielkiste", Path(__file__).parent
SOURCE_LANGUAGE = "en"
LEVEL_TEXT = "level"  # the catalogue's context for titles, guidance and signs

_language = SOURCE_LANGUAGE


def languages() -> dict[str, str]:
    """What each language calls itself, by its code."""
    codes = sorted({SOURCE_LANGUAGE, *(file.parts[-3] for file in FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"))})
    return {code: _catalogue(code).pgettext("the name of this language", "English") for code in codes}


def system_language() -> str:
    """The one that the system asks for, if there is a catalogue for it."""
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or display_language()
    code = re.split("[-_.:@]", name)[0].lower()
    return code if code in languages() else SOURCE_LANGUAGE


def language_or(chosen: str | None, usual: str) -> str:
    return chosen if chosen is not None and chosen in languages() else usual


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For a moment, such as to answer a phone."""
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def language() -> str:
    return _language


def lend_catalogue_to_libraries() -> None:
    """click looks its own words up in gettext's global domain, in the language that the environment names."""
    os.environ["LANGUAGE"] = _language
    gettext.bindtextdomain(DOMAIN, FOLDER)
    gettext.textdomain(DOMAIN)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right form for the count, with `{n}` filled in."""
    return _catalogue(_language).ngettext(singular, plural, count).replace("{n}", str(count))


def later(message: str) -> str:
    """Marks a constant for the catalogue; `_` translates it when it is shown."""
    return message


def pgettext(context: str, message: str) -> str:
    """For a message that needs a word of explanation, or that reads the same as another."""
    return _catalogue(_language).pgettext(context, message)


def in_every_language(context: str, message: str) -> list[str]:
    return [_catalogue(code).pgettext(context, message) for code in languages()]


def level_text(text: str) -> str:
    """Words from a level's own files. A player's words are not in the catalogue, and stay as they are."""
    return _catalogue(_language).pgettext(LEVEL_TEXT, text)


def format_date(day: date) -> str:
    return pgettext("a date", "{year}-{month}-{day}").format(year=f"{day:%Y}", month=f"{day:%m}", day=f"{day:%d}")


def format_number(number: float, decimals: int = 1, signed: bool = False) -> str:
    text = f"{number:{'+' if signed else ''}z.{decimals}f}".replace("-", "−")
    return text.replace(".", pgettext("the decimal mark", "."))


def format_percent(percent: int) -> str:
    return _("{number}%").format(number=percent)


def format_duration(seconds: float, decimals: int = 0) -> str:
    """Minutes and seconds, such as 1:07."""
    scale = 10**decimals
    minutes, rest = divmod(int(seconds * scale), 60 * scale)
    return f"{minutes}:{'0' if rest < 10 * scale else ''}{format_number(rest / scale, decimals)}"
