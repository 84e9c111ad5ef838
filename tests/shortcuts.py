"""Hundreds of tests open the same screens, so what never changes is made once for all of them.

The tests that start the real command take none of these shortcuts.
"""

import gc
from functools import cache

import pygame

from spielkiste.device.desktop.graphics import DesktopGraphics, scaled_surface
from spielkiste.device.desktop.images import SurfaceImage
from spielkiste.device.desktop.lettering import DesktopLettering
from spielkiste.device.memory import ImageMemory

MOST_PIXELS = 30_000_000  # of shapes and lines of text


def share_pictures(patch):
    """Nothing paints on an image once it is made."""
    surface_for = cache(scaled_surface)

    def load(graphics, wanted, loaded):
        loaded([SurfaceImage(surface_for(picture, scale), is_lasting=True) for picture, scale in wanted])

    patch.setattr(DesktopGraphics, "load", load)


def share_shapes_and_text(patch):
    images = ImageMemory(MOST_PIXELS)
    make_shape = DesktopGraphics.shape
    make_line = DesktopLettering.write

    def shape(graphics, size, parts):
        return images.get_or_make((size, repr(parts)), lambda: make_shape(graphics, size, parts))

    def write(lettering, writing, size, start):
        return images.get_or_make((writing, size, start), lambda: make_line(lettering, writing, size, start))

    patch.setattr(DesktopGraphics, "shape", shape)
    patch.setattr(DesktopLettering, "write", write)
    patch.setattr(DesktopLettering, "width", staticmethod(cache(DesktopLettering().width)))


def share_sounds(patch):
    """Only the samples are kept, since a test may close the mixer."""
    samples_of = cache(lambda file: pygame.mixer.Sound(file).get_raw())
    patch.setattr(pygame, "Sound", lambda file: pygame.mixer.Sound(buffer=samples_of(file)))


def never_wait_for_the_disk(patch):
    """That guards against a power cut, which no test can bring about."""
    patch.setattr("os.fsync", lambda file: None)


def collect_garbage_less_often():
    """The solvers and the bot make objects by the million."""
    gc.set_threshold(20_000)


def set_lasting_objects_aside():
    """The app collects garbage whenever a screen closes, and need not look through what earlier tests have kept."""
    gc.collect()
    gc.freeze()
