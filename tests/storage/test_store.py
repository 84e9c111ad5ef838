import errno
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from spielkiste.storage.disk import FileSlot
from spielkiste.storage.errors import FileError
from spielkiste.storage.formats import Format
from spielkiste.storage.settings import open_settings
from spielkiste.storage.store import Store
from spielkiste.storage.text import clean_name, decode, read_text


@dataclass
class Numbers:
    numbers: list[int] = field(default_factory=list)


def numbers_in(file, report):
    return Store(FileSlot(file), Format(file.name), Numbers, report)


def add(store, number):
    return store.change(lambda value: value.numbers.append(number))


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "numbers.json"


def test_two_copies_lose_none_of_each_others_entries(file):
    one, other = numbers_in(file, pytest.fail), numbers_in(file, pytest.fail)
    add(one, 1), add(other, 2), add(one, 3)
    assert json.loads(file.read_text()) == {"version": 1, "numbers": [1, 2, 3]}


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b'{"version": 1, "numbers": ["x"]}', b"\0\0\0", b'{"a":' * 100_000]
)
def test_a_damaged_file_is_kept_and_reported(file, content):
    reports = []
    for number in (1, 2):
        file.write_bytes(content)
        add(numbers_in(file, reports.append), 5)
        assert file.with_name(f"numbers.json.damaged-{number}").read_bytes() == content
    assert len(reports) == 2
    assert numbers_in(file, pytest.fail).value.numbers == [5]


def test_a_file_from_a_newer_version_is_left_untouched(file):
    file.write_text('{"version": 2, "numbers": {}}')
    reports = []
    store = numbers_in(file, reports.append)
    assert not add(store, 1)
    assert (file.read_text(), store.value.numbers) == ('{"version": 2, "numbers": {}}', [1])
    assert reports == ["numbers.json: a newer version of Spielkiste wrote this file, so it is left untouched"]


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "the disk is read-only")]
)
def test_a_failed_write_is_reported_keeps_the_old_file_and_is_made_up_for(file, monkeypatch, code, cause):
    reports = []
    store = numbers_in(file, reports.append)
    add(store, 1)

    def fail(_descriptor):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        assert not add(store, 2)
    assert (reports, store.value.numbers) == ([f"numbers.json: not saved, because {cause}"], [1, 2])
    assert numbers_in(file, pytest.fail).value.numbers == [1]
    add(store, 3)
    assert numbers_in(file, pytest.fail).value.numbers == [1, 2, 3]


def test_settings_saved_by_a_windows_editor_are_read(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1,\r\n "music": 15}\r\n', encoding="utf-16")
    assert open_settings(pytest.fail).value.music == 15


def test_an_oversized_file_or_a_folder_is_refused(tmp_path):
    with (tmp_path / "big").open("wb") as big:
        big.truncate(50_000_000)
    with pytest.raises(FileError, match="larger than 1 MB"):
        read_text(tmp_path / "big")
    with pytest.raises(FileError, match=r"folder|denied"):
        read_text(tmp_path)


def test_names_lose_control_characters_and_nothing_else():
    assert clean_name(' \0[b]Jo\u0308rg\x1b {0},"\n') == '[b]Jörg {0},"'


@pytest.mark.parametrize(
    ("typed", "name"), [("\u200b", ""), ("\u3164 \u200d", ""), ("Mi\u200ba\u200b", "Mia"), ("👩\u200d🔬", "👩\u200d🔬")]
)
def test_a_name_is_what_can_be_seen_of_it(typed, name):
    assert clean_name(typed) == name


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_saving_writes_through_a_symbolic_link(file, tmp_path):
    file.symlink_to(tmp_path / "synced.json")
    (tmp_path / "synced.json").write_text('{"version": 1}')
    add(numbers_in(file, pytest.fail), 1)
    assert (file.is_symlink(), json.loads((tmp_path / "synced.json").read_text())["numbers"]) == (True, [1])


@given(
    st.text("MDWS_ \n0123456789,/#äöüßÄ€„“", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
)
def test_a_short_text_reads_the_same_in_every_encoding(text, encoding):
    text = f"M {text} D"
    assume(encoding != "cp1252" or not is_utf_8(text.encode(encoding)) or text.isascii())
    assert decode(text.encode(encoding), Path("a.txt")) == text


@pytest.mark.parametrize("encoding", ["cp850", "mac-roman", "shift-jis"])
def test_no_installed_detector_has_a_say(monkeypatch, encoding):
    monkeypatch.setattr("bs4.dammit._chardet_dammit", pytest.fail)
    content = "0 quit # für Zoë、\n".encode(encoding, errors="ignore")
    assert decode(content, Path("a.moves")).startswith("0 quit # f")


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0", b"PK\3\4", "MD".encode("utf-16-le")])
def test_a_binary_file_is_refused(content):
    with pytest.raises(FileError, match="not a text file"):
        decode(content, Path("a.txt"))


def is_utf_8(content):
    return content.decode(errors="replace").encode() == content
