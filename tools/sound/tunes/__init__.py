"""The music, one module for each tune. `notation` explains how the lines are written."""

from . import canyon, forest, girders, kniffel, launcher, sky

TUNES = {
    "shell/music-launcher": launcher.TUNE,
    "girders/music-girders": girders.TUNE,
    "kniffel/music-kniffel": kniffel.TUNE,
    "unicorn/music-forest": forest.TUNE,
    "unicorn/music-canyon": canyon.TUNE,
    "unicorn/music-sky": sky.TUNE,
}
