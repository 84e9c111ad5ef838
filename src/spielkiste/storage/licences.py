"""The licences of the app and of all that it is made of."""

import re
from importlib import metadata
from pathlib import Path

import msgspec

OF_THIS_BUILD = Path(__file__).with_name("licences.json")  # a stand-alone build has more parts, and lists them here
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)(\.(?!py).*)?")


class Licence(msgspec.Struct):
    part: str
    text: str


def licences() -> list[Licence]:
    """The app's own comes first."""
    if OF_THIS_BUILD.exists():
        return msgspec.json.decode(OF_THIS_BUILD.read_bytes(), type=list[Licence])
    packages = [metadata.distribution("spielkiste")]
    for package in packages:  # which grows as their requirements are found
        for required in _requirements_of(package):
            if required.name not in [known.name for known in packages]:
                packages.append(required)
    return [Licence(package.name, _text_of(package)) for package in packages]


def _requirements_of(package: metadata.Distribution) -> list[metadata.Distribution]:
    """Those for another system are not installed, and so not found."""
    names = [re.split(r"[^\w.-]", line)[0] for line in package.requires or [] if "extra" not in line]
    return [found for name in names for found in metadata.distributions(name=name)]


def _text_of(package: metadata.Distribution) -> str:
    texts = [file.read_text() for file in package.files or [] if _LICENCE_FILE.fullmatch(file.name)]
    return "\n\n".join(dict.fromkeys(texts)) or package.metadata["License-Expression"]
