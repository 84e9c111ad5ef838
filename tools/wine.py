"""Runs Windows programs on Linux, in a Wine prefix of our own."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from tools.programs import require, run

# Wheels built with Rust call this, which Wine 8 lacks. The stand-in stays in the prefix, and is never shipped.
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng=advapi32.SystemFunction036\n"
PROGRAMS = {"wine": "wine and wine64", "x86_64-w64-mingw32-ld": "binutils-mingw-w64"}
SWITCHED_OFF = (
    # Wine would download these.
    "mscoree",
    "mshtml",
    # It would put shortcuts into the real desktop's menu.
    "winemenubuilder.exe",
    # A program that crashed would wait for ever behind the debugger's dialog.
    "winedbg.exe",
    # Wine 8 unloads XInput while its thread still runs, so on a busy machine SDL can crash as it quits.
    "xinput1_3",
    "xinput1_4",
    "xinput9_1_0",
)


class Wine:
    """Use it in a `with`, which ends every program that it started."""

    def __init__(self, prefix: Path, display: str = "") -> None:
        require(PROGRAMS)
        self.prefix = prefix
        ours = ("PYTHON", "PIP_", "LC_", "LANG", "SDL_", "SPIELKISTE_", "SSL_", "CI")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment |= {"WINEPREFIX": str(prefix), "WINEARCH": "win64", "WINEDEBUG": "-all", "LANG": "C.UTF-8"}
        self.environment |= {"WINEDLLOVERRIDES": ",".join(SWITCHED_OFF) + "=", "DISPLAY": display}

    def __enter__(self) -> "Wine":
        forwarder = self.prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        if not forwarder.exists():
            self.prefix.mkdir(parents=True, exist_ok=True)
            self._keep_running()
            self.run("winecfg", "-v", "win10")
            for link in filter(Path.is_symlink, self.profile.iterdir()):  # the desktop and more lead to the real home
                link.unlink()
                link.mkdir()
            # NumPy needs more of the C runtime than Wine's has.
            overrides = r"HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides"
            self.run("reg", "add", overrides, "/v", "ucrtbase", "/d", "native,builtin", "/f")
            (self.prefix / "forwarder.def").write_text(FORWARDER)
            run("x86_64-w64-mingw32-ld", "--dll", "-e", "0", "-o", forwarder, self.prefix / "forwarder.def")
        else:
            self._keep_running()
        return self

    def __exit__(self, *_error: object) -> None:
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.environment, timeout=60)

    def _keep_running(self) -> None:
        """Wine's services would otherwise inherit the pipes of the first program, and hold them open."""
        silent = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        for command in (["wineserver", "-p"], ["wine", "wineboot"]):
            subprocess.run(command, env=self.environment, timeout=300, **silent)

    def run(self, *command: object, environment: Mapping[str, str] = {}, **options) -> subprocess.CompletedProcess:
        """Always through pipes, since Python under Wine dies when its output is a file."""
        return run("wine", *command, environment=self.environment | dict(environment), **options)

    def start(self, *command: object, environment: Mapping[str, str] = {}) -> subprocess.Popen:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(["wine", *map(str, command)], env=self.environment | dict(environment), **pipes)

    @property
    def profile(self) -> Path:
        return next(folder for folder in (self.prefix / "drive_c/users").iterdir() if folder.name != "Public")


def windows_path(path: Path) -> str:
    """Wine shows the whole of Linux as drive Z."""
    return str(path) if os.name == "nt" else "Z:" + str(path).replace("/", "\\")
