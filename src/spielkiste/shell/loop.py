"""The loop: it runs the app at a fixed tick, draws at the display's rate, and sleeps while nothing moves."""

import time

import pygame

from spielkiste.shell.app import App
from spielkiste.shell.scene import TICKS_PER_SECOND

MOST_TICKS_PER_FRAME = 5  # a slow machine slows the game down rather than jumping ahead
NAP_MILLISECONDS, UNFOCUSED_NAP_MILLISECONDS = 14, 60  # the first is less than a frame


class Pacer:
    """Keeps frames to deadlines. pygame's clock waits whole milliseconds, which turns 60 frames a second into 62."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._deadline = time.perf_counter()

    def wait(self, rate: int) -> float:
        """Sleeps until the next frame is due, and returns the ticks that have passed since the last was."""
        before, now = self._deadline, time.perf_counter()
        self._deadline += 1 / rate
        if now > self._deadline + 1 / rate:  # too late to catch up
            self._deadline = now
            return (now - before) * TICKS_PER_SECOND
        time.sleep(max(0, self._deadline - now))
        return TICKS_PER_SECOND / rate


def run_loop(app: App) -> None:
    pacer, owed = Pacer(), 0.0
    while app.running:
        pygame.display.set_allow_screensaver(app.is_idle and not app.errand)  # gamepads and phones do not keep it away
        if app.is_idle:
            _wait_for_event(app)
            pacer.restart()
            owed = 1.0
        app.receive_all()
        started = time.perf_counter()
        while owed >= 1:
            owed -= 1
            app.tick()
            if time.perf_counter() - started > 1 / TICKS_PER_SECOND:
                owed %= 1  # ticks that take this long could never catch up, and would only hold up the picture
        if app.draw(owed):
            pacer.restart()  # time spent loading is not game time
        owed = min(owed + pacer.wait(app.window.frame_rate), MOST_TICKS_PER_FRAME)


def _wait_for_event(app: App) -> None:
    """`pygame.event.wait` looks every millisecond, which costs several times as much as these longer naps."""
    nap = NAP_MILLISECONDS if app.focused else UNFOCUSED_NAP_MILLISECONDS
    while (event := pygame.event.poll()).type == pygame.NOEVENT:
        if app.lookout.has_news_after(nap / 1000):
            return
        pygame.time.wait(nap)
    app.receive(event)
