"""German and English. The source is written in English; `de/` holds the gettext catalogue."""

import gettext
import locale
import os
import sys
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

LANGUAGES = {"de": "Deutsch", "en": "English"}

_DOMAIN, _FOLDER = "spielkiste", Path(__file__).parent
_language = "en"


def system_language() -> str:
    """German where the system asks for it, otherwise English."""
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or _desktop_locale()
    return "de" if name.lower().startswith(("de", "german")) else "en"


def _desktop_locale() -> str:
    """Windows and macOS start programs without the locale variables."""
    try:
        if sys.platform == "darwin":
            import plistlib

            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        return locale.getlocale()[0] or ""
    except (OSError, ValueError, LookupError):
        return ""


def set_language(code: str) -> None:
    global _language
    _language = code


def language() -> str:
    return _language


def lend_catalogue_to_libraries() -> None:
    """click looks its own words up in gettext's global domain, in the language that the environment names."""
    os.environ["LANGUAGE"] = _language
    gettext.bindtextdomain(_DOMAIN, _FOLDER)
    gettext.textdomain(_DOMAIN)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(_DOMAIN, _FOLDER, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue(_language).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """The right form for the count, with `{n}` filled in."""
    return _catalogue(_language).ngettext(singular, plural, count).replace("{n}", str(count))


def later(message: str) -> str:
    """Marks a constant for the catalogue; `_` translates it when it is shown."""
    return message


def localised(texts: Mapping[str, str]) -> str:
    """Picks from texts that come in a level's own files, keyed by language."""
    return texts.get(_language) or texts["en"] or texts.get("de", "")


def format_date(day: date) -> str:
    return f"{day:%d.%m.%Y}" if _language == "de" else day.isoformat()


def format_number(number: float, decimals: int = 1, signed: bool = False) -> str:
    text = f"{number:{'+' if signed else ''}z.{decimals}f}".replace("-", "−")
    return text.replace(".", ",") if _language == "de" else text


def format_percent(percent: int) -> str:
    return f"{percent} %" if _language == "de" else f"{percent}%"


def format_duration(seconds: float, decimals: int = 0) -> str:
    """Minutes and seconds, such as 1:07."""
    scale = 10**decimals
    minutes, rest = divmod(int(seconds * scale), 60 * scale)
    return f"{minutes}:{'0' if rest < 10 * scale else ''}{format_number(rest / scale, decimals)}"
