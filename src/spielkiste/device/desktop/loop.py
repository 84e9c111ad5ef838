"""The desktop's loop: frames at the display's rate, and sleep while the app is idle."""

import time

from spielkiste.device.desktop.desktop import Desktop
from spielkiste.device.events import FocusChanged
from spielkiste.device.protocol import Program

NAP_SECONDS = 0.014  # less than a frame
UNFOCUSED_NAP_SECONDS = 0.06
LONGEST_REST_SECONDS = 1


class Pacer:
    """Keeps frames to deadlines. pygame's clock waits whole milliseconds, which turns 60 frames a second into 62."""

    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.deadline = time.perf_counter()

    def wait(self, rate: int) -> None:
        """Sleeps until the next frame is due."""
        self.deadline += 1 / rate
        now = time.perf_counter()
        if now > self.deadline + 1 / rate:  # too late to catch up
            self.deadline = now
        else:
            time.sleep(max(0, self.deadline - now))


class Loop:
    def __init__(self, desktop: Desktop, program: Program) -> None:
        self._desktop = desktop
        self._program = program
        self._has_focus = True

    def run(self) -> None:
        """Until the program ends."""
        pacer = Pacer()
        while self._program.running:
            if self._program.is_idle:
                self._rest()
                pacer.restart()
            self._desktop.woken.clear()
            self._deliver_events()
            self._program.frame(pacer.deadline)  # not the real time, whose jitter would show in the motion
            pacer.wait(self._desktop.window.frame_rate)

    def _deliver_events(self) -> None:
        for event in self._desktop.take_events():
            if isinstance(event, FocusChanged):
                self._has_focus = event.has_focus
            self._program.receive(event)

    def _rest(self) -> None:
        """`pygame.event.wait` looks every millisecond, which costs several times as much as these longer naps."""
        end = time.perf_counter() + LONGEST_REST_SECONDS
        while time.perf_counter() < end:
            self._deliver_events()
            if not self._program.is_idle or not self._program.running or self._desktop.woken.is_set():
                return
            time.sleep(NAP_SECONDS if self._has_focus else UNFOCUSED_NAP_SECONDS)
