"""Signed codes are a stranger's input."""

import base64
import json
import random
import zlib

import pytest

from spielkiste.girders.play.codes import Parcel, code_of, decoded, linked_parcel, pasted_parcel
from spielkiste.girders.play.tags import LONGEST_NAME, LONGEST_TITLE, Tag
from spielkiste.girders.rules.level import Level
from spielkiste.storage.errors import FileError
from spielkiste.storage.level_codes import link_to

LEVEL = Level(("M_____D", "WS___SW"))
ROWS = b"M_____D\nWS___SW"
TAG = Tag("Jörgs Brücke 🌉", "Jörg", "roof", 988, "Mia")
CODE = code_of(LEVEL, TAG)


def packed(content):
    return "GIRD2" + base64.b32encode(zlib.compress(content)).decode()


def tagged(**keys):
    return packed(json.dumps(keys).encode() + b"\n" + ROWS)


def test_the_format_is_a_line_of_json_and_the_rows():
    line, rows = zlib.decompress(base64.b32decode(CODE[5:] + "=" * (-len(CODE[5:]) % 8))).split(b"\n", 1)
    keys = {"title": "Jörgs Brücke 🌉", "author": "Jörg", "look": "roof", "score": 988, "scorer": "Mia"}
    assert (CODE[:5], CODE.isalnum(), json.loads(line), rows) == ("GIRD2", True, keys, ROWS)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        "\r\n> ".join(CODE[start : start + 17] for start in range(0, len(CODE), 17)),
        f"Für dich: „{CODE}“. Schaffst du 988?",
        f"My gird 2 level {CODE[:30]}… {CODE} and so on",
        f"{code_of(LEVEL)[:20]}… {CODE}",
        f"Look: {link_to(CODE, 'https://example.org/gird2/?a=1#old')} #girders",
    ],
    ids=lambda text: text[:12],
)
def test_a_code_as_people_paste_it_gives_the_same(text):
    assert pasted_parcel(text) == Parcel(LEVEL, TAG)


def test_a_link_may_have_escapes():
    assert linked_parcel(f"{CODE[:40]}%0A{CODE[40:]}") == Parcel(LEVEL, TAG)


def test_the_largest_level_goes_with_the_longest_tag():
    chance = random.Random(1)
    level = Level(tuple("".join(chance.choices("_WSMDC", k=200)) for _row in range(200)))
    tag = Tag("🌉" * LONGEST_TITLE, "🦊" * LONGEST_NAME, "observatory", -5, "🦉" * LONGEST_NAME)
    assert decoded(code_of(level, tag)) == Parcel(level, tag)


@pytest.mark.parametrize(
    ("keys", "tag"),
    [
        ({}, Tag()),
        ({"title": "a\nb\x1b[2J\u202e", "author": " \u200b\0"}, Tag("a b[2J")),
        ({"title": "x" * 999, "author": "y" * 999}, Tag("x" * LONGEST_TITLE, "y" * LONGEST_NAME)),
        ({"title": "007", "author": "null", "sticker": [1]}, Tag("007", "null")),
        ({"score": 10**12, "scorer": "Mia"}, Tag()),
        ({"score": 0}, Tag(score=0)),
    ],
)
def test_a_tag_is_cleaned(keys, tag):
    assert decoded(tagged(**keys)).tag == tag


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE[:-9], "missing or changed"),
        ("GIRD3" + CODE[5:], "newer version"),
        (tagged(title=["a"]), "newer version"),
        (packed(b'{"a":' + b"[" * 7000 + b"\n" + ROWS), "newer version"),
        (tagged(title="x" * 9000), "far too long"),
        (packed(b"{}\n" + b"_" * 10**7), "at most 200 × 200"),
        (packed(b"{}\n" + b"_" * 201), "at most 200 × 200"),
        (packed(b"{}\nM_D\nW"), "not a rectangle"),
    ],
    ids=lambda text: text[:12],
)
def test_a_bad_code_is_told_why(code, cause):
    with pytest.raises(FileError, match=cause):
        pasted_parcel(code)


def test_a_code_that_is_cut_or_changed_anywhere_is_refused_or_the_same():
    for at in range(len(CODE)):
        for text in (CODE[:at], CODE[:at] + CODE[at + 1 :], *(CODE[:at] + sign + CODE[at + 1 :] for sign in "AZ127")):
            try:
                assert decoded(text) == Parcel(LEVEL, TAG)
            except FileError:
                continue


def test_whatever_a_whole_code_holds_it_is_refused_or_clean():
    chance = random.Random(2)
    pieces = [b"\\u0000", b"\\u001b", b"\\ud800", b"\\n", b"\n", b"\xff", b'"', b"{", b"9" * 30, b"1e999", b"-", b""]
    opened = 0
    for _round in range(2000):
        content = bytearray(b'{"title":"Turm","author":"Mia","look":"roof","score":988,"scorer":"Ben"}\n' + ROWS)
        for _change in range(chance.randint(1, 3)):
            at = chance.randrange(len(content))
            content[at : at + chance.randint(0, 2)] = chance.choice([*pieces, chance.randbytes(1)])
        try:
            level, tag = decoded(packed(content))
        except FileError:
            continue
        opened += 1
        assert (tag.title + tag.author + tag.scorer).isprintable()
        assert decoded(code_of(level, tag)) == (level, tag)
    assert opened > 100
