"""Packs the Windows folder into an installer, with NSIS."""

from pathlib import Path

from PIL import Image

from spielkiste import __version__
from tools.programs import BUILD, run
from tools.release.freezing import icon

SCRIPT = Path(__file__).with_name("installer.nsi")
PROGRAMS = {"makensis": "nsis"}
SIDE_PICTURE = (328, 628)  # twice what NSIS asks for, for screens that are scaled


def build_installer(folder: Path, installer: Path) -> None:
    work = BUILD / "installer"
    work.mkdir(exist_ok=True)
    (work / "files.nsh").write_text(file_lists(folder), encoding="utf-8")
    icon().save(work / "icon.ico")
    side = Image.new("RGB", SIDE_PICTURE, "#1f8a93")
    side.paste(icon(), (36, 150), icon())
    side.save(work / "side.bmp")
    defined = {"VERSION": __version__, "OUTPUT": installer, "FILES": work / "files.nsh"}
    defined |= {"ICON": work / "icon.ico", "SIDE_PICTURE": work / "side.bmp"}
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in defined.items()), SCRIPT)


def file_lists(folder: Path) -> str:
    """Every file is removed by its name, and a folder only if it is empty, so nothing of a player's can go too."""

    def installed(path: Path) -> str:
        return "\\".join(["$INSTDIR", *path.relative_to(folder).parts])

    files = sorted(path for path in folder.rglob("*") if path.is_file())
    deepest_first = sorted((path for path in folder.rglob("*") if path.is_dir()), reverse=True)
    lines = [f"!define KILOBYTES {sum(file.stat().st_size for file in files) // 1024}", "!macro InstallFiles"]
    for file in files:
        lines += [f'SetOutPath "{installed(file.parent)}"', f'File "{file}"']
    lines += ["!macroend", "!macro RemoveFiles"]
    lines += [f'Delete "{installed(file)}"' for file in files]
    lines += [f'RMDir "{installed(path)}"' for path in deepest_first]
    return "\n".join([*lines, "!macroend", ""])
