import threading

import pygame
import pytest

from spielkiste.device.desktop import loop, window
from spielkiste.device.events import CloseAsked
from spielkiste.shell.clock import MOST_TICKS_PER_FRAME, Clock


class Time:
    """Stands in for `time`. Every sleep lasts a millisecond too long, as real ones may."""

    now = 0.0

    def perf_counter(self):
        return self.now

    monotonic = perf_counter

    def sleep(self, seconds):
        self.now += seconds + 0.001


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_frames_keep_to_the_displays_rate_and_ticks_to_sixty(monkeypatch, rate):
    monkeypatch.setattr(loop, "time", time := Time())
    pacer, clock, ticks = loop.Pacer(), Clock(), []
    for frame in range(10 * rate):
        ticks.append(clock.ticks_due(pacer.deadline))
        time.now += 0.001 * (frame % 5)
        pacer.wait(rate)
    assert (time.now, sum(ticks), max(ticks)) == (pytest.approx(10, abs=0.01), 600, 1)


def test_after_a_long_frame_the_loop_does_not_race_to_catch_up(monkeypatch):
    monkeypatch.setattr(loop, "time", time := Time())
    pacer, clock, ticks = loop.Pacer(), Clock(), []
    clock.ticks_due(pacer.deadline)
    time.now += 1
    for _frame in range(3):
        pacer.wait(60)
        ticks.append(clock.ticks_due(pacer.deadline))
    assert ticks == [MOST_TICKS_PER_FRAME, 1, 1]
    assert time.now == pytest.approx(1 + 2 / 60, abs=0.002)


def test_an_idle_app_gets_a_frame_once_a_second_and_when_another_thread_wakes_it(driver, monkeypatch):
    def errand():
        times.append(round(time.now))
        if len(times) == 2:
            thread = threading.Thread(target=driver.app.wake)
            thread.start()
            thread.join()
        if len(times) == 4:
            driver.send(CloseAsked())

    times = []
    driver.wait(60)
    monkeypatch.setattr(loop, "time", time := Time())
    driver.app.set_errand(errand)
    loop.Loop(driver.desktop, driver.app).run()
    assert times == [1, 2, 2, 3]


def test_closing_the_window_while_a_screen_loads_closes_it(driver, monkeypatch):
    prepare = type(driver.scene.art).prepare

    def close_meanwhile(art, *arguments):
        pygame.event.post(pygame.Event(pygame.QUIT))
        prepare(art, *arguments)

    monkeypatch.setattr(type(driver.scene.art), "prepare", close_meanwhile)
    driver.draws = False
    driver.click("unicorn")
    loop.Loop(driver.desktop, driver.app).run()
    assert (driver.app.running, driver.screen) == (False, "MainMenu")


def test_a_resized_window_is_stretched_until_it_has_kept_its_size_for_a_moment(driver, monkeypatch):
    monkeypatch.setattr(window, "time", clock := Time())
    driver.desktop.window.resize((1280, 720))
    scales = []
    for _frame in range(4):
        driver.wait(1)
        scales.append(driver.app.canvas.scale)
        clock.now += 0.1
    assert scales == [0.625, 0.625, 0.625, 1]
