"""The Python of the site: the app with its libraries, and the standard library, all as bytecode.

Compiling on the player's device would take several times as long as all the rest of the start.
"""

import hashlib
import shutil
import tempfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import msgspec

import spielkiste
from spielkiste.locale import language_codes
from spielkiste.storage.licences import OF_THIS_BUILD, Licence
from tools.programs import run
from tools.release.locale_data import needed_locales
from tools.web import packages
from tools.web.zips import packed, unzipped, zipped

PACKAGE = Path(spielkiste.__file__).parent
COMPILER = Path(__file__).with_name("compile.mjs")
TABLES = "kniffel/play/coach/tables"
LIBRARIES = (
    "babel", "beautifulsoup4", "cachetools", "click", "platformdirs", "soupsieve", "typing_extensions",
)  # fmt: skip

# These are fetched by themselves, or are of no use in a browser.
_NOT_IN_THE_ARCHIVE = (
    "*.zip", "*.ogg", "*.mp3", "*.ttf", "*.po", "*.pyc",
    "device/desktop/*", "device/browser/page/*", "kniffel/terminal/*", "kniffel/phones/page/*", "serving/*",
)  # fmt: skip
_UNUSED_IN_LIBRARIES = ("babel/messages/", "bs4/diagnose", "click/testing")
_UNUSED_IN_THE_STANDARD_LIBRARY = (
    "_pydatetime", "_pyio", "_pyrepl/", "argparse", "bdb", "cmd", "configparser", "ctypes/", "dbm/", "doctest",
    "email/", "ftplib", "http/c", "http/server", "imaplib", "importlib/metadata/", "logging/config",
    "logging/handlers", "mailbox", "multiprocessing/", "optparse", "pdb", "pickletools", "plistlib", "poplib",
    "pydoc", "smtplib", "socketserver", "tarfile", "trace.", "unittest/", "urllib/request", "wsgiref/", "xml/dom/",
    "xml/sax/", "xmlrpc/",
)  # fmt: skip


def app_archive(licences: list[Licence]) -> bytes:
    libraries = _compiled(dict(_library_files()))
    app = _compiled(dict(_app_files()))
    app[f"spielkiste/storage/{OF_THIS_BUILD.name}"] = msgspec.json.encode(licences)
    return packed(libraries | app)


def standard_library() -> bytes:
    files = unzipped((packages.pyodide() / "python_stdlib.zip").read_bytes())
    used = {name: content for name, content in files.items() if not name.startswith(_UNUSED_IN_THE_STANDARD_LIBRARY)}
    return packed(_compiled(used))


def _app_files() -> Iterator[tuple[str, bytes]]:
    for file in PACKAGE.rglob("*"):
        if file.is_file() and not any(file.match(pattern) for pattern in _NOT_IN_THE_ARCHIVE):
            yield file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()


def _library_files() -> Iterator[tuple[str, bytes]]:
    """The pure ones are taken from this Python, which has them in the pinned versions."""
    locales = needed_locales(language_codes())
    for_pyodide = metadata.distributions(path=[str(packages.msgspec_for_pyodide())])
    for library in (*map(metadata.distribution, LIBRARIES), *for_pyodide):
        for file in library.files:
            name = file.as_posix()
            is_code = file.suffix in (".py", ".so") and not name.startswith(("..", *_UNUSED_IN_LIBRARIES))
            is_data = file.suffix == ".dat" and file.stem in ("global", *locales)
            if is_code or is_data:
                yield name, file.read_binary()


def _compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    sources = zipped(files)
    digest = hashlib.sha256(sources + COMPILER.read_bytes() + packages.PYODIDE.encode()).hexdigest()[:16]
    kept = packages.CACHE / "bytecode" / f"{digest}.zip"
    if not kept.exists():
        with tempfile.TemporaryDirectory() as draft:
            for name, content in files.items():
                Path(draft, name).parent.mkdir(parents=True, exist_ok=True)
                Path(draft, name).write_bytes(content)
            run(shutil.which("node"), COMPILER, packages.pyodide(), draft)
            made = [file for file in Path(draft).rglob("*") if file.is_file()]
            compiled = {file.relative_to(draft).as_posix(): file.read_bytes() for file in made}
        kept.parent.mkdir(exist_ok=True)
        kept.with_suffix(".part").write_bytes(zipped(compiled))
        kept.with_suffix(".part").replace(kept)
    return unzipped(kept.read_bytes())
