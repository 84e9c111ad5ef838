"""Describes the open screen to a device that has a screen reader."""

from spielkiste.device.elements import Mirror
from spielkiste.device.protocol import Device
from spielkiste.geometry import Rect
from spielkiste.locale import language
from spielkiste.shell.scene import Scene

FRAMES_BETWEEN_LOOKS = 6  # describing a screen in every frame would take time from the game


class Mirroring:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._shown: Mirror | None = None
        self._frames_to_wait = 0

    def hurry(self) -> None:
        """The next frame is described, since it shows something new or is the last for a while."""
        self._frames_to_wait = 0

    def after_frame(self, scene: Scene, bounds: Rect, notices: list[str], shows_focus: bool) -> None:
        if not self._device.traits.has_mirror:
            return
        if self._frames_to_wait > 0:
            self._frames_to_wait -= 1
            return
        self._frames_to_wait = FRAMES_BETWEEN_LOOKS
        focus = scene.focus_name if shows_focus else None
        words = list(dict.fromkeys(line for line in scene.spoken or [] if line))
        mirror = Mirror(bounds, language().replace("_", "-"), scene.elements(), focus, words, scene.is_lively, notices)
        if mirror != self._shown:
            self._shown = mirror
            self._device.mirror(mirror)
