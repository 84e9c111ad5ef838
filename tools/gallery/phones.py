"""Draws every screen of a phone in every language: python -m tools.gallery.phones FOLDER"""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from spielkiste.locale import languages
from spielkiste.storage.family import Family
from tools.phones import Served, chromium, join, new_phone, tap, write_a_box


def tour(browser: Browser, url: str, language: str) -> Iterator[tuple[str, Page]]:
    mia, opa = new_phone(browser, url, language), new_phone(browser, url, language)
    mia.wait_for_selector("#name")
    yield "join", mia
    tap(mia, "#face-0")
    join(opa, "Opa Jörg")
    tap(mia, "#choose-kids")
    yield "host", mia
    yield "waiting", opa
    tap(mia, "#start")
    for turn, phone in enumerate([mia, opa] * 6):
        tap(phone, "#roll")
        if turn == 4:
            yield "kids", phone
        if turn == 11:
            tap(phone, "#coach")
            yield "chance", phone
            tap(phone, "#back")
        write_a_box(phone)
    yield "podium", opa


def full_table(browser: Browser, url: str, language: str) -> Iterator[tuple[str, Page]]:
    mia = new_phone(browser, url, language)
    tap(mia, "#face-0")
    for selector in [
        "#add-easy",
        "#add-good",
        "#add-perfect",
        "#add-easy",
        "#add-good",
        "#choose-d8",
        "#start",
        "#roll",
        "#die-1",
    ]:
        tap(mia, selector)
    yield "turn", mia
    tap(mia, "#coach")
    yield "coach", mia
    tap(mia, "#back")
    tap(mia, "#box-r2d2")
    yield "zero", mia
    tap(mia, "#yes")
    yield "watching", mia
    latecomer = new_phone(browser, url, language)
    latecomer.wait_for_selector(".paper")
    yield "late", latecomer


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for language in languages():
            for visit in (tour, full_table):
                with tempfile.TemporaryDirectory() as home:
                    os.environ["SPIELKISTE_HOME"] = home
                    for name in ("Mia", "Mama"):
                        Family(print).add(name)
                    with Served("--port", 0, "--seed", 4) as table:
                        for name, page in visit(browser, table.url, language):
                            page.wait_for_timeout(300)
                            page.screenshot(path=folder / f"phone-{name}.{language}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
