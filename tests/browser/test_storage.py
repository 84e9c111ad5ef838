import contextlib
import os
import signal

from playwright.sync_api import Error, expect

from spielkiste.storage.backup.packing import write_backup
from spielkiste.storage.family import Family
from spielkiste.work import Work
from tools.web.tablets import Tab

MARKUP = "<b>Jörg</b>"
STORED_PATHS = """async () => {
    const settled = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const database = await settled(indexedDB.open("spielkiste"));
    return settled(database.transaction("files").objectStore("files").getAllKeys());
}"""
FILL_THE_STORAGE = """() => {
    const commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = function () { window.hasRoom ? commit.call(this) : this.abort(); };
}"""
LISTEN_TO_NOTICES = """() => {
    const notices = document.getElementById("notices");
    window.heard = "";
    new MutationObserver(() => { window.heard += notices.textContent; }).observe(notices, { childList: true });
}"""


def add_player(tab, name):
    tab.tap(tab.named("players"), "New player", tab.named("name"))
    expect(tab.named("name")).to_be_focused()
    tab.page.keyboard.insert_text(name)  # as a keyboard on the screen does, with no key events
    tab.tap("Done")
    tab.button(f"Players: {name}").wait_for()


def players_in(tab):
    return tab.python("', '.join(member.name for member in app.family.members)")


def kill_all_tabs(browser):
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        if process["type"] == "renderer":
            os.kill(process["id"], signal.SIGKILL)


def test_nothing_is_lost_to_a_second_tab_a_storage_that_was_full_or_a_kill(browser, device, host):
    tablet = device()
    first = Tab(tablet, host.address).wait_for_start()
    add_player(first, MARKUP)
    second = Tab(tablet, host.address).wait_for_start()
    add_player(second, "Mia")
    second.tap("Options", second.named("calm").get_by_role("radio", name="On"))

    first.page.evaluate(FILL_THE_STORAGE)
    first.page.evaluate(LISTEN_TO_NOTICES)
    add_player(first, "Opa")
    first.page.wait_for_function("window.heard.includes('Not saved')", polling=100)
    first.page.evaluate("window.hasRoom = true")
    first.tap("Options")
    first.named("music").fill("15")  # the same file as the other tab's option
    first.tap("Back")
    assert first.page.locator("#stage b").count() == 0
    first.page.wait_for_timeout(1000)
    kill_all_tabs(browser)
    for tab in (first, second):
        with contextlib.suppress(Error):  # until Playwright has heard of it, no tab can be opened
            tab.page.evaluate("0")

    third = Tab(tablet, host.address).wait_for_start()
    assert players_in(third) == f"Player 1, {MARKUP}, Mia, Opa"
    assert third.python("f'{app.settings.calm} {app.settings.music}'") == "True 15"


def test_play_goes_on_and_says_so_where_storage_is_denied(device, host):
    tablet = device(language="de")
    tablet.add_init_script("indexedDB.open = () => { throw new DOMException('denied', 'SecurityError'); }")
    tab = Tab(tablet, host.address)
    expect(tab.page.get_by_role("alertdialog")).to_contain_text("nicht speichern")
    tab.button("Trotzdem spielen").tap()
    tab.tap("Kniffel")
    tab.wait_for_screen("MainMenu")


def test_a_desktops_backup_restores_in_the_browser_and_the_other_way_round(tab, spielkiste, tmp_path):
    Family(print).add("Oma")
    Work(write_backup(tmp_path / "desktop.zip")).result()
    tab.tap("Options", "Backup")
    with tab.picking(tmp_path / "desktop.zip"):
        tab.tap("Restore")
    tab.tap("Yes", "OK")
    assert players_in(tab) == "Player 1, Oma"
    stored = tab.page.evaluate(STORED_PATHS)
    assert len([path for path in stored if path.endswith("/player.json")]) == 1

    add_player(tab, "Mia")
    tab.tap("Options", "Backup", "Back up")
    with tab.page.expect_download() as download:
        tab.tap("Download")
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert spielkiste("restore", download.value.suggested_filename).returncode == 0
    assert [player["name"] for player in spielkiste("players", "--json").json] == ["Player 1", "Oma", "Mia"]


def test_safari_is_led_to_the_home_screen_before_there_is_anything_to_lose(device, host):
    tablet = device()
    tablet.add_init_script("navigator.standalone = false; navigator.storage.persist = async () => window.asked = true")
    tab = Tab(tablet, host.address)
    expect(tab.page.get_by_role("alertdialog")).to_contain_text("Add to Home Screen")
    tab.button("Play here for now").tap()
    assert tab.page.evaluate("window.asked")
