import shutil

import pytest
from playwright.sync_api import expect

from tools import virtual_screen
from tools.programs import ProgramError
from tools.web import webkit
from tools.web.hosting import hosting
from tools.web.site import build_site
from tools.web.tablets import PHONE, Tab


def test_a_browser_that_is_too_old_gets_a_plain_message_and_downloads_nothing_large(device, host):
    tablet = device(language="de")
    tablet.add_init_script("delete window.OffscreenCanvas")
    expect(Tab(tablet, host.address).page.get_by_role("alertdialog")).to_contain_text("zu alt")
    assert not [file for file in host.sent if file.suffix in (".wasm", ".bin")]


def test_a_start_that_is_cut_off_says_so(device, host):
    tablet = device()
    tablet.route("**/*.wasm", lambda route: route.abort())
    expect(Tab(tablet, host.address).page.get_by_role("alertdialog")).to_contain_text("could not start")


def test_only_a_game_that_is_not_there_yet_waits_for_the_connection(device, host):
    tablet = device()
    tablet.route("**/trophy-*.zip", lambda route: route.abort())  # the toy chest can do without these
    tab = Tab(tablet, host.address)
    tab.button("Kniffel").wait_for()
    tab.page.wait_for_timeout(1000)
    expect(tab.page.get_by_role("status")).to_be_hidden()
    assert not [file for file in host.sent if file.name.startswith(("d8", "unicorn", "music"))]
    host.is_down = True
    tab.button("Kniffel").tap()
    expect(tab.page.get_by_role("status")).to_contain_text("as soon as there is a connection")
    tab.page.locator("#give-up").tap()
    tab.wait_for_screen("Shelf")
    host.is_down = False
    tab.tap("Kniffel")
    tab.button("Start game").wait_for()
    expect(tab.page.get_by_role("status")).to_be_hidden()
    assert [error for error in tab.errors if not error.startswith("Failed to load resource")] == []


def test_it_plays_in_a_frame_over_plain_http_and_asks_an_upright_phone_to_be_turned(device, host):
    phone = device(PHONE._replace(pixel_ratio=1))
    # A made-up name is no secure context. Its requests are answered from 127.0.0.1.
    ours = host.address.partition("/some")[0]
    phone.route(
        "http://home.test/**", lambda route: route.fulfill(response=route.fetch(url=ours + route.request.url[16:]))
    )
    frame = '<meta name="viewport" content="width=device-width"><body style="margin: 0">'
    frame += '<iframe src="/some/folder/" style="width: 100vw; height: 100vh; border: 0"></iframe>'
    phone.route("http://home.test/", lambda route: route.fulfill(body=frame, content_type="text/html"))
    page = Tab(phone, "http://home.test/").page
    inner = page.frame_locator("iframe")
    inner.get_by_role("button", name="Kniffel").tap()
    inner.get_by_role("button", name="Start game").wait_for()
    assert not page.frames[1].evaluate("isSecureContext")

    page.set_viewport_size({"width": PHONE.height, "height": PHONE.width})
    expect(inner.get_by_role("alertdialog")).to_contain_text("turn your device")
    page.set_viewport_size({"width": PHONE.width, "height": PHONE.height})
    expect(inner.get_by_role("alertdialog")).to_be_hidden()


def test_an_update_waits_until_the_next_visit(device, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    tablet = device(service_workers="allow")
    with hosting(folder) as host:
        tab = Tab(tablet, host.address).wait_for_start()
        tab.page.wait_for_function("navigator.serviceWorker.controller", polling=100)
        for file, old, new in (
            ("index.html", "<title>Spielkiste", "<title>Newer"),
            ("service-worker.js", '"index.html", "revision": "', '"index.html", "revision": "2'),
        ):
            (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
        tab.page.evaluate("async () => { window.worker = await (await navigator.serviceWorker.ready).update(); }")
        tab.page.wait_for_function("worker.waiting", polling=100)
        assert tab.page.evaluate("async () => (await fetch('index.html')).text()").count("<title>Spielkiste") == 1
        tab.page.goto("about:blank")
        tab.page.wait_for_timeout(2000)
        tab.page.goto(host.address, wait_until="domcontentloaded")
        assert tab.page.title() == "Newer"


def test_a_build_leaves_somebody_elses_site_alone(site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ProgramError, match="not ours"):
        build_site(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_webkit_opens_each_game(require, host):
    require(webkit.PROGRAMS | virtual_screen.PROGRAMS)
    with webkit.webkit() as browser:
        browser.call("/window/rect", {"width": 720, "height": 480})
        browser.call("/url", {"url": host.address})
        pictures = set()
        for way_in, expected, way_out in (
            (["Kniffel", "Start game"], "Back", ["Back", "Toy chest"]),
            (["Girders", "Start"], "Restart", ["End the round", "Main menu", "Toy chest"]),
            (["Unicorn Bubblegum", "Start game"], "Skip", []),
        ):
            browser.click(*way_in)
            browser.find(expected)
            pictures.add(browser.screenshot())
            browser.click(*way_out)
    assert len(pictures) == 3
    assert min(map(len, pictures)) > 20_000  # a blank page packs into far less
