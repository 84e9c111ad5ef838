"""Languages. The source is written in English, and every other language is a gettext catalogue in a folder here.

The forms of dates and numbers come from Babel's data. Babel is slow to load, so it is imported where it is used.
"""

import gettext
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import cache
from pathlib import Path

from spielkiste.platforms import display_language

DOMAIN = "spielkiste"
FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
LEVEL_TEXT = "level"  # the catalogue's context for titles, guidance and signs

_language = SOURCE_LANGUAGE


def language_codes() -> list[str]:
    """The languages that the app speaks, such as `de` or `pt_BR`."""
    codes = {SOURCE_LANGUAGE}
    for file in FOLDER.glob(f"*/LC_MESSAGES/{DOMAIN}.mo"):
        codes.add(file.parent.parent.name)
    return sorted(codes)


def languages() -> dict[str, str]:
    """What each language calls itself, by its code."""
    return {code: _catalogue(code).pgettext("the name of this language", "English") for code in language_codes()}


def closest_language(wanted: str) -> str | None:
    """The code that fits a system's or a browser's name for a language, such as `pt-BR` or `de_AT.UTF-8`.

    The same region fits best, then the language without a region, then any other region.
    """
    name = re.split("[.:@]", wanted)[0]  # what follows is an encoding, a second choice or a variant
    spoken, *details = re.split("[-_]", name.lower())  # the details are a script, a region or both
    candidates = [code for code in language_codes() if code.partition("_")[0] == spoken]
    for code in candidates:
        if "_" in code and code.rpartition("_")[2].lower() in details:
            return code
    return min(candidates, key=len, default=None)


def system_language() -> str:
    """The language that the system asks for, or English if there is no catalogue for it."""
    return closest_language(_wanted_by_the_system()) or SOURCE_LANGUAGE


def _wanted_by_the_system() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    return display_language()


def language_or(chosen: str | None, usual: str) -> str:
    """The chosen language if the app speaks it, or else the usual one."""
    if chosen is not None and chosen in language_codes():
        return chosen
    return usual


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Switches to another language within a `with` block, such as to answer a phone."""
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def language() -> str:
    return _language


def lend_catalogue_to_libraries() -> None:
    """Lets click find its own messages in our catalogue.

    It looks them up in gettext's global domain, in the language that the environment names.
    """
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
    """Translates a message that needs a word of explanation, or that reads the same as another."""
    return _catalogue(_language).pgettext(context, message)


def in_every_language(context: str, message: str) -> list[str]:
    return [_catalogue(code).pgettext(context, message) for code in language_codes()]


def level_text(text: str) -> str:
    """Translates words from a level's own files. A player's words are not in the catalogue, and stay as they are."""
    return _catalogue(_language).pgettext(LEVEL_TEXT, text)


def format_date(day: date) -> str:
    """The day in figures, such as 02.01.2026."""
    if _language == SOURCE_LANGUAGE:
        # Our English is for every country. Babel's is American, and its 1/2/2026 is 1 February everywhere else.
        return f"{day:%Y-%m-%d}"
    return _date_with("yMMdd", day)


def month_and_year(day: date) -> str:
    """Such as January 2026."""
    return _date_with("yMMMM", day)


def _date_with(fields: str, day: date) -> str:
    """`fields` is a CLDR skeleton: it says what to show, and the language decides the order and the punctuation."""
    from babel.dates import format_skeleton

    return _with_plain_spaces(format_skeleton(fields, day, locale=_language))


def weekday_names() -> list[str]:
    """The short names, Monday first."""
    from babel.dates import get_day_names

    names = get_day_names("abbreviated", "stand-alone", _language)
    return [names[weekday] for weekday in range(7)]


def format_number(number: float, decimals: int = 1, signed: bool = False) -> str:
    """With a real minus sign, and no separator between thousands. If `signed`, any other number gets a plus sign."""
    sign = "+" if signed else ""
    text = f"{number:{sign}z.{decimals}f}"  # the z turns -0.0 into 0.0
    if decimals > 0:
        text = text.replace(".", _decimal_mark(_language))
    return text.replace("-", "−")


@cache
def _decimal_mark(code: str) -> str:
    from babel.numbers import get_decimal_symbol

    return get_decimal_symbol(code)


def format_percent(percent: int) -> str:
    from babel import numbers

    return _with_plain_spaces(numbers.format_percent(percent / 100, locale=_language, group_separator=False))


def format_duration(seconds: float, decimals: int = 0) -> str:
    """Minutes and seconds, such as 1:07 or 1:07.2. Like a stopwatch, it never rounds up."""
    parts_per_second = 10**decimals
    whole_seconds, fraction = divmod(int(seconds * parts_per_second), parts_per_second)
    minutes, rest = divmod(whole_seconds, 60)
    text = f"{minutes}:{rest:02}"
    if decimals > 0:
        text += f"{_decimal_mark(_language)}{fraction:0{decimals}}"
    return text


def _with_plain_spaces(text: str) -> str:
    """Babel's data has narrow and no-break spaces, which not every font or terminal shows."""
    return " ".join(text.split())
