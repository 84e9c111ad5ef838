# PyInstaller runs this in the Python that is to be bundled, from a folder that `freezing.py` has prepared.
import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(SPECPATH)
NOT_NEEDED = ["numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "sqlite3", "readline", "curses"]
PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase")


def is_ours(name, source):
    """What does not come from this Python's folder is the system's, which every player has."""
    return Path(source).is_relative_to(sys.prefix) and not Path(name).name.lower().startswith(PART_OF_WINDOWS)


data = [file for name in ("spielkiste", "fontpkg_fredoka", "fontpkg_nunito") for file in collect_data_files(name)]
app = Analysis(["launch.py"], datas=data, hiddenimports=collect_submodules("rich"), excludes=NOT_NEEDED)
binaries = [(name, source, kind) for name, source, kind in app.binaries if is_ours(name, source)]
datas = [entry for entry in app.datas if "freesansbold" not in entry[0]]  # pygame's own font, which we never use
sources = [source for _name, source, kind in binaries]
(HERE / "binaries.json").write_text(json.dumps([Path(source).relative_to(sys.prefix).as_posix() for source in sources]))

code = PYZ(app.pure)
if sys.platform == "win32":
    looks = {"icon": "spielkiste.ico", "version": str(HERE / "version.txt")}
    programs = [
        EXE(code, app.scripts, exclude_binaries=True, name=name, console=console, **looks)
        for name, console in (("spielkiste", True), ("spielkistew", False))
    ]
else:
    programs = [EXE(code, app.scripts, exclude_binaries=True, name="spielkiste")]
COLLECT(*programs, binaries, datas, name="spielkiste")
