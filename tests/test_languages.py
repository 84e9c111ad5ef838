import ast
import datetime
import gettext
import io
import re
import shutil

import pytest

from spielkiste import locale
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.kniffel.terminal import answers
from spielkiste.locale import format_date, format_duration, format_number, set_language, system_language
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.screens.hud import words_on
from tools import translations

every_catalogue = pytest.mark.parametrize("file", translations.catalogue_files(), ids=lambda file: file.parts[-3])


@every_catalogue
def test_every_text_is_translated_with_the_same_placeholders(file):
    catalogue = translations.read_catalogue(file)
    for message in filter(lambda message: message.id, translations.messages_in_source()):
        found = catalogue.get(message.id, message.context)
        assert found, f"run tools.translations for {message.id!r}"
        pairs = zip(message.id, found.string, strict=False) if message.pluralizable else [(message.id, found.string)]
        for english, translated in pairs:
            assert translated, english
            assert set(re.findall(r"{\w+}", english)) == set(re.findall(r"{\w+}", translated))


@every_catalogue
def test_the_compiled_catalogue_is_up_to_date(file):
    def texts(content):
        return {key: text for key, text in gettext.GNUTranslations(io.BytesIO(content))._catalog.items() if key}

    assert texts(file.with_suffix(".mo").read_bytes()) == texts(
        translations.compiled(translations.read_catalogue(file))
    )


def test_no_text_hides_from_the_catalogue_in_an_f_string():
    """Babel cannot look into one before Python 3.12."""
    for file in translations.SOURCE.rglob("*.py"):
        strings = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.JoinedStr)]
        names = {node.id for string in strings for node in ast.walk(string) if isinstance(node, ast.Name)}
        assert names.isdisjoint(translations.KEYWORDS), file.name


def test_a_made_up_language_is_one_catalogue_and_nothing_else(start, tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "FOLDER", shutil.copytree(locale.FOLDER, tmp_path / "locale"))
    own = {"English": "Shouting", "{year}-{month}-{day}": "{day}/{month}/{year}", ".": "·", "y yes": "aye"}
    catalogue = translations.messages_in_source()
    for message in filter(lambda message: message.id and not message.pluralizable, catalogue):
        message.string = own.get(message.id, f"{message.id}!")
    catalogue.locale, catalogue.fuzzy = "tok", False
    translations.write_catalogue(translations.catalogue_file("tok"), catalogue)
    translations.main()

    driver = start()
    driver.click("options")
    assert driver.widget("language").options == {"de": "Deutsch", "en": "English", "tok": "Shouting"}
    driver.pick("language", 0.9)
    assert driver.widget("back").label == "Back!"
    assert (format_date(datetime.date(2026, 1, 2)), format_number(1.5)) == ("02/01/2026", "1·5")
    assert (shipped_packs().stages[0].title, campaign()[0].title) == ("Wake Up!!", "First Gallop!")
    sign = read_map(campaign()[0].path).level.signs[0]
    assert (words_on(sign), answers.yes_or_no("Aye")) == (f"{sign.text}!", True)
    assert start().app.preferences.language == "tok"
    monkeypatch.setenv("LANGUAGE", "tok_XY.UTF-8")
    assert system_language() == "tok"


@pytest.mark.parametrize(("language", "words"), [("de", "Hallo"), ("en", "Jump")])
def test_a_players_sign_has_its_own_translations(language, words):
    set_language(language)
    assert words_on(Sign((0, 0), "Jump", {"de": "Hallo"})) == words
    assert words_on(Sign((0, 0), "Jump", {})) == "Jump"
    assert words_on(Sign((0, 0), "", {"de": "Hallo"})) == "Hallo"


def test_a_stored_language_without_a_catalogue_follows_the_system(spielkiste, home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "language": "xx"}')
    done = spielkiste("girders", "levels", LANGUAGE="de")
    assert ("Aufwachen!" in done.stdout, done.stderr) == (True, "")


@pytest.mark.parametrize(("variable", "language"), [("de_AT.UTF-8", "de"), ("fr_FR", "en"), ("C", "en")])
def test_the_language_follows_the_system(monkeypatch, variable, language):
    monkeypatch.setenv("LANGUAGE", variable)
    assert system_language() == language


def test_german_figures_have_a_comma():
    set_language("de")
    assert (format_number(-1.25, 2), format_duration(67.25, 1), format_duration(59.99)) == ("−1,25", "1:07,2", "0:59")
