"""Notes every look at the data folder that a screen takes while it opens or paints."""

import os
import sys

from spielkiste.shell.scene import Scene
from spielkiste.shell.widgets.widget import Widget

OPENING_OR_PAINTING = {"__init__", "enter", "rebuild", "needs", "draw"}
FILE_EVENTS = {"open", "os.scandir", "os.listdir", "os.mkdir", "os.remove", "os.rename"}

_watches = []  # an audit hook cannot be removed, so there is one for all tests


class DiskWatch:
    def __init__(self, folder, monkeypatch):
        self.offences = set()
        self._folder = str(folder)
        stat = os.stat  # it has no audit event
        monkeypatch.setattr(os, "stat", lambda path, **options: self.note(path) or stat(path, **options))
        monkeypatch.setattr(sys.modules[__name__], "_watches", [self])

    def note(self, path):
        if not str(path).startswith(self._folder):
            return
        frame = sys._getframe()
        while frame:
            if frame.f_code.co_name in OPENING_OR_PAINTING and isinstance(frame.f_locals.get("self"), Scene | Widget):
                self.offences.add(f"{frame.f_code.co_qualname}: {os.path.relpath(path, self._folder)}")
            frame = frame.f_back


def _audit(event, arguments):
    if event in FILE_EVENTS:
        for watch in _watches:
            watch.note(arguments[0])


sys.addaudithook(_audit)
