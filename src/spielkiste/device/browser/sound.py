"""Sound, by commands to the page. It has each file as MP3, since an older Safari cannot play Ogg Vorbis."""

from pathlib import Path

import msgspec

from spielkiste.device.browser.link import Link


class PageSound:
    def __init__(self, link: Link) -> None:
        self._link = link

    def effects_in(self, folder: Path) -> list[Path]:
        names = msgspec.json.decode(self._link.page.sounds(str(folder)), type=list[str])
        return [folder / f"{name}.ogg" for name in names]

    def play_effect(self, file: Path, volume: float) -> None:
        self._link.tell("playEffect", str(file.parent), file.stem, volume)

    def stop_effect(self, file: Path) -> None:
        self._link.tell("stopEffect", str(file.parent), file.stem)

    def play_tune(self, file: Path) -> None:
        self._link.tell("playTune", str(file.with_suffix(".mp3")))

    def set_tune_volume(self, volume: float) -> None:
        self._link.tell("setTuneVolume", volume)

    def say(self, text: str, language: str, volume: float) -> None:
        self._link.tell("say", text, language, volume)
