"""The music, one module for each tune. `notation` explains how the lines are written."""

from . import boss, canyon, canyon_2, forest, forest_2, girders, kniffel, launcher, sky, sky_2

TUNES = {
    "shell/music-launcher": launcher.TUNE,
    "girders/music-girders": girders.TUNE,
    "kniffel/music-kniffel": kniffel.TUNE,
    "unicorn/music-forest": forest.TUNE,
    "unicorn/music-canyon": canyon.TUNE,
    "unicorn/music-sky": sky.TUNE,
    "unicorn/music-forest-2": forest_2.TUNE,
    "unicorn/music-canyon-2": canyon_2.TUNE,
    "unicorn/music-sky-2": sky_2.TUNE,
    "unicorn/music-boss": boss.TUNE,
}
