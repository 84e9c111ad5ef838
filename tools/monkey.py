"""Sends random input to the whole app: python -m tools.monkey [EVENTS] [SEED]"""

import os
import random
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


from spielkiste.device import events
from spielkiste.device.events import GAMEPAD_BUTTONS, MOUSE
from spielkiste.girders.play.packs import shipped_packs
from spielkiste.shell.widgets.file_chooser import FileChooser
from spielkiste.unicorn.play.campaign import campaign as unicorn_campaign
from tools.driver import Driver
from tools.gallery.kniffel import repeatable_dice

KEYS = [*"12345ABCFHMPRSXYZ,.", "Backspace", "Tab", "PageUp", "PageDown", "Home", "End", "Delete", "Keypad 1"]
KEYS += ["Left", "Right", "Up", "Down", "Space", "Return"] * 4
TEXTS = ["a", "Ö", " ", "{0}", "[b]", "\0", "Привет", "😀", "x" * 30, "%s"]  # nothing that could spell another folder
SIZES = [(800, 450), (800, 450), (900, 500), (820, 700)]
TINY_MAP = """<map width="8" height="3" tilewidth="1" tileheight="1"><tileset firstgid="1"><tile id="0" type="ground"/>
<tile id="1" type="start"/><tile id="2" type="goal"/></tileset>
<layer><data encoding="csv">0,0,0,0,0,0,0,0, 0,3,0,2,0,3,0,0, 1,1,1,1,1,1,1,1</data></layer></map>"""


class Monkey:
    """It can only see and touch what is in `playpen`, which must also be the home and the working folder."""

    def __init__(self, driver: Driver, playpen: Path, seed: int) -> None:
        self._driver, self._app, self._dice, self._playpen = driver, driver.app, random.Random(seed), playpen
        self._files = _make_files(playpen / "files")
        self.seen: Counter[str] = Counter()
        driver.draws = False

    def play(self, total: int) -> None:
        open_path = FileChooser._open

        def open_inside(chooser: FileChooser, path: Path) -> None:
            if Path(os.path.abspath(path)).is_relative_to(self._playpen):
                open_path(chooser, path)

        acts = {self._key: 34, self._widget: 9, self._click: 12, self._point: 8, self._button: 12, self._stick: 5}
        acts |= {self._finger: 10, self._element: 3}
        acts |= {self._type: 3, self._wheel: 2, self._wait: 14, self._escape: 0.4, self._upset: 0.4, self._drop: 0.15}
        with mock.patch.object(FileChooser, "_open", open_inside), repeatable_dice(0):
            for count in range(1, total + 1):
                self._dice.choices(list(acts), list(acts.values()))[0]()
                self._app.running = True
                self.seen[self._driver.screen] += 1
                if self._dice.random() < (0.3 if self.seen[self._driver.screen] < 20 else 0.01):
                    self._app.draw(self._dice.random())
                if count % 1500 == 0 or count == total:
                    self._find_the_way_out()

    def _find_the_way_out(self) -> None:
        self._driver.send(events.FocusChanged(False))
        self._driver.send(events.FocusChanged(True))
        for _step in range(40):
            if len(self._app.scenes) == 1:
                return
            names = [widget.name for widget in self._driver.scene.widgets]
            ways_out = ("menu", "map") if self._driver.scene.overlay else ("girders.end", "back", "menu")
            exits = [name for name in ways_out if name in names]
            if exits:
                self._driver.click(exits[0])
            else:
                self._driver.keys("Escape")
            self._driver.wait(30)
        raise AssertionError(f"{self._driver.screen} cannot be left")

    def _anywhere(self) -> tuple[float, float]:
        return self._dice.uniform(-20, 1300), self._dice.uniform(-20, 740)

    def _key(self) -> None:
        name = self._dice.choice(KEYS)
        self._driver.key_up(name)
        modifier = self._dice.choice([None, None, None, "shift", "control"])
        self._driver.key_down(name, shift=modifier == "shift", control=modifier == "control")
        if self._dice.random() < 0.8:
            self._driver.key_up(name)

    def _escape(self) -> None:
        self._driver.keys("Escape")

    def _widget(self) -> None:
        if widgets := self._driver.scene.widgets:
            rect = self._dice.choice(widgets).rect
            self._driver.click_at(
                (self._dice.uniform(rect.left, rect.right), self._dice.uniform(rect.top, rect.bottom))
            )

    def _click(self) -> None:
        """With the mouse, or with one of two fingers."""
        pointer = self._dice.choice([MOUSE, MOUSE, 1, 2])
        at = self._driver.in_window(self._anywhere())
        pressed = events.PointerPressed(pointer, at, secondary=self._dice.random() < 0.2)
        self._driver.send(self._dice.choice([pressed, events.PointerReleased(pointer, at)]))

    def _finger(self) -> None:
        finger = self._dice.choice([1, 1, 2, 3])
        at = self._driver.in_window(self._anywhere())
        moves = [events.PointerPressed(finger, at), events.PointerMoved(finger, at), events.PointerReleased(finger, at)]
        self._driver.send(self._dice.choice([*moves, *moves, events.PointerCancelled(finger)]))

    def _element(self) -> None:
        """As a screen reader would."""
        if elements := self._driver.scene.elements():
            element = self._dice.choice(elements)
            part = self._dice.choice(element.parts).name if element.parts else None
            uses = [events.ElementFocused(element.name, part), events.ElementPressed(element.name, part)]
            if element.role == "textbox":
                uses.append(events.ElementEdited(element.name, self._dice.choice(TEXTS)))
            assert all(isinstance(line, str) for line in self._driver.scene.spoken)
            self._driver.send(self._dice.choice(uses))

    def _point(self) -> None:
        self._driver.point_at(self._anywhere())

    def _button(self) -> None:
        button = self._dice.choice(GAMEPAD_BUTTONS)
        self._driver.send(events.GamepadButton(self._dice.randrange(2), button, is_down=self._dice.random() < 0.5))

    def _stick(self) -> None:
        axis = self._dice.choice(["x", "y", "LT", "RT"])
        self._driver.send(events.GamepadAxis(0, axis, self._dice.choice([-1, 0, 0, 0.4, 1])))

    def _type(self) -> None:
        self._driver.type(self._dice.choice(TEXTS))

    def _wheel(self) -> None:
        self._driver.send(events.Scrolled(self._dice.uniform(-5, 5), self._dice.uniform(-2, 2)))

    def _wait(self) -> None:
        self._driver.wait(self._dice.choice([1, 1, 2, 3, 6, 25]))

    def _upset(self) -> None:
        upsets = [
            events.FocusChanged(False),
            events.FocusChanged(True),
            events.GamepadUnplugged(0),
            events.GamepadPlugged(7, "a make", "A {pad}", is_known=False),
        ]
        if self._dice.random() < 0.15:
            self._driver.desktop.window.resize(self._dice.choice(SIZES))
        else:
            self._driver.send(self._dice.choice(upsets))

    def _drop(self) -> None:
        self._driver.drop(self._dice.choice(self._files))


def _make_files(folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    contents = {
        "short.txt": "MCD", "empty.txt": "", "ragged.txt": "MM\nM", "nobody.txt": "_S_S", "wide.txt": "MS_S" * 40 + "D",
        "aHighscore.txt": "5,1/1", "bHighscore.txt": "?", "broken.tmx": "<map", "tiny.tmx": TINY_MAP, "bad.inputs": "x",
        "plain.inputs": "0 right",
    }  # fmt: skip
    for name, content in contents.items():
        (folder / name).write_text(content, encoding="utf-8")
    for source in (shipped_packs().stages[-1].path, unicorn_campaign()[-1].solution_path):
        shutil.copy(source, folder)
    return [*sorted(folder.iterdir()), folder, folder / "missing.txt"]


def main(total: str = "1000000", seed: str = "0") -> None:
    with tempfile.TemporaryDirectory() as folder:
        playpen = Path(folder).resolve()
        os.environ |= {"SPIELKISTE_HOME": str(playpen), "HOME": str(playpen), "USERPROFILE": str(playpen)}
        os.chdir(playpen)
        monkey = Monkey(Driver(SIZES[0]), playpen, int(seed))
        monkey.play(int(total))
    print(f"{total} events without an error, on these screens: {dict(monkey.seen.most_common())}")


if __name__ == "__main__":
    main(*sys.argv[1:])
