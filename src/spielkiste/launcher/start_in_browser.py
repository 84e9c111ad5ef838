"""Runs the app in a browser. The page calls `start`, once the stored files are in the data folder."""

import gc

import msgspec

from spielkiste.device.browser.browser import Browser, Surroundings
from spielkiste.device.browser.link import Link, Page
from spielkiste.device.browser.loop import Loop
from spielkiste.launcher.assembly import create_app
from spielkiste.locale import SOURCE_LANGUAGE, closest_language, language_or, set_language
from spielkiste.shell.start import Start
from spielkiste.storage.family import Family
from spielkiste.storage.settings import open_preferences


def start(page: Page, described: str) -> Loop:
    """`described` is the page's `Surroundings`, as JSON."""
    surroundings = msgspec.json.decode(described, type=Surroundings)
    usual_language = _first_spoken(surroundings.languages)
    troubles: list[str] = []
    set_language(usual_language)
    chosen = open_preferences(Family(troubles.append).current, troubles.append).value.language
    set_language(language_or(chosen, usual_language))

    gc.freeze()  # what is imported stays, and looking through it for garbage would cost a frame
    browser = Browser(Link(page), surroundings)
    app = create_app(browser, Start(usual_language=usual_language))
    for trouble in troubles:
        app.notify(trouble)
    return Loop(browser, app)


def _first_spoken(wanted: list[str]) -> str:
    for name in wanted:
        if code := closest_language(name):
            return code
    return SOURCE_LANGUAGE
