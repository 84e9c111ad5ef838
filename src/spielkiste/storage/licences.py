"""The licences of the app and of all that it is made of."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from importlib.metadata import Distribution

OF_THIS_BUILD = Path(__file__).with_name("licences.json")  # a stand-alone build has more parts, and lists them here
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(\.(?!py).*)?")


class Licence(msgspec.Struct):
    part: str
    text: str


def licences() -> list[Licence]:
    """The app's own comes first."""
    if OF_THIS_BUILD.exists():
        return msgspec.json.decode(OF_THIS_BUILD.read_bytes(), type=list[Licence])
    return [licence_of(package) for package in _installed_packages()]


def licence_of(package: "Distribution") -> Licence:
    return Licence(package.name, _text_of(package))


def as_one_text(licences: list[Licence]) -> str:
    chapters = [f"{licence.part}\n{'=' * len(licence.part)}\n\n{licence.text}" for licence in licences]
    return "\n\n\n".join(chapters)


def _installed_packages() -> list["Distribution"]:
    """The app, what it requires, what those require, and so on."""
    from importlib import metadata  # slow to import, and only the About screen needs it

    packages: dict[str, Distribution] = {}
    waiting = [metadata.distribution("spielkiste")]
    while waiting:
        package = waiting.pop(0)
        if package.name not in packages:
            packages[package.name] = package
            for name in _requirements_of(package):
                waiting += metadata.distributions(name=name)  # finds none if it is for another system
    return list(packages.values())


def _requirements_of(package: "Distribution") -> list[str]:
    """The names of the packages that it needs, without the optional ones."""
    lines = [line for line in package.requires or [] if "extra" not in line]
    return [re.split(r"[^\w.-]", line)[0] for line in lines]


def _text_of(package: "Distribution") -> str:
    """All its different licence files, or the name of its licence if it has none."""
    texts = [file.read_text() for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
    if not texts:
        return package.metadata["License-Expression"]
    return "\n\n".join(dict.fromkeys(texts))
