"""The licences of all that the site is made of."""

from importlib import metadata
from pathlib import Path

from spielkiste.storage.licences import Licence, licence_of
from tools.web import packages
from tools.web.code import LIBRARIES

# Pyodide's package has no licence file, neither its own nor those of what is compiled into it.
IN_PYODIDE = Path(__file__).with_name("licences")
_FROM_PIP = ("spielkiste", *LIBRARIES, "msgspec", "fontpkg-fredoka", "fontpkg-nunito")


def licences_of_the_site() -> list[Licence]:
    """The app's own comes first."""
    licences = [licence_of(metadata.distribution(name)) for name in _FROM_PIP]
    licences.append(Licence("Workbox", (packages.workbox("core") / "LICENSE").read_text(encoding="utf-8")))
    for file in sorted(IN_PYODIDE.glob("*.txt")):
        licences.append(Licence(file.stem, file.read_text(encoding="utf-8")))
    return licences
