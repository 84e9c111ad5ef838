"""Chromium as a tablet or a phone, worked by fingers through the page's own elements."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Locator

from spielkiste.geometry import Point
from tools.programs import ROOT
from tools.web import packages
from tools.web.zips import unzipped, zipped

PATIENCE = 90_000  # milliseconds
_INSIDE = Path(__file__).with_name("inside.js").read_text(encoding="utf-8")
_PLACE_OF_THE_MINI = """
play = app.scene
x, y = play.board.view.rect(play.game.walkers[0].home).centre
bounds = app.canvas.bounds
f"{(x - bounds.left) / bounds.width} {(y - bounds.top) / bounds.height}"
"""


class Model(NamedTuple):
    width: int
    height: int
    pixel_ratio: float


TABLET = Model(1180, 820, 2)
SMALL_TABLET = Model(1024, 768, 1)  # 4:3, and quick to draw without a graphics card
PHONE = Model(844, 390, 3)


def new_device(
    browser: Browser, model: Model = SMALL_TABLET, language: str = "en", **options: object
) -> BrowserContext:
    viewport = {"width": model.width, "height": model.height}
    context = browser.new_context(
        viewport=viewport, device_scale_factor=model.pixel_ratio, is_mobile=True, has_touch=True, locale=language,
        **options,
    )  # fmt: skip
    context.set_default_timeout(PATIENCE)
    return context


class Tab:
    def __init__(self, context: BrowserContext, address: str) -> None:
        self.page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        self._touch = context.new_cdp_session(self.page)
        self._fingers: dict[int, Point] = {}
        self.page.goto(address)

    def wait_for_start(self) -> "Tab":
        self.page.locator("#widgets button, #card:not([hidden])").first.wait_for(state="attached")
        assert not self.errors, self.errors
        return self

    def button(self, label: str) -> Locator:
        return self.page.get_by_role("button", name=label, exact=True)

    def named(self, name: str) -> Locator:
        """By the widget's id, which is the same in every language."""
        return self.page.locator(f'#widgets > [data-name="{name}"]')

    def tap(self, *targets: str | Locator) -> None:
        """A text is a button's label."""
        for target in targets:
            self.tap_at(self.centre_of(target))
            self.look()

    def look(self) -> None:
        """Waits until the screen is shown. A person then takes so long that no press counts as half of a double one."""
        self.wait_until("app._has_drawn and not app.is_loading")
        self.python("app.input.echoes.forget()")

    def centre_of(self, target: str | Locator) -> Point:
        box = (self.button(target) if isinstance(target, str) else target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_at(self, point: Point) -> None:
        self.hold({0: point})
        self.hold({})

    def hold(self, fingers: dict[int, Point]) -> None:
        """Lifts, moves and sets down fingers until just these are on the glass. Places are in CSS pixels."""
        lifted = {finger: at for finger, at in self._fingers.items() if finger not in fingers}
        if lifted:
            self._send("touchEnd", lifted)
        if any(finger not in self._fingers for finger in fingers):
            self._send("touchStart", fingers)
        elif any(self._fingers[finger] != at for finger, at in fingers.items()):
            self._send("touchMove", fingers)
        self._fingers = dict(fingers)

    def _send(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def python(self, source: str) -> object:
        """Runs it in the page, and gives the value of its last line, a text, a number or None. `app` is the app."""
        self.page.evaluate(_INSIDE)
        return self.page.evaluate("(source) => inside.python.runPython(source)", source)

    def add_tools(self) -> None:
        """Lets the page's Python import `tools` and `benchmarks`, and the part of the library that those need."""
        library = unzipped((packages.pyodide() / "python_stdlib.zip").read_bytes())
        files = {name: content for name, content in library.items() if name.startswith(("unittest/", "argparse"))}
        for file in (*ROOT.glob("tools/**/*.py"), *ROOT.glob("benchmarks/*.py")):
            files[file.relative_to(ROOT).as_posix()] = file.read_bytes()
        archive = base64.b64encode(zipped(files)).decode()
        self.python(
            f"import base64, io, zipfile; zipfile.ZipFile(io.BytesIO(base64.b64decode('{archive}'))).extractall('/app')"
        )
        self.python("import sys; sys.path_importer_cache.clear()")

    def wait_until(self, condition: str) -> None:
        """For an expression in Python."""
        self.page.evaluate(_INSIDE)
        self.page.wait_for_function("(source) => inside.python.runPython(source)", arg=f"bool({condition})", polling=50)

    def wait_for_screen(self, name: str) -> None:
        self.wait_until(f"type(app.scene).__name__ == '{name}'")
        self.look()

    @contextmanager
    def time_stopped(self) -> Iterator[None]:
        """Within the `with` block, frames come only from `run_to`. So a finger can keep to a recording's ticks."""
        self.page.evaluate(_INSIDE)
        self.page.evaluate("inside.stopTime()")
        yield
        self.page.evaluate("inside.restartTime()")

    def run_to(self, tick: int) -> None:
        """Until the game on the screen is at that tick."""
        self.page.evaluate("(ticksLeft) => inside.run(ticksLeft)", f"{tick} - app.scene.game.tick")

    @contextmanager
    def picking(self, *files: Path) -> Iterator[None]:
        """Answers the picker that is opened within the `with` block."""
        with self.page.expect_file_chooser() as opened:
            yield
        opened.value.set_files(files)

    def win_the_first_girders_level(self) -> None:
        """From the toy chest."""
        self.tap("Girders", "Start")
        self.wait_for_screen("Play")
        across, down = map(float, self.python(_PLACE_OF_THE_MINI).split())
        size = self.page.viewport_size
        self.tap_at((across * size["width"], down * size["height"]))
        self.hold({0: self.centre_of("Fast-forward")})
        self.wait_until("app.scene.game.over if hasattr(app.scene, 'game') else True")
        self.hold({})
