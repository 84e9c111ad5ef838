"""`spielkiste web`, with Chromium as two tablets over plain HTTP."""

import json

import pytest
from playwright.sync_api import expect

from spielkiste.storage.family import Family
from tools.phones import Served
from tools.virtual_screen import wait_for
from tools.web.tablets import Tab
from tools.web.wifi import wifi_to


def test_two_tablets_each_win_a_level_while_one_loses_its_connection(device, site, spielkiste, home):
    def solved_by(name):
        return json.loads(spielkiste("--player", name, "progress", "--json").stdout)["girders"]

    mias_folder, bens_folder = (Family(pytest.fail).add(name).folder for name in ("Mia", "Ben"))
    with (
        Served("--site", site, "--port", 0, what="web") as served,
        wifi_to(served.url) as good,
        wifi_to(served.url) as poor,
    ):
        mia, ben = Tab(device(), good.address), Tab(device(), poor.address)
        for tab, name in ((mia, "Mia"), (ben, "Ben")):
            tab.wait_for_start().tap(name)
            assert (tab.page.evaluate("isSecureContext"), tab.python("app.device.traits.address")) == (False, None)
        tunes = len(list(site.glob("files/*.mp3")))
        wait_for(lambda: len([path for path in poor.carried.copy() if path.endswith(".mp3")]) == tunes)
        poor.is_down = True

        for tab in (mia, ben):
            tab.win_the_first_girders_level()
            tab.tap("Save high score")
        expect(ben.page.locator("#computer")).to_contain_text("No connection")
        wait_for((mias_folder / "girders/progress.json").exists)
        assert solved_by("Ben") == {}

        served.process.kill()
        ben.page.goto("about:blank")
        poor.is_down = False
        with Served("--site", site, what="web") as again:
            ben.page.goto(poor.address)
            wait_for((bens_folder / "girders/progress.json").exists)
            scores = home / "girders/highscores/wake-upHighscore.txt"
            wait_for(lambda: scores.exists() and len(scores.read_text().split()) == 2)
            assert (again.url, list(solved_by("Mia")), list(solved_by("Ben"))) == (served.url, ["wake-up"], ["wake-up"])

            ben.errors.clear()
            ben.wait_for_start().tap("Options", "Backup")
            assert ben.button("Restore").count() == 0
    assert [error for error in mia.errors if "net::ERR" not in error] == []
