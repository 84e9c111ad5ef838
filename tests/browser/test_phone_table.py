"""Kniffel's page for phones, in Chromium at a phone's size."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.storage.family import Family
from tools.phones import AFTER_A_ROLL, Served, join, new_phone, tap, write_a_box

MARKUP = "<img src=x>"
STOP_THE_CLOCK = "const now = performance.now.bind(performance); performance.now = () => window.stoppedAt ?? now();"
DENY_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } });"


def take_a_turn(phone):
    tap(phone, "#roll")
    write_a_box(phone)


def tap_at(phone, box):
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@contextmanager
def within_a_double_tap(phone):
    """The page's clock stands still, however slow the machine is."""
    phone.evaluate("window.stoppedAt = performance.now()")
    yield
    phone.evaluate("window.stoppedAt = null")
    phone.wait_for_timeout(AFTER_A_ROLL)


def moves_made():
    return len(SavedGames(Family(pytest.fail)).last.games[-1].moves)


@pytest.fixture
def phone_at(browser):
    """Every phone must have had no error, and have found all that it asked for."""
    phones, faults = [], []

    def phone_at(url, language="en", script=""):
        phone = new_phone(browser, "about:blank", language)
        phone.add_init_script(STOP_THE_CLOCK + script)
        phone.on("pageerror", lambda error: faults.append(error))
        phone.on("response", lambda response: response.status == 404 and faults.append(response.url))
        phone.goto(url)
        phones.append(phone)
        return phone

    yield phone_at
    for phone in phones:
        phone.context.close()
    assert faults == []


def test_an_evening_with_a_restart_and_a_late_comer_and_then_a_different_game(phone_at):
    with Served("--port", 0) as table:
        mia, opa = phone_at(table.url), phone_at(table.url, "de", DENY_STORAGE)
        join(mia, MARKUP)
        join(opa, "Opa")
        for choice in ("#rules-kids", "#start"):
            tap(mia, choice)
        expect(opa.locator("h1")).to_have_text(f"{MARKUP} ist dran")
        assert opa.locator("img[src=x]").count() == 0
        take_a_turn(mia)
        opa.reload()
        tap(opa, "#roll")
        opa.wait_for_selector(".offer")

    with Served() as resumed:
        assert resumed.url == table.url
        oma = phone_at(table.url)
        tap(oma, "#watch")
        expect(oma.locator("h1")).to_have_text("Opa to play")
        tap(oma, "#watch")
        join(oma, "Oma")
        expect(opa.locator("#trouble")).to_be_empty()
        write_a_box(opa)
        for phone in [mia, opa] * 5:
            take_a_turn(phone)
        tap(opa, "#gather")
        results = SavedGames(Family(pytest.fail)).highscores.results
        assert [result.name for result in results] == [MARKUP, "Opa"]

        expect(mia.locator("#goon")).to_be_visible()
        expect(mia.locator(".seats li")).to_have_count(2)
        for choice in ("#goon", "#rules-d8", "#start", "#roll"):
            tap(mia, choice)
        tap(oma, "#goon")
        expect(oma.locator(".totals small")).to_have_text([MARKUP, "Opa", "Oma"])
        expect(oma.locator("#box-r2d2")).to_be_visible()
        page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert oma.evaluate(page) == [360, 560]


def test_a_double_tap_acts_once_and_a_lost_tap_says_so(phone_at):
    with Served("--port", 0, "--seed", 5) as table:
        mia = phone_at(table.url)
        join(mia, "Mia")
        for choice in ("#computer-easy", "#computer-easy", "#computer-easy", "#rules-kids"):
            tap(mia, choice)
        with within_a_double_tap(mia):
            place = mia.locator('[id="remove-Robo 2"]').bounding_box()
            tap_at(mia, place)
            expect(mia.locator(".seats li")).to_have_count(3)
            tap_at(mia, place)
        tap(mia, "#start")
        expect(mia.locator(".totals small")).to_have_count(3)

        with within_a_double_tap(mia):
            place = mia.locator("#roll").bounding_box()
            tap_at(mia, place)
            mia.wait_for_selector(".offer")
            tap_at(mia, place)
        tap(mia, ".offer:not(.worth) >> nth=0")
        with within_a_double_tap(mia):
            place = mia.locator("#back").bounding_box()
            tap_at(mia, place)
            tap_at(mia, place)
        assert (moves_made(), mia.locator("dialog[open]").count()) == (1, 0)

    tap(mia, "#roll")
    expect(mia.locator("#trouble")).to_contain_text("did not reach the table")
