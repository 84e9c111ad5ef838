"""A code as the LEVEL of a command."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from spielkiste.storage.errors import FileError
from spielkiste.storage.family import Family
from spielkiste.unicorn.cli import command
from spielkiste.unicorn.play.codes import Parcel, code_of, decoded
from spielkiste.unicorn.play.editing.changes import with_part
from spielkiste.unicorn.play.tiled.labels import Label
from spielkiste.unicorn.play.tiled.writer import format_map
from spielkiste.unicorn.rules.level import Sign
from tests.unicorn.test_codes import CODE, GIRDERS_CODE, LABEL, LEVEL, stroll


def run(*arguments, open_window=pytest.fail):
    session = SimpleNamespace(family=Family, open_window=open_window)
    return CliRunner().invoke(command, list(map(str, arguments)), obj=session, catch_exceptions=False)


def refusal_of(*arguments):
    with pytest.raises(FileError) as refusal:
        run(*arguments)
    return str(refusal.value)


def test_a_shipped_level_is_printed_as_one_word_with_its_title():
    (word,) = run("code", "the-van").stdout.split()
    assert decoded(word).label == Label("The Van")
    by_name = json.loads(run("check", "the-van", "--json").stdout)
    assert json.loads(run("check", word, "--json").stdout) == by_name | {"title": "The Van", "author": ""}


def test_a_map_is_printed_with_its_label(tmp_path):
    (tmp_path / "mine.tmx").write_text(format_map(LEVEL, LABEL), encoding="utf-8")
    assert run("code", tmp_path / "mine.tmx").stdout == CODE + "\n"
    assert run("check", tmp_path / "mine.tmx").stdout.splitlines()[-2:] == ["Level: Für Oma", "from Jörg"]


def test_a_code_is_printed_anew_with_its_run():
    code = code_of(Parcel(LEVEL, LABEL, stroll()))
    assert run("code", f"Look:\nhttps://example.org/#{code.lower()}\nBye").stdout == code + "\n"


@pytest.mark.parametrize(
    ("text", "encoding"), [(f"Für dich: {CODE}\r\n", "cp1252"), (f"<{CODE}>", "utf-16")], ids=[1, 2]
)
def test_a_text_file_that_holds_a_code_is_a_level(tmp_path, text, encoding):
    (tmp_path / "chat.txt").write_text(text, encoding=encoding)
    assert run("code", tmp_path / "chat.txt").stdout == CODE + "\n"


def test_a_code_is_solved_replayed_and_drawn(tmp_path):
    (tmp_path / "run.inputs").write_text(run("solve", CODE).stdout)
    assert json.loads(run("replay", CODE, tmp_path / "run.inputs", "--json").stdout)["outcome"] == "finished"
    run("map", CODE, "-o", tmp_path / "map.png")
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")


def test_a_message_never_quotes_the_code():
    code = code_of(Parcel(with_part(LEVEL, Sign((9.5, 13.0), "", {}))))
    assert run("check", code).stderr.startswith("Level code: The sign at")
    assert str(run("solve", CODE, "--seconds", "0").exception).startswith("Level code: no route")


@pytest.mark.parametrize("text", [CODE[:-9], CODE[3:] * 2, "A" * 130_000, f"\0{CODE[:40]}"], ids=range(4))
def test_what_is_left_of_a_code_is_refused_in_one_short_line(text):
    assert refusal_of("check", text) == "Level code: a part of it is missing or changed, so please copy all of it again"


def test_a_file_with_a_code_of_the_other_game_is_named(tmp_path):
    (tmp_path / "chat.txt").write_text(GIRDERS_CODE)
    assert "chat.txt: this is a level for Girders" in refusal_of("check", tmp_path / "chat.txt")


@pytest.mark.parametrize(
    ("arguments", "screen"),
    [
        (["play", CODE], "Play"),
        (["edit"], "Editor"),
        (["edit", CODE], "Editor"),
        (["edit", "chat.txt"], "Editor"),
        (["edit", "new.tmx"], "Editor"),
    ],
    ids=range(5),
)
def test_the_window_opens_on_the_level(driver, tmp_path, monkeypatch, arguments, screen):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chat.txt").write_text(CODE)
    run(*arguments, open_window=lambda opening: opening(driver.app))
    assert driver.screen == screen


@pytest.mark.parametrize("name", ["play", "edit"])
def test_a_bad_code_opens_no_window(name):
    assert "missing or changed" in refusal_of(name, CODE[:-9])
