"""Kniffel's page for phones, in Chromium at a phone's size."""

import pytest
from playwright.sync_api import expect

from spielkiste.kniffel.play.saved_games import SavedGames
from spielkiste.storage.family import Family
from tools.phones import Served, join, new_phone, tap, write_a_box

MARKUP = "<img src=x>"


def take_a_turn(phone):
    tap(phone, "#roll")
    write_a_box(phone)


def test_two_phones_and_a_computer_play_a_whole_game_through_a_reload_a_double_tap_and_a_restart(browser):
    with Served("--port", 0) as table:
        mia, opa = new_phone(browser, table.url), new_phone(browser, table.url, "de")
        errors = []
        for phone in (mia, opa):
            phone.on("pageerror", lambda error: errors.append(error))
        join(mia, MARKUP)
        join(opa, "Opa")
        for choice in ("#add-easy", "#choose-kids", "#start"):
            tap(mia, choice)
        expect(opa.locator("h1")).to_have_text(f"{MARKUP} ist dran")
        assert opa.locator("img[src=x]").count() == 0

        roll = mia.locator("#roll").bounding_box()
        for _tap in range(2):
            mia.touchscreen.tap(roll["x"] + 30, roll["y"] + 20)
        mia.wait_for_selector(".offer")
        mia.reload()
        mia.wait_for_selector(".offer")
        assert len(SavedGames(Family(pytest.fail)).last.games[-1].moves) == 1
        write_a_box(mia)
        tap(opa, "#roll")

    with Served() as resumed:
        assert resumed.url == table.url
        opa.wait_for_timeout(1500)  # it tries again each second
        write_a_box(opa)
        for phone in [mia, opa] * 5:
            take_a_turn(phone)
        for phone in (mia, opa):
            expect(phone.locator("#rematch")).to_be_visible()
        results = SavedGames(Family(pytest.fail)).highscores.results
        assert ([result.name for result in results], errors) == ([MARKUP, "Opa"], [])
        tap(mia, "#rematch")
        expect(opa.locator("h1")).to_have_text("Du bist dran!")
    for phone in (mia, opa):
        phone.context.close()
