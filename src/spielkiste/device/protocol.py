"""All that the app asks of a machine.

Sizes and positions are in real pixels. A colour is "#rrggbb", or "#rrggbbaa" where it may be partly clear.
No call waits for anything slow. One that takes a callback may call it at once, or later between two frames.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, Protocol

from spielkiste.device.elements import Mirror
from spielkiste.device.events import DeviceEvent
from spielkiste.device.picture import Picture
from spielkiste.device.shapes import Shape
from spielkiste.geometry import Point, Size

DESIGN_SIZE = (1280, 720)  # the screens are laid out for this size, and scaled to the window
LARGEST_SCALE = 2  # the pictures have no more detail than this, so a back end enlarges beyond it
SCALE_STEPS = 8  # the scale is a multiple of 1/8, so that a 48 px tile is always whole pixels
FINGERTIP = 44  # in the units of a window or a page; a smaller target is hard to hit

Pixel = tuple[int, int]
PixelSize = tuple[int, int]


class PixelBox(NamedTuple):
    left: int
    top: int
    width: int
    height: int


class Image(Protocol):
    """A picture that the device holds. It never changes, and its pixels cannot be read."""

    def __hash__(self) -> int: ...

    @property
    def size(self) -> PixelSize: ...


class Painter(Protocol):
    """Draws on the screen, or on an image that is being made."""

    @property
    def size(self) -> PixelSize: ...

    def draw(self, image: Image, corner: Pixel, alpha: float = 1) -> None:
        """`corner` is where its top left lands. It is unseen at an alpha of 0."""

    def draw_many(self, placed: Iterable[tuple[Image, Pixel]]) -> None:
        """The same for many small images, in one call."""

    def draw_transformed(
        self, image: Image, at: Pixel, anchor: Point, size: Size, degrees: float, alpha: float = 1
    ) -> None:
        """Stretches it to `size` and turns it clockwise. `anchor` is a point of the upright box round the result."""

    def fill(self, box: PixelBox, colour: str, alpha: float = 1) -> None: ...

    def line(self, points: Sequence[Pixel], colour: str, thickness: int) -> None: ...

    def clip(self, box: PixelBox | None) -> None:
        """From now on nothing is drawn outside the box. None lifts the limit."""

    def capture(self, box: PixelBox, discarded: Image | None = None) -> Image:
        """What has been drawn in the box so far. An earlier capture that is `discarded` must not be used again."""


class Graphics(Protocol):
    """Makes images."""

    def load(self, wanted: Sequence[tuple[Picture, float]], loaded: Callable[[list[Image]], object]) -> None:
        """Each picture with a scale. Its image has the picture's `pixel_size` for that scale."""

    def decode(self, content: bytes, size: PixelSize, decoded: Callable[[Image | None], object]) -> None:
        """A photo, scaled to this size. None if it is damaged."""

    def encode(self, image: Image, kind: Literal["png", "jpg"], encoded: Callable[[bytes], object]) -> None: ...

    def paint(self, size: PixelSize, paint: Callable[[Painter], object], opaque: bool = False) -> Image:
        """What `paint` draws on a clear sheet, or on a black one if it is `opaque`."""

    def shape(self, size: PixelSize, parts: Sequence[Shape]) -> Image:
        """The parts one over another, with smooth edges."""

    def flipped(self, image: Image) -> Image:
        """Left to right."""

    def tinted(self, image: Image, multiply: str, add: str = "#000000") -> Image:
        """Each pixel's colour times the first, plus the second. What was clear stays clear."""


class Outline(NamedTuple):
    colour: str
    thickness: float
    drop: int  # it is this much thicker below, like a shadow


class Writing(NamedTuple):
    """One line of text, and its look."""

    text: str
    font: Path
    size: float
    colour: str
    outline: Outline | None = None


class Lettering(Protocol):
    """Sets whole lines, with kerning. A letter that the font lacks is taken from one of the system's."""

    def width(self, text: str, font: Path) -> float:
        """At a size of 1. A line is written in proportion to this at every size."""

    def write(self, writing: Writing, size: PixelSize, start: Pixel) -> Image:
        """On a clear sheet of that size. `start` is the left end of the baseline."""


class Sound(Protocol):
    """Volumes go from 0 to 1. On a machine without sound, these calls do nothing."""

    def effects_in(self, folder: Path) -> list[Path]:
        """The files that there are to play."""

    def play_effect(self, file: Path, volume: float) -> None: ...

    def stop_effect(self, file: Path) -> None: ...

    def play_tune(self, file: Path) -> None:
        """In a loop, in place of the last one."""

    def set_tune_volume(self, volume: float) -> None:
        """At 0 the tune is held where it is."""

    def say(self, text: str, language: str, volume: float) -> None:
        """Aloud, if the machine has a voice of its own for that language. Even an empty text ends the last."""


class Traits(NamedTuple):
    """What differs between machines, as far as a screen must know. The defaults are a desktop's."""

    has_folders: bool = True  # the player can get at the app's files; if not, those come by picker and go by download
    holds_the_files: bool = True  # a tablet at home only borrows them, so backups are the computer's business
    can_serve: bool = True  # to phones and tablets
    can_quit: bool = True
    can_fill_screen: bool = True
    has_mirror: bool = False  # see `Device.mirror`
    is_touched: bool = False  # a finger is the first guess, until the player uses something
    address: str | None = None  # of the page; with # and a level's code after it, it opens that level


class Device(Protocol):
    @property
    def traits(self) -> Traits: ...

    @property
    def graphics(self) -> Graphics: ...

    @property
    def lettering(self) -> Lettering: ...

    @property
    def sound(self) -> Sound: ...

    def screen(self) -> Painter:
        """It is the same painter until the window has a new size."""

    def fingertip(self) -> float:
        """`FINGERTIP` in the real pixels of the screen's painter."""

    def mirror(self, mirror: Mirror) -> None:
        """Offers the open screen to a screen reader, and its text fields to the device's own keyboard."""

    def show(self, is_moving: bool) -> None:
        """Shows what has been drawn. For a picture that `is_moving`, speed matters more than smooth edges."""

    def set_full_screen(self, full: bool) -> None: ...

    def keep_awake(self, awake: bool) -> None:
        """Keeps the screen saver away, which gamepads and phones do not do."""

    def wake(self) -> None:
        """Asks for a frame although the app is idle. Any thread may call it."""

    def stand_in_keys(self) -> Mapping[str, str]:
        """For each Latin key that the keyboard's layout lacks, the name of the key in its place."""

    def copy_text(self, text: str, copied: Callable[[bool], object]) -> None:
        """To the clipboard. The answer is False if that is not to be had."""

    def paste_text(self, pasted: Callable[[str | None], object]) -> None:
        """From the clipboard. The answer is None if that is not to be had."""

    def pick_file(self, suffixes: Sequence[str], picked: Callable[[Path], object]) -> bool:
        """Opens the machine's own file picker. False if the app is to show its own instead."""

    def download(self, file: Path) -> None:
        """Hands the player a copy. Only for a device without folders."""


class Program(Protocol):
    """What a back end's loop asks of the app."""

    @property
    def running(self) -> bool: ...

    @property
    def is_idle(self) -> bool:
        """While it is, a frame is needed only after an event, after `wake`, and once a second."""

    @property
    def is_loading(self) -> bool:
        """It cannot go on until some pictures have arrived."""

    def receive(self, event: DeviceEvent) -> None: ...

    def frame(self, now: float) -> None:
        """Runs the ticks that are due, and draws. `now` is in seconds from any start."""
