"""Fuzzes one of our readers with atheris: python -m tools.fuzz READER [libFuzzer flags, such as -max_total_time=60]

A reader may refuse a file with a FileError, or report it as damaged. Any other error is a find.
"""

import os
import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

from spielkiste.storage.family import Family

with atheris.instrument_imports(include=["spielkiste"]):
    from spielkiste.girders.play import codes, draft, formats, highscores
    from spielkiste.girders.rules.game import Game
    from spielkiste.girders.rules.timeline import Timeline
    from spielkiste.kniffel.play.histories import histories
    from spielkiste.kniffel.play.saved_games import SavedGames
    from spielkiste.launcher.collection import collect_toys
    from spielkiste.launcher.games import GAMES
    from spielkiste.storage.backup.restoring import restore_backup, summary_of
    from spielkiste.storage.errors import FileError
    from spielkiste.storage.level_codes import UNICORN, CodeReader, too_new, word_of
    from spielkiste.storage.settings import open_settings
    from spielkiste.unicorn.play import codes as unicorn_codes
    from spielkiste.unicorn.play import inputs
    from spielkiste.unicorn.play.tiled.reader import read_map
    from spielkiste.unicorn.rules.recording import Recording
    from spielkiste.work import Work

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures" / "format-1"
SAMPLES = Path(__file__).parents[1] / "tests" / "fixtures" / "maps"
UNICORN_CODES = Path(__file__).parents[1] / "tests" / "fixtures" / "unicorn-codes-1"


def _ignore(_trouble: str) -> None:
    pass


def _level(file: Path) -> None:
    Game(formats.read_level(file).level).step()


def _moves(file: Path) -> None:
    level = formats.read_level(FIXTURES / "girders/levels/Brücke.txt").level
    Timeline(level, formats.read_moves(file, level)).run_out(5)


def _pasted(file: Path) -> None:
    codes.pasted_parcel(file.read_text(encoding="utf-8", errors="replace"))


def _unicorn_code(file: Path) -> None:
    unicorn_codes.pasted_parcel(file.read_text(encoding="utf-8", errors="replace"))


def _unicorn_content(file: Path) -> None:
    """Under a right checksum, which changed letters would never get past."""
    parcel = unicorn_codes.decoded(word_of(UNICORN, unicorn_codes.VERSION, file.read_bytes()))
    Recording(parcel.level).replay(3)


def _save(_file: Path) -> None:
    stored = SavedGames(Family(_ignore))
    if stored.can_resume:
        stored.resume()


def _kniffel_scores(_file: Path) -> None:
    family = Family(_ignore)
    for history in histories(SavedGames(family).highscores, "d8", family):
        history.figures()


def _backup(file: Path) -> None:
    summary_of(file)
    shutil.rmtree(Work(restore_backup(file)).result())


def _toys(_file: Path) -> None:
    collect_toys(Family(_ignore), GAMES)


_SMALL_MAP = read_map(SAMPLES / "small.tmx").level

# Each reader's file within the data folder, and how it is read and used.
READERS = {
    "code": ("code.txt", _pasted),
    "unicorn-code": ("code.txt", _unicorn_code),
    "unicorn-content": ("content.json", _unicorn_content),
    "puzzles": ("girders/puzzles.json", _toys),
    "level": ("girders/levels/Brücke.txt", _level),
    "moves": ("girders/runs/first-bridge.moves", _moves),
    "girders-scores": ("girders/highscores/BrückeHighscore.txt", highscores.read_entries),
    "girders-progress": ("girders/progress.json", _toys),
    "draft": ("girders/draft.json", lambda file: Game(draft.Draft(_ignore).level)),
    "save": ("kniffel/game.json", _save),
    "kniffel-scores": ("kniffel/highscores.json", _kniffel_scores),
    "settings": ("settings.json", lambda file: open_settings(_ignore)),
    "inputs": (
        "unicorn/runs/first-gallop/best.inputs",
        lambda f: inputs.read_inputs(f, _SMALL_MAP).replay(5),
    ),
    "unicorn-progress": ("unicorn/progress.json", _toys),
    "player": ("player.json", _toys),
    "trophies": ("trophies.json", _toys),
    "backup": ("backup.zip", _backup),
    "map": ("map.tmx", lambda file: Recording(read_map(file).level).replay(3)),
}


def _samples(name: str, relative: str) -> list[bytes]:
    if name == "unicorn-content":
        reader = CodeReader(UNICORN, unicorn_codes.MOST_BYTES, too_new)
        return [reader.read(file.read_text(encoding="utf-8")).content for file in UNICORN_CODES.iterdir()]
    folder = {"map": SAMPLES, "unicorn-code": UNICORN_CODES}.get(name)
    files = folder.iterdir() if folder else FIXTURES.parent.glob(f"format-*/{relative}")
    return [file.read_bytes() for file in files]


def main(name: str, *flags: str) -> None:
    relative, read = READERS[name]
    home, corpus = Path(tempfile.mkdtemp()), Path(tempfile.mkdtemp())
    os.environ["SPIELKISTE_HOME"] = str(home)
    file = home / relative
    file.parent.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(_samples(name, relative)):
        # A header that names another level would stop every recording at its first line.
        (corpus / str(number)).write_bytes(content.partition(b"\n")[2] if content.startswith(b"#") else content)

    def run(content: bytes) -> None:
        file.write_bytes(content)
        with suppress(FileError):
            read(file)
        for kept in file.parent.glob("*.damaged-*"):
            kept.unlink()

    atheris.Setup([sys.argv[0], str(corpus), f"-artifact_prefix={home}/", "-timeout=20", *flags], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
