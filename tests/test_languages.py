import ast
import datetime
import gettext
import io
import json
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import babel
import pytest

from spielkiste import locale
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.kniffel.terminal import answers
from spielkiste.locale import (
    format_date,
    format_duration,
    format_number,
    format_percent,
    month_and_year,
    ngettext,
    set_language,
    system_language,
    weekday_names,
)
from spielkiste.unicorn.play.campaign import campaign
from spielkiste.unicorn.play.tiled.reader import read_map
from spielkiste.unicorn.rules.level import Sign
from spielkiste.unicorn.screens.signs import words_on
from tools import translations
from tools.release import locale_data
from tools.translations import forms_of

DAY = datetime.date(2026, 1, 2)

every_catalogue = pytest.mark.parametrize("file", translations.catalogue_files(), ids=lambda file: file.parts[-3])
template = cache(translations.messages_in_source)


def messages():
    return [message for message in template() if message.id]  # the one without an id is the header


def placeholders(text):
    return set(re.findall(r"{\w+}", text))


def check_catalogue(file):
    catalogue = translations.read_catalogue(file)
    for message in messages():
        found = catalogue.get(message.id, message.context)
        assert found, f"run tools.translations for {message.id!r}"
        english = forms_of(message.id)
        first, *plurals = forms_of(found.string)
        assert first and all(plurals), f"not translated: {message.id!r}"
        # In some languages the first form is also for 0 or 21, so it may name the number where English says "one".
        assert placeholders(first) in (placeholders(english[0]), placeholders(english[-1])), first
        for plural in plurals:
            assert placeholders(plural) == placeholders(english[-1]), plural


@every_catalogue
def test_every_text_is_translated_with_the_same_placeholders(file):
    check_catalogue(file)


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


# Such as "{count} toys" or "{count} more toys".
BEFORE_A_PLURAL = re.compile(r"{(\w+)} (?:more |other |new )?([A-Za-z]+s)\b")
NOT_NUMBERS = {"blue", "box", "choose", "hint", "horn", "host", "key", "name", "names", "pause", "pink", "place"}
NOT_NOUNS = {"as", "does", "has", "is", "less", "shows", "was"}
# gettext has plural forms only for whole numbers, and these show a number with decimals.
WITH_DECIMALS = {
    "{cost} points lost",
    "{gain} points gained",
    "{points} points worse",
    "{total} = {start} with best play, {luck} luck, {choices} choices",
    "{number} seconds",
}


def has_number_before_plural(text):
    return any(name not in NOT_NUMBERS and word not in NOT_NOUNS for name, word in BEFORE_A_PLURAL.findall(text))


def test_a_number_before_a_plural_noun_is_in_ngettext():
    """Polish has one plural for 2 to 4 and another from 5, so this holds even for a number that is never 1."""
    assert has_number_before_plural("Collect {count} toys.")
    texts = [message.id for message in messages() if not message.pluralizable and message.id not in WITH_DECIMALS]
    wrong = [text for text in texts if has_number_before_plural(text)]
    assert not wrong, "\n".join(wrong)


def fill_in(code, own_words):
    """Puts a ! after each English text, and a further one for each further plural form."""
    file = translations.catalogue_file(code)
    catalogue = translations.read_catalogue(file)
    for message in catalogue:
        if message.pluralizable:
            singular, plural = message.id
            plurals = [plural + "!" * count for count in range(2, catalogue.num_plurals + 1)]
            message.string = (f"{singular}!", *plurals)
        elif message.id:
            message.string = own_words.get(message.id, f"{message.id}!")
    translations.write_catalogue(file, catalogue)


@pytest.fixture(scope="module")
def recipe_followed(tmp_path_factory):
    """A folder of catalogues with German, to which Polish and Brazilian Portuguese are added as the recipe says."""
    folder = tmp_path_factory.mktemp("locale")
    shutil.copytree(locale.FOLDER / "de", folder / "de", ignore=shutil.ignore_patterns("*.po"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(locale, "FOLDER", folder)
        patch.setattr(translations, "messages_in_source", template)
        set_language("en")
        translations.main("pl", "pt-BR")
        fill_in("pl", {"English": "Polski", "y yes": "t tak"})
        fill_in("pt_BR", {"English": "Português"})
        translations.main()
    return folder


@pytest.fixture
def four_languages(recipe_followed, monkeypatch):
    monkeypatch.setattr(locale, "FOLDER", recipe_followed)
    monkeypatch.setattr(locale, "_catalogue", cache(locale._catalogue.__wrapped__))  # a cache of this test's own


def test_the_recipe_gives_complete_catalogues(four_languages):
    assert locale.languages() == {"de": "Deutsch", "en": "English", "pl": "Polski", "pt_BR": "Português"}
    for file in translations.catalogue_files():
        check_catalogue(file)


def test_a_language_that_babel_does_not_know_is_refused(four_languages):
    with pytest.raises(SystemExit, match="no language polish"):
        translations.main("polish")


def test_a_new_language_is_one_catalogue_and_nothing_else(four_languages, start):
    driver = start()
    driver.click("options")
    driver.pick("language", 0.9)
    assert driver.widget("back").label == "Back!"
    assert shipped_packs().stages[0].title == "Wake Up!!"
    assert campaign()[0].title == "First Gallop!"
    sign = read_map(campaign()[0].path).level.signs[0]
    assert words_on(sign) == f"{sign.text}!"
    assert answers.yes_or_no("Tak")
    assert start().app.preferences.language == "pt_BR"


def test_polish_has_three_plural_forms(four_languages):
    set_language("pl")
    texts = [ngettext("There is room for {n} player.", "There is room for {n} players.", n) for n in (1, 2, 5, 12, 22)]
    assert [text.count("!") for text in texts] == [1, 2, 3, 3, 2]


@pytest.mark.parametrize(("stored", "options"), [("de", ["--lang", "pt_BR"]), ("pt_BR", [])])
def test_a_language_with_a_region_can_be_asked_for_or_stored(recipe_followed, home, stored, options):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"version": 1, "language": stored}))
    program = (
        "import pathlib, sys; from spielkiste import locale; locale.FOLDER = pathlib.Path(sys.argv.pop(1));"
        "from spielkiste.cli import main; main()"
    )
    command = [sys.executable, "-c", program, recipe_followed, *options, "--help"]
    assert b"Usage:!" in subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize(("language", "words"), [("de", "Hallo"), ("de_CH", "Hallo"), ("en", "Jump")])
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


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("de_AT.UTF-8", "de"),
        ("de_DE@euro", "de"),
        ("de:en", "de"),
        ("pt_BR.UTF-8", "pt_BR"),
        ("pt-BR", "pt_BR"),
        ("pt_PT", "pt_BR"),
        ("pl-PL", "pl"),
        ("fr_FR", "en"),
        ("C", "en"),
    ],
)
def test_the_language_follows_the_system(four_languages, monkeypatch, name, language):
    monkeypatch.setenv("LANGUAGE", name)
    assert system_language() == language

    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locale, "display_language", lambda: name)  # as on Windows and macOS
    assert system_language() == language


@pytest.mark.parametrize(
    ("wanted", "code"), [("pt-br", "pt_BR"), ("pt_AO", "pt"), ("pt", "pt"), ("zh-Hant-TW", "zh_Hant_TW"), ("", None)]
)
def test_the_same_region_goes_before_no_region(monkeypatch, wanted, code):
    monkeypatch.setattr(locale, "language_codes", lambda: ["pt", "pt_BR", "zh", "zh_Hant_TW"])
    assert locale.closest_language(wanted) == code


@pytest.mark.parametrize(
    ("language", "day", "month", "weekdays"),
    [
        ("en", "2026-01-02", "January 2026", "Mon Tue Wed Thu Fri Sat Sun"),
        ("de", "02.01.2026", "Januar 2026", "Mo Di Mi Do Fr Sa So"),
        ("pt_BR", "02/01/2026", "janeiro de 2026", "seg. ter. qua. qui. sex. sáb. dom."),
    ],
)
def test_dates(language, day, month, weekdays):
    set_language(language)
    assert format_date(DAY) == day
    assert format_date(datetime.datetime(2026, 1, 2, 23, 59)) == day
    assert month_and_year(DAY) == month
    assert weekday_names() == weekdays.split()


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["−1.25", "+0.0", "12345", "7%", "1:07.2", "0:59"]),
        ("de", ["−1,25", "+0,0", "12345", "7 %", "1:07,2", "0:59"]),
    ],
)
def test_numbers(language, texts):
    set_language(language)
    numbers = [format_number(-1.25, 2), format_number(-0.01, signed=True), format_number(12345, 0)]
    assert [*numbers, format_percent(7), format_duration(67.25, 1), format_duration(59.99)] == texts


def test_a_build_keeps_the_locale_data_that_its_languages_need(tmp_path):
    (tmp_path / "locale-data").mkdir()
    for file in (Path(babel.__file__).parent / "locale-data").iterdir():
        (tmp_path / "locale-data" / file.name).touch()
    locale_data.keep_only(["de", "pt_BR", "es_MX"], tmp_path)
    kept = {file.stem for file in (tmp_path / "locale-data").iterdir()}
    assert kept == {"LICENSE", "root", "de", "pt", "pt_BR", "es", "es_419", "es_MX"}
