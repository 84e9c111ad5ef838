import gettext
import io
import re

import pytest

from spielkiste.locale import format_duration, format_number, set_language, system_language
from tools import translations


def test_every_text_is_translated_with_the_same_placeholders():
    catalogue = translations.read_catalogue()
    for message in filter(lambda message: message.id, translations.messages_in_source()):
        german = catalogue.get(message.id)
        assert german, f"run tools.translations for {message.id!r}"
        pairs = zip(message.id, german.string, strict=True) if message.pluralizable else [(message.id, german.string)]
        for english, translated in pairs:
            assert translated, english
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated))


def test_the_compiled_catalogue_is_up_to_date():
    def texts(content):
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(content))._catalog.items() if key}

    assert texts(translations.MO.read_bytes()) == texts(translations.compiled(translations.read_catalogue()))


@pytest.mark.parametrize(("variable", "language"), [("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C", "en")])
def test_the_language_follows_the_system(monkeypatch, variable, language):
    monkeypatch.setenv("LANGUAGE", variable)
    assert system_language() == language


def test_german_figures_have_a_comma():
    set_language("de")
    assert (format_number(-1.25, 2), format_duration(67.25, 1), format_duration(59.99)) == ("−1,25", "1:07,2", "0:59")
