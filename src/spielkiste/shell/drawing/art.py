"""A theme's pictures, as images of the size at which they are drawn."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from spielkiste.device.memory import ImageMemory
from spielkiste.device.protocol import Graphics, Image
from spielkiste.geometry import Size
from spielkiste.shell.drawing.colours import Tint
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, Edges, edges_in, pictures_in
from spielkiste.shell.theme import Theme

MOST_OTHER_PIXELS = 20_000_000  # of the pictures that are drawn although no scene listed them


class Need(NamedTuple):
    """A picture that a scene is going to draw, to be loaded before it opens."""

    name: str
    zoom: float = 1
    tint: Tint | None = None


_Key = tuple[str, float, Tint | None]  # a name, and the scale and the tint at which it is loaded


class Art:
    """The frames of an animation are named NAME-0, NAME-1 and so on.

    The device may answer later. `arrived_late` is called for a picture that was asked for, and had to be left out.
    """

    def __init__(self, graphics: Graphics, theme: Theme, arrived_late: Callable[[], object] = lambda: None) -> None:
        self._graphics = graphics
        self._folder = theme.pictures
        self._arrived_late = arrived_late
        self._pictures = pictures_in(SHELL_PICTURES) | pictures_in(theme.pictures)
        self._needed: dict[_Key, Image | None] = {}  # what the scenes in sight have listed; None while it loads
        self._others: ImageMemory[Image] = ImageMemory(MOST_OTHER_PIXELS)
        self._flipped: ImageMemory[Image] = ImageMemory(MOST_OTHER_PIXELS)  # by the image that was flipped
        self._on_the_way: set[_Key] = set()
        self._missed: set[_Key] = set()
        self.misses = 0  # how often a picture has had to be left out
        endings = (name.rpartition("-") for name in self._pictures)
        self._frame_counts = Counter(animation for animation, _dash, number in endings if number.isdigit())

    @property
    def is_loading(self) -> bool:
        """Some of what `prepare` asked for has not arrived."""
        return any(key in self._needed for key in self._on_the_way)

    def image(self, name: str, scale: float, tint: Tint | None = None) -> Image | None:
        """None while it is being loaded."""
        key = name, scale, tint
        if image := self._needed.get(key) or self._others.get(key):
            return image
        self._load([key])
        if key in self._on_the_way:
            self._missed.add(key)
            self.misses += 1
        return self._others.get(key)

    def flipped(self, name: str, scale: float) -> Image | None:
        """None while it is being loaded."""
        image = self.image(name, scale)
        if image is None:
            return None
        return self._flipped.get_or_make(image, lambda: self._graphics.flipped(image))

    def size(self, name: str) -> Size:
        """In logical pixels."""
        return self._pictures[name].size

    def edges(self, name: str) -> Edges:
        """Only of the pictures that `tools.art.edges` names."""
        return edges_in(self._folder)[name]

    def frame(self, animation: str, index: float, loop: bool = True) -> str:
        """The name of a frame. An animation that does not loop rests on its last."""
        count = self._frame_counts[animation]
        if loop:
            return f"{animation}-{int(index) % count}"
        return f"{animation}-{max(0, min(int(index), count - 1))}"

    def needs(self, *prefixes: str, zoom: float = 1) -> list[Need]:
        return [Need(name, zoom) for name in self._pictures if name.startswith(prefixes)]

    def prepare(self, needs: Iterable[Need], scale: float) -> None:
        """Forgets all other pictures, and starts to load these."""
        keys = [(need.name, scale * need.zoom, need.tint) for need in needs]
        self._needed = {key: self._needed.get(key) or self._others.get(key) for key in keys}
        self._others.clear()
        self._flipped.clear()
        self._load([key for key, image in self._needed.items() if image is None])

    def _load(self, keys: list[_Key]) -> None:
        keys = [key for key in keys if key not in self._on_the_way]
        if not keys:
            return
        self._on_the_way.update(keys)
        try:
            wanted = [(self._pictures[name], scale) for name, scale, _tint in keys]
            self._graphics.load(wanted, partial(self._keep, keys))
        except Exception:
            self._on_the_way.difference_update(keys)  # or the screen that tells of the error would wait for them
            raise

    def _keep(self, keys: list[_Key], images: list[Image]) -> None:
        for key, image in zip(keys, images, strict=True):
            _name, _scale, tint = key
            if tint:
                image = self._graphics.tinted(image, *tint)
            if key in self._needed:
                self._needed[key] = image
            else:
                self._others[key] = image
        self._on_the_way.difference_update(keys)
        if not self._missed.isdisjoint(keys):
            self._missed.difference_update(keys)
            self._arrived_late()
