"""A table with six phones: how soon a move reaches them all, and what they add to the window's frames."""

import multiprocessing
import statistics
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

from benchmarks.frames import FULL_HD
from spielkiste.kniffel.play.gathering import Gathering
from spielkiste.kniffel.play.players import Player
from spielkiste.kniffel.play.wishes import Throw, Write
from spielkiste.kniffel.rules.boxes import UPPER
from spielkiste.kniffel.screens.routes import Routes
from tools.driver import Driver
from tools.phones import BarePhone

NAMES = [f"Player {number}" for number in range(1, 7)]
TURNS, FRAMES_A_MOVE = 18, 60


def _play(url: str) -> list[float]:
    """As six phones, in a process of their own. Returns the seconds from each move until the last phone had it."""
    phones, delays = [BarePhone(url) for _name in NAMES], []
    for phone, name in zip(phones, NAMES, strict=True):
        phone.say("join", name=name)
    while phones[0].say("look", version=phones[0].view["version"])["screen"] != "turn":
        pass
    with ThreadPoolExecutor(len(phones)) as pool:
        for turn in range(TURNS):
            for do, details in (("roll", {"held": []}), ("write", {"box": UPPER[turn // len(phones)]})):
                view = phones[0].say("look")
                waiting = [pool.submit(phone.say, "look", version=view["version"]) for phone in phones]
                time.sleep(FRAMES_A_MOVE / 60)
                start = time.perf_counter()
                phones[turn % len(phones)].say(do, step=view["step"], **details)
                assert all(each.result()["step"] != view["step"] for each in waiting)
                delays.append(time.perf_counter() - start)
    return delays


def _frame(driver: Driver) -> float:
    """The CPU time of one at 60 a second, with that of the server's thread."""
    start, started = time.process_time(), time.perf_counter()
    driver.wait(1)
    time.sleep(max(0, started + 1 / 60 - time.perf_counter()))
    return time.process_time() - start


def report() -> None:
    driver = Driver(FULL_HD)
    routes = driver.open(lambda app: Routes(app, seed=1))
    match = routes.games.start([Player(name) for name in NAMES], "d8")
    routes.sit_down(match)
    alone = []
    for turn in range(TURNS):
        for wish in (Throw(), Write(UPPER[turn // len(NAMES)])):
            alone += [_frame(driver) for _frame_number in range(FRAMES_A_MOVE)]
            start = time.process_time()
            driver.scene.show(*match.want(match.game.seat, wish))
            alone[-1] += time.process_time() - start

    routes.show_menu()
    routes.invite_phones(Gathering(rules="d8"))
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        playing = pool.submit(_play, routes.phones.server.url)
        while len(routes.phones.table.players) < len(NAMES):
            _frame(driver)
        driver.click("Start game")
        with_phones = []
        while not playing.done():
            with_phones.append(_frame(driver))
        delays = [1000 * delay for delay in playing.result()]
    print(f"A move reaches six phones in a median of {statistics.median(delays):.0f} ms, at most {max(delays):.0f} ms")
    print(f"A frame with six phones: {statistics.mean(with_phones) / statistics.mean(alone):.2f}× one without")
    routes.show_menu()
    driver.close()
