"""Tries the installer under Wine as a family would: install, play, upgrade while playing, remove."""

import json
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

from spielkiste import __version__
from tools.phones import BarePhone
from tools.programs import BUILD, ProgramError, run
from tools.virtual_screen import VirtualScreen, wait_for
from tools.wine import Wine, windows_path

HERE = Path(__file__).parent
APPS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Spielkiste"
SILENT = {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
SERVE_TABLETS = "web", "--host", "127.0.0.1", "--port", "0"
# One player, who keeps the first roll of each turn, and fills the boxes from the top.
KNIFFEL_GAME = "\n".join(["1", "1", "Jörg", "1", *(f"\n\n{box}\ny" for box in range(1, 15))]) + "\n"


def expect(condition: object, what: str) -> None:
    if not condition:
        raise ProgramError(f"The installer's trial failed. Expected: {what}")


def _expect_the_site(serving: subprocess.Popen) -> None:
    try:
        tablet = BarePhone(serving.stdout.readline().decode().strip())
        page = tablet.request("GET", "").content.decode()
        script = tablet.request("GET", re.search(r'src="(.*?doorman.js)"', page)[1])
        expect(script.headers["Content-Type"].startswith("text/javascript"), "the site's scripts")
    finally:
        serving.kill()


def contents_of(folder: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


class Trial:
    def __init__(self, installer: Path, wine: Wine, screen: VirtualScreen) -> None:
        self._installer, self._wine, self._screen = installer, wine, screen
        self._app = wine.profile / "AppData/Local/Programs/Spielkiste"
        self._data = wine.profile / "AppData/Local/spielkiste"

    def steps(self) -> Iterator[str]:
        self._install()
        yield "installed"
        self._play_girders()
        self._play_unicorn()
        self._play_kniffel()
        yield "played a round of each game"
        self._make_a_level()
        yield "made a level"
        _expect_the_site(self._wine.start(self._app / "spielkiste.exe", *SERVE_TABLETS))
        self._wine.run("taskkill", "/f", "/im", "spielkiste.exe", check=False)
        yield "served the site to a tablet"
        self._fail_to_start()
        yield "saw an error at start in a box"
        progress = contents_of(self._data)
        del progress[self._data / "trophies.json"]  # the launcher adds the toy that was won in the terminal
        toys = self._toys()
        (self._app / "Mein Level.txt").write_text("MD")
        self._upgrade_while_playing()
        yield "installed again, over the running game"
        self._remove()
        expect(progress.items() <= contents_of(self._data).items(), "the progress is unchanged")
        expect(toys and toys <= self._toys(), "every toy is still there")
        yield "removed it, and the progress is still there"

    def _toys(self) -> set[str]:
        trophies = self._data / "trophies.json"
        return set(json.loads(trophies.read_bytes())["kept"]) if trophies.exists() else set()

    def _shortcuts(self) -> list[Path]:
        return list(self._wine.profile.rglob("Spielkiste.lnk"))

    def _listing(self) -> str:
        return self._wine.run("reg", "query", APPS_KEY, check=False).stdout.decode(errors="replace")

    def _install(self) -> None:
        self._wine.run(self._installer, "/S")
        expect(__version__ in self._listing(), "an entry in the list of apps")
        expect(__version__.encode() in self._wine.run(self._app / "spielkiste.exe", "--version").stdout, "the version")
        targets = [b"spielkistew.exe" in shortcut.read_bytes() for shortcut in self._shortcuts()]
        expect(targets == [True, True], "shortcuts in the Start menu and on the desktop")

    def _open(self, *arguments: str) -> subprocess.Popen:
        """As the shell starts it, with no streams to print to."""
        program = windows_path(self._app / "spielkistew.exe")
        game = self._wine.start("start", "/wait", program, *arguments, environment=SILENT)
        self._screen.focus_window("--class", "spielkistew.exe")
        return game

    def _press_until(self, is_done: Callable[[], object], *xdotool: object) -> None:
        """Again and again, since the window is there before the level is."""

        def press_and_look() -> object:
            self._screen.run("xdotool", *xdotool, "sleep", 1)
            return is_done()

        wait_for(press_and_look)

    def _close(self, game: subprocess.Popen) -> None:
        self._wine.run("taskkill", "/im", "spielkistew.exe")  # without /f, this is the window's close button
        game.communicate(timeout=60)

    def _play_girders(self) -> None:
        game = self._open("girders", "play", "wake-up")
        progress = self._data / "girders/progress.json"
        self._press_until(lambda: progress.exists() and json.loads(progress.read_bytes())["solved"], "key", "w")
        self._close(game)

    def _play_unicorn(self) -> None:
        game = self._open("unicorn", "play", windows_path(HERE / "stroll.tmx"))
        progress = self._data / "unicorn/progress.json"
        self._press_until(progress.exists, "keydown", "Right", "sleep", 1, "keyup", "Right")
        wait_for(lambda: "rocking-unicorn" in self._toys())  # it comes a moment later, with the finish screen
        self._close(game)

    def _make_a_level(self) -> None:
        game = self._open("--lang", "en", "unicorn", "edit")
        level = self._data / "unicorn/levels/My level.tmx"
        self._press_until(level.exists, "key", "Right", "space")
        self._close(game)
        code = self._wine.run(self._app / "spielkiste.exe", "unicorn", "code", windows_path(level)).stdout
        expect(code.startswith(b"UNIC1"), "the level as a code")

    def _play_kniffel(self) -> None:
        command = self._app / "spielkiste.exe", "--lang", "en", "kniffel"
        self._wine.run(*command, "play", "--terminal", typed=KNIFFEL_GAME.encode(), check=False)
        results = json.loads(self._wine.run(*command, "scores", "--json").stdout)
        expect([result["name"] for result in results] == ["Jörg"], "a result of Kniffel")
        in_german = self._wine.run(self._app / "spielkiste.exe", "--lang", "de", "kniffel", "scores").stdout
        expect(re.search(rb"\d\d\.\d\d\.\d{4}", in_german), "a German date, from Babel's data")

    def _fail_to_start(self) -> None:
        game = self._open("girders", "play", "missing.txt")
        self._screen.keys("Return")
        game.communicate(timeout=60)
        expect(game.returncode == 1, "the box closes")

    def _upgrade_while_playing(self) -> None:
        game = self._open()
        self._install()
        game.communicate(timeout=60)
        expect(game.returncode == 0, "the running game is closed, not killed")

    def _remove(self) -> None:
        self._wine.run(self._app / "uninstall.exe", "/S")
        wait_for(lambda: "DisplayName" not in self._listing())  # it goes on in a copy of itself
        expect([path.name for path in self._app.rglob("*")] == ["Mein Level.txt"], "only the player's file is left")
        expect(not self._shortcuts(), "no shortcut is left")


def try_installer(installer: Path) -> Iterator[str]:
    """On a Windows that has never seen the app. Raises ProgramError."""
    shutil.rmtree(BUILD / "wine-trial", ignore_errors=True)
    with VirtualScreen() as screen, Wine(BUILD / "wine-trial", screen.display) as wine:
        yield from Trial(installer, wine, screen).steps()


def try_linux_folder(folder: Path) -> None:
    picture = BUILD / "stroll.png"
    environment = {"SPIELKISTE_HOME": str(BUILD / "trial-home")}
    run(folder / "spielkiste", "unicorn", "map", HERE / "stroll.tmx", "-o", picture, environment=environment)
    expect(picture.stat().st_size > 1000, "the Linux build draws a map")
    arguments = ["--lang", "de", "kniffel", "advise", "12345", "--rolls-left", "1"]
    advice = run(folder / "spielkiste", *arguments, environment=environment).stdout
    expect(re.search(rb"\d,\d\d", advice), "a German number, from Babel's data")
    _expect_the_site(subprocess.Popen([folder / "spielkiste", *SERVE_TABLETS], stdout=subprocess.PIPE, env=environment))
