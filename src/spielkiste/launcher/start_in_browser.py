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


class PageCourier:
    """The `Courier` of a tablet at home, for `page/computer.js`. Only text and truth values cross."""

    def __init__(self) -> None:
        from spielkiste.launcher.shared_files import shared_files  # only now, as it imports all the games
        from spielkiste.storage.sharing.courier import Courier

        self._courier = Courier(shared_files())

    def is_playable(self) -> bool:
        return self._courier.is_playable

    def has_more_to_carry(self) -> bool:
        return self._courier.has_more_to_carry

    def note(self, name: str) -> bool:
        return self._courier.note(name)

    def call(self) -> str:
        return self._courier.call().decode()

    def take(self, answer: str) -> str:
        """Returns the names of the files that were refused."""
        return ", ".join(name.rpartition("/")[2] for name in self._courier.take(answer.encode()))


def _first_spoken(wanted: list[str]) -> str:
    for name in wanted:
        if code := closest_language(name):
            return code
    return SOURCE_LANGUAGE
