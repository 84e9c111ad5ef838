"""Phones for tests and pictures: Chromium at a phone's size, and a server for them to call."""

import http.client
import json
import os
import secrets
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http import HTTPStatus
from urllib.parse import urljoin, urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

PROGRAMS = {"chromium": "chromium"}
NAME_AT_HOME = "computer.test"  # leads to 127.0.0.1, and unlike that is no secure context
KEEP_TO_ITSELF = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {NAME_AT_HOME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
AFTER_A_ROLL, AFTER_A_TAP = 800, 380  # milliseconds for which the page takes a tap for half of a double one


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=KEEP_TO_ITSELF)
        yield browser
        browser.close()


def new_phone(browser: Browser, url: str, language: str = "en") -> Page:
    size = {"width": 360, "height": 560}
    context = browser.new_context(viewport=size, is_mobile=True, has_touch=True, device_scale_factor=2, locale=language)
    page = context.new_page()
    page.goto(url)
    return page


def tap(page: Page, selector: str) -> None:
    """As a person would, who then waits for what comes of it. An id may hold a name, with its spaces."""
    page.tap(f'[id="{selector[1:]}"]' if selector.startswith("#") else selector)
    while page.evaluate("document.querySelector('main').ariaBusy") == "true":
        page.wait_for_timeout(20)
    page.wait_for_timeout(AFTER_A_ROLL if selector == "#roll" else AFTER_A_TAP)


def join(page: Page, name: str) -> None:
    page.fill("#name", name)
    tap(page, "#join")


def write_a_box(page: Page) -> None:
    worth = page.locator(".worth")
    if worth.count():
        tap(page, "#" + max(worth.all(), key=lambda box: int(box.locator("b").inner_text())).get_attribute("id"))
    else:
        tap(page, ".offer >> nth=0")
        tap(page, "#yes")


class Served:
    """Use it in a `with`."""

    def __init__(self, *options: object, what: str = "kniffel serve") -> None:
        command = [sys.executable, "-m", "spielkiste", *what.split(), "--host", "127.0.0.1", *map(str, options)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ)
        self.url = self.process.stdout.readline().strip()

    def __enter__(self) -> "Served":
        return self

    def __exit__(self, *_error: object) -> None:
        self.process.kill()
        self.process.communicate()


class BarePhone:
    """Says what the page would say, with no browser."""

    def __init__(self, url: str) -> None:
        self.url, self._secret = urlsplit(url), secrets.token_hex(16)
        self.view: dict = {}

    def request(self, method: str, path: str, body: str | None = None, **headers: str) -> http.client.HTTPResponse:
        """A path that begins with a slash leaves out the table's secret."""
        with closing(http.client.HTTPConnection(self.url.netloc, timeout=20)) as connection:
            connection.request(method, urljoin(self.url.path, path), body, {"X-Phone": self._secret} | headers)
            response = connection.getresponse()
            response.content = response.read()
        return response

    def say(self, do: str, **details: object) -> dict:
        response = self.request("POST", "table", json.dumps({"do": do} | details))
        if response.status == HTTPStatus.OK:
            self.view = json.loads(response.content)
        return self.view

    def move(self, do: str, **details: object) -> dict:
        return self.say(do, step=self.say("look")["step"], **details)
