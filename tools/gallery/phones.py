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

Shots = Iterator[tuple[str, Page]]


def a_short_evening(browser: Browser, url: str, language: str) -> Shots:
    mia, opa = new_phone(browser, url, language), new_phone(browser, url, language)
    mia.wait_for_selector("#name")
    yield "join", mia
    tap(mia, "#member-Mia")
    join(opa, "mia")
    yield "name-taken", opa
    join(opa, "Opa Jörg")
    tap(mia, "#rules-kids")
    tap(mia, "#length-3")
    yield "host", mia
    yield "waiting", opa
    tap(mia, "#start")
    late = new_phone(browser, url, language)
    late.wait_for_selector("#watch")
    yield "late", late
    tap(late, "#watch")
    yield "watching", late
    tap(late, "#watch")
    tap(late, "#member-Mama")
    for turn, phone in enumerate([mia, opa] * 6):
        tap(phone, "#roll")
        if turn == 4:
            yield "kids", phone
        if turn == 11:
            tap(phone, "#coach")
            yield "chance", phone
            tap(phone, "#back")
        write_a_box(phone)
    yield "last-entry", opa
    mia.wait_for_selector("#rematch")
    yield "podium", mia
    tap(mia, "#pad-1")
    yield "finished-pad", mia
    tap(mia, "#back")
    tap(mia, "#rematch")
    yield "next-has-begun", opa
    opa.context.close()
    mia.wait_for_selector("#held-up")
    yield "held-up", mia
    tap(mia, "#held-up")
    yield "go-on", mia
    tap(mia, "#playfor-Opa Jörg")
    yield "playing-for", mia
    new = new_phone(browser, url, language)
    new.wait_for_selector(".face")
    yield "seat-to-claim", new
    tap(new, "#claim-Opa Jörg")
    yield "claim", new
    tap(new, "#yes")
    tap(new, "#menu")
    yield "players-menu", new
    tap(mia, "#menu")
    yield "hosts-menu", mia
    tap(late, "#goon")
    yield "queueing", late


def a_full_table(browser: Browser, url: str, language: str) -> Shots:
    mia = new_phone(browser, url, language)
    tap(mia, "#member-Mia")
    for strength in ("easy", "good", "perfect", "easy", "good"):
        tap(mia, f"#computer-{strength}")
    tap(mia, "#rules-d8")
    yield "full", mia
    for selector in ("#start", "#roll", "#die-1"):
        tap(mia, selector)
    yield "turn", mia
    for shot, selectors in {
        "coach": ["#coach"],
        "zero": ["#back", "#box-r2d2"],
        "menu": ["#back", "#menu"],
        "rules": ["#rules"],
        "give-up": ["#back", "#menu", "#giveup"],
        "other-pad": ["#back", "#seat-2"],
    }.items():
        for selector in selectors:
            tap(mia, selector)
        yield shot, mia
    mia.context.set_offline(True)
    tap(mia, "#roll")
    yield "not-sent", mia


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for language in languages():
            for visit in (a_short_evening, a_full_table):
                with tempfile.TemporaryDirectory() as home:
                    os.environ["SPIELKISTE_HOME"] = home
                    for name in ("Mia", "Mama"):
                        Family(print).add(name)
                    with Served("--port", 0, "--seed", 4) as table:
                        for name, page in visit(browser, table.url, language):
                            page.wait_for_timeout(300)
                            if page.evaluate("document.documentElement.scrollWidth > 360"):
                                print(f"{name}.{language} is wider than the screen")
                            page.screenshot(path=folder / f"phone-{name}.{language}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
