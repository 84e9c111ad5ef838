import base64
import zlib
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spielkiste.girders.cli import command
from spielkiste.girders.play import formats
from spielkiste.girders.play.codes import code_of, decoded, pasted_parcel
from spielkiste.girders.play.draft import BLANK
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.girders.rules.level import Level
from spielkiste.girders.rules.tiles import Tile
from spielkiste.storage.errors import FileError
from spielkiste.storage.level_codes import LONGEST_PASTE

CODE = code_of(BLANK)
levels = (
    st.integers(1, 30)
    .flatmap(lambda width: st.lists(st.text("".join(Tile), min_size=width, max_size=width), min_size=1, max_size=12))
    .map(lambda rows: Level(tuple(rows)))
)


@given(levels, st.sampled_from(["\n", "\r\n", " ", "-\n", "\u200b", "\n> "]), st.integers(1, 40))
def test_a_code_survives_a_chat(level, line_break, width):
    code = code_of(level)
    broken = line_break.join(code[start : start + width] for start in range(0, len(code), width))
    assert code.isalnum()
    assert pasted_parcel(f"Try this: {broken.lower()} It took me 10 minutes!").level == level


@given(levels, st.data())
def test_a_damaged_code_is_refused_or_harmless(level, data):
    code = code_of(level)
    at = data.draw(st.integers(0, len(code) - 1))
    with suppress(FileError):
        assert decoded(code[:at] + data.draw(st.text("ABZ27019", max_size=2)) + code[at + 1 :]).level == level


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (code_of(BLANK)[:-9], "missing or changed"),
        ("GIRD2" + code_of(BLANK)[5:], "newer version"),
        ("GIRD1" + base64.b32encode(zlib.compress(b"_" * 10**7)).decode(), "at most 200 × 200"),
        ("See you later", "neither a level code"),
        ("M_D\nWW", "not a rectangle"),
    ],
    ids=lambda text: text[:12],
)
def test_what_cannot_be_pasted_is_told_why(text, cause):
    with pytest.raises(FileError, match=cause):
        pasted_parcel(text)


@pytest.mark.parametrize(
    "message",
    [
        "My gird 2 level: {code}",
        "Gird 1 is done, now this: {code}",
        "{preview}…\n{code}",
        "{preview} {code}",
        "{code} (it begins with {preview})",
        "{code}.",
        "Try this: {code}",
        "Hi. „{code}“. Bye.",
        "https://example.org/levels?code={code}&from=mia",
    ],
)
def test_a_whole_code_opens_whatever_stands_round_it(message):
    text = message.format(code=CODE, preview=CODE[:24])
    assert pasted_parcel(text).level == BLANK
    assert shipped_packs().open(text)[0].level == BLANK


def test_the_command_takes_a_code_in_a_sentence(spielkiste):
    assert spielkiste("girders", "code", f"Try this: {CODE}.").stdout == CODE + "\n"


def test_the_editor_takes_a_code_in_a_sentence_for_a_level_and_not_for_a_new_file(driver):
    level = shipped_packs().stages[0].level
    session = SimpleNamespace(open_window=lambda opening: opening(driver.app))
    command.main(["edit", f"Try this: {code_of(level)}."], obj=session, standalone_mode=False)
    assert driver.scene.draft.level == level


@pytest.mark.parametrize("name", ["gird1-my-first-level", "my gird 2 level", "gird2levels/a.txt", f"{CODE}.txt"])
def test_a_missing_file_is_not_taken_for_a_code(name):
    with pytest.raises(FileError, match="no such file"):
        shipped_packs().open(name)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"My gird 2 level: {CODE[:-9]}.", "missing or changed"),
        (f"{CODE[:24]}… gird2{CODE[5:].lower()}", "newer version"),
        ("Try this: GIRD3" + "ABC123" * 5, "newer version"),
    ],
    ids=["cut", "newer", "unlike ours"],
)
def test_a_bad_code_in_a_sentence_is_told_why(text, cause):
    for read in (pasted_parcel, shipped_packs().open):
        with pytest.raises(FileError, match=cause):
            read(text)


@pytest.mark.parametrize("piece", ["GIRD1", "GIRD1PDN", CODE[:24], "GIRD2PDN"])
def test_a_long_paste_of_false_starts_is_given_up_early(piece, monkeypatch):
    tried = []
    decode = base64.b32decode
    monkeypatch.setattr(base64, "b32decode", lambda letters: tried.append(letters) or decode(letters))
    with pytest.raises(FileError):
        pasted_parcel(piece * (LONGEST_PASTE // len(piece)))
    assert sum(map(len, tried)) <= LONGEST_PASTE


@pytest.mark.parametrize(
    "text",
    [
        "Wann kommt Mama denn heim?",
        "WANN KOMMT MAMA DENN HEIM?",
        "https://de.wikipedia.org/wiki/Die_Sendung_mit_der_Maus",
        "WWW.DM-DRK.DE",
        "M/W/D",
        "My_Document.pdf",
        "Wo ist Mama\ndenn heute?",
        "Mit Dank\n________\nund Gruß",
        "M___D\nWieso\nWWWWW",
        "",
    ],
)
def test_prose_is_no_level(text):
    with pytest.raises(FileError, match="neither a level code"):
        pasted_parcel(text)


@pytest.mark.parametrize(
    "text",
    [
        "M____D\nWS__SW",
        "\r\nM____D  \r\nWS__SW\r\n\r\n",
        "M    D\nWS  SW",
        "M....D\nWS..SW",
        "M_o__D\nWS__SW",
        "```\nM____D\nWS__SW\n```",
        "> M____D\n> WS__SW",
        "Mama, try this:\n\nM____D\nWS__SW\nWhat do you think?",
    ],
)
def test_rows_are_a_level_as_people_paste_them(text):
    assert pasted_parcel(text).level.rows == ("M____D", "WS__SW")


def test_the_rows_of_every_shipped_level_can_be_pasted():
    for stage in shipped_packs().stages:
        assert pasted_parcel(formats.format_level(stage.level)).level == stage.level
