import pytest

from spielkiste.shell import loop, window
from spielkiste.shell.widgets.layout import REST, SCREEN, Panel, columns, grid_of


class Clock:
    """Stands in for `time`. Every sleep lasts a millisecond too long, as real ones may."""

    now = 0.0

    def perf_counter(self):
        return self.now

    monotonic = perf_counter

    def sleep(self, seconds):
        self.now += seconds + 0.001


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_frames_keep_to_the_displays_rate_and_ticks_to_sixty(monkeypatch, rate):
    monkeypatch.setattr(loop, "time", clock := Clock())
    pacer, ticks = loop.Pacer(), 0
    for frame in range(10 * rate):
        clock.now += 0.001 * (frame % 5)
        ticks += pacer.wait(rate)
    assert (clock.now, ticks) == (pytest.approx(10, abs=0.01), pytest.approx(600))


def test_after_a_long_frame_the_loop_does_not_race_to_catch_up(monkeypatch):
    monkeypatch.setattr(loop, "time", clock := Clock())
    pacer = loop.Pacer()
    clock.now += 1
    assert [round(pacer.wait(60)) for _frame in range(3)] == [60, 1, 1]
    assert clock.now == pytest.approx(1 + 2 / 60, abs=0.002)


def test_a_layout_shares_out_what_is_left():
    assert [(rect.left, rect.width) for rect in columns(SCREEN, 100, REST, REST, gap=10)] == [
        (0, 100),
        (110, 580),
        (700, 580),
    ]
    assert [rect.top_left for rect in grid_of(2, 2, SCREEN, gap=0)] == [(0, 0), (640, 0), (0, 360), (640, 360)]
    assert Panel.around(300, 200).body.size == (300, 200)


def test_a_resized_window_is_stretched_until_it_has_kept_its_size_for_a_moment(driver, monkeypatch):
    monkeypatch.setattr(window, "time", clock := Clock())
    driver.app.window.resize((1280, 720))
    scales = []
    for _frame in range(4):
        driver.wait(1)
        scales.append(driver.app.window.canvas.scale)
        clock.now += 0.1
    assert scales == [0.625, 0.625, 0.625, 1]
