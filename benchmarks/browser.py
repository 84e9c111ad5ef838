"""The site in Chromium: what it downloads, how soon it answers, and what a frame and all screens cost."""

import gzip
import json
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks import scenes
from tools.driver import Driver
from tools.gallery import TOURS
from tools.phones import chromium
from tools.web import packages
from tools.web.gallery import visit
from tools.web.hosting import Host, hosting
from tools.web.site import build_site
from tools.web.tablets import TABLET, Model, Tab, new_device

FULL_HD = Model(1920, 1080, 1)
STARTS = 5
FRAMES = 600  # of each level
FRAMES_IN_A_ROW = 30  # then the page may draw them, outside the time that is taken
MOST_FRAMES_OF_A_JOB = 300
BARE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
window.readyAt = performance.now();
</script>"""
NOTE_FIRST_WIDGET = """new MutationObserver(() => {
    if (document.querySelector("#widgets button")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


@contextmanager
def _site() -> Iterator[tuple[Host, Browser]]:
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        shutil.copytree(packages.pyodide(), Path(folder, "bare"))
        Path(folder, "bare/index.html").write_text(BARE)
        with hosting(Path(folder)) as host, chromium() as browser:
            yield host, browser


@contextmanager
def _tab(host: Host, browser: Browser, model: Model = TABLET, page: str = "") -> Iterator[Tab]:
    """On a device that has never seen the site."""
    with new_device(browser, model, service_workers="block") as device:
        device.add_init_script(NOTE_FIRST_WIDGET)
        if page:  # Pyodide by itself needs a host that knows this type
            device.add_init_script(
                "const start = WebAssembly.instantiateStreaming;"
                "WebAssembly.instantiateStreaming = async (response, imports) => start(new Response("
                "(await response).body, { headers: { 'Content-Type': 'application/wasm' } }), imports);"
            )
        tab = Tab(device, host.address + page)
        tab.page.wait_for_function("window.readyAt", polling=100)
        yield tab


def _seconds_to_open(tab: Tab, level: str) -> float:
    start = time.perf_counter()
    tab.python(f"from benchmarks import scenes; scenes.watch(app, '{level}')")
    while tab.python("app.draw(); app.device.link.send(); app.is_loading"):
        tab.page.wait_for_timeout(5)
    return time.perf_counter() - start


def report_start() -> None:
    with _site() as (host, browser):
        bare, launcher, levels = [], [], defaultdict(list)
        for _start in range(STARTS):
            with _tab(host, browser, page="bare/index.html") as tab:
                bare.append(tab.page.evaluate("readyAt") / 1000)
            host.sent.clear()
            with _tab(host, browser) as tab:
                launcher.append(tab.page.evaluate("readyAt") / 1000)
                tab.page.wait_for_timeout(1000)  # for what its first frames still ask for
                files = [file / "index.html" if file.is_dir() else file for file in host.sent]
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        plain = sum(file.stat().st_size for file in files)
        print(f"Until the launcher is complete: {size / 1e6:.2f} MB with gzip, {plain / 1e6:.1f} MB without")
        print(f"The launcher answers: {min(launcher) / min(bare):.2f}× a bare Pyodide's start of {min(bare):.1f} s")
        for _round in range(2):
            with _tab(host, browser) as tab:
                tab.add_tools()
                for level in scenes.LEVELS:
                    levels[level].append(_seconds_to_open(tab, level))
        ratios = {level: min(seconds) / min(bare) for level, seconds in levels.items()}
        slowest = max(ratios, key=ratios.get)
        median = statistics.median(ratios.values())
        print(f"A level opens: median {median:.2f}× that start, {slowest} {ratios[slowest]:.2f}×")


def _frames_in_page(tab: Tab, count: int) -> list[float]:
    seconds = []
    while len(seconds) < count:
        seconds += json.loads(
            tab.python(f"str(scenes.seconds_of_frames(app, {FRAMES_IN_A_ROW}, app.device.link.send))")
        )
        tab.page.evaluate("new Promise(requestAnimationFrame)")
    return seconds


def report_frames() -> None:
    """The page's canvas only notes what to draw, so its time is that of Python and JavaScript."""
    driver = Driver((FULL_HD.width, FULL_HD.height))
    desktop, page = {}, {}
    with _site() as (host, browser), _tab(host, browser, FULL_HD) as tab:
        tab.add_tools()
        tab.python("app.frame = lambda now: None")
        for level in scenes.LEVELS:
            scenes.watch(driver.app, level)
            driver.wait(0)
            desktop[level] = statistics.median(scenes.seconds_of_frames(driver.app, FRAMES))
            _seconds_to_open(tab, level)
            page[level] = statistics.median(_frames_in_page(tab, FRAMES))
    driver.close()
    dearest = max(page, key=page.get)
    print(f"The scripts' part of the dearest frame, {dearest}: {1000 * page[dearest]:.2f} ms")
    print(f"  {page[dearest] / desktop[dearest]:.2f}× that level's whole frame on the desktop")
    print(f"  {page[dearest] / max(desktop.values()):.2f}× the desktop's dearest frame")
    print(f"The median level: {statistics.median(page[level] / desktop[level] for level in page):.2f}×")


def report_memory() -> None:
    with _site() as (host, browser), _tab(host, browser) as tab:
        tab.add_tools()
        for lap in (1, 2):
            seen = {
                f"{name}-{shot}": tab.page.evaluate("inside.memory()") for name in TOURS for shot in visit(tab, name)
            }
            fullest = max(seen, key=lambda shot: sum(seen[shot]))
            for title, (pictures, heap) in (("at its end", list(seen.values())[-1]), (fullest, seen[fullest])):
                print(f"Lap {lap}, {title}: {pictures / 1e6:.0f} MB of pictures, {heap / 1e6:.0f} MB of heap")


def report_stalls() -> None:
    longest = defaultdict(list)
    with _site() as (host, browser), _tab(host, browser, Model(1024, 768, 1)) as tab:
        tab.add_tools()
        tab.python("import time; from benchmarks import scenes; app.frame = lambda now: app.draw()")
        tab.python("jobs = scenes.long_jobs(app)")
        while kind := tab.python("kind, is_going_on = next(jobs, ('', None)); kind"):
            tab.wait_until("not app.is_loading")
            for _frame in range(MOST_FRAMES_OF_A_JOB):
                seconds = tab.python("start = time.perf_counter(); app.tick(); time.perf_counter() - start")
                if not tab.python("is_going_on()"):
                    break  # that tick has opened the next screen
                longest[kind].append(seconds)
    for kind, seconds in longest.items():
        frames = sorted(60 * each for each in seconds)
        median, high, most = statistics.median(frames), frames[len(frames) * 99 // 100], frames[-1]
        print(f"A tick of {kind}, in frames: median {median:.2f}, 99th percentile {high:.2f}, at most {most:.2f}")
