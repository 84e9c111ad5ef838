import subprocess
import sys

import pytest

from spielkiste.device.events import MOUSE, PointerMoved
from spielkiste.launcher.assembly import create_app
from spielkiste.launcher.screens import routes
from spielkiste.shell.start import Start

SLOW_TO_IMPORT = {"babel", "bs4", "filelock", "importlib.metadata", "rich"}
START = """
import sys
import spielkiste.cli
import spielkiste.launcher.start
spielkiste.cli.Session().begin("de")
print(*sys.modules)
"""


def test_the_start_imports_no_slow_library(home):
    home.mkdir()
    (home / "player.json").write_text('{"version": 2, "name": "Jörg"}', encoding="utf-8")
    imported = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True, check=True).stdout.split()
    assert SLOW_TO_IMPORT & set(imported) == set()


def test_a_mouse_that_lies_in_the_window_does_not_hold_up_the_first_frame(driver, monkeypatch):
    monkeypatch.setattr(routes, "collect_toys", pytest.fail)
    app = create_app(driver.desktop, Start())
    app.receive(PointerMoved(MOUSE, (400, 200)))
    app.frame(0)
    assert not app.is_loading
