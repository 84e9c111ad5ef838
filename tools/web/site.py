"""Writes the site's files.

Apart from the few at the top, each is named after its content. So no cache can ever mix two versions, and an update
fetches only what has changed.
"""

import hashlib
import html
import io
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePosixPath
from string import Template

import resvg_py
from PIL import Image

from spielkiste.launcher.page_words import PAGE_WORDS
from spielkiste.locale import _, language_codes, speaking
from spielkiste.shell.drawing.fonts import Face
from spielkiste.shell.theme import INK
from spielkiste.storage.licences import as_one_text
from tools.programs import ROOT, ProgramError, require
from tools.web import code, packages
from tools.web.code import PACKAGE
from tools.web.notices import licences_of_the_site
from tools.web.sounds import as_mp3
from tools.web.zips import members_of, zipped

PAGE = PACKAGE / "device/browser/page"
WORKER = "service-worker.js"
ICON_SIZES = (180, 192, 512)
FIRST_SHEETS = ("props", "box", "cover")  # of the launcher; they are fetched while Python starts
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_OURS_AT_THE_TOP = ("index.html", WORKER, "manifest.json", "LICENCES.txt", "icon-*.png", "files", "page-*", "pyodide-*")

Files = dict[str, bytes]  # by their address within the site


def build_site(folder: Path) -> None:
    """Replaces an earlier site there, and leaves other files alone. Raises ProgramError."""
    require(packages.PROGRAMS)
    earlier = [found for pattern in _OURS_AT_THE_TOP for found in folder.glob(pattern)]
    if earlier and not any(folder.glob("page-*/doorman.js")):
        raise ProgramError(f"{folder} holds {earlier[0].name}, which is not ours. Choose another folder.")
    files = site_files()
    for found in earlier:
        if found.is_dir():
            shutil.rmtree(found)
        else:
            found.unlink()
    files["index.html"] = files.pop("index.html")  # last, so that a site which has one is whole
    for address, content in files.items():
        (folder / address).parent.mkdir(parents=True, exist_ok=True)
        (folder / address).write_bytes(content)


def site_files() -> Files:
    licences = licences_of_the_site()
    with ThreadPoolExecutor() as threads:  # one mostly waits for Node, and the other for the encoder
        converting = threads.submit(_sounds)
        library = code.standard_library()
        app = code.app_archive(licences)
        sounds = converting.result()

    sheets = {_path_in_app(file): file.read_bytes() for file in sorted(PACKAGE.glob("*/pictures/*.zip"))}
    tables = {_path_in_app(file): file.read_bytes() for file in sorted((PACKAGE / code.TABLES).glob("*.zip"))}
    fonts = {face.file.name: face.file.read_bytes() for face in Face}
    runtime = {name: (packages.pyodide() / name).read_bytes() for name in _OF_PYODIDE}
    runtime_folder = f"pyodide-{_digest(*runtime.values())}/"

    fetched = runtime | {"library.bin": library, "app.bin": app} | fonts | sheets | tables | sounds
    addresses = {path: _address_of(path, content) for path, content in fetched.items()}
    addresses |= {name: runtime_folder + name for name in runtime}
    contents = {
        "pyodide": runtime_folder,
        "files": {path: {"address": addresses[path], "size": len(content)} for path, content in fetched.items()},
        "members": {path: members_of(content) for path, content in (sheets | sounds).items() if path.endswith(".zip")},
        "tables": list(tables),
        "fonts": list(fonts),
        "first": [_path_in_app(PACKAGE / f"launcher/pictures/{sheet}.zip") for sheet in FIRST_SHEETS],
    }
    lasting = {addresses[path]: content for path, content in fetched.items()}
    page_folder, scripts = _page(contents)
    lasting |= scripts
    top = {"index.html": _index(page_folder), "manifest.json": _manifest(), **_icons()}
    return lasting | top | _service_worker(lasting, top) | {"LICENCES.txt": as_one_text(licences).encode()}


def _path_in_app(file: Path) -> str:
    """As Python names it in the browser."""
    return "/app/" + file.relative_to(PACKAGE.parent).as_posix()


def _digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _address_of(path: str, content: bytes) -> str:
    file = PurePosixPath(path)
    return f"files/{file.stem}-{_digest(content)}{file.suffix}"


def _sounds() -> dict[str, bytes]:
    """Each tune by itself, and one zip of each game's effects."""
    sounds = {}
    for folder in sorted(PACKAGE.glob("*/sounds")):
        effects = {}
        for ogg in sorted(folder.glob("*.ogg")):
            if ogg.name.startswith("music-"):
                sounds[_path_in_app(ogg.with_suffix(".mp3"))] = as_mp3(ogg)
            else:
                effects[f"{ogg.stem}.mp3"] = as_mp3(ogg)
        sounds[f"{_path_in_app(folder)}.zip"] = zipped(effects)
    return sounds


def _page(contents: dict) -> tuple[str, Files]:
    """The folder of the page's scripts, and those."""
    files = {file.name: file.read_bytes() for file in sorted(PAGE.iterdir()) if file.name not in ("index.html", WORKER)}
    files["contents.js"] = f"export const contents = {json.dumps(contents, separators=(',', ':'))};\n".encode()
    folder = f"page-{_digest(*files.values())}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _index(page_folder: str) -> bytes:
    translations = {}
    for language in language_codes():
        with speaking(language):
            translations[language.replace("_", "-")] = {name: _(words) for name, words in PAGE_WORDS.items()}
    page = Template((PAGE / "index.html").read_text(encoding="utf-8")).substitute(
        page=page_folder,
        noscript=html.escape(" ".join(words["needsScripts"] for words in translations.values())),
        translations=json.dumps(translations, ensure_ascii=False).replace("<", "\\u003c"),
    )
    return page.encode()


def _manifest() -> bytes:
    manifest = {
        "name": "Spielkiste",
        "short_name": "Spielkiste",
        "start_url": ".",
        "display": "standalone",
        "display_override": ["fullscreen"],
        "orientation": "landscape",
        "background_color": INK,
        "theme_color": INK,
        "icons": [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"} for size in ICON_SIZES],
    }
    return json.dumps(manifest, indent=2).encode()


def _icons() -> Files:
    source = (ROOT / "tools/art/shell/app-icon.svg").read_text(encoding="utf-8")
    icons = {}
    for size in ICON_SIZES:
        icons[f"icon-{size}.png"] = bytes(resvg_py.svg_to_bytes(svg_string=source, width=size, height=size))
    icons["icon-180.png"] = _on_ink(icons["icon-180.png"])  # iOS would fill what is clear with black
    return icons


def _on_ink(png: bytes) -> bytes:
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    content = io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", picture.size, INK), picture).save(content, "png")
    return content.getvalue()


def _service_worker(lasting: Files, top: Files) -> Files:
    """With the parts of Workbox that it imports."""
    workbox = {}
    for part in packages.WORKBOX_PARTS:
        script = (packages.workbox(part) / f"build/workbox-{part}.prod.js").read_bytes()
        workbox[_address_of(f"workbox-{part}.js", script)] = script
    precached = [{"url": address, "revision": None} for address in lasting]
    precached += [{"url": address, "revision": _digest(content)} for address, content in top.items()]
    head = f"const WORKBOX = {json.dumps(list(workbox))};\nconst FILES = {json.dumps(precached)};\n\n"
    return workbox | {WORKER: head.encode() + (PAGE / WORKER).read_bytes()}
