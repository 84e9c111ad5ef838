import subprocess
import sys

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
