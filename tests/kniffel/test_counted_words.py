"""One point is never "1 points"."""

import datetime

import pytest

from spielkiste.kniffel.phones.table import PhoneTable
from spielkiste.kniffel.phones.views import view_for
from spielkiste.kniffel.play.coach.explain import outlook_in_words
from spielkiste.kniffel.play.coach.review import Review
from spielkiste.kniffel.play.coach.turn import Keep, Option
from spielkiste.kniffel.play.highscores import Result, open_highscores
from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.kniffel.play.standing import standing
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.rules.boxes import Box
from spielkiste.kniffel.terminal import tables
from spielkiste.locale import set_language
from spielkiste.storage.access import Access
from spielkiste.storage.family import Family
from tools.gallery.kniffel import repeatable_dice

pytestmark = pytest.mark.parametrize(
    ("language", "points", "words"),
    [("en", 1, "1 point"), ("en", 2, "2 points"), ("de", 1, "1 Punkt"), ("de", 2, "2 Punkte")],
)


def test_on_a_phone(language, points, words):
    set_language(language)
    table = PhoneTable(SavedGames(Family(pytest.fail)), Access("s" * 16, 8642), has_window=False)
    table.hear("his phone")
    table.join("his phone", "Tom")
    table.settle()
    table.start()
    with repeatable_dice(0) as source:
        faces = iter([1] * points + [6] * 4)
        source.return_value.randint = lambda low, high: next(faces)
        table.match.want(0, Throw())
    table.match.want(0, Write(Box.ONES))
    assert view_for(table, "his phone")["cards"][0]["label"] == f"Tom: {words}"


def test_in_the_launcher(language, points, words):
    set_language(language)
    family = Family(pytest.fail)
    result = Result("Tom", points, datetime.date(2026, 1, 1), "kids", "a game", player=family.current.id)
    open_highscores(family).change(lambda scores: scores.add([result]))
    assert standing(family).summary.endswith(f": {words}")


def test_in_the_coachs_outlook(language, points, words):
    set_language(language)
    assert outlook_in_words(Option(Keep(()), points + 0.2)).endswith(f" {words}")


def test_in_the_terminals_review(language, points, words):
    set_language(language)
    assert f" {words}. " in tables.review("Tom", points, Review([59.0], is_whole=False)).plain
