"""Describes the open screen to a device that has a screen reader."""

from spielkiste.device.elements import Mirror
from spielkiste.device.protocol import Device
from spielkiste.geometry import Rect
from spielkiste.locale import language
from spielkiste.shell.notices import Notices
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

    def after_frame(self, scenes: list[Scene], bounds: Rect, notices: Notices, shows_focus: bool) -> None:
        if not self._device.traits.has_mirror:
            return
        if self._frames_to_wait > 0:
            self._frames_to_wait -= 1
            return
        self._frames_to_wait = FRAMES_BETWEEN_LOOKS
        scene = scenes[-1]
        mirror = Mirror(
            bounds=bounds,
            language=language().replace("_", "-"),
            elements=scene.elements(),
            focus=scene.focus_name if shows_focus else None,
            words=[line for line in scene.spoken if line],
            is_lively=scene.is_lively,
            is_dialog=scene.overlay,
            can_go_back=len(scenes) > 1,
            notices=list(notices.showing),
        )
        if mirror != self._shown:
            self._shown = mirror
            self._device.mirror(mirror)
