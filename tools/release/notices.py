"""Finds the licence of every binary in a stand-alone build, and refuses a build in which one has none."""

import csv
import json
import re
from pathlib import Path, PurePosixPath

from spielkiste.storage.licences import Licence
from tools.programs import BUILD, ProgramError
from tools.pythons import create_environment

# pygame's wheel has these libraries without their licences, which conda-forge's packages of them have.
# By how the file's name begins; the first that fits counts.
IN_PYGAME = {
    "sdl2_image": "sdl2_image", "sdl2_mixer": "sdl2_mixer", "sdl2_ttf": "sdl2_ttf", "sdl2": "sdl2",
    "asound": "alsa-lib", "brotli": "libbrotlicommon", "flac": "libflac", "fluidsynth": "fluidsynth",
    "freetype": "freetype", "harfbuzz": "harfbuzz", "jpeg": "libjpeg-turbo", "mpg123": "mpg123", "ogg": "libogg",
    "opusfile": "opusfile", "opus": "libopus", "png": "libpng", "portmidi": "portmidi", "sharpyuv": "libwebp-base",
    "sndfile": "libsndfile", "tiff": "libtiff", "vorbis": "libvorbis", "webp": "libwebp-base",
    "wavpack": "wavpack", "xmp": "libxmp",
}  # fmt: skip
LINKED_INTO_THOSE = {"harfbuzz", "libvorbis"}  # on Windows
NOT_ON_CONDA_FORGE = Path(__file__).parent / "licences"  # Debian's copyright files for them
NOT_PLAIN_TEXT = (".rtf", ".docx", ".pdf")


def licences_of_binaries(prefix: Path, binaries: list[str], known: list[Licence]) -> list[Licence]:
    """`binaries` are paths within the Python at `prefix`, and `known` are the licences of its pip packages."""
    conda = _conda_packages(prefix)
    owners = {file.lower(): name for name, package in conda.items() for file in package["files"]}
    accounted_for = _files_of_pip_packages(prefix, known)
    from_conda, from_pygame = {"python"}, set(LINKED_INTO_THOSE)
    for binary in binaries:
        path = PurePosixPath(binary)
        if path.parent.name.startswith("pygame") and "cp3" not in path.name and "cpython" not in path.name:
            from_pygame.add(_package_in_pygame(path.name))
        elif binary.lower() in owners:
            from_conda.add(owners[binary.lower()])
        elif binary.partition("site-packages/")[2] not in accounted_for:
            raise ProgramError(f"No licence is known for {binary}")
    found = [_licence_of(conda[name]) for name in from_conda] + _licences_in_pygame(from_pygame)
    bootloader = next(prefix.glob("**/pyinstaller-*.dist-info/licenses/COPYING.txt"))
    found.append(Licence("PyInstaller", bootloader.read_text(encoding="utf-8")))
    return sorted(found, key=lambda licence: licence.part.lower())


def _conda_packages(prefix: Path) -> dict[str, dict]:
    packages = [json.loads(file.read_bytes()) for file in prefix.glob("conda-meta/*.json")]
    return {package["name"]: package for package in packages}


def _files_of_pip_packages(prefix: Path, licences: list[Licence]) -> set[str]:
    names = {re.sub("[-.]", "_", licence.part.lower()) for licence in licences}
    files = set()
    for record in prefix.glob("**/site-packages/*.dist-info/RECORD"):
        if record.parent.name.partition("-")[0].lower() in names:
            files |= {row[0] for row in csv.reader(record.read_text(encoding="utf-8").splitlines())}
    return files


def _package_in_pygame(file_name: str) -> str:
    for beginning, package in IN_PYGAME.items():
        if file_name.lower().removeprefix("lib").startswith(beginning):
            return package
    raise ProgramError(f"No licence is known for pygame's {file_name}")


def _licences_in_pygame(packages: set[str]) -> list[Licence]:
    kept = {file.stem: file.read_text(encoding="utf-8") for file in NOT_ON_CONDA_FORGE.glob("*.txt")}
    create_environment(BUILD / "licences", "--platform=linux-64", "--no-deps", *sorted(packages - kept.keys()))
    conda = _conda_packages(BUILD / "licences")
    return [Licence(name, kept[name]) if name in kept else _licence_of(conda[name]) for name in packages]


def _licence_of(package: dict) -> Licence:
    files = sorted(Path(package["extracted_package_dir"], "info/licenses").rglob("*"))
    plain = [file for file in files if file.is_file() and file.suffix.lower() not in NOT_PLAIN_TEXT]
    if not plain:
        raise ProgramError(f"The package {package['name']} has no licence file")
    return Licence(package["name"], "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in plain))
